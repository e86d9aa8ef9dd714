/* Units, bases and complex numbers in the calculator as a whole. */

#include "glass-catalogue.h"
#include "model-support.h"

/* No keystroke on the way to a good sum shows an error, and the end is what a paste gives. */
static void
check_typing (GlassCalculator *calculator, const char *text)
{
  g_autofree char *pasted = work_out (calculator, text);

  if (g_str_has_prefix (pasted, "error:"))
    g_test_fail_printf ("“%s” gave “%s”", text, pasted);

  play (calculator, "{clear}");
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *character = g_utf8_substring (p, 0, 1);

    glass_calculator_type (calculator, character);
    if (settle (calculator)->error != NULL)
      expect_row (text, p, "no error");
  }
  play (calculator, "=");

  g_autofree char *typed = dup_copied (calculator);

  /* The clock moves on between the two. */
  if (!g_str_has_prefix (text, "now"))
    expect_row (text, typed, pasted);
}

static void
test_typed_as_pasted (void)
{
  static const char *const sums[] = {
    "5 ft 11 in to cm",
    "100 °F to °C",
    "100 degrees Fahrenheit in Celsius",
    "10 km / 2 h to km/h",
    "4186 J/(kg K) * 2 kg",
    "3 square feet to sq in",
    "1 nautical mile to km",
    "2 m^-2 to ft^(-2)",
    "1 h 30 min in minutes",
    "0xFF+0b1 to hex",
    "1 << 70",
    "0xF0 and not 0o17",
    "(1+2i)*(3-i)",
    "e^(i*pi)",
    "pmt(0.5%; 360; 200000)",
    "1 kg * speed_of_light^2",
    "5 in in cm",
    "1 fl oz to ml",
    "5 m2 to cm2",
    "7.5 L/100km to mpg",
    "9.8 m/s2 * 2 kg",
    "100 ft-lb to Nm",
    "2 fl. oz. to mL",
    "3.49 / 450 g to /kg",
    "sum(k^2; k = 1..100)",
    "product(1 + 1/n, n=0+1..10)",
    "sum(sum(j*k m; j = -2..k); k = 0..3) to cm",
    "derivative(2x^3 - sin(x) + x*m_e/kg; x = -0.5)",
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
    check_typing (calculator, sums[i]);
}

static void
test_catalogue (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);
  g_autoptr (GArray) topics = glass_catalogue_new ();

  play (calculator, "1=");
  g_assert_cmpuint (topics->len, >, 150);
  for (guint i = 0; i < topics->len; i++) {
    const GlassTopic *topic = &g_array_index (topics, GlassTopic, i);

    g_assert_nonnull (topic->description);
    g_assert_nonnull (topic->other_spellings);
    if (!g_str_equal (topic->spelling, "ans") && !g_str_equal (topic->spelling, "plot"))
      check_typing (calculator, topic->example);
  }
}

static void
test_catalogue_search (void)
{
  static const char *const rows[][2] = {
    { "mi", "mi" },    { "miles", "mi" },      { "Kilometer", "km" },     { "payment", "pmt" },
    { "loan", "pmt" }, { "remainder", "mod" }, { "c", "speed_of_light" },
  };
  g_autoptr (GArray) topics = glass_catalogue_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GPtrArray) found = glass_catalogue_search (topics, rows[i][0]);

    expect_row (rows[i][0], ((GlassTopic *) found->pdata[0])->spelling, rows[i][1]);
  }
}

static void
test_format_changes (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);
  GlassFormat format = GLASS_FORMAT_DEFAULT;
  static const char *const rows[][2] = {
    { "-255 to hex=", "−0xFF" },
    { "factor(8)=", "2³" },
    { "2000 m/3=", "666,67 m" },
    { "(1+i)/3=", "0,3333+0,3333i" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    play (calculator, rows[i][0]);
    format.digits = 7 - i;
    glass_calculator_set_format (calculator, &format);
    expect_row (rows[i][0], settle (calculator)->number, rows[i][1]);
  }
}

static void
test_spoken (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  g_assert_cmpstr (play (calculator, "2 c to km/h")->spoken, ==,
                   "2 times Speed of light converted to km per h");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/units-bases-complex/typed-as-pasted", test_typed_as_pasted);
  g_test_add_func ("/units-bases-complex/catalogue", test_catalogue);
  g_test_add_func ("/units-bases-complex/catalogue-search", test_catalogue_search);
  g_test_add_func ("/units-bases-complex/format-changes", test_format_changes);
  g_test_add_func ("/units-bases-complex/spoken", test_spoken);
  return g_test_run ();
}
