#include "glass-error.h"
#include "number-support.h"

#include <string.h>

#define AUTOMATIC(digits)                                                                          \
  {                                                                                                \
    GLASS_NOTATION_AUTOMATIC, digits                                                               \
  }
#define FIXED(decimals)                                                                            \
  {                                                                                                \
    GLASS_NOTATION_FIXED, 12, decimals                                                             \
  }
#define SCIENTIFIC(digits)                                                                         \
  {                                                                                                \
    GLASS_NOTATION_SCIENTIFIC, digits                                                              \
  }
#define ENGINEERING(digits)                                                                        \
  {                                                                                                \
    GLASS_NOTATION_ENGINEERING, digits                                                             \
  }
#define FRACTION(digits)                                                                           \
  {                                                                                                \
    GLASS_NOTATION_FRACTION, digits                                                                \
  }

/* Zero, but nothing here can prove it. */
#define UNPROVEN "(gamma(1/3)*gamma(2/3)-2pi/sqrt(3))"

static const GlassSolution *
solve (GlassEngine *engine, const char *sum, GlassFormat format)
{
  g_autoptr (GError) error = NULL;
  const GlassSolution *solution =
    solve_text (engine, sum, GLASS_ANGLE_RADIANS, format, GLASS_EFFORT_COMMIT, &error);

  g_assert_no_error (error);
  return solution;
}

static void
test_text (void)
{
  static const struct {
    const char *sum;
    GlassFormat format;
    const char *text;
  } cases[] = {
    { "123456789*987654321", AUTOMATIC (12), "≈1.21932631113e+17" },
    { "999999999999", AUTOMATIC (12), "999999999999" },
    { "999999999999.5", AUTOMATIC (12), "≈1e+12" },
    { "1e12", AUTOMATIC (12), "1e+12" },
    { "1e-7", AUTOMATIC (12), "0.0000001" },
    { "9.9e-8", AUTOMATIC (12), "9.9e-8" },
    { "-0*5", AUTOMATIC (12), "0" },
    { "2.50*2", AUTOMATIC (12), "5" },
    { "1-pi*1e-14", AUTOMATIC (12), "≈1" },
    { "1-pi*1e-12", AUTOMATIC (12), "≈0.999999999997" },
    { "123456", AUTOMATIC (3), "≈1.23e+5" },
    { "123000", AUTOMATIC (3), "123000" },
    { "-2.5", AUTOMATIC (1), "≈-3" },
    { "sqrt(2)^2*0.625", AUTOMATIC (2), "≈1.3" },
    { "1.25+" UNPROVEN, AUTOMATIC (2), "≈1.25" },
    { "9.95+" UNPROVEN, AUTOMATIC (2), "≈9.95" },
    { "37+" UNPROVEN, AUTOMATIC (12), "≈37.0000000000" },
    { "5", FIXED (2), "5.00" },
    { "0", FIXED (2), "0.00" },
    { "2.675", FIXED (2), "≈2.68" },
    { "-0.005", FIXED (2), "≈-0.01" },
    { "-0.004", FIXED (2), "≈0.00" },
    { "-exp(-1e9)", FIXED (2), "≈0.00" },
    { "pi", FIXED (0), "≈3" },
    { "pi*1e11", FIXED (4), "≈314159265358.9793" },
    { "999999999999.99", FIXED (2), "999999999999.99" },
    { "999999999999.999", FIXED (2), "≈1e+12" },
    { "1e30", FIXED (2), "1e+30" },
    { "123456.789", { GLASS_NOTATION_FIXED, 3, 2 }, "≈123456.79" },
    { "pi*1e12", { GLASS_NOTATION_FIXED, 3, 2 }, "≈3.14e+12" },
    { "0.125+" UNPROVEN, FIXED (2), "≈0.125" },
    { UNPROVEN, FIXED (2), "≈0.00" },
    { "5", SCIENTIFIC (12), "5e+0" },
    { "0", SCIENTIFIC (12), "0" },
    { "-0.00123456", SCIENTIFIC (3), "≈-1.23e-3" },
    { "12345", ENGINEERING (12), "12.345e+3" },
    { "100000", ENGINEERING (12), "100e+3" },
    { "0.00047", ENGINEERING (12), "470e-6" },
    { "123456", ENGINEERING (1), "≈123e+3" },
    { "999.96", ENGINEERING (4), "≈1e+3" },
    { "exp(exp(100))/10", ENGINEERING (5),
      "≈276.64e+11674344414002886632798167381008836736851877" },
    { "1/3+1/4", FRACTION (12), "7/12" },
    { "-1.5", FRACTION (12), "-3/2" },
    { "6/3", FRACTION (12), "2" },
    { "1/7^20", FRACTION (12), "≈1.25325428942e-17" },
    { "sqrt(2)", FRACTION (12), "≈1.41421356237" },
  };
  g_autoptr (GlassEngine) engine = new_engine ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = mark_text (solve (engine, cases[i].sum, cases[i].format));

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
test_form_and_full_text (void)
{
  static const struct {
    const char *sum;
    const char *form;
    const char *full;
  } cases[] = {
    { "1/3", "1/3", "" },
    { "0.5", "", "0.5" },
    { "sqrt(8)", "2√2", "" },
    { "-1/sqrt(2)", "-√2/2", "" },
    { "sqrt(2)+sqrt(18)", "4√2", "" },
    { "sin(pi/3)", "√3/2", "" },
    { "atan(1)", "π/4", "" },
    { "acos(-1/2)", "2π/3", "" },
    { "pi^2/6", "π²/6", "" },
    { "cbrt(2)", "∛2", "" },
    { "pi+1", "", "" },
    { "2^64", "", "18446744073709551616" },
    { "-2^-20", "-1/1048576", "-0.00000095367431640625" },
    { "1e1000", "", "" },
  };
  g_autoptr (GlassEngine) engine = new_engine ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const GlassSolution *solution = solve (engine, cases[i].sum, GLASS_FORMAT_DEFAULT);

    g_assert_cmpstr (solution->form->str, ==, cases[i].form);
    g_assert_cmpstr (solution->full->str, ==, cases[i].full);
  }

  g_assert_cmpuint (solve (engine, "1e1000-1", GLASS_FORMAT_DEFAULT)->full->len, ==, 1000);
  g_assert_cmpuint (solve (engine, "100000!/99900!", GLASS_FORMAT_DEFAULT)->full->len, ==, 500);
}

static void
test_unproven_zero_has_a_note (void)
{
  g_autoptr (GlassEngine) engine = new_engine ();

  g_autofree char *note =
    glass_format_zero_note (solve (engine, UNPROVEN, GLASS_FORMAT_DEFAULT)->zero_bound);

  g_assert_cmpstr (note, ==, "Smaller than 1e-1000; not proven zero");
  g_assert_cmpint (solve (engine, "sin(pi)", GLASS_FORMAT_DEFAULT)->zero_bound, ==, 0);
}

static void
test_sign_and_magnitude (void)
{
  static const struct {
    const char *sum;
    gboolean negative;
    double magnitude;
  } cases[] = {
    { "0", FALSE, 0 },        { "-99", TRUE, 2 },        { "pi*1e50", FALSE, 50.497 },
    { "9^9^9", FALSE, 1000 }, { "-exp(-1e9)", TRUE, 0 }, { UNPROVEN, FALSE, 0 },
  };
  g_autoptr (GlassEngine) engine = new_engine ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const GlassSolution *solution = solve (engine, cases[i].sum, GLASS_FORMAT_DEFAULT);

    g_assert_cmpint (solution->negative, ==, cases[i].negative);
    g_assert_cmpfloat_with_epsilon (solution->magnitude, cases[i].magnitude, 0.001);
  }
}

static void
test_errors_say_what_and_where (void)
{
  static const struct {
    const char *sum;
    guint position;
    const char *message;
  } cases[] = {
    { "1+6/0", 3, "Cannot divide by zero" },
    { "2*sqrt(-4)", 2,
      "This root of a negative number is not a real number; add “+ 0i” for a complex one" },
    { "1+9^9^9^9", 3, "The result is too large" },
    { "12/" UNPROVEN "+1", 2, "Cannot tell whether the divisor is zero" },
  };
  g_autoptr (GlassEngine) engine = new_engine ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (solve_text (engine, cases[i].sum, GLASS_ANGLE_DEGREES, GLASS_FORMAT_DEFAULT,
                               GLASS_EFFORT_COMMIT, &error));
    g_assert_cmpstr (error->message, ==, cases[i].message);
    g_assert_cmpuint (glass_error_get_position (error), ==, cases[i].position);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/notation/text", test_text);
  g_test_add_func ("/notation/form-and-full-text", test_form_and_full_text);
  g_test_add_func ("/notation/unproven-zero-has-a-note", test_unproven_zero_has_a_note);
  g_test_add_func ("/notation/sign-and-magnitude", test_sign_and_magnitude);
  g_test_add_func ("/notation/errors-say-what-and-where", test_errors_say_what_and_where);
  return g_test_run ();
}
