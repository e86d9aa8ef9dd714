#include "model-support.h"

static void
check_table (const char *path, const GlassLocale *locale)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (locale);
  g_auto (GStrv) lines = read_lines (path);

  for (char **line = lines; *line != NULL; line++) {
    if (**line == '#' || **line == '\0')
      continue;

    g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
    g_assert_cmpuint (g_strv_length (fields), ==, 3);

    g_autofree char *text = unescape (fields[1]);
    g_autofree char *got = work_out (calculator, text);
    expect_row (fields[1], got, fields[2]);
  }
}

static void
test_point (void)
{
  check_table ("calculator/pasted-point.tsv", &english);
}

static void
test_comma (void)
{
  check_table ("calculator/pasted-comma.tsv", &german);
}

/* An example in the manual is `text` → `result`. */
static void
test_manual (void)
{
  g_autoptr (GRegex) example = g_regex_new ("`([^`]+)` → `([^`]+)`", 0, 0, NULL);
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_auto (GStrv) lines = read_lines ("../../docs/syntax.md");
  guint n_examples = 0;

  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (GMatchInfo) match = NULL;

    g_regex_match (example, *line, 0, &match);
    for (; g_match_info_matches (match); g_match_info_next (match, NULL), n_examples++) {
      g_autofree char *written = g_match_info_fetch (match, 1);
      g_autofree char *expected = g_match_info_fetch (match, 2);
      g_autofree char *text = unescape (written);
      g_autofree char *got = work_out (calculator, text);

      expect_row (written, g_str_has_prefix (got, "error:") ? got + strlen ("error:") : got,
                  expected);
    }
  }
  g_assert_cmpuint (n_examples, >, 50);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/pasted/point", test_point);
  g_test_add_func ("/pasted/comma", test_comma);
  g_test_add_func ("/pasted/manual", test_manual);
  return g_test_run ();
}
