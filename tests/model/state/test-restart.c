/* The expression, the result, the memory and the names come back after a restart. */

#include <glib/gstdio.h>

#include "glass-error.h"
#include "model-support.h"

/* Holds the folder of the saved state. */
static char *scratch;

/* One run of the program. */
typedef struct {
  GlassCalculator *calculator;
  guint n_notices;
} Run;

static void
count_cb (guint *count)
{
  ++*count;
}

static char *
dup_path (const char *name)
{
  return g_build_filename (scratch, "glass-calc", name, NULL);
}

static const GlassReadout *
start (Run *run, const GlassLocale *locale, const char *early_input)
{
  g_autofree char *folder = dup_path (NULL);
  g_autoptr (GlassStorage) storage = glass_storage_new (folder);

  *run = (Run){ glass_calculator_new (locale) };
  g_signal_connect_swapped (run->calculator, "notice", G_CALLBACK (count_cb), &run->n_notices);
  play_without_settling (run->calculator, early_input);
  glass_calculator_restore (run->calculator, storage);
  return settle (run->calculator);
}

static void
quit (Run *run)
{
  glass_calculator_flush (run->calculator);
  g_clear_object (&run->calculator);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, quit)

static void
run_once (const GlassLocale *locale, const char *script)
{
  g_auto (Run) run;

  start (&run, locale, "");
  play (run.calculator, "{clear}{mc}");
  play (run.calculator, script);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = dup_path (name);
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, NULL);
  return contents;
}

static void
write_state (const char *contents)
{
  g_autofree char *folder = dup_path (NULL), *path = dup_path ("state.json");

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
test_restart (void)
{
  static const struct {
    const GlassLocale *before, *after;
    const char *first, *second, *shown;
  } rows[] = {
    { &english, &english, "12+7*", "3", "12 + 7 × 3 → 33" },
    { &english, &english, "12+34{left}", "0", "12 + 304 → 316" },
    { &english, &english, "1/3=", "", "1 ÷ 3 = → 0.333333333333" },
    { &english, &english, "1/3=", "*3=", "0.333333333333 × 3 = → 1" },
    { &english, &english, "1/3=*", "3=", "0.333333333333 × 3 = → 1" },
    { &english, &english, "2+3=", "=", "5 + 3 = → 8" },
    { &english, &english, "2+3={clear}", "ans", "ans → 5" },
    { &english, &english, "sqrt(2){m-plus}{clear}", "{mr}^2-2=", "1.41421356237^2 − 2 = → 0" },
    { &english, &english, "1+2", "{undo}", "1 + 2 → 3" },
    { &english, &german, "a=1/3=f(x)=1.5x+a=f(2", ")*3", "f(2) × 3 → 10" },
    { &english, &english, "f(x)=x*2 m=m=5=", "f(m)", "f(m) → 10 m" },
    { &german, &english, "q=1,5+1", "=2q", "2 × q → 5" },
    { &english, &english, "k(x)=x=k=k(2)=", "", "k = k × (2) → 2" },
    { &english, &german, "1,234+1", "", "1.234 + 1 → 1.235" },
    { &german, &english, "1,234+1", "", "1.234 + 1 → 2.234" },
    { &german, &english, "1,234+si", "n(0)", "1.234 + sin(0) → 1.234" },
    { &german, &english, "max(1,5;1)*2=", "=", "3 × 2 = → 6" },
    { &english, &german, "max(1,5)+1,000{left}", "0", "max(1; 5) + 10.000 → 10.005" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Run) run;

    run_once (rows[i].before, rows[i].first);
    start (&run, rows[i].after, "");

    const GlassReadout *readout = play (run.calculator, rows[i].second);
    g_autofree char *got = g_strdup_printf ("%s → %s", readout->expression, readout->number);
    expect_row (rows[i].first, got, rows[i].shown);
    g_assert_cmpuint (run.n_notices, ==, 0);
  }
}

static void
test_quit_at_once (void)
{
  g_autofree char *terms = repeat_text ("1+", 10000);
  g_auto (Run) run;

  start (&run, &english, "");
  glass_calculator_flush (run.calculator);
  glass_calculator_type (run.calculator, terms);
  quit (&run);
  start (&run, &english, "");
  g_assert_cmpstr (play (run.calculator, "=")->number, ==, "10,000");
}

/* As version 1 wrote it. */
static void
test_old_file (void)
{
  g_auto (Run) run;

  write_state ("{\"version\":1,\"sum\":{\"text\":\"\ufffc*1,5\",\"decimal-mark\":\",\","
               "\"check\":\"4a431c92\",\"held\":[{\"about\":\"0.333333333333\",\"form\":\"1/3\","
               "\"value\":\"1/3\",\"check\":\"8dbb2fd1\"}],\"cursor\":7,\"finished\":false},"
               "\"memory\":{\"is\":\"31\",\"check\":\"5ca99ad5\"}}");
  start (&run, &english, "");
  g_assert_cmpstr (play (run.calculator, "+{mr}=")->number, ==, "31.5");
}

static void
test_names_come_back (void)
{
  g_auto (Run) run;

  /* A function outlives a name that it uses, and early input loses none. */
  start (&run, &english, "b=1=a=7=f(x)=x+b={clear}");
  glass_calculator_forget_name (run.calculator, "b");
  quit (&run);
  start (&run, &english, "b=2=");
  g_assert_cmpstr (play (run.calculator, "f(a)\n")->number, ==, "9");
  quit (&run);

  g_autofree char *contents = read_file ("state.json");
  g_autoptr (GString) damaged = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (damaged, "x + b", "x - b", 0), ==, 1);
  write_state (damaged->str);
  start (&run, &english, "");
  g_assert_cmpstr (play (run.calculator, "a+b+1=")->number, ==, "10");
  g_assert_nonnull (play (run.calculator, "f(1)=")->error);
  g_assert_cmpuint (run.n_notices, ==, 1);
}

static void
test_saves_by_itself (void)
{
  g_autofree char *path = dup_path ("state.json");
  g_auto (Run) run;
  GStatBuf status;

  start (&run, &english, "12+34");
  while (g_stat (path, &status) != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  /* Once that is over, nothing is left to wake it. */
  GMainContext *context = g_main_context_default ();
  int priority, timeout;
  glass_calculator_flush (run.calculator);
  g_main_context_acquire (context);
  g_assert_false (g_main_context_prepare (context, &priority));
  g_main_context_query (context, priority, &timeout, NULL, 0);
  g_main_context_release (context);
  g_assert_cmpint (timeout, ==, -1);
}

static void
test_early_input (void)
{
  g_auto (Run) run;

  run_once (&english, "5{m-plus}1+2");
  g_assert_cmpstr (start (&run, &english, "7*")->expression, ==, "7 ×");
  glass_calculator_drop_restored (run.calculator);
  g_assert_cmpstr (play (run.calculator, "{mr}")->number, ==, "35");
}

static void
test_drop_restored (void)
{
  g_auto (Run) run;

  run_once (&english, "5{m-plus}1+2");
  start (&run, &english, "{angle}");
  glass_calculator_drop_restored (run.calculator);
  g_assert_cmpstr (play (run.calculator, "3*{mr}")->expression, ==, "3 × 5");
}

static void
test_history_off (void)
{
  g_autoptr (GlassHistory) history = glass_history_new (NULL, &english);
  g_auto (Run) run;

  start (&run, &english, "");
  glass_calculator_set_history (run.calculator, history);
  play (run.calculator, "ln(4711)=");
  glass_calculator_flush (run.calculator);
  g_autofree char *on = read_file ("state.json");
  g_assert_nonnull (strstr (on, "4711"));

  g_object_set (history, "enabled", FALSE, NULL);
  glass_calculator_flush (run.calculator);
  g_autofree char *off = read_file ("state.json");
  g_assert_cmpstr (off, ==, "{\"version\":2}");

  play (run.calculator, "12+");
  glass_calculator_flush (run.calculator);
  g_autofree char *in_progress = read_file ("state.json");
  g_assert_nonnull (strstr (in_progress, "12+"));
  g_assert_null (strstr (in_progress, "4711"));
}

static void
test_newer_file (void)
{
  const char *newer = "{\"version\":3,\"sum\":7}";
  g_auto (Run) run;

  write_state (newer);
  start (&run, &english, "");
  g_assert_cmpstr (play (run.calculator, "2+3=")->number, ==, "5");
  glass_calculator_flush (run.calculator);
  g_assert_cmpuint (run.n_notices, ==, 1);

  g_autofree char *contents = read_file ("state.json");
  g_assert_cmpstr (contents, ==, newer);
}

static void
test_unusable_files (void)
{
  g_autofree char *deep = g_strnfill (1 << 20, '[');
  g_autofree char *quoted = g_strconcat ("['\"',", deep, "'\"']", NULL);
  const char *const files[] = { "",         "[]", "null", "{\"version\":1,\"sum\":{",
                                "\xff\xfe", deep, quoted };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_auto (Run) run;

    write_state (files[i]);
    g_assert_cmpstr (start (&run, &english, "")->number, ==, "0");
    g_assert_cmpuint (run.n_notices, ==, 1);

    g_autofree char *name = g_strdup_printf ("state.json.damaged-%zu", i + 1);
    g_autofree char *aside = read_file (i > 0 ? name : "state.json.damaged");
    g_assert_true (g_str_equal (aside, files[i]));
  }
}

/* Whichever byte is changed, what comes back is what was saved, or nothing. */
static void
test_damaged_bytes (void)
{
  run_once (&english, "7{m-plus}1/3=+25=");
  g_autofree char *sound = read_file ("state.json");

  for (gsize i = 0; i < strlen (sound); i += g_test_slow () ? 1 : 7) {
    g_autofree char *damaged = g_strdup (sound);
    g_auto (Run) run;

    damaged[i] ^= 1;
    write_state (damaged);

    const GlassReadout *readout = start (&run, &english, "");
    if (*readout->expression != '\0')
      g_assert_true (g_str_has_prefix (readout->expression, "0.333333333333 + 25"));
    g_assert_cmpstr (readout->number, ==, *readout->expression != '\0' ? "25.3333333333" : "0");
    if (readout->has_memory)
      g_assert_cmpstr (play (run.calculator, "{clear}{mr}")->number, ==, "7");
  }
}

static void
test_cannot_save (void)
{
  g_autofree char *folder = dup_path (NULL);
  g_auto (Run) run;

  start (&run, &english, "");
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  for (guint i = 0; i < 2; i++) {
    play (run.calculator, "+1");
    glass_calculator_flush (run.calculator);
  }
  g_assert_cmpuint (run.n_notices, ==, 1);

  g_unlink (folder);
  quit (&run);
  g_assert_cmpstr (start (&run, &english, "")->number, ==, "2");
}

static void
test_one_message_for_both_files (void)
{
  g_autofree char *folder = dup_path (NULL);
  g_autoptr (GlassStorage) storage = glass_storage_new (folder);
  g_autoptr (GlassHistory) history = glass_history_new (storage, &english);
  g_auto (Run) run;

  start (&run, &english, "");
  g_signal_connect_swapped (history, "notice", G_CALLBACK (count_cb), &run.n_notices);
  glass_calculator_set_history (run.calculator, history);
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  play (run.calculator, "2+3=");
  glass_calculator_flush (run.calculator);
  g_assert_cmpuint (run.n_notices, ==, 1);
  glass_history_flush (history);
  g_assert_cmpuint (run.n_notices, ==, 1);
}

static void
run_and_tidy (gconstpointer test)
{
  g_autofree char *folder = dup_path (NULL);

  ((GTestFunc) test) ();
  remove_folder (folder);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  scratch = g_dir_make_tmp ("glass-calc-XXXXXX", NULL);
  g_test_add_data_func ("/restart/round-trip", test_restart, run_and_tidy);
  g_test_add_data_func ("/restart/quit-at-once", test_quit_at_once, run_and_tidy);
  g_test_add_data_func ("/restart/old-file", test_old_file, run_and_tidy);
  g_test_add_data_func ("/restart/names", test_names_come_back, run_and_tidy);
  g_test_add_data_func ("/restart/saves-by-itself", test_saves_by_itself, run_and_tidy);
  g_test_add_data_func ("/restart/early-input", test_early_input, run_and_tidy);
  g_test_add_data_func ("/restart/drop-restored", test_drop_restored, run_and_tidy);
  g_test_add_data_func ("/restart/history-off", test_history_off, run_and_tidy);
  g_test_add_data_func ("/restart/newer-file", test_newer_file, run_and_tidy);
  g_test_add_data_func ("/restart/unusable-files", test_unusable_files, run_and_tidy);
  g_test_add_data_func ("/restart/damaged-bytes", test_damaged_bytes, run_and_tidy);
  g_test_add_data_func ("/restart/cannot-save", test_cannot_save, run_and_tidy);
  g_test_add_data_func ("/restart/one-message", test_one_message_for_both_files, run_and_tidy);

  int status = g_test_run ();
  g_rmdir (scratch);
  g_free (scratch);
  return status;
}
