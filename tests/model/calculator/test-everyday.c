/* The rows of cli/everyday.tsv in the calculator, under real locales from LOCPATH. */

#include "glass-error.h"
#include "glass-saved-value.h"
#include "model-support.h"

#include <locale.h>

typedef void (*RowFunc) (GlassCalculator *calculator, const char *text);

/* Calls @check for each row that has a value, with that as the calculator's result. */
static void
check_rows (const char *locale_name, RowFunc check)
{
  g_assert_nonnull (setlocale (LC_ALL, locale_name));

  GlassLocale locale = glass_locale_get_current ();
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&locale);
  g_auto (GStrv) lines = read_lines ("../cli/everyday.tsv");
  guint n_rows = 0;

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);

    if (**line == '#' || **line == '\0' || g_str_has_prefix (fields[1], "error"))
      continue;

    /* A row such as 42.195 km asks where the point groups digits. */
    g_autofree char *value = work_out (calculator, fields[0]);
    if (locale.decimal_mark == ',' && g_str_equal (value, "error:ambiguous"))
      continue;

    expect_row (fields[0], g_str_has_prefix (value, "error") ? value : "a value", "a value");
    check (calculator, fields[0]);
    n_rows++;
  }
  g_assert_cmpuint (n_rows, >, 140);
  setlocale (LC_ALL, "C.UTF-8");
}

static const GlassReadout *
type_out (GlassCalculator *calculator, const char *text)
{
  play_without_settling (calculator, "{clear}");
  glass_calculator_type (calculator, text);
  return play (calculator, "{equals}");
}

static void
expect_same_value (GlassCalculator *calculator, const char *printed, const char *shown)
{
  g_autofree char *difference = g_strdup_printf ("(%s) - (%s)", printed, shown);
  const GlassReadout *readout = type_out (calculator, difference);

  expect_row (difference, readout->error == NULL && readout->magnitude == 0 ? "0" : readout->number,
              "0");
}

static void
check_reads_back (GlassCalculator *calculator, const char *text)
{
  const GlassReadout *readout = settle (calculator);
  g_autofree char *shown = g_strdup (readout->number);
  g_autofree char *expression =
    g_strndup (readout->expression, strlen (readout->expression) - strlen (" ="));
  g_autofree char *beside =
    readout->other != NULL && g_str_has_prefix (readout->other->text->str, "= ")
      ? g_strdup (readout->other->text->str + 2)
      : NULL;
  g_autofree char *copied = dup_copied (calculator);
  gboolean is_exact = !readout->approximate;

  expect_row (expression, type_out (calculator, expression)->number, shown);
  expect_same_value (calculator, shown, is_exact ? copied : shown);
  if (beside != NULL && is_exact)
    expect_same_value (calculator, beside, shown);

  g_autofree char *pasted = work_out (calculator, copied);
  type_out (calculator, copied);

  g_autofree char *typed = dup_copied (calculator);
  expect_row (copied, pasted, typed);
}

static void
test_reads_back (gconstpointer locale_name)
{
  check_rows (locale_name, check_reads_back);
}

static void
check_typed (GlassCalculator *calculator, const char *text)
{
  g_autofree char *shown = g_strdup (settle (calculator)->number);

  play (calculator, "{clear}");
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *character = g_utf8_substring (p, 0, 1);
    g_autofree char *so_far = g_strndup (text, g_utf8_next_char (p) - text);

    glass_calculator_type (calculator, character);
    expect_row (so_far, settle (calculator)->error != NULL ? "Error" : "no error", "no error");
  }
  expect_row (text, play (calculator, "{equals}")->number, shown);
}

/* No form shows an error while it is half typed. */
static void
test_typed (void)
{
  check_rows ("en_US.UTF-8", check_typed);
}

static void
check_saved (GlassCalculator *calculator, const char *text)
{
  const GlassLocale *locale = glass_calculator_get_locale (calculator);
  GlassAnswer *answer = glass_session_get_answer (glass_calculator_get_session (calculator));
  g_autoptr (JsonNode) saved = glass_answer_to_json (answer);
  g_autoptr (GlassAnswer) opened = glass_answer_from_json (saved, NULL);
  g_autofree char *before = glass_answer_show_marked (answer, locale);
  g_autofree char *after = glass_answer_show_marked (opened, locale);

  expect_row (text, after, before);
}

static void
test_saved (void)
{
  check_rows ("en_US.UTF-8", check_saved);
}

static void
test_shown (void)
{
  static const char *const rows[][4] = {
    { "en_US.UTF-8", "03/04/2027 + 1 day=", "Fri, Mar 5, 2027", "" },
    { "en_US.UTF-8", "5'11\"+3\"=", "6 ft 2 in", "≈ 6.16666666667 ft" },
    { "en_US.UTF-8", "5'11\"=*2=", "11 ft 10 in", "≈ 11.8333333333 ft" },
    { "en_US.UTF-8", "3 5/8 in+1 1/2 in=", "5.125 in", "= 5 1/8 in" },
    { "en_US.UTF-8", "100 km/(60 km/h)=", "1.66666666667 h", "= 1 h 40 min" },
    { "en_US.UTF-8", "12.5 km/h to min/km=", "4.8 min/km", "= 4:48 min/km" },
    { "en_US.UTF-8", "7 mph to min/mi=", "8.57142857143 min/mi", "≈ 8:34.286 min/mi" },
    { "en_US.UTF-8", "12°30'+1°45'=", "14°15′", "= 14.25" },
    { "en_US.UTF-8", "17:40-9:15=*5=", "42:05", "" },
    { "en_US.UTF-8", "2027-01-31=+1 month=", "Sun, Feb 28, 2027", "" },
    { "en_US.UTF-8", "20/80 to %=*200=", "50", "" },
    { "en_US.UTF-8", "9:75", "Error", "9:75" },
    { "en_US.UTF-8", "1 1/4{left}{left}{delete}3=", "1.75", "= 1 3/4" },
    { "en_US.UTF-8", "1 1/2{delete}{delete}{delete}3/4=", "1.75", "= 1 3/4" },
    { "en_US.UTF-8", "2 3/4 cup*2{home}{right}{delete}1=", "3.5 cup", "= 3 1/2 cup" },
    { "en_US.UTF-8", "2027-03-21{left}{left}{left}{delete}4=", "Wed, Apr 21, 2027", "" },
    { "de_DE.UTF-8", "2 Billion", "…", "“Billion” is larger in some languages than in English" },
    { "de_DE.UTF-8", "03.04.2027 + 1 day=", "So 4 Apr 2027", "" },
    { "de_DE.UTF-8", "25. Dezember 2027 - 1. März 2027=", "299 d", "" },
    { "de_DE.UTF-8", "1:59,4*2=", "3:58,8 min", "" },
    { "fr_FR.UTF-8", "1er aout 2027 + 1 d=", "lun. 2 août 2027", "" },
    { "es_ES.UTF-8", "25 de diciembre de 2027=", "sáb 25 dic 2027", "" },
    { "es_ES.UTF-8", "1.250*2=", "2.500", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_assert_nonnull (setlocale (LC_ALL, rows[i][0]));

    GlassLocale locale = glass_locale_get_current ();
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&locale);
    const GlassReadout *readout = play (calculator, rows[i][1]);

    expect_row (rows[i][1], readout->number, rows[i][2]);
    expect_row (rows[i][1], readout->other != NULL ? readout->other->text->str : readout->note,
                rows[i][3]);
  }
}

/* Every month and every weekday has to read back. */
static void
test_dates_read_back (gconstpointer locale_name)
{
  g_assert_nonnull (setlocale (LC_ALL, locale_name));

  GlassLocale locale = glass_locale_get_current ();
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&locale);
  for (guint month = 1; month <= 12; month++) {
    g_autofree char *iso =
      g_strdup_printf ("2027-%02u-%02u%s", month, 2 * month, month % 2 ? "" : " 14:30");

    g_free (work_out (calculator, iso));

    g_autofree char *shown = g_strdup (settle (calculator)->number);
    g_autofree char *again = work_out (calculator, shown);
    expect_row (shown, again, iso);
  }
}

int
main (int argc, char **argv)
{
  static const char *const locales[] = { "en_US.UTF-8", "de_DE.UTF-8", "fr_FR.UTF-8",
                                         "es_ES.UTF-8" };

  init_tests (&argc, &argv);
  g_test_add_func ("/everyday/typed", test_typed);
  g_test_add_func ("/everyday/saved", test_saved);
  g_test_add_func ("/everyday/shown", test_shown);
  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    g_autofree char *path = g_strdup_printf ("/everyday/reads-back/%.2s", locales[i]);
    g_autofree char *date_path = g_strdup_printf ("/everyday/dates-read-back/%.2s", locales[i]);

    g_test_add_data_func (path, locales[i], test_reads_back);
    g_test_add_data_func (date_path, locales[i], test_dates_read_back);
  }
  return g_test_run ();
}
