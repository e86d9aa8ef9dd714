#include "glass-editor.h"
#include "glass-unit.h"
#include "text-checks.h"
#include "text-support.h"

/* Trees and saved values hold a unit as its symbol, so no two may be written alike. */
static void
test_symbols_read_back (void)
{
  for (guint row = 0; glass_unit_rows[row].symbol != NULL; row++) {
    for (guint prefix = 0; glass_prefixes[prefix].symbol != NULL; prefix++) {
      GlassUnit unit = { 1, { { row, prefix, -2 } } }, again;

      if (prefix > 0 && !(glass_unit_rows[row].prefixes & glass_prefixes[prefix].kind))
        continue;

      g_autofree char *symbol = glass_unit_to_string (&unit);
      g_assert_true (glass_unit_from_string (&again, symbol));
      if (again.n_parts != 1 || memcmp (unit.parts, again.parts, sizeof *unit.parts) != 0)
        g_test_fail_printf ("“%s” is read as another unit", symbol);

      if (glass_unit_row_get_hundredth (glass_unit_part_get_row (*unit.parts)) != NULL)
        continue;

      g_autofree char *sum = g_strconcat ("1 m to ", symbol, NULL);
      g_autofree char *expected = g_strconcat ("1 unit:m convert:", symbol, NULL);
      g_autofree char *tree = describe_paste (sum, &english);
      expect_row (sum, tree, expected);
    }
  }
}

static void
test_typed_pasted_and_written_agree (void)
{
  static const char *const sums[] = {
    "5 lbf inch",
    "5 in in cm",
    "2 degs C",
    "1 rad to °",
    "20° C",
    "3 m^-2 s^(2)",
    "2 min*3",
    "0x1E+0b1",
    "0xA i",
    "2e5i",
    "$20/h",
    "not 5 or 1>>2",
    "1h30min",
    "2 ħ c²",
    "2 fV",
    "4 sq ft",
    "4 m2 + 1 J/Nm * 2 m/s2",
    "7.5 L/100km * 3 km",
    "40 mpg to l/100 km",
    "3 / 450 g to /kg",
    "16 fl. oz. to oz",
    "5 miles per hour",
    "15% of 80",
    "20% off 80",
    "15% of -80",
    "20% off (1+2)",
    "sin^2(30)",
    "cos²(1)",
    "tan^-1(2)",
    "sin^(-1)(1)",
    "3h 20m",
    "1 h and 5 min",
    "1 km -> mi",
    "1 km as mi",
    "5 feet squared",
    "6 divided by 2 plus 1",
    "5 per cent",
    "(3!)!",
    "5 picometres",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_autofree char *pasted = describe_paste (sums[i], &english);
    g_autofree char *typed = describe_typed (sums[i], &english);

    expect_row (sums[i], typed, pasted);
    check_paste (sums[i], strlen (sums[i]), &english);
  }
}

static void
test_paste_after_share (void)
{
  g_autoptr (GlassEditor) editor = glass_editor_new (&english, NULL);
  g_autoptr (GlassPaste) paste =
    glass_paste_read ("80", 2, &english, GLASS_READ_DEFAULT, NULL, NULL);

  for (const char *p = "15% of "; *p != '\0'; p++)
    glass_editor_type (editor, *p);
  g_assert_true (glass_editor_paste (editor, paste, NULL));

  g_autofree char *tree = describe_paste (glass_editor_get_text (editor), &english);
  g_autofree char *expected = describe_paste ("15% * 80", &english);
  g_assert_cmpstr (tree, ==, expected);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/units/symbols-read-back", test_symbols_read_back);
  g_test_add_func ("/units/typed-pasted-and-written-agree", test_typed_pasted_and_written_agree);
  g_test_add_func ("/units/paste-after-share", test_paste_after_share);
  return g_test_run ();
}
