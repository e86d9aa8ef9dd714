/* Names, the memory and the history in one data folder: two instances, damage, deletion and
 * quitting. */

#include "glass-catalogue.h"
#include "storage-support.h"

/* Takes the worker far longer than quitting waits for it, at SLOW_FORMAT. */
#define SLOW_SUM "gamma(sqrt(2))"
#define SLOW_FORMAT ((GlassFormat){ GLASS_NOTATION_AUTOMATIC, GLASS_FORMAT_MAX_DIGITS })

/* Two instances */

static void
test_names_are_merged (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) first, second;

  run_once (desk, "kept=1=changed=2=gone=3=f(x)=x=");
  start (&first, desk);
  start (&second, desk);

  glass_calculator_forget_name (first.calculator, "gone");
  play_and_save (&first, "{clear}kept=100=changed=20=f(x)=2x=mine=4=9{m-plus}");
  play_and_save (&second, "{clear}kept=1=yours=5=");
  play_and_save (&first, "mine=40=");
  play_and_save (&second, "1+1=");
  quit (&first);
  quit (&second);

  start (&first, desk);
  g_assert_false (has_name (&first, "gone"));
  expect_value (&first, "kept + f(changed) + mine + yours", "86");
  g_assert_cmpstr (play (first.calculator, "{mr}")->number, ==, "9");
  g_assert_cmpuint (first.n_notices, ==, 0);
}

static void
test_sum_stays_with_its_result (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) first, second;

  run_once (desk, "2+3=");
  start (&first, desk);
  start (&second, desk);
  play_and_save (&first, "6*7=");
  play_and_save (&second, "ans*2");
  quit (&first);
  quit (&second);

  start (&first, desk);
  g_assert_cmpstr (settle (first.calculator)->number, ==, "10");
}

/* Damage */

static void
test_cut_off (Desk *desk, gconstpointer unused)
{
  /* First in the released format, and then in today's. Four bytes are only closing marks. */
  plant_released (desk, "state.json");
  g_autofree char *first = cut_off (desk, "state.json", 3);
  g_assert_cmpuint (count_survivors (desk, 1), ==, 8);
  g_assert_cmpuint (count_survivors (desk, 0), ==, 8);

  g_autofree char *second = cut_off (desk, "state.json", 4);
  g_assert_cmpuint (count_survivors (desk, 1), ==, 8);
  g_autofree char *third = cut_off (desk, "state.json", 5);
  g_assert_cmpuint (count_survivors (desk, 1), ==, 7);

  g_autofree char *first_copy = read_data (desk, "state.json.damaged");
  g_autofree char *second_copy = read_data (desk, "state.json.damaged-2");
  g_autofree char *third_copy = read_data (desk, "state.json.damaged-3");
  g_assert_cmpstr (first_copy, ==, first);
  g_assert_cmpstr (second_copy, ==, second);
  g_assert_cmpstr (third_copy, ==, third);
}

/* Whichever byte is changed, at most one part is lost, and never without a notice. */
static void
test_damaged_bytes (Desk *desk, gconstpointer unused)
{
  static const char bytes[] = { '\0', '"', '{', '}', '\\', 'z', '\xff' };
  g_autofree char *sound = read_file (RELEASED "state.json");
  gsize length = strlen (sound);

  for (gsize i = 0; i < length; i += g_test_slow () ? 1 : 5) {
    g_autofree char *damaged = g_strdup (sound);

    damaged[i] = bytes[i % sizeof bytes];
    remove_folder (desk->folder);
    write_data (desk, "state.json", damaged, length);
    if (damaged[i] == sound[i])
      g_assert_cmpuint (count_survivors (desk, 0), ==, 8);
    else
      g_assert_cmpuint (count_survivors (desk, 1), >=, 7);
  }
}

static void
test_damage_while_running (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  start (&app, desk);
  play_and_save (&app, "a=1=y=2=");
  g_autofree char *damaged = cut_off (desk, "state.json", 30);
  play_and_save (&app, "7*");
  g_assert_cmpuint (app.n_notices, ==, 1);
  g_assert_cmpuint (count_files_with (desk, damaged), ==, 1);
  quit (&app);

  start (&app, desk);
  expect_value (&app, "a + y", "3");
}

static void
test_damaged_row (Desk *desk, gconstpointer unused)
{
  static const char *const changes[][2] = {
    { "12 + sin", "13 + sin" },
    { "\"deg\"", "\"rad\"" },
    { "uint8", "int8" },
    { "\"word\"", "\"ward\"" },
    { "[\"k\"]", "[\"j\"]" },
    { "\"time\":\"2", "\"time\":\"1" },
    { "\"grammar\"", "\"grammer\"" },
    { "uses-angle", "uses-angel" },
    { "},\"check\"", "},\"chick\"" },
  };
  g_auto (Instance) app;

  start (&app, desk);
  g_object_set (app.calculator, "programmer", TRUE, "word-size", 8, "signed", FALSE, NULL);
  play (app.calculator, "k=90=12+sin(k){equals}");
  quit (&app);

  g_auto (GStrv) lines = read_lines (desk->path);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) row = g_string_new (lines[2]);

    g_assert_cmpuint (g_string_replace (row, changes[i][0], changes[i][1], 0), ==, 1);

    g_autofree char *text = g_strjoin ("\n", lines[0], lines[1], row->str, NULL);
    write_data (desk, "history.jsonl", text, -1);
    desk_restart (desk);
    desk_expect (desk, "k = 90 (uint8) = 90");
    g_assert_cmpuint (desk->notices->len, ==, 1);
  }
}

/* Quitting */

static void
test_quit_during_slow_sum (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  start (&app, desk);
  play (app.calculator, "old=7=");
  glass_calculator_set_format (app.calculator, &SLOW_FORMAT);
  glass_calculator_type (app.calculator, SLOW_SUM "=rent=1250=f(x)=2x+rent=");

  /* None of these may be defined from a value that the slow sum was to replace. */
  glass_calculator_type (app.calculator, "old=" SLOW_SUM "=next=ans+1=twice=2*old=last=5=");
  play_without_settling (app.calculator, "{m-plus}");
  quit (&app);

  start (&app, desk);
  expect_value (&app, "f(old) + last", "1269");
  g_assert_false (has_name (&app, "next") || has_name (&app, "twice"));
  g_assert_cmpstr (play (app.calculator, "{mr}")->number, ==, "5");
}

/* Deleting */

static void
test_deleted_is_gone (Desk *desk, gconstpointer unused)
{
  /* Each leaves the result 5822 or its sum somewhere else in the state. */
  static const char *const afterwards[] = { "", "{clear}", "*", "{delete}", "ans*2", "7+" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (afterwards); i++) {
    g_auto (Instance) app;

    start (&app, desk);
    play (app.calculator, "{clear}4711+1111=");
    play_and_save (&app, afterwards[i / 2]);
    g_assert_cmpuint (count_files_with (desk, "5822"), ==, 2);

    if (i % 2 == 0)
      glass_history_remove (app.history, get_row (&app, 0));
    else
      glass_history_remove_all (app.history);
    glass_history_flush (app.history);
    g_assert_cmpuint (count_files_with (desk, "4711") + count_files_with (desk, "5822"), ==, 0);

    glass_calculator_set_format (app.calculator, &(GlassFormat){ GLASS_NOTATION_FIXED, 12, 2 });
    quit (&app);
    g_assert_cmpuint (count_files_with (desk, "4711") + count_files_with (desk, "5822"), ==, 0);
  }
  g_assert_cmpuint (count_files_with (desk, "7+"), ==, 1);
}

/* A result that is restored, or shown with other digits, has been worked out anew. */
static void
test_deleted_after_restart (Desk *desk, gconstpointer unused)
{
  static const char *const sums[] = { "ln(4711)=", "sqrt(4711)=", "4711 km to mi=", "4711/7=" };

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_auto (Instance) app;

    remove_folder (desk->folder);
    run_once (desk, sums[i]);
    run_once (desk, "");
    start (&app, desk);
    glass_calculator_set_format (app.calculator, &(GlassFormat){ GLASS_NOTATION_AUTOMATIC, 30 });
    play_and_save (&app, "*");
    g_assert_cmpuint (count_files_with (desk, "\"result\""), ==, 2);

    glass_history_remove (app.history, get_row (&app, 0));
    quit (&app);

    g_autofree char *state = read_data (desk, "state.json");
    expect_row (sums[i], state, "{\"version\":2}");
  }
}

static void
test_deleting_keeps_the_rest (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  start (&app, desk);
  play (app.calculator, "rent=1250={m-plus}6*7=");
  glass_history_remove (app.history, get_row (&app, 1));
  quit (&app);

  start (&app, desk);
  g_assert_cmpstr (settle (app.calculator)->expression, ==, "6 × 7 =");
  glass_history_remove_all (app.history);
  quit (&app);

  start (&app, desk);
  g_assert_cmpstr (settle (app.calculator)->number, ==, "0");
  g_assert_cmpstr (play (app.calculator, "rent+{mr}=")->number, ==, "2,500");
}

static void
test_deleted_leaves_copies (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  run_once (desk, "rent=1250=ln(4711)=31337*2=");
  g_autofree char *state = cut_off (desk, "state.json", 30);
  g_autofree char *history = read_data (desk, "history.jsonl");
  g_autoptr (GString) damaged = g_string_new (history);

  g_string_replace (damaged, "ln(", "ln[", 0);
  write_data (desk, "history.jsonl", damaged->str, -1);
  write_data (desk, "state.json.new", state, -1);
  start (&app, desk);
  g_assert_cmpuint (count_files_with (desk, "31337"), ==, 4);

  glass_history_remove (app.history, get_row (&app, 0));
  glass_history_flush (app.history);
  g_assert_cmpuint (count_files_with (desk, "31337") + count_files_with (desk, "62674"), ==, 0);
  g_assert_cmpuint (count_files_with (desk, "4711"), ==, 1);

  glass_history_remove_all (app.history);
  glass_history_flush (app.history);
  g_assert_cmpuint (count_files_with (desk, "4711"), ==, 0);

  /* The cut-off name can still be mended from its copy. */
  g_assert_cmpuint (count_files_with (desk, "\"name\":\"rent\""), ==, 1);
}

/* Telling the truth */

static void
test_angle (Desk *desk, gconstpointer unused)
{
  static const char *const angles[] = { "rad", NULL, "rad", "rad", "deg" };
  g_auto (Instance) app;

  run_once (desk, "f(x)=cos(x)=g(x)=2x=sin(0)={angle}sin(0)=f(pi){equals}g(1)=180°=");
  start (&app, desk);
  for (guint i = 0; i < G_N_ELEMENTS (angles); i++)
    g_assert_cmpstr (glass_row_get_angle (get_row (&app, i)), ==, angles[i]);

  glass_calculator_reuse_expression (app.calculator, get_row (&app, 1));
  g_assert_cmpuint (app.n_notices, ==, 0);
  glass_calculator_reuse_expression (app.calculator, get_row (&app, 2));
  g_assert_cmpstr (play (app.calculator, "{equals}")->number, ==, "−1");
  g_assert_cmpuint (app.n_notices, ==, 1);
}

/* So that a function which is added later cannot be missed. */
static void
test_angle_of_every_function (Desk *desk, gconstpointer unused)
{
  g_autoptr (GArray) topics = glass_catalogue_new ();
  guint n_dependent = 0;
  g_auto (Instance) app;

  start (&app, desk);
  for (guint i = 0; i < topics->len; i++) {
    const GlassTopic *topic = &g_array_index (topics, GlassTopic, i);
    g_autoptr (GString) sum = g_string_new (topic->example);

    g_string_replace (sum, "°)", ")", 0);
    g_string_replace (sum, "ans", "1", 0);
    g_object_set (app.calculator, "angle", "deg", NULL);
    g_autofree char *in_degrees = work_out (app.calculator, sum->str);
    g_object_set (app.calculator, "angle", "rad", NULL);
    g_autofree char *in_radians = work_out (app.calculator, sum->str);

    if (!g_str_equal (in_degrees, in_radians)) {
      expect_row (sum->str, glass_row_get_angle (get_row (&app, 0)), "rad");
      n_dependent++;
    }
  }
  g_assert_cmpuint (n_dependent, >, 3);
}

static void
test_copy_pastes_back (Desk *desk, gconstpointer unused)
{
  static const char *const sums[] = { "2 h",   "90 km/h",    "3 m²",    "4 s⁻¹", "9.5 kg·m/s²",
                                      "20 °C", "5 W/(m²·K)", "8 fl oz", "7 km" };

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_auto (Instance) app;

    remove_folder (desk->folder);
    start (&app, desk);
    g_free (work_out (app.calculator, sums[i]));
    GlassRow *row = get_row (&app, 0);
    g_autofree char *shown = glass_row_dup_result (row);

    play (app.calculator, "h=10=hour=1=m=2=s=3=K=4=km=5=C=6=");
    g_autofree char *of_row = glass_calculator_dup_row_copy_text (app.calculator, row, NULL);
    g_autofree char *of_result = work_out (app.calculator, of_row);
    expect_row (of_row, settle (app.calculator)->number, shown);
    expect_row (sums[i], of_result, of_row);

    play (app.calculator, "*1{all}");
    g_autofree char *selection = glass_calculator_dup_selection (app.calculator);
    expect_row (selection, strstr (selection, of_row) != NULL ? of_row : selection, of_row);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  desk_add_test ("/data-folder/names-are-merged", test_names_are_merged);
  desk_add_test ("/data-folder/sum-stays-with-its-result", test_sum_stays_with_its_result);
  desk_add_test ("/data-folder/cut-off", test_cut_off);
  desk_add_test ("/data-folder/damaged-bytes", test_damaged_bytes);
  desk_add_test ("/data-folder/damage-while-running", test_damage_while_running);
  desk_add_test ("/data-folder/damaged-row", test_damaged_row);
  desk_add_test ("/data-folder/quit-during-slow-sum", test_quit_during_slow_sum);
  desk_add_test ("/data-folder/deleted-is-gone", test_deleted_is_gone);
  desk_add_test ("/data-folder/deleted-after-restart", test_deleted_after_restart);
  desk_add_test ("/data-folder/deleting-keeps-the-rest", test_deleting_keeps_the_rest);
  desk_add_test ("/data-folder/deleted-leaves-copies", test_deleted_leaves_copies);
  desk_add_test ("/data-folder/angle", test_angle);
  desk_add_test ("/data-folder/angle-of-every-function", test_angle_of_every_function);
  desk_add_test ("/data-folder/copy-pastes-back", test_copy_pastes_back);
  return g_test_run ();
}
