/* The history as a list: rows, undo, reuse, search and export. */

#include <glib/gstdio.h>

#include "history-support.h"
#include "model-support.h"

static void
expect_now_and_after_restart (Desk *desk, const char *rows)
{
  desk_expect (desk, rows);
  g_assert_cmpuint (desk->notices->len, ==, 0);
  desk_restart (desk);
  desk_expect (desk, rows);
  g_assert_cmpuint (desk->notices->len, ==, 0);
}

static void
test_add (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "1+1|1 + 1|1/3|1+1|2*(3+4|5+");
  expect_now_and_after_restart (
    desk, "5 = 5|2 × (3 + 4) = 14|1 + 1 = 2|1 ÷ 3 ≈ 0.333333333333|1 + 1 = 2");
}

static void
test_off (Desk *desk, gconstpointer unused)
{
  g_object_set (desk->history, "enabled", FALSE, NULL);
  desk_add (desk, "1+1");
  desk_expect (desk, "");
  g_assert_false (g_file_test (desk->folder, G_FILE_TEST_EXISTS));

  g_object_set (desk->history, "enabled", TRUE, NULL);
  desk_add (desk, "2+2");
  g_object_set (desk->history, "enabled", FALSE, NULL);
  expect_now_and_after_restart (desk, "2 + 2 = 4");
}

static void
follow_cb (GListModel *history, guint position, guint n_removed, guint n_added, GListStore *mirror)
{
  g_list_store_splice (mirror, position, n_removed, NULL, 0);
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GlassRow) row = g_list_model_get_item (history, i);

    g_list_store_insert (mirror, i, row);
  }
}

/* The list, what its signals say and the file all agree with a plain array. */
static void
test_random_changes (Desk *desk, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GString) rows = g_string_new (NULL); /* a digit for each, newest first */
  g_autofree char *removed = NULL;
  guint n_older = 0;

  for (guint round = 0; round < 40; round++) {
    g_autoptr (GListStore) mirror = g_list_store_new (GLASS_TYPE_ROW);

    desk_reopen (desk);
    g_clear_pointer (&removed, g_free);
    g_signal_connect_object (desk->history, "items-changed", G_CALLBACK (follow_cb), mirror, 0);
    glass_history_load (desk->history);
    glass_history_flush (desk->history);

    for (guint step = 0; step < 12; step++) {
      int choice = g_rand_int_range (random, 0, 20);
      char sum[] = { '0' + g_rand_int_range (random, 0, 10), '\0' };

      if (choice < 10) {
        desk_add (desk, sum);
        g_string_prepend (rows, rows->str[0] != sum[0] ? sum : "");
      } else if (choice < 14) {
        g_assert_cmpint (glass_history_undo_removal (desk->history), ==, removed != NULL);
        g_string_insert (rows, removed != NULL ? rows->len - n_older : 0, removed ? removed : "");
        g_clear_pointer (&removed, g_free);
      } else if (choice < 16) {
        glass_history_flush (desk->history);
      } else if (rows->len > 0) {
        gboolean all = choice == 16;
        guint position = all ? 0 : g_rand_int_range (random, 0, rows->len);

        if (all)
          glass_history_remove_all (desk->history);
        else
          glass_history_remove (desk->history, desk_get_row (desk, position));
        g_free (removed);
        removed = g_strndup (rows->str + position, all ? rows->len : 1);
        n_older = g_string_erase (rows, position, strlen (removed))->len - position;
      }
    }

    g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (mirror)), ==, rows->len);
    for (guint i = 0; i < rows->len; i++) {
      g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (mirror), i);

      g_assert_true (row == desk_get_row (desk, i));
      g_assert_cmpint (*glass_row_get_expression (row), ==, rows->str[i]);
    }
  }
}

/* Nothing here runs the main loop, so the file's rows come only with desk_expect(). */
static void
test_changes_while_loading (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "1|2");
  desk_reopen (desk);
  desk_add (desk, "2|3");
  expect_now_and_after_restart (desk, "3 = 3|2 = 2|1 = 1");

  desk_reopen (desk);
  desk_add (desk, "4");
  glass_history_remove (desk->history, desk_get_row (desk, 0));
  desk_expect (desk, "3 = 3|2 = 2|1 = 1");
  glass_history_undo_removal (desk->history);
  expect_now_and_after_restart (desk, "4 = 4|3 = 3|2 = 2|1 = 1");

  desk_reopen (desk);
  desk_add (desk, "5");
  glass_history_remove_all (desk->history);
  desk_add (desk, "6");
  desk_expect (desk, "6 = 6");
  glass_history_undo_removal (desk->history);
  expect_now_and_after_restart (desk, "6 = 6|5 = 5|4 = 4|3 = 3|2 = 2|1 = 1");

  desk_reopen (desk);
  glass_history_remove_all (desk->history);
  expect_now_and_after_restart (desk, "");
}

static void
test_reuse (Desk *desk, gconstpointer unused)
{
  g_autoptr (GPtrArray) held = NULL;

  desk_add (desk, "1/3");
  desk_restart (desk);

  g_autoptr (GlassAnswer) third = glass_row_dup_answer (desk_get_row (desk, 0), NULL);
  g_autoptr (GlassAnswer) one = desk_work_out (desk, HELD "*3", third);
  glass_history_add (desk->history, HELD "*3", &third, 1, &GLASS_MODES_DEFAULT, NULL, one);
  expect_now_and_after_restart (desk, "0.333333333333 × 3 = 1|1 ÷ 3 ≈ 0.333333333333");

  g_autofree char *sum = glass_row_dup_editable_text (desk_get_row (desk, 0), &held, NULL);
  g_assert_cmpuint (held->len, ==, 1);

  g_autoptr (GlassAnswer) again = desk_work_out (desk, sum, held->pdata[0]);
  g_assert_cmpstr (again->text, ==, "1");
  g_assert_true (again->exact);
}

static void
test_locales (Desk *desk, gconstpointer unused)
{
  desk->locale = &german;
  desk_restart (desk);
  desk_add (desk, "1,234*1000|1.234,5 €+1,125 €|max(1,5;2)+2e3");
  desk_expect (desk, "max(1,5; 2) + 2e3 = 2.002|1.234,5 € + 1,125 € ≈ 1.235,63 €|"
                     "1,234 × 1.000 = 1.234");

  for (guint i = 0; i < N_LOCALES; i++) {
    desk->locale = all_locales[i];
    desk_restart (desk);
    for (guint position = 0; position < 3; position++) {
      g_autoptr (GPtrArray) held = NULL;
      GlassRow *row = desk_get_row (desk, position);
      g_autofree char *sum = glass_row_dup_editable_text (row, &held, NULL);
      g_autoptr (GlassAnswer) answer = desk_work_out (desk, sum, NULL);
      gboolean exact;

      g_assert_cmpstr (answer->text, ==, glass_row_get_value (row, &exact));
    }
  }

  desk->locale = &english;
  desk_restart (desk);
  desk_expect (desk, "max(1.5; 2) + 2e3 = 2,002|1,234.5 € + 1.125 € ≈ €1,235.63|"
                     "1.234 × 1,000 = 1,234");
}

/* Whatever was entered, its row reads as the display did, and its sum works out the same again. */
static void
test_random_sums (Desk *desk, gconstpointer unused)
{
  static const char *const pieces[] = {
    "1",        "2",       "30", "1234", ".",    ",",  "5",        "+",      "-",    "*",
    "/",        "^",       "(",  ")",    "%",    "!",  "²",        "e",      "pi",   "E",
    " ",        "$",       "√",  "mod",  "ans",  "=",  "sin(",     "max(2;", "°",    "ʸ√",
    "logᵧ",     "⎖",       "½",  "0x",   "0b1",  "F",  "2 km",     "3 ft",   " to ", " and ",
    "{to-hex}", "{hex-e}", "i",  "x",    "x=3=", "f(", "f(m)=2m=",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint n_checked = 0;

  for (guint i = 0; i < N_LOCALES; i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (all_locales[i]);

    g_object_unref (desk->history);
    desk->history = glass_history_new (NULL, all_locales[i]);
    glass_calculator_set_history (calculator, desk->history);

    for (guint round = 0; round < (g_test_slow () ? 20000 : 150); round++) {
      g_autoptr (GString) script = g_string_new ("{clear}");

      for (int n = g_rand_int_range (random, 1, 7); n-- > 0;)
        g_string_append (script, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

      const GlassReadout *readout = play (calculator, g_string_append_c (script, '=')->str);
      if (!readout->committed || g_str_has_prefix (readout->expression, "…"))
        continue;

      g_autofree char *line =
        g_strconcat (glass_row_get_expression (desk_get_row (desk, 0)),
                     g_str_has_suffix (readout->expression, " =") ? " =" : "", NULL);
      g_autofree char *number = glass_row_dup_result (desk_get_row (desk, 0));
      expect_row (script->str, line, readout->expression);
      expect_row (script->str, number, readout->number);
      n_checked++;

      /* A definition may have changed what it uses. */
      if (!g_str_has_suffix (line, " ="))
        continue;
      glass_calculator_reuse_expression (calculator, desk_get_row (desk, 0));
      expect_row (script->str, play (calculator, "=")->number, number);
    }
  }
  g_assert_cmpuint (n_checked, >, 50);
}

static void
test_long_chain (Desk *desk, gconstpointer unused)
{
  g_autoptr (GlassAnswer) last = desk_work_out (desk, "ln(2)", NULL);
  gsize longest = 0;

  for (guint i = 0; i < 600; i++) {
    GlassAnswer *next = desk_work_out (desk, HELD "+ln(3)", last);

    glass_history_add (desk->history, HELD "+ln(3)", &last, 1, &GLASS_MODES_DEFAULT, NULL, next);
    glass_answer_unref (g_steal_pointer (&last));
    last = next;
    longest = MAX (longest, strlen (glass_row_get_line (desk_get_row (desk, 0))));
  }
  g_assert_cmpuint (longest, <, 11000);
  g_assert_cmpuint (strlen (glass_row_get_line (desk_get_row (desk, 0))), <, 1000);

  g_autoptr (GlassAnswer) saved = glass_row_dup_answer (desk_get_row (desk, 0), NULL);
  g_autoptr (GlassAnswer) start = desk_work_out (desk, HELD "-600*ln(3)", saved);
  g_assert_cmpstr (start->text, ==, "0.69314718056");
}

static void
test_long_sum (Desk *desk, gconstpointer unused)
{
  g_autofree char *sum = repeat_text ("+1", 5000);

  desk_add (desk, sum + 1);
  desk_restart (desk);

  g_autofree char *shown = glass_row_dup_expression (desk_get_row (desk, 0));
  g_assert_cmpint (g_utf8_strlen (shown, -1), ==, 401);
  g_assert_true (g_str_has_suffix (shown, "…"));
  g_assert_cmpuint (strlen (glass_row_get_expression (desk_get_row (desk, 0))), ==, 4 * 5000 - 3);
}

static gboolean
is_found (Desk *desk, guint position, const char *text)
{
  g_auto (GStrv) query = glass_row_search_prepare (text, desk->locale);

  return glass_row_matches (desk_get_row (desk, position), query);
}

static void
test_search (Desk *desk, gconstpointer unused)
{
  static const struct {
    const GlassLocale *locale;
    const char *sum, *found, *not_found;
  } cases[] = {
    { &english, "1200+7*3", "|1200|1,200|1 200|+7*3|7x3|7 × 3|1221|3=1221|１２００",
      "8|7/3|12.00" },
    { &english, "5-8/2.5", "5-8|5−8|8/2|8÷2|2.5|2,5|1.8", "25|8*2|<b>" },
    { &english, "√9+sin(30)*π^2", "sqrt|√9|SIN(|pi|π²|pi**2", "cos|π³" },
    { &english, "123456789*987654321", "1.2193|e+17|121932631112635269", "121932631113" },
    { &german, "1234,5*2", "1234,5|1.234,5|1234.5|2.469|2469", "12345" },
    { &french, "1234,5*2", "1 234,5|1234,5|2469", "12345" },
    { &swiss, "1234.5*2", "1'234.5|1’234|2469", "12345" },
    { &persian, "1234.5*2", "۱۲۳۴٫۵|1234.5|2469", "12345" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    desk->locale = cases[i].locale;
    desk_restart (desk);
    desk_add (desk, cases[i].sum);

    for (int wanted = FALSE; wanted <= TRUE; wanted++) {
      g_auto (GStrv) queries = g_strsplit (wanted ? cases[i].found : cases[i].not_found, "|", -1);

      for (GStrv query = queries; *query != NULL; query++)
        expect_row (*query, is_found (desk, 0, *query) ? "found" : "missed",
                    wanted ? "found" : "missed");
    }
  }
}

/* Compares the export, with T for each time. */
static void
expect_csv (Desk *desk, const char *expected)
{
  g_autofree char *path = g_build_filename (desk->folder, "export.csv", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GRegex) time = g_regex_new ("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d", 0, 0, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  desk_reopen (desk);
  glass_history_export_async (desk->history, file, keep_result_cb, &result);
  await_result (&result);
  g_assert_true (glass_history_export_finish (desk->history, result, NULL));

  g_autofree char *text = read_file (path);
  g_autofree char *found = g_regex_replace_literal (time, text, -1, 0, "T", 0, NULL);
  g_assert_true (g_str_has_prefix (found, "\xef\xbb\xbf"));
  g_assert_cmpstr (found + 3, ==, expected);
}

static void
test_csv (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "-5+2|+1234.5|max(1;2)/3|2^64|1e-20");
  desk->format.notation = GLASS_NOTATION_FRACTION;
  desk_add (desk, "-2/3|1/80");
  desk_add (desk, "1 km/3");
  desk->format.notation = GLASS_NOTATION_FIXED;
  desk_add (desk, "2/3|1/8|sqrt(2) m/s|$10/3|1/7000|2027-12-25 + 1 d");
  expect_csv (desk, "\"Time\",\"Sum\",\"Result\",\"Exact\",\"Unit\"\r\n"
                    "T,\"−5 + 2 =\",-3,\"yes\",\"\"\r\n"
                    "T,\"'+1,234.5 =\",1234.5,\"yes\",\"\"\r\n"
                    "T,\"max(1; 2) ÷ 3 =\",0.666666666667,\"no\",\"\"\r\n"
                    "T,\"2^64 =\",18446744073709551616,\"yes\",\"\"\r\n"
                    "T,\"1e−20 =\",0.00000000000000000001,\"yes\",\"\"\r\n"
                    "T,\"−2 ÷ 3 =\",-0.666666666666667,\"no\",\"\"\r\n"
                    "T,\"1 ÷ 80 =\",0.0125,\"yes\",\"\"\r\n"
                    "T,\"1 km ÷ 3 =\",0.333333333333333,\"no\",\"km\"\r\n"
                    "T,\"2 ÷ 3 =\",0.666666666666667,\"no\",\"\"\r\n"
                    "T,\"1 ÷ 8 =\",0.125,\"yes\",\"\"\r\n"
                    "T,\"sqrt(2) m/s =\",1.4142135623731,\"no\",\"m/s\"\r\n"
                    "T,\"$10 ÷ 3 =\",3.33333333333333,\"no\",\"USD\"\r\n"
                    "T,\"1 ÷ 7,000 =\",0.000142857142857143,\"no\",\"\"\r\n"
                    "T,\"2027-12-25 + 1 d =\",\"2027-12-26\",\"yes\",\"\"\r\n");

  glass_history_remove_all (desk->history);
  desk->format = GLASS_FORMAT_DEFAULT;
  desk_add (desk, "1234.5+max(1;2)");
  desk->locale = &german;
  expect_csv (desk, "\"Time\";\"Sum\";\"Result\";\"Exact\";\"Unit\"\r\n"
                    "T;\"1.234,5 + max(1; 2) =\";\"1236,5\";\"yes\";\"\"\r\n");
}

/* No such sum can be committed, but anything may be in a row without a check. */
static void
test_text_stays_text (Desk *desk, gconstpointer unused)
{
  desk_add (desk, "1|2|3|4");
  glass_history_flush (desk->history);

  g_autofree char *saved = read_file (desk->path);
  g_autoptr (GRegex) checks = g_regex_new (",\"grammar\":2|(?<=}),\"check\":\"\\w+\"", 0, 0, NULL);
  g_autofree char *unchecked = g_regex_replace (checks, saved, -1, 0, "", 0, NULL);
  g_autoptr (GString) text = g_string_new (unchecked);
  g_string_replace (text, "\"sum\":\"1\"", "\"sum\":\"=cmd()\"", 0);
  g_string_replace (text, "\"sum\":\"2\"", "\"sum\":\"<b>\\\",=A1\"", 0);
  g_string_replace (text, "\"sum\":\"3\"", "\"sum\":\"\\t@SUM(A1)\"", 0);
  g_string_replace (text, "\"sum\":\"4\"", "\"sum\":\"-cmd|x!A0\"", 0);
  g_file_set_contents (desk->path, text->str, -1, NULL);

  expect_csv (desk, "\"Time\",\"Sum\",\"Result\",\"Exact\",\"Unit\"\r\n"
                    "T,\"'=cmd() =\",1,\"yes\",\"\"\r\n"
                    "T,\"<b>\"\",=A1 =\",2,\"yes\",\"\"\r\n"
                    "T,\"'\t@SUM(A1) =\",3,\"yes\",\"\"\r\n"
                    "T,\"'-cmd|x!A0 =\",4,\"yes\",\"\"\r\n");
  g_assert_true (is_found (desk, 2, "<b>"));
}

static void
test_export_failure (Desk *desk, gconstpointer unused)
{
  g_autoptr (GFile) file = g_file_new_build_filename (desk->folder, "none", "export.csv", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  glass_history_export_async (desk->history, file, keep_result_cb, &result);
  await_result (&result);
  g_assert_false (glass_history_export_finish (desk->history, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_rows_from_keys (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GlassHistory) history = glass_history_new (NULL, &english);

  glass_calculator_set_history (calculator, history);
  play (calculator, "1/3=-sin(30)={undo}{redo}{clear}=1/0={clear}2+2");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (history)), ==, 2);

  g_autoptr (GlassRow) third = g_list_model_get_item (G_LIST_MODEL (history), 1);
  g_autoptr (GlassRow) difference = g_list_model_get_item (G_LIST_MODEL (history), 0);

  /* No operand can follow 2+2. */
  glass_calculator_reuse_result (calculator, third);
  const GlassReadout *readout = play (calculator, "*3=");
  g_assert_cmpstr (readout->number, ==, "1");
  g_assert_false (readout->approximate);

  play (calculator, "{angle}6*7+1{@5}{shift-right}");
  glass_calculator_reuse_result (calculator, difference);
  g_assert_cmpstr (play (calculator, "{angle}=")->number, ==, "0");
  g_assert_false (readout->approximate);

  glass_calculator_reuse_expression (calculator, difference);
  g_assert_cmpstr (settle (calculator)->expression, ==, "0.333333333333 − sin(30)");
  g_assert_cmpstr (play (calculator, "{home}3*")->number, ==, "0.5");
  g_assert_false (readout->approximate);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  desk_add_test ("/history/add", test_add);
  desk_add_test ("/history/off", test_off);
  desk_add_test ("/history/random-changes", test_random_changes);
  desk_add_test ("/history/changes-while-loading", test_changes_while_loading);
  desk_add_test ("/history/reuse", test_reuse);
  desk_add_test ("/history/locales", test_locales);
  desk_add_test ("/history/random-sums", test_random_sums);
  desk_add_test ("/history/long-chain", test_long_chain);
  desk_add_test ("/history/long-sum", test_long_sum);
  desk_add_test ("/history/search", test_search);
  desk_add_test ("/history/csv", test_csv);
  desk_add_test ("/history/text-stays-text", test_text_stays_text);
  desk_add_test ("/history/export-failure", test_export_failure);
  g_test_add_func ("/history/rows-from-keys", test_rows_from_keys);
  return g_test_run ();
}
