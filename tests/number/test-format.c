#include "glass-format.h"

#include <locale.h>

static const GlassLocale english = { '.', ',', 3, 3 };
static const GlassLocale german = { ',', '.', 3, 3 };
static const GlassLocale french = { ',', 0x202f, 3, 3 };
static const GlassLocale indian = { '.', ',', 3, 2 };
static const GlassLocale ungrouped = { ',', 0, 3, 3 };

static void
test_show_and_copy (void)
{
  static const struct {
    const GlassLocale *locale;
    const char *plain;
    const char *shown;
    const char *copied;
  } cases[] = {
    { &english, "0", "0", "0" },
    { &english, "999", "999", "999" },
    { &english, "1000", "1,000", "1000" },
    { &english, "-123456.789012", "−123,456.789012", "-123456.789012" },
    { &english, "1.5e-1234", "1.5e−1234", "1.5e-1234" },
    { &english, "1e+10000", "1e+10000", "1e+10000" },
    { &english, "-1000/3001", "−1,000/3,001", "-1000/3001" },
    { &german, "1234567.5", "1.234.567,5", "1234567,5" },
    { &french, "1234.5", "1\u202f234,5", "1234,5" },
    { &indian, "12345", "12,345", "12345" },
    { &indian, "123456789.25", "12,34,56,789.25", "123456789.25" },
    { &ungrouped, "1234567.5", "1234567,5", "1234567,5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *shown = glass_format_show (cases[i].plain, cases[i].locale);
    g_autofree char *copied = glass_format_copy (cases[i].plain, cases[i].locale);

    g_assert_cmpstr (shown, ==, cases[i].shown);
    g_assert_cmpstr (copied, ==, cases[i].copied);
  }
}

static void
test_c_locale_counts_as_english (void)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));

  GlassLocale locale = glass_locale_get_current ();
  g_autofree char *shown = glass_format_show ("1234567.5", &locale);
  g_assert_cmpstr (shown, ==, "1,234,567.5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format/show-and-copy", test_show_and_copy);
  g_test_add_func ("/format/c-locale-counts-as-english", test_c_locale_counts_as_english);
  return g_test_run ();
}
