/* The history's file, and what can go wrong with it. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "history-support.h"

#define N_KILLS 100
#define NOBODY 65534

/* Written by version 0.1.0. It is never changed: every later version has to open it whole. */
#define FIXTURE "history/history-version-1.jsonl"
#define FIXTURE_ROWS                                                                               \
  "0.69314718056 × 3 ≈ 2.07944154168|ln(2) ≈ 0.69314718056|sin(1) ≈ 0.841470984808|"        \
  "2 × e − 2e3 ≈ −1,994.56343634|2^64 ≈ 1.84467440737e+19|$1,234.50 + 10% = 1,357.95|"    \
  "0.333333333333 × 3 = 1|1 ÷ 3 ≈ 0.333333333333|√8 ≈ 2.82842712475|12 + 7 × 3 = 33"

static void
plant (Desk *desk, const char *text, gssize length)
{
  glass_history_flush (desk->history);
  g_mkdir_with_parents (desk->folder, 0755);
  g_assert_true (g_file_set_contents (desk->path, text, length, NULL));
  desk_restart (desk);
}

/* @notice is NULL for none. */
static void
expect_notice (Desk *desk, const char *notice)
{
  glass_history_flush (desk->history);
  g_assert_cmpuint (desk->notices->len, ==, notice != NULL);
  if (notice != NULL && !g_pattern_match_simple (notice, desk->notices->pdata[0]))
    g_assert_cmpstr (desk->notices->pdata[0], ==, notice);
}

static void
expect_saved (Desk *desk, const char *rows)
{
  desk_restart (desk);
  desk_expect (desk, rows);
  expect_notice (desk, NULL);
}

/* How many files in the folder contain @text. */
static guint
count_files_with (Desk *desk, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (desk->folder, 0, NULL);
  guint count = 0;

  glass_history_flush (desk->history);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (desk->folder, name, NULL);
    g_autofree char *contents = read_file (path);

    count += strstr (contents, text) != NULL;
  }
  return count;
}

static void
expect_mode (const char *path, guint mode)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmphex (status.st_mode & 0777, ==, mode);
}

static void
test_version_1 (Desk *desk, gconstpointer unused)
{
  g_autofree char *text = read_file (FIXTURE);

  plant (desk, text, -1);
  expect_saved (desk, FIXTURE_ROWS);
  g_assert_true (glass_history_is_complete (desk->history));
  g_assert_cmpint (glass_row_get_time (desk_get_row (desk, 9)), ==, 1798940000);

  g_autoptr (GlassAnswer) root = glass_row_dup_answer (desk_get_row (desk, 8), NULL);
  g_autoptr (GlassAnswer) square = desk_work_out (desk, HELD "^2", root);
  g_assert_cmpstr (square->text, ==, "8");
  g_assert_true (square->exact);

  desk_reopen (desk);
  g_assert_false (glass_history_is_complete (desk->history));
}

static void
test_variants (Desk *desk, gconstpointer unused)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \n\n\t\r\n  " },
    { "{\"version\"", "\xef\xbb\xbf{\"version\"" },
    { "{\"version\":1}\n", "" },
    { "\":", "\" : " },
    { "×", "\\u00d7" },
    { "{\"time\"", "{\"unknown\":[1],\"time\"" },
  };
  g_autofree char *fixture = read_file (FIXTURE);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = g_string_new (fixture);

    g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);
    plant (desk, g_strchomp (text->str), -1);
    expect_notice (desk, NULL);
    desk_add (desk, "1+1");
    expect_saved (desk, "1 + 1 = 2|" FIXTURE_ROWS);
    glass_history_remove_all (desk->history);
    expect_saved (desk, "");
  }
  g_assert_cmpuint (count_files_with (desk, ""), ==, 1);
}

static void
test_private (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "1");
  glass_history_flush (desk->history);
  expect_mode (desk->folder, 0700);
  expect_mode (desk->path, 0600);

  g_chmod (desk->folder, 0755);
  g_chmod (desk->path, 0644);
  desk_add (desk, "2");
  glass_history_flush (desk->history);
  expect_mode (desk->folder, 0700);
  expect_mode (desk->path, 0600);
}

static void
test_cut_off (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "111+111|222+222|333+333");
  glass_history_flush (desk->history);

  g_autofree char *text = read_file (desk->path);
  text[strlen (text) - 20] = '\0';
  plant (desk, text, -1);
  expect_notice (desk, "*damaged*history-damaged-*.jsonl*");
  g_assert_cmpuint (count_files_with (desk, text), ==, 1);

  desk_add (desk, "4");
  expect_saved (desk, "4 = 4|222 + 222 = 444|111 + 111 = 222");

  g_assert_cmpuint (count_files_with (desk, "111 + 111"), ==, 2);
  glass_history_remove (desk->history, desk_get_row (desk, 2));
  g_assert_cmpuint (count_files_with (desk, "111 + 111"), ==, 0);
  g_assert_cmpuint (count_files_with (desk, "333 + 333"), ==, 1);
}

static void
test_saved_before_loaded (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "111+111|222+222");
  desk_reopen (desk);

  /* The repair of this damage must keep the new row too. */
  g_autofree char *before = read_file (desk->path);
  g_assert_true (g_file_set_contents (desk->path, before, (gssize) strlen (before) - 20, NULL));
  desk_add (desk, "333+333");
  glass_history_save (desk->history);

  g_autofree char *after = read_file (desk->path);
  g_assert_false (glass_history_is_complete (desk->history));
  g_assert_nonnull (strstr (after, "333 + 333"));
  desk_expect (desk, "333 + 333 = 666|111 + 111 = 222");
  expect_notice (desk, "*damaged*");
  expect_saved (desk, "333 + 333 = 666|111 + 111 = 222");
}

/* Whatever happens to a few bytes, the other rows stay, and no result turns into another. */
static void
test_deep_line (Desk *desk, gconstpointer unused)
{
  g_autofree char *fixture = read_file (FIXTURE);
  g_autofree char *deep = g_strnfill (1 << 20, '[');
  g_autofree char *text = g_strconcat (deep, "\n", fixture, NULL);

  plant (desk, text, -1);
  expect_notice (desk, "*damaged*");
  expect_saved (desk, FIXTURE_ROWS);
}

static void
test_random_damage (Desk *desk, gconstpointer unused)
{
  static const char bytes[] = "\0\n\"\\{}[],:7-e\xff";
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *fixture = read_file (FIXTURE);
  int length = strlen (fixture);
  int first_row = strcspn (fixture, "\n") + 1;

  for (guint i = 0; i < (g_test_slow () ? 20000 : 100); i++) {
    g_autofree char *text = g_strdup (fixture);
    int place = g_rand_int_range (random, first_row, length - 2);

    for (int n = g_rand_int_range (random, 1, 3); n-- > 0;)
      text[place + n] = bytes[g_rand_int_range (random, 0, sizeof bytes - 1)];
    plant (desk, text, length);

    guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (desk->history));
    g_assert_cmpuint (n_rows, >=, 8);
    if (n_rows < 10)
      expect_notice (desk, "*damaged*");
    for (guint position = 0; position < n_rows; position++) {
      g_autofree char *result = glass_row_dup_result (desk_get_row (desk, position));
      g_autofree char *ending = g_strconcat (" ", result, "|", NULL);

      g_assert_nonnull (strstr (FIXTURE_ROWS "|", ending));
    }
  }
}

static void
test_newer_version (Desk *desk, gconstpointer unused)
{
  g_autofree char *fixture = read_file (FIXTURE);
  g_autoptr (GString) text = g_string_append (g_string_new (fixture), "{\"chart\":[1,2]}\n");

  g_string_replace (text, "\"version\":1", "\"version\":2", 1);
  plant (desk, text->str, -1);
  desk_add (desk, "1+1");
  desk_expect (desk, "1 + 1 = 2|" FIXTURE_ROWS);
  glass_history_remove_all (desk->history);
  expect_notice (desk, "*newer version*");

  /* Nor is it written to if it comes later. */
  plant (desk, fixture, -1);
  g_file_set_contents (desk->path, text->str, -1, NULL);
  desk_add (desk, "1+1");
  expect_notice (desk, "*newer version*");

  g_autofree char *after = read_file (desk->path);
  g_assert_cmpstr (after, ==, text->str);
  g_assert_cmpuint (count_files_with (desk, ""), ==, 1);
}

static void
test_notice_waits_for_handler (Desk *desk, gconstpointer unused)
{
  plant (desk, "{\"version\":2}", -1);
  desk_reopen (desk);
  g_signal_handlers_block_matched (desk->history, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                   desk->notices);
  glass_history_load (desk->history);
  expect_notice (desk, NULL);

  g_signal_handlers_unblock_matched (desk->history, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                     desk->notices);
  glass_history_load (desk->history);
  expect_notice (desk, "*newer version*");
}

static void
test_full_disk (Desk *desk, gconstpointer unused)
{
  struct rlimit usual;

  desk_add (desk, "1|2");
  glass_history_flush (desk->history);

  g_autofree char *before = read_file (desk->path);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);

  /* Room for a part of a row, and then for no copy of the file. */
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (before) + 20, usual.rlim_max });
  desk_add (desk, "3");
  glass_history_flush (desk->history);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, usual.rlim_max });
  desk_add (desk, "4");
  glass_history_remove (desk->history, desk_get_row (desk, 3));
  glass_history_flush (desk->history);

  g_autofree char *after = read_file (desk->path);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpstr (after, ==, before);
  expect_notice (desk, "Sums cannot be saved: *");
  g_assert_cmpuint (count_files_with (desk, ""), ==, 1);

  desk_add (desk, "5");
  expect_saved (desk, "5 = 5|4 = 4|3 = 3|2 = 2");
}

static void
test_read_only (Desk *desk, gconstpointer unused)
{
  g_autofree char *home = g_path_get_dirname (desk->folder);
  gboolean is_root = geteuid () == 0;

  desk_add (desk, "1|2");
  glass_history_flush (desk->history);
  g_chmod (desk->path, 0400);
  g_chmod (desk->folder, 0500);

  /* Nothing is read-only to root. */
  if (is_root && (chown (desk->path, NOBODY, -1) != 0 || chown (desk->folder, NOBODY, -1) != 0 ||
                  chown (home, NOBODY, -1) != 0 || seteuid (NOBODY) != 0)) {
    g_test_skip ("This root cannot become another user");
    return;
  }

  desk_restart (desk);
  desk_add (desk, "3");
  glass_history_flush (desk->history);
  glass_history_remove (desk->history, desk_get_row (desk, 2));
  desk_expect (desk, "3 = 3|2 = 2");
  expect_notice (desk, "Sums cannot be saved: Permission denied");
  expect_saved (desk, "2 = 2|1 = 1");

  g_chmod (desk->path, 0);
  desk_restart (desk);
  desk_add (desk, "3");
  glass_history_remove_all (desk->history);
  expect_notice (desk, "The history cannot be read: Permission denied");
  desk_reopen (desk);

  if (is_root)
    g_assert_no_errno (seteuid (0));
  g_chmod (desk->folder, 0700);
  g_chmod (desk->path, 0600);
  expect_saved (desk, "2 = 2|1 = 1");
}

static void
test_symbolic_link (Desk *desk, gconstpointer unused)
{
  g_autofree char *target = g_build_filename (desk->folder, "elsewhere", NULL);

  desk_add (desk, "111+111|2");
  glass_history_flush (desk->history);
  g_rename (desk->path, target);
  g_assert_no_errno (symlink (target, desk->path));

  glass_history_remove (desk->history, desk_get_row (desk, 1));
  g_assert_cmpuint (count_files_with (desk, "111 + 111"), ==, 0);
  g_assert_true (g_file_test (desk->path, G_FILE_TEST_IS_SYMLINK));
  expect_saved (desk, "2 = 2");
}

/* Other processes */

static const GlassLocale ungrouped = { '.' };

static void
add_number (GlassHistory *history, guint number, GlassAnswer *result)
{
  g_autofree char *sum = g_strdup_printf ("%u", number);

  glass_history_add (history, sum, NULL, 0, &GLASS_MODES_DEFAULT, NULL, result);
}

/* Adds rows numbered from @first, with a byte of output for each that is saved. Some are followed
 * by a row that is deleted again, so that the file is rewritten. */
static int
run_writer (const char *folder, guint first, guint count)
{
  g_autoptr (GlassStorage) storage = glass_storage_new (folder);
  g_autoptr (GlassHistory) history = glass_history_new (storage, &ungrouped);

  glass_history_load (history);
  glass_history_flush (history);

  g_autoptr (GlassRow) model = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_autoptr (GlassAnswer) result = glass_row_dup_answer (model, NULL);
  for (guint number = first; number < first + count; number++) {
    add_number (history, number, result);
    glass_history_flush (history);
    g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);

    if (number % 2 == 0) {
      add_number (history, 0, result);

      g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (history), 0);
      glass_history_remove (history, row);
    }
  }
  return 0;
}

static GSubprocess *
start_writer (Desk *desk, guint first, guint count)
{
  g_autofree char *first_text = g_strdup_printf ("%u", first);
  g_autofree char *count_text = g_strdup_printf ("%u", count);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--write",
                           desk->folder, first_text, count_text, NULL);
}

/* Waits for the end of @writer, and adds to @saved what it reported from @first on. */
static void
collect (GSubprocess *writer, guint first, GArray *saved)
{
  g_autoptr (GBytes) output = NULL;

  g_assert_true (g_subprocess_communicate (writer, NULL, NULL, &output, NULL, NULL));
  for (guint number = first; number < first + g_bytes_get_size (output); number++)
    g_array_append_val (saved, number);
}

static void
expect_numbers (Desk *desk, const GArray *numbers)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);

  desk_restart (desk);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (desk->history)); i++) {
    guint number = g_ascii_strtoull (glass_row_get_expression (desk_get_row (desk, i)), NULL, 10);

    g_assert_true (g_hash_table_add (found, GUINT_TO_POINTER (number)) || number == 0);
  }
  for (guint i = 0; i < numbers->len; i++)
    g_assert_true (
      g_hash_table_contains (found, GUINT_TO_POINTER (g_array_index (numbers, guint, i))));
}

static void
test_kills (Desk *desk, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autoptr (GArray) saved = g_array_new (FALSE, FALSE, sizeof (guint));

  desk->locale = &ungrouped;
  for (guint round = 1; round <= N_KILLS; round++) {
    guint first = round * 100000;
    char byte;

    /* Starting afresh now and then keeps the file short, and the test quick. */
    if (round % 5 == 1) {
      glass_history_remove_all (desk->history);
      g_array_set_size (saved, 0);
      desk_add (desk, "1");
      glass_history_flush (desk->history);
    }

    g_autoptr (GSubprocess) writer = start_writer (desk, first, 100000);
    g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (writer), &byte, 1, NULL, NULL), ==, 1);
    g_array_append_val (saved, first);
    g_usleep (g_rand_int_range (random, 0, 8000));
    g_subprocess_force_exit (writer);

    collect (writer, first + 1, saved);
    g_assert_cmpint (g_subprocess_get_term_sig (writer), ==, SIGKILL);
    expect_numbers (desk, saved);
  }
}

static void
test_second_instance (Desk *desk, gconstpointer unused)
{
  g_autoptr (GArray) saved = g_array_new (FALSE, FALSE, sizeof (guint));

  desk->locale = &ungrouped;
  desk_add (desk, "1");
  glass_history_flush (desk->history);

  g_autoptr (GSubprocess) one = start_writer (desk, 1000, 100);
  g_autoptr (GSubprocess) other = start_writer (desk, 2000, 100);
  collect (one, 1000, saved);
  collect (other, 2000, saved);
  g_assert_true (g_subprocess_get_successful (one) && g_subprocess_get_successful (other));

  /* This instance has seen none of those rows, so they are not its to clear. */
  glass_history_remove_all (desk->history);
  expect_numbers (desk, saved);
  expect_notice (desk, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (desk->history)), ==, 200);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "--write"))
    return run_writer (argv[2], g_ascii_strtoull (argv[3], NULL, 10),
                       g_ascii_strtoull (argv[4], NULL, 10));

  init_tests (&argc, &argv);
  desk_add_test ("/history-file/version-1", test_version_1);
  desk_add_test ("/history-file/variants", test_variants);
  desk_add_test ("/history-file/private", test_private);
  desk_add_test ("/history-file/cut-off", test_cut_off);
  desk_add_test ("/history-file/saved-before-loaded", test_saved_before_loaded);
  desk_add_test ("/history-file/deep-line", test_deep_line);
  desk_add_test ("/history-file/random-damage", test_random_damage);
  desk_add_test ("/history-file/newer-version", test_newer_version);
  desk_add_test ("/history-file/notice-waits-for-handler", test_notice_waits_for_handler);
  desk_add_test ("/history-file/full-disk", test_full_disk);
  desk_add_test ("/history-file/read-only", test_read_only);
  desk_add_test ("/history-file/symbolic-link", test_symbolic_link);
  desk_add_test ("/history-file/kills", test_kills);
  desk_add_test ("/history-file/second-instance", test_second_instance);
  return g_test_run ();
}
