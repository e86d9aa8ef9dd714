/* The files that the released version wrote open whole, and their text keeps its meaning. */

#include <signal.h>
#include <sys/resource.h>

#include "storage-support.h"

static void
expect_released_rows (Instance *app, guint n_newer)
{
  g_autofree char *text = read_file (RELEASED "rows.json");
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonArray *expected = json_node_get_array (root);
  guint n_rows = json_array_get_length (expected);

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (app->history)), ==, n_newer + n_rows);
  g_object_set (app->history, "enabled", FALSE, NULL);
  for (guint i = 0; i < n_rows; i++) {
    JsonArray *pair = json_array_get_array_element (expected, i);
    const char *value = json_array_get_string_element (pair, 1);
    GlassRow *row = get_row (app, n_newer + i);
    const char *sum = glass_row_get_expression (row);
    const char *stored_sum = json_array_get_string_element (pair, 0);
    /* Without brackets, this would now be half a cup. */
    const char *expected_sum = g_str_equal (stored_sum, "1 ÷ 2 cup") ? "1 ÷ (2 cup)" : stored_sum;
    gboolean is_exact;

    expect_row (expected_sum, sum, expected_sum);
    expect_row (expected_sum, glass_row_get_value (row, &is_exact), value);

    glass_calculator_reuse_expression (app->calculator, row);
    play (app->calculator, "{equals}");

    /* A price is now copied with its sign. */
    g_autofree char *again = dup_copied (app->calculator);
    expect_row (expected_sum, again + (*expected_sum == '$' && *again == '$'), value);
  }
  g_object_set (app->history, "enabled", TRUE, NULL);
}

static void
test_released (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  plant_released (desk, "history.jsonl");
  plant_released (desk, "state.json");
  start (&app, desk);
  g_assert_cmpstr (settle (app.calculator)->expression, ==, "20 ÷ 7 =");
  expect_released_rows (&app, 0);
  expect_value (&app, "erf(k) + tau + today + total + x + EUR2", "1306.25");
  g_assert_cmpuint (app.n_notices, ==, 0);
  quit (&app);

  /* And again, now that this version has written to both files. */
  start (&app, desk);
  expect_released_rows (&app, 1);
  g_assert_cmpstr (play (app.calculator, "{clear}{mr}*7=")->number, ==, "20");
  g_assert_cmpuint (app.n_notices, ==, 0);
}

static char *
make_check (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, 8);
}

/* The same text, stored by the released version and by this one, keeps the meaning that each gave
 * it. */
static void
test_text_keeps_its_meaning (Desk *desk, gconstpointer unused)
{
  g_autofree char *sum_check = make_check (".1/2 cup");
  g_autofree char *function_check = make_check ("old\nold(t) = 1 ÷ 2 cup\n");
  g_autofree char *state = g_strdup_printf (
    "{\"version\":1,\"sum\":{\"text\":\"1/2 cup\",\"decimal-mark\":\".\",\"check\":\"%s\","
    "\"held\":[],\"cursor\":7,\"finished\":false},"
    "\"names\":[{\"name\":\"old\",\"function\":\"old(t) = 1 ÷ 2 cup\",\"check\":\"%s\"}]}",
    sum_check, function_check);
  g_auto (Instance) app;

  write_data (desk, "state.json", state, -1);
  start (&app, desk);
  g_assert_cmpstr (settle (app.calculator)->number, ==, "0.5 cup⁻¹");
  g_autofree char *today =
    g_strdup (play (app.calculator, "{clear}new(t)=1/2 cup=1/2 cup={delete}")->number);
  quit (&app);

  start (&app, desk);
  g_assert_cmpstr (settle (app.calculator)->number, ==, today);
  glass_calculator_reuse_expression (app.calculator, get_row (&app, 0));
  g_assert_cmpstr (settle (app.calculator)->number, ==, today);
  g_assert_cmpstr (play (app.calculator, "{clear}new(1)")->number, ==, today);
  g_assert_cmpstr (play (app.calculator, "{clear}old(1)")->number, ==, "0.5 cup⁻¹");
}

static void
test_migration_on_full_disk (Desk *desk, gconstpointer unused)
{
  g_autofree char *released = read_file (RELEASED "state.json");
  g_auto (Instance) app;
  struct rlimit usual;

  plant_released (desk, "state.json");
  start (&app, desk);
  play (app.calculator, "rent=1250=");
  glass_history_flush (app.history);
  plant_released (desk, "state.json");

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max });
  glass_calculator_forget_name (app.calculator, "tau");
  glass_calculator_flush (app.calculator);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_autofree char *after = read_data (desk, "state.json");
  g_assert_cmpstr (after, ==, released);
  g_assert_cmpuint (app.n_notices, ==, 1);

  quit (&app);
  g_assert_cmpuint (count_survivors (desk, 0), ==, 7);
}

/* A kill leaves the old file, and a part of the new one beside it. */
static void
test_migration_after_kill (Desk *desk, gconstpointer unused)
{
  plant_released (desk, "state.json");
  write_data (desk, "state.json.new", "{\"version\":2,\"sum\":{\"te", -1);
  run_once (desk, "1+1=");

  g_assert_cmpuint (count_survivors (desk, 0), ==, 8);
  g_assert_cmpuint (count_files_with (desk, "\"version\":2"), ==, 1);
}

/* The change of format must not count as a change of every name. */
static void
test_migration_by_two_instances (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) first, second;

  plant_released (desk, "state.json");
  start (&first, desk);
  start (&second, desk);
  play_and_save (&first, "erf(t)=2t=k=10=");
  play_and_save (&second, "total=5=");
  quit (&first);
  quit (&second);

  start (&first, desk);
  expect_value (&first, "erf(k) + total + today", "65");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  desk_add_test ("/released/whole", test_released);
  desk_add_test ("/released/text-keeps-its-meaning", test_text_keeps_its_meaning);
  desk_add_test ("/released/migration-on-full-disk", test_migration_on_full_disk);
  desk_add_test ("/released/migration-after-kill", test_migration_after_kill);
  desk_add_test ("/released/migration-by-two-instances", test_migration_by_two_instances);
  return g_test_run ();
}
