#include "glass-sheet.h"

#include "glass-script.h"

#define ARROW " ⟹ "
#define PICK(random, list) (list)[g_rand_int_range ((random), 0, G_N_ELEMENTS (list))]

static GlassSheet *
sheet_new (const GlassSession *keypad)
{
  GlassSheet *sheet = glass_sheet_new (GLASS_EFFORT_SCRIPT_KEPT, NULL, NULL);

  if (keypad != NULL)
    glass_sheet_configure (sheet, &(GlassConventions){ GLASS_LOCALE_PLAIN }, keypad);
  return sheet;
}

static void
splice (GlassSheet *sheet, guint first, guint n_removed, const char *text)
{
  glass_sheet_splice (sheet, first, n_removed, text, strlen (text));
}

static void
set_text (GlassSheet *sheet, const char *text)
{
  splice (sheet, 0, glass_sheet_get_n_lines (sheet), text);
  g_assert_true (glass_sheet_wait (sheet, G_MAXUINT, -1));
}

/* A line as sheets.txt has it. */
static char *
describe (GlassSheet *sheet, guint index)
{
  GlassLineResult line = glass_sheet_get_result (sheet, index);
  const GlassOutcome *outcome = &line.outcome;
  const char *result = outcome->error != NULL    ? glass_error_get_name (outcome->error)
                       : outcome->answer != NULL ? outcome->answer->text
                       : line.function != NULL   ? "function"
                                                 : NULL;
  g_autofree char *readings =
    outcome->readings != NULL ? g_strjoinv (ARROW, outcome->readings) : NULL;

  g_assert_false (line.is_pending);
  return g_strjoin (ARROW, outcome->input, result, readings, NULL);
}

static void
expect_line (GlassSheet *sheet, guint index, const char *expected)
{
  glass_sheet_wait (sheet, G_MAXUINT, -1);

  g_autofree char *line = describe (sheet, index);
  g_assert_cmpstr (line, ==, expected);
}

/* sheets.txt has sheets between lines of "====". A line that is not a note goes on with its value
 * or its error, and then with any readings. */
static void
test_sheets (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);
  g_autoptr (GRegex) results = g_regex_new (ARROW ".*", 0, 0, NULL);
  g_autofree char *file = NULL;

  g_assert_true (g_file_get_contents ("sheet/sheets.txt", &file, NULL, NULL));
  g_auto (GStrv) sheets = g_strsplit (file, "\n====\n", -1);
  for (char **expected = sheets; *expected != NULL; expected++) {
    g_autofree char *text = g_regex_replace_literal (results, *expected, -1, 0, "", 0, NULL);
    g_auto (GStrv) lines = g_strsplit (*expected, "\n", -1);

    set_text (sheet, text);
    for (guint i = 0; lines[i] != NULL; i++) {
      g_autofree char *line = describe (sheet, i);

      if (!g_str_equal (line, lines[i])) {
        g_test_message ("“%s” gave “%s”", lines[i], line);
        g_test_fail ();
      }
    }
  }
}

static void
test_label_and_comment_are_marked (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);

  set_text (sheet, "Café: tip rate = 5 // été\nBus pass  6\nFood: 1 + )\ntotal");

  GlassLineResult line = glass_sheet_get_result (sheet, 0);
  g_assert_cmpuint (line.start, ==, 6);
  g_assert_cmpuint (line.name_end, ==, 14);
  g_assert_cmpuint (line.end, ==, 18);
  g_assert_cmpuint (glass_sheet_get_result (sheet, 1).start, ==, 10);
  g_assert_cmpuint (glass_error_get_position (glass_sheet_get_result (sheet, 2).outcome.error), ==,
                    10);
  g_assert_cmpuint (glass_sheet_get_result (sheet, 3).first_covered, ==, 0);
  g_assert_cmpuint (glass_sheet_get_result (sheet, 3).last_covered, ==, 2);
}

static void
test_plain_name_among_money (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);

  set_text (sheet, "nights = 3\nHotel $100 * nights\ntotal\nRent 3\nFood $5\ntotal");
  g_assert_nonnull (glass_sheet_get_result (sheet, 2).outcome.remark);
  g_assert_null (glass_sheet_get_result (sheet, 5).outcome.remark);
}

static void
test_total_counted_twice (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);

  set_text (sheet, "Milk 3\nFood total: 3\ntotal\nTotal food 3\nTotal rent 5\nBus 1\ntotal");
  g_assert_nonnull (glass_sheet_get_result (sheet, 2).outcome.remark);
  g_assert_null (glass_sheet_get_result (sheet, 6).outcome.remark);

  splice (sheet, 1, 1, "Food: 3");
  expect_line (sheet, 2, "total ⟹ 6");
  g_assert_null (glass_sheet_get_result (sheet, 2).outcome.remark);
}

static void
test_warnings (void)
{
  static const struct {
    const char *text;
    const char *warning; /* on the last line */
  } cases[] = {
    { "Guests: 80\nVenue 6500\ntotal", "*number of people*" },
    { "people = 4\nPizza 24\ntotal", "*number of people*" },
    { "Guests: 80\nMore guests: 5\ntotal" },
    { "Rent 900\n\nFood 300\n\nCar 200\ntotal", "*below the blank line*" },
    { "Rent 900\n# Car\nCar 200\ntotal" },
    { "n = 2\n\nCar 200 * n\ntotal" },
    { "Pizza 40\ntotal\nTip 5\ntotal", "*below the last total*" },
    { "Pizza 40\ntotal\nTax: total / 8\nTip: total / 5\ntotal", "*below the last total*" },
    { "Pizza 40\ntotal\nBus 2\nTram 3\ntotal" },
  };
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    set_text (sheet, cases[i].text);

    GlassOutcome last = glass_sheet_get_result (sheet, glass_sheet_get_n_lines (sheet) - 1).outcome;
    g_assert_nonnull (last.answer);
    if (cases[i].warning == NULL)
      g_assert_cmpstr (last.remark, ==, NULL);
    else
      g_assert_true (g_pattern_match_simple (cases[i].warning, last.remark));
  }
}

static void
ignore_outcome (guint64 number, const GlassOutcome *outcome, const char *function, gpointer unused)
{
}

static void
ignore_stall (gpointer unused)
{
}

static void
define (GlassSession *keypad, const char *text)
{
  static const GlassScriptHooks hooks = { ignore_outcome, ignore_stall };
  g_autoptr (GlassScript) script = glass_script_new (keypad, &hooks, NULL);

  glass_script_add_line (script, text, strlen (text));
  glass_script_finish (script);
}

static void
test_keypad_names (void)
{
  g_autoptr (GlassSession) keypad = glass_session_new (&GLASS_LOCALE_PLAIN);

  define (keypad, "vat = 20%");
  define (keypad, "total = 99");
  define (keypad, "gross(x) = x + vat");

  g_autoptr (GlassSheet) sheet = sheet_new (keypad);
  set_text (sheet, "gross(100)\ntotal\nvat = 10%\ngross(100)");
  expect_line (sheet, 1, "total ⟹ 120");
  expect_line (sheet, 3, "gross(100) ⟹ 110");
  splice (sheet, 2, 1, "");
  expect_line (sheet, 3, "gross(100) ⟹ 120");

  g_assert_true (glass_sheet_follows (sheet, keypad));
  define (keypad, "vat = 5%");
  g_assert_false (glass_sheet_follows (sheet, keypad));
}

/* Returns how many evaluations the edit leads to. */
static guint64
edit (GlassSheet *sheet, guint first, guint n_removed, const char *text)
{
  guint64 before = glass_sheet_count_evaluations (sheet);

  splice (sheet, first, n_removed, text);
  glass_sheet_wait (sheet, G_MAXUINT, -1);
  return glass_sheet_count_evaluations (sheet) - before;
}

static void
test_only_dependents_are_evaluated (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);
  g_autoptr (GString) text = g_string_new ("rent = 1000\nrent * 12\n\n");

  for (guint i = 1; i <= 2000; i++)
    g_string_append_printf (text, "Item: %u\n", i);
  set_text (sheet, g_string_append (text, "total")->str);
  expect_line (sheet, 2003, "total ⟹ 2001000");

  g_assert_cmpuint (edit (sheet, 0, 1, "rent = 1100"), ==, 2);
  g_assert_cmpuint (edit (sheet, 0, 0, "A note"), ==, 0);
  g_assert_cmpuint (edit (sheet, 0, 1, "# A heading"), ==, 0);
  g_assert_cmpuint (edit (sheet, 0, 1, "1 EUR = 2 USD"), ==, 1);

  /* The line, its chunk, and the sum of the chunks. */
  g_assert_cmpuint (edit (sheet, 1003, 1, "Item: 0"), ==, 3);
  expect_line (sheet, 2004, "total ⟹ 2000000");
  edit (sheet, 1003, 1, "Item: 1/0");
  expect_line (sheet, 2004, "total ⟹ division-by-zero");
}

static void
test_lines_above_come_first (void)
{
  g_autoptr (GlassSheet) sheet = sheet_new (NULL);

  set_text (sheet, "a = 1\na + 1\na + 2");
  splice (sheet, 0, 1, "a = 5");
  g_assert_true (glass_sheet_wait (sheet, 2, -1));
  g_assert_cmpstr (glass_sheet_get_result (sheet, 1).outcome.answer->text, ==, "6");
  g_assert_true (glass_sheet_get_result (sheet, 2).is_pending);
}

static char *
make_lines (GRand *random, guint count)
{
  static const char *const forms[] = {
    "",
    "# H",
    "A note",
    "@ = 5",
    "@ = 7.5",
    "@ = @ + 1",
    "@ = 1/0",
    "@ = total",
    "@ = 8%",
    "@ = sqrt(2)",
    "@ = 3 m",
    "@ * 2",
    "@ + @",
    "@ 12",
    "Tip: @ / 3",
    "rnet 4",
    "Food $3.50",
    "Bus 2",
    "17",
    "ans + 1",
    "ans",
    "total",
    "total",
    "subtotal",
    "average",
    "total * 2",
    "Total: 4",
    "- milk 3",
    "- 2",
    "f(x) = x * @",
    "f(x) = x +",
    "f(x) = x + 1",
    "f(3)",
    "f = 2",
    "2 +",
    "@ // @",
    "total = 3",
    "Item 1",
    "Item 2",
    "Item 3",
    "1 EUR = 2 USD",
    "1 EUR = @ * $1",
    "1 EUR = +",
    "£1 = €3",
    "€4",
    "£5 to USD",
    "@ = €6 to USD",
    "300 K + 1 °C",
    "Grand total",
    "Tax: subtotal / 10",
    "Guests: 4",
    "rate = 2",
    "3 nights * €4",
    "Milk 2L 1.89",
  };
  static const char *const names[] = { "a", "b", "rent", "rent due", "due" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++) {
    /* Now and then a run of amounts, long enough for a total to go by chunks. */
    for (guint j = g_rand_int_range (random, 0, 150) == 0 ? 530 : 0; j > 0; j--)
      g_string_append (text, "1\n");
    for (const char *p = PICK (random, forms); *p != '\0'; p++)
      if (*p == '@')
        g_string_insert (text, -1, PICK (random, names));
      else
        g_string_append_c (text, *p);
    if (i + 1 < count)
      g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static char *
describe_fully (GlassSheet *sheet, guint index)
{
  GlassLineResult line = glass_sheet_get_result (sheet, index);
  GString *text = g_string_new (NULL);

  g_assert_false (line.is_pending);
  glass_json_append_outcome (text, &line.outcome);
  g_string_append_printf (text, " %d %d %u %u %u %u", line.kind, line.role, line.start,
                          line.name_end, line.end, line.first_covered);
  return g_string_free (text, FALSE);
}

static void
expect_as_afresh (GlassSheet *sheet, GlassSheet *fresh, const GlassSession *keypad)
{
  g_autoptr (GString) text = g_string_new (NULL);

  glass_sheet_append_text (sheet, text);
  g_assert_cmpuint (glass_sheet_get_size (sheet), ==, text->len);
  glass_sheet_configure (fresh, glass_sheet_get_conventions (sheet), keypad);
  set_text (fresh, text->str);
  glass_sheet_wait (sheet, G_MAXUINT, -1);

  for (guint i = 0; i < glass_sheet_get_n_lines (fresh); i++) {
    g_autofree char *edited = describe_fully (sheet, i), *expected = describe_fully (fresh, i);

    g_assert_cmpstr (edited, ==, expected);
  }
}

/* Edits come while earlier ones are still being worked out, at every stage of that. */
static void
test_edits_equal_afresh (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  g_autoptr (GlassSession) keypad = glass_session_new (&GLASS_LOCALE_PLAIN);

  define (keypad, "b = 4");
  define (keypad, "f(x) = x * b");

  g_autoptr (GlassSheet) sheet = sheet_new (keypad);
  g_autoptr (GlassSheet) fresh = sheet_new (keypad);
  for (guint step = 0; step < (g_test_slow () ? 100000 : 600); step++) {
    guint n_lines = glass_sheet_get_n_lines (sheet);
    guint first = g_rand_int_range (random, 0, (int) n_lines);
    guint n_removed = g_rand_int_range (random, 0, 3);
    g_autofree char *text =
      make_lines (random, step % 60 == 0 ? 25 : g_rand_int_range (random, 1, 3));

    if (step % 60 == 0)
      splice (sheet, 0, n_lines, text);
    else
      splice (sheet, first, MIN (n_removed, n_lines - first), text);

    int then = g_rand_int_range (random, 0, 4);
    if (then == 0)
      expect_as_afresh (sheet, fresh, keypad);
    else if (then > 1)
      glass_sheet_wait (sheet, g_rand_int_range (random, 0, 2 * (int) n_lines), then == 2 ? 0 : -1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/sheets", test_sheets);
  g_test_add_func ("/sheet/label-and-comment-are-marked", test_label_and_comment_are_marked);
  g_test_add_func ("/sheet/plain-name-among-money", test_plain_name_among_money);
  g_test_add_func ("/sheet/total-counted-twice", test_total_counted_twice);
  g_test_add_func ("/sheet/warnings", test_warnings);
  g_test_add_func ("/sheet/keypad-names", test_keypad_names);
  g_test_add_func ("/sheet/only-dependents-are-evaluated", test_only_dependents_are_evaluated);
  g_test_add_func ("/sheet/lines-above-come-first", test_lines_above_come_first);
  g_test_add_func ("/sheet/edits-equal-afresh", test_edits_equal_afresh);
  return g_test_run ();
}
