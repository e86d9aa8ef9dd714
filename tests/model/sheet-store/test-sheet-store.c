#include "glass-sheet-store.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "glass-sheet-export.h"
#include "glass-sheet-text.h"
#include "model-support.h"

/* Each test runs in a temporary folder of its own. */
#define DATA "data"

#define HEADER "// glass-calc: *\n"

static const GlassLocale australian = { '.', ',', 3, 3, GLASS_REGION_IMPERIAL, .currency = "AUD" };

/* One run of the program. */
typedef struct {
  GlassSession *keypad;
  GlassSheetStore *store;
  GlassSheet *sheet;
  GString *notices;
} Instance;

static void
notice_cb (GString *notices, const char *text)
{
  g_string_append_printf (notices, "%s;", text);
}

static Instance
start_in (const char *folder, const GlassLocale *locale)
{
  g_autoptr (GlassStorage) storage = glass_storage_new (folder);
  Instance self = { glass_session_new (locale), .notices = g_string_new (NULL) };

  self.store = glass_sheet_store_new (storage, self.keypad);
  self.sheet = glass_sheet_store_get_sheet (self.store);
  g_signal_connect_swapped (self.store, "notice", G_CALLBACK (notice_cb), self.notices);
  glass_sheet_store_start (self.store, NULL);
  return self;
}

static Instance
start (const GlassLocale *locale)
{
  return start_in (DATA, locale);
}

static void
quit (Instance *self)
{
  g_object_unref (self->store);
  glass_session_free (self->keypad);
  g_assert_cmpstr (self->notices->str, ==, "");
  g_string_free (self->notices, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Instance, quit)

static void
expect_notice (Instance *self, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, self->notices->str))
    g_error ("Expected the notice “%s”, but had “%s”", pattern, self->notices->str);
  g_string_truncate (self->notices, 0);
}

static gboolean
write_text (Instance *self, const char *text)
{
  glass_sheet_store_splice (self->store, 0, glass_sheet_get_n_lines (self->sheet), text);
  return glass_sheet_store_flush (self->store);
}

static void
expect_sheet (Instance *self, const char *name, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  glass_sheet_append_text (self->sheet, text);
  g_assert_cmpstr (glass_sheet_store_get_name (self->store), ==, name);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
expect_results (Instance *self, const char *expected)
{
  g_autoptr (GString) results = g_string_new (NULL);

  glass_sheet_wait (self->sheet, G_MAXUINT, -1);
  for (guint i = 0; i < glass_sheet_get_n_lines (self->sheet); i++) {
    GlassOutcome outcome = glass_sheet_get_result (self->sheet, i).outcome;

    if (outcome.answer != NULL || outcome.error != NULL)
      g_string_append_printf (results, "%s;",
                              outcome.answer != NULL ? outcome.answer->number : "!");
  }
  g_assert_cmpstr (results->str, ==, expected);
}

static char *
get_path (const char *name)
{
  return g_build_filename (DATA, "sheets", name, NULL);
}

static void
expect_file (const char *name, const char *pattern)
{
  g_autofree char *path = get_path (name), *text = NULL;

  g_assert_cmpint (g_file_get_contents (path, &text, NULL, NULL), ==, pattern != NULL);
  if (pattern != NULL && !g_pattern_match_simple (pattern, text))
    g_error ("Expected “%s” in %s, but had “%s”", pattern, name, text);
}

static void
plant (const char *name, const char *text)
{
  g_autofree char *path = get_path (name), *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_saved_as_one_types (void)
{
  g_auto (Instance) one = start (&english);
  g_autofree char *path = get_path ("Sheet.txt");

  glass_sheet_store_flush (one.store);
  expect_file ("Sheet.txt", NULL);
  glass_sheet_store_splice (one.store, 0, 1, "Café 3\n");
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  expect_file ("Sheet.txt", HEADER "Café 3\n");
}

static void
test_means_the_same_in_every_locale (void)
{
  static const struct {
    const GlassLocale *locale;
    const char *results;
  } writers[] = { { &german, "1.4;473.176473;5;" }, { &australian, "1400;568.26125;!;" } };

  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++) {
    g_auto (Instance) writer = start (writers[i].locale);

    glass_sheet_store_create (writer.store, NULL, "", 0);
    write_text (&writer, "Rent 1,400\nBeer 1 pint to mL\n$4 + 1 USD");
    expect_results (&writer, writers[i].results);

    g_auto (Instance) reader = start (writers[1 - i].locale);
    glass_sheet_store_open (reader.store, glass_sheet_store_get_name (writer.store));
    expect_results (&reader, writers[i].results);

    g_autoptr (GString) exported = glass_sheet_export_text (writer.sheet);
    g_assert_true (glass_sheet_store_create (reader.store, "Copy", exported->str, exported->len));
    expect_sheet (&reader, i == 0 ? "Copy" : "Copy 2",
                  "Rent 1,400\nBeer 1 pint to mL\n$4 + 1 USD\n");
    expect_results (&reader, writers[i].results);
    glass_sheet_store_flush (reader.store);
  }
}

static void
test_keeps_its_angle_unit (void)
{
  g_auto (Instance) one = start (&english);

  write_text (&one, "acos(-1)");
  glass_session_set_modes (one.keypad, &(GlassModes){ GLASS_ANGLE_RADIANS });
  glass_sheet_store_follow_keypad (one.store);
  expect_results (&one, "180;");
  glass_sheet_store_create (one.store, NULL, "acos(-1)", 8);
  glass_sheet_store_flush (one.store);

  g_auto (Instance) two = start (&english);
  glass_sheet_store_open (two.store, "Sheet 2");
  expect_results (&two, "3.14159265359;");
}

static void
test_files_from_elsewhere (void)
{
  plant ("Plain.txt", "\xef\xbb\xbfRent 1,400\r\nFood 2\r\ntotal\r\n");

  g_auto (Instance) one = start (&german);
  expect_results (&one, "1400;2;1402;");

  plant ("Old.txt", "Rent 5\nCaf\xe9 3\n");
  g_assert_false (glass_sheet_store_open (one.store, "Old"));
  expect_notice (&one, "“Old” cannot be opened: Line 2 is not UTF-8*");

  g_autofree char *lines = g_strnfill (GLASS_SHEET_MAX_LINES + 1, '\n');
  g_assert_false (glass_sheet_store_create (one.store, NULL, lines, strlen (lines)));
  expect_notice (&one, "*at most 100,000 lines*");

  g_autofree char *line = g_strnfill (GLASS_SHEET_MAX_LINE_LENGTH + 1, '1');
  g_assert_false (glass_sheet_store_create (one.store, NULL, line, strlen (line)));
  expect_notice (&one, "*at most 5,000 characters*");
  g_assert_true (glass_sheet_store_create (one.store, NULL, line, strlen (line) - 1));

  plant ("From work.md", "Rent 1,400.50\nFood 2,000");
  g_autofree char *path = get_path ("From work.md");
  g_assert_true (glass_sheet_store_import (one.store, path));
  g_assert_cmpstr (glass_sheet_store_get_name (one.store), ==, "From work");
  expect_results (&one, "1400.5;2000;");
}

static void
test_first_paste_sets_decimal_mark (void)
{
  g_auto (Instance) one = start (&english);

  write_text (&one, "Miete 1.100\nStrom 89,50");
  expect_notice (&one, "This sheet now has a decimal comma*");
  expect_results (&one, "1100;89.5;");

  write_text (&one, "");
  write_text (&one, "Tea 3.50\nMilk 1,250");
  expect_results (&one, "3.5;1.25;");
}

static void
test_rename_delete_undo (void)
{
  g_auto (Instance) one = start (&english);

  write_text (&one, "1");
  g_assert_true (glass_sheet_store_rename (one.store, " ../Trip 3/4 "));
  expect_file ("Sheet.txt", NULL);
  expect_file ("∕Trip 3∕4.txt", HEADER "1");
  g_assert_true (glass_sheet_store_rename (one.store, "Trip"));

  glass_sheet_store_create (one.store, "Budget", "2", 1);
  g_assert_false (glass_sheet_store_rename (one.store, "Trip"));
  expect_notice (&one, "Another sheet has this name;");

  g_assert_true (glass_sheet_store_delete (one.store));
  expect_file ("Budget.txt", NULL);
  expect_sheet (&one, "Trip", "1");
  g_assert_true (glass_sheet_store_undo_delete (one.store));
  glass_sheet_store_flush (one.store);
  expect_file ("Budget.txt", HEADER "2");
}

static void
test_second_instance (void)
{
  g_auto (Instance) one = start (&english);
  g_auto (Instance) two = start (&english);

  /* Both begin a sheet of the same name. */
  write_text (&one, "1");
  write_text (&two, "2");
  expect_sheet (&two, "Sheet 2", "2");

  glass_sheet_store_open (two.store, "Sheet");
  write_text (&one, "3");
  glass_sheet_store_refresh (two.store);
  expect_sheet (&two, "Sheet", "3");

  write_text (&one, "4");
  write_text (&two, "5");
  expect_notice (&two, "“Sheet” was changed elsewhere, so this copy is now “Sheet 3”;");
  expect_file ("Sheet.txt", HEADER "4");
  expect_file ("Sheet 3.txt", HEADER "5");

  /* Neither loses work to a deletion by the other. */
  glass_sheet_store_open (two.store, "Sheet");
  write_text (&one, "6");
  glass_sheet_store_delete (two.store);
  expect_file ("Sheet.txt", HEADER "6");
}

static void
test_full_disk (void)
{
  g_auto (Instance) one = start (&english);
  struct rlimit usual;

  write_text (&one, "Rent 1400");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, usual.rlim_max });
  gboolean is_saved = write_text (&one, "Rent 1500") || write_text (&one, "Rent 1600");
  gboolean is_left = glass_sheet_store_create (one.store, NULL, "", 0);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (is_saved || is_left);
  expect_notice (&one, "The sheet cannot be saved: File too large;This sheet cannot be saved*;");
  expect_file ("Sheet.txt", HEADER "Rent 1400");
  expect_file ("Sheet.txt.new", NULL);

  g_assert_true (glass_sheet_store_flush (one.store));
  expect_file ("Sheet.txt", HEADER "Rent 1600");
}

/* Adds numbered lines for ever, and prints the count after each save. */
static int
type_until_killed (const char *folder)
{
  Instance self = start_in (folder, &english);

  for (;;) {
    guint count = glass_sheet_get_n_lines (self.sheet);
    g_autofree char *line = g_strdup_printf ("Café: %u\n", count);

    glass_sheet_store_splice (self.store, count - 1, 1, line);
    if (!glass_sheet_store_flush (self.store))
      return 1;
    g_print ("%u\n", count);
  }
}

static void
test_kills (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < (g_test_slow () ? 100 : 8); round++) {
    g_autoptr (GSubprocess) typist = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                       "/proc/self/exe", "--type", DATA, NULL);
    g_autoptr (GDataInputStream) counts =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (typist));
    guint64 n_saved = 0;

    /* The pause only chooses the moment of the kill. */
    for (char *count; (count = g_data_input_stream_read_line (counts, NULL, NULL, NULL)) != NULL;
         g_free (count)) {
      if (n_saved == 0) {
        g_usleep (g_rand_int_range (random, 0, 5000));
        g_subprocess_force_exit (typist);
      }
      n_saved = g_ascii_strtoull (count, NULL, 10);
    }
    g_subprocess_wait (typist, NULL, NULL);
    g_assert_true (g_subprocess_get_if_signaled (typist));

    g_auto (Instance) next = start (&english);
    g_autoptr (GString) whole = g_string_new (NULL);
    g_assert_cmpuint (glass_sheet_get_n_lines (next.sheet), >, n_saved);
    for (guint i = 1; i < glass_sheet_get_n_lines (next.sheet); i++)
      g_string_append_printf (whole, "Café: %u\n", i);
    expect_sheet (&next, "Sheet", whole->str);
  }
}

static void
test_export (void)
{
  g_auto (Instance) one = start (&english);

  write_text (&one, "# \"Q1\"\nRent $1400.5\n=1+1\n@cmd\n1/4\n1/0\n");
  glass_sheet_wait (one.sheet, G_MAXUINT, -1);

  g_autoptr (GString) csv = glass_sheet_export_csv (one.sheet, &german);
  g_strdelimit (csv->str, "\"", '`');
  g_assert_cmpstr (csv->str, ==,
                   "\xef\xbb\xbf`Line`;`Result`;`Exact`;`Unit`;`Note`\r\n"
                   "`# ``Q1```;``;``;``;``\r\n"
                   "`Rent $1400.5`;`1400,5`;`yes`;`USD`;``\r\n"
                   "`'=1+1 =`;`2`;`yes`;``;``\r\n"
                   "`'@cmd`;``;``;``;``\r\n"
                   "`1/4 =`;`0,25`;`yes`;``;``\r\n"
                   "`1/0 =`;`Error`;``;``;`Cannot divide by zero`\r\n");

  g_autoptr (GString) text = glass_sheet_export_text (one.sheet);
  g_assert_cmpstr (strchr (text->str, '\n') + 1, ==,
                   "# \"Q1\"\n"
                   "Rent $1400.5  // ⇒ $1,400.50\n"
                   "=1+1          // ⇒ 2\n"
                   "@cmd\n"
                   "1/4           // ⇒ 0.25\n"
                   "1/0           // ⇒ Error · Cannot divide by zero\n");
}

static void
run_in_new_folder (gconstpointer test)
{
  g_autofree char *before = g_get_current_dir ();
  g_autofree char *home = g_dir_make_tmp ("glass-sheets-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (home));
  ((GTestFunc) test) ();
  remove_folder (DATA "/sheets");
  remove_folder (DATA);
  g_assert_no_errno (g_chdir (before));
  g_remove (home);
}

static void
add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_in_new_folder);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--type"))
    return type_until_killed (argv[2]);

  g_test_init (&argc, &argv, NULL);
  add_test ("/sheet-store/saved-as-one-types", test_saved_as_one_types);
  add_test ("/sheet-store/means-the-same", test_means_the_same_in_every_locale);
  add_test ("/sheet-store/keeps-its-angle-unit", test_keeps_its_angle_unit);
  add_test ("/sheet-store/files-from-elsewhere", test_files_from_elsewhere);
  add_test ("/sheet-store/first-paste", test_first_paste_sets_decimal_mark);
  add_test ("/sheet-store/rename-delete-undo", test_rename_delete_undo);
  add_test ("/sheet-store/second-instance", test_second_instance);
  add_test ("/sheet-store/full-disk", test_full_disk);
  add_test ("/sheet-store/kills", test_kills);
  add_test ("/sheet-store/export", test_export);
  return g_test_run ();
}
