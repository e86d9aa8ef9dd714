/* What the calculator says about text that it cannot read, and where it points. */

#include "model-support.h"

static char *
explain (GlassCalculator *calculator, const char *text)
{
  g_autoptr (GError) error = NULL;

  return glass_calculator_replace (calculator, text, &error) ? g_strdup ("")
                                                             : g_strdup (error->message);
}

static void
test_suggestions (void)
{
  /* A text, and what is suggested for it. */
  static const char *const rows[][2] = {
    { "sni(30)", "sin" },
    { "sqr(9)", "sqrt" },
    { "squrt(9)", "sqrt" },
    { "meen(1;2)", "mean" },
    { "sqtr 9", "sqrt" },
    { "asn*2", "ans" },
    { "plank*2", "planck" },
    { "5 mdo 3", "mod" },
    { "5 metrs", "metres" },
    { "5 killometers", "kilometers" },
    { "2 mounths", "months" },
    { "20 farenheit", "fahrenheit" },
    { "5 km to mils", "miles" },
    { "5 km/huor", "hour" },
    { "255 to hxe", "hex" },
    { "5v", "V" },
    { "12 a", "A" },
    { "tax(100)" },
    { "tip(20)" },
    { "tax" },
    { "cost+5" },
    { "men" },
    { "sun" },
    { "3 cats" },
    { "5 mice" },
    { "2 pins" },
    { "3 cards" },
    { "4 mules" },
    { "5 bites" },
    { "4 stores" },
    { "2 yev" },
    { "2 decasex" },
    { "5 attometr" },
    { "I*2" },
    { "2a" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *message = explain (calculator, rows[i][0]);
    g_autofree char *expected =
      rows[i][1] != NULL ? g_strdup_printf ("did you mean “%s”?", rows[i][1]) : NULL;

    g_assert_cmpstr (message, !=, "");
    expect_row (rows[i][0], strstr (message, "did you mean") ?: "", expected ?: "");
  }
}

static void
test_formulas (void)
{
  static const char *const rows[][2] = {
    { "b^2-4ac", "b, a and c have no value" },
    { "m*g*h", "m, g and h have no value" },
    { "mx+b", "m, x and b have no value" },
    { "ax^2+bx", "a, x and b have no value" },
    { "α+β", "α and β have no value" },
    { "pi*r^2", "“r” has no value" },
    { "a=4x^2", "“x” has no value" },
    { "integrate x^2 dx from 0 to 1", "Write it as in integrate(x²; x = 0..1)" },
    { "derivative of x^2 at 3", "Write it as in derivative(x³; x = 2)" },
    { "diff(x^2)", "“diff” is not a known name; did you mean “derivative”?" },
    { "integrate(t^2; 0; 3)", "“t” has no value. Write it as in integrate(x²; x = 0..1)" },
    { "x+y=3; x-y=1", "“y” has no value. Write it as in solve(x + y = 10; x − y = 2)" },
    { "n(n+1)/2", "“n” has no value" },
    { "5 kg + y", "“y” has no value" },
    { "5 + m", "A number is missing before “m”" },
    { "10 is 5", "“is” is not a number or a known name" },
    { "rate*2", "“rate” is a function, and needs a number in brackets" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *pasted = explain (calculator, rows[i][0]);

    expect_row (rows[i][0], pasted, rows[i][1]);
    play (calculator, "{clear}");
    play (calculator, rows[i][0]);
    expect_row (rows[i][0], play (calculator, "{equals}")->expression, rows[i][1]);
  }
}

static void
test_missing_unit (void)
{
  static const char *const texts[] = { "12+3 kg", "3 kg-12" };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    play (calculator, "{clear}");
    expect_row (texts[i], play (calculator, texts[i])->note,
                "One number is in “kg”, so give the other a unit too");
  }
}

/* The expression with the mark in square brackets. */
static char *
dup_marked (const GlassReadout *readout)
{
  GString *line = g_string_new (glass_readout_get_line (readout));

  if (readout->mark_start < readout->mark_end)
    g_string_insert_c (g_string_insert_c (line, readout->mark_end, ']'), readout->mark_start, '[');
  return g_string_free (line, FALSE);
}

static void
test_marks (void)
{
  static const char *const rows[][2] = {
    { "1000+foo*2", "1,000 + [foo] × 2" }, { "2+foo", "2 + foo" },
    { "2+1/0+3=", "2 + 1 [÷] 0 + 3" },     { "2+1/0", "2 + 1 [÷] 0" },
    { "1+sqrt(-4)=", "1 + [sqrt](−4)" },   { "2+3)", "2 + 3[)]" },
    { "2+sin(=", "2 + sin[(]" },           { "0x10^2", "0x10[^]2" },
    { "b^2-4ac{equals}", "[b]^2 − 4 ac" }, { "b^2-4ac{home}2+{equals}", "2 + [b]^2 − 4 ac" },
    { "1/0={delete}2", "1 ÷ 2" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");

    g_autofree char *marked = dup_marked (play (calculator, rows[i][0]));
    expect_row (rows[i][0], marked, rows[i][1]);
  }

  g_autofree char *terms = repeat_text ("+12", 500);
  g_autofree char *script = g_strconcat ("{clear}1", terms, "+1/0", terms, "=", NULL);
  g_autofree char *marked = dup_marked (play (calculator, script));
  g_assert_nonnull (strstr (marked, "12 + 1 [÷] 0 + 12"));

  /* The refused text is not on the display, so its position means nothing there. */
  play (calculator, "{clear}100+");
  g_assert_false (glass_calculator_paste_for_script (calculator, "1 @", NULL));
  g_assert_cmpint (settle (calculator)->mark_end, ==, 0);
}

/* These have a meaning only together with the text or the result before them. */
static void
test_context (void)
{
  static const char *const rows[][2] = {
    { "sum(<k^2>;k=1..3)", "14" },
    { "sum(2*<k+1>;k=1..3)", "18" },
    { "sum(<k^2; k=1..3>", "14" },
    { "sum(1;k=1..3){home}{right}{shift-right}<k^3>", "36" },
    { "g(u)=<u^2>{equals}g(3)", "9" },
    { "2*<k+1>3", "6" },
    { "15%=of 80", "12" },
    { "15%=off 80", "68" },
    { "2+3=times 4", "20" },
    { "2+3=x = 4{equals}", "4" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    expect_row (rows[i][0], play (calculator, rows[i][0])->number, rows[i][1]);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/messages/suggestions", test_suggestions);
  g_test_add_func ("/messages/formulas", test_formulas);
  g_test_add_func ("/messages/marks", test_marks);
  g_test_add_func ("/messages/context", test_context);
  g_test_add_func ("/messages/missing-unit", test_missing_unit);
  return g_test_run ();
}
