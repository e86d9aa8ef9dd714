/* Equations in the calculator: typing them, their solutions, and the keys that reach them. */

#include "history-support.h"
#include "model-support.h"

static void
expect_after (GlassCalculator *calculator, const char *script, const char *shown)
{
  const GlassReadout *readout = play (calculator, script);
  g_autofree char *got = g_strdup_printf ("%s%s → %s%s", readout->expression, readout->closing,
                                          readout->approximate ? "≈ " : "", readout->number);

  expect_row (script, got, shown);
}

static void
test_typed (void)
{
  static const char *const rows[][2] = {
    { "2x+3=7\n", "2x + 3 = 7 → x = 2" },
    { "2x+3=7=", "2x + 3 = 7 → x = 2" },
    { "2x+3=7==", "2x + 3 = 7 → x = 2" },
    { "2x+3=", "2x + 3 = → …" },
    { "2x=8", "2x = 8 → x = 4" },
    { "2x=8=+1=", "4 + 1 = → 5" },
    { "2x=8=ans*2", "ans × 2 → 8" },
    { "x^2=2=", "x^2 = 2 → x ≈ −1.41421356237 or x ≈ 1.41421356237" },
    { "x^2=-1=", "There is no real solution → Error" },
    { "x^2{equals}", "x^2 → …" },
    { "2x{equals}", "y = 2x → …" },
    { "y=2x+1{equals}", "y = 2x + 1 → …" },
    { "y=2x=", "“x” has no value → Error" },
    { "a=2x+1{equals}", "“x” has no value → Error" },
    { "x^2\n", "“x” has no value → Error" },
    { "x^2\n1+1\n", "1 + 1 = → 2" },
    { "e^2x{equals}", "This may be part of the exponent: add brackets, or “×” → Error" },
    { "x=5=x+1", "x + 1 → 6" },
    { "x=3x-4=", "x = 3x − 4 → x = 2" },
    { "ln(x)=0=", "ln(x) = 0 → x = 1" },
    { "6x7=", "6 × 7 = → 42" },
    { "2x(3+4)=", "2 × (3 + 4) = → 14" },
    { "a=2x3=", "a = 2 × 3 → 6" },
    { "solve(x+y=10;x-y=2=", "solve(x + y = 10; x − y = 2) → x = 6, y = 4" },
    { "1.2x=$60=", "1.2x = $60 → x = $50.00" },
    { "<x^2-5x+6=0>=", "x^2 − 5x + 6 = 0 → x = 2 or x = 3" },
    { "{2}{unknown}{square}{equation}{8}{equals}", "2 × x² = 8 → x = −2 or x = 2" },
    { "5={unknown}{add}{1}{equation}{3}{equals}", "x + 1 = 3 → x = 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

    expect_after (calculator, rows[i][0], rows[i][1]);
  }
}

/* Each ~ takes the first offer. */
static void
test_by_touch (void)
{
  static const char *const rows[][2] = {
    { "{integral}{unknown}{square}~{0}~{3}{equals}", "integrate(x²; x = 0..3) = → 9" },
    { "{derivative}{unknown}{cube}~{2}{equals}", "derivative(x³; x = 2) = → 12" },
    { "{sigma}{unknown}~{1}~{4}~{add}{1}{equals}", "sum(x; x = 1..4) + 1 = → 11" },
    { "{solve}{unknown}{cube}{equation}{8}~{equals}", "solve(x³ = 8) → x = 2" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (GStrv) parts = g_strsplit (rows[i][0], "~", -1);
    char **part = parts;

    for (; part[1] != NULL; part++) {
      play (calculator, *part);
      glass_calculator_take_offer (calculator, 0);
    }
    expect_after (calculator, *part, rows[i][1]);
  }
}

static void
test_choosing (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  const GlassReadout *readout = play (calculator, "x^2-x=1=");

  g_assert_cmpstr (readout->other->text->str, ==, "x = (1−√5)/2 or x = (1+√5)/2");
  g_assert_cmpstrv (readout->offers, ((const char *[]){ "−0.618…", "1.6180…", NULL }));
  expect_after (calculator, "+1=", "Choose one of the solutions first → Error");

  play (calculator, "{clear}x^2-x=1=");
  glass_calculator_take_offer (calculator, 1);
  expect_after (calculator, "-1/ans=", "1.61803398875 − 1 ÷ 1.61803398875 = → 1");

  readout = play (calculator, "sin(x)=1=");
  g_assert_true (g_str_has_prefix (readout->note, "Searched only from"));

  readout = play (calculator, "solve(sin(x)=0;x=-9000..9000=");
  g_assert_true (g_str_has_prefix (readout->number, "… x = −900 or x = −720"));
  g_assert_true (g_str_has_suffix (readout->number, "x = 720 …"));
  glass_calculator_take_solution (calculator, 6);
  expect_after (calculator, "+1=", "180 + 1 = → 181");
}

static void
test_spoken (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "x^3=2x=");

  g_autofree char *words = glass_readout_speak (
    glass_session_get_answer (glass_calculator_get_session (calculator)), &english);
  g_assert_cmpstr (words, ==,
                   "x equals approximately minus 1.41421356237 or x equals 0 or "
                   "x equals approximately 1.41421356237");
}

static void
test_history (Desk *desk, gconstpointer unused)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  glass_calculator_set_history (calculator, desk->history);
  play (calculator, "2x=8=x^2=9=solve(x+y=3;x-y=1=");
  glass_history_flush (desk->history);
  desk_restart (desk);
  desk_expect (
    desk, "solve(x + y = 3; x − y = 1) = x = 2, y = 1|x^2 = 9 = x = −3 or x = 3|2x = 8 = x = 4");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/equations/typed", test_typed);
  g_test_add_func ("/equations/by-touch", test_by_touch);
  g_test_add_func ("/equations/choosing", test_choosing);
  g_test_add_func ("/equations/spoken", test_spoken);
  desk_add_test ("/equations/history", test_history);
  return g_test_run ();
}
