/* Variables and functions in the calculator. */

#include "history-support.h"
#include "model-support.h"

static char *
describe (const GlassReadout *readout)
{
  return g_strdup_printf ("%s%s → %s", readout->expression, readout->closing, readout->number);
}

static void
expect_after (GlassCalculator *calculator, const char *script, const char *shown)
{
  g_autofree char *got = describe (play (calculator, script));

  expect_row (script, got, shown);
}

static void
test_typed (void)
{
  static const char *const rows[][2] = {
    { "rent=1250\n", "rent = 1,250 → 1,250" },
    { "rent=1250==", "rent = 1,250 → 1,250" },
    { "rent=1250=*2=", "1,250 × 2 = → 2,500" },
    { "rent=1250=rent*12", "rent × 12 → 15,000" },
    { "rent=1250=rent\n", "rent = → 1,250" },
    { "rent=1250=rent=", "rent = → 1,250" },
    { "rent=1250=rent==+1", "1,250 + 1 → 1,251" },
    { "a=1/3=a=a+1=3a=", "3 × a = → 4" },
    { "a=2=a=1/0={clear}a", "a → 2" },
    { "a=-(2+3=a", "a → −5" },
    { "2+3=a=ans*2=a", "a → 10" },
    { "1250{home}rent={equals}rent", "rent → 1,250" },
    { "tax=3=tax{square}", "tax² → 9" },
    { "x=3=2x{square}+<1>", "2 × x² + 1 → 19" },
    { "f(x)=x^2+1", "f(x) = x^2 + 1 → …" },
    { "f(x)=x^2+1\nf(3)=", "f(3) = → 10" },
    { "b=1=g(x,y)=x*y+b=b=10=g(2;3)", "g(2; 3) → 16" },
    { "f(x)=2024 - 01 - 15=f(1)", "f(1) → 2,008" },
    { "f(x)=-(x+1=f(1)", "f(1) → −2" },
    { "h(x)=h(x-1)=h(1)=", "h calls itself without end → Error" },
    { "2{m-plus}f(x)=x*{mr}=", "Give an earlier result a name to use it in a function → Error" },
    { "m=5=2m", "2 × m → 10" },
    { "m=5=<2 meters>", "2 metre → 2 m" },
    { "m=5=2 meters{home}1", "12 metre → 12 m" },
    { "c=2=<speed_of_light/c>", "speed_of_light ÷ c → 149,896,229 m/s" },
    { "rent=1=rnet={equals}", "“rnet” is not a known name; did you mean “rent”? → Error" },
    { "pi=", "π = → 3.14159265359" },
    { "pie=3{home}{right}{right}{delete-forward}=",
      "“pi” is built in, and cannot be given another meaning → Error" },
    { "a=1=a=2={undo}{clear}a", "a → 1" },
    { "a=1=a=2={undo}{redo}a", "a → 2" },
    { "f(x)=2x=f(x)=3x={undo}{clear}f(1)", "f(1) → 2" },
    { "a=1=f(x)=x+a=a(x)=x=f(1)=", "“a” is not a number or a known name → Error" },
    { "erf(t)=t+1=erf(2)", "erf(2) → 3" },
    { "x=5=erf(x)=x+1=erf(2)", "erf(2) → 3" },
    { "sec=4=2*sec", "2 × sec → 8" },
    { "f(x)=sec(x)=sec=4=f(60)+sec", "f(60) + sec → 6" },
    { "sum(k^2;k=1..100)=", "sum(k^2; k = 1..100) = → 338,350" },
    { "sum(k^2;k=0..3", "sum(k^2; k = 0..3) → 14" },
    { "k=7=sum(k;k=1..k=", "sum(k; k = 1..k) = → 28" },
    { "sum(2;n=1..4=", "sum(2; n = 1..4) = → 8" },
    { "a=1=b=2=sum(a;b=", "sum(a; b) = → 3" },
    { "derivative(2x^3+x;x=-2)=", "derivative(2x^3 + x; x = −2) = → 25" },
    { "t(n)=sum(i;i=1..n)=t(4)", "t(4) → 10" },
    { "<sum(m*2 metres; m = 1..3)>{home}2*", "2 × sum(m × 2 metre; m = 1..3) → 24 m" },
    { "a=5=1+{clear}<a*2>", "a × 2 → 10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

    expect_after (calculator, rows[i][0], rows[i][1]);
  }
}

static void
test_typed_as_pasted (void)
{
  static const char *const lines[] = {
    "rent = 1.250,5",    "trip = 5 km",  "f(x; y) = x^2 - y/2", "g(m) = 2m + f(m; rent)",
    "g(3) * trip to mi", "größe = -1,5", "größe^2 + g(größe)",
  };
  g_autoptr (GlassCalculator) typed = glass_calculator_new (&german);
  g_autoptr (GlassCalculator) pasted = glass_calculator_new (&german);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    glass_calculator_type (typed, lines[i]);
    g_assert_true (glass_calculator_replace (pasted, lines[i], NULL));

    g_autofree char *shown = describe (play (pasted, "\n"));
    g_assert_null (settle (pasted)->error);
    expect_after (typed, "\n", shown);
  }
  g_assert_cmpstr (settle (typed)->number, ==, "−623,75");

  g_assert_false (glass_calculator_paste (pasted, "pi = 3", &error));
  g_assert_true (g_str_has_prefix (error->message, "“pi” is built in"));
}

static void
test_naming_and_forgetting (void)
{
  static const char *const refused[] = { "pi", "2a", "a b", "f(x)", "a=1", "" };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "1/3=");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (glass_calculator_name_value (calculator, refused[i], NULL));
  g_assert_true (glass_calculator_name_value (calculator, "third", NULL));
  expect_after (calculator, "", "third = 0.333333333333 → 0.333333333333");

  play (calculator, "third*6");
  g_assert_true (glass_calculator_name_value (calculator, "m", NULL));
  g_assert_cmpstr (play (calculator, "thi")->offers[0], ==, "third");
  g_assert_cmpstr (play (calculator, "{clear}a=third")->spoken, ==, "a equals third");
  expect_after (calculator, "{clear}3m=", "3 × m = → 6");
  glass_calculator_forget_name (calculator, "m");
  expect_after (calculator, "", " → 6");
  g_assert_null (glass_names_find (glass_calculator_get_names (calculator), "m"));
  expect_after (calculator, "{undo}", "3 × m = → 6");
  g_assert_nonnull (glass_names_find (glass_calculator_get_names (calculator), "m"));
}

static void
expect_evaluated (GlassCalculator *calculator, const char *text, const char *part)
{
  g_autoptr (GAsyncResult) result = NULL;

  glass_calculator_evaluate_async (calculator, text, keep_result_cb, &result);
  await_result (&result);

  g_autofree char *json = glass_calculator_evaluate_finish (calculator, result);
  expect_row (text, strstr (json, part) != NULL ? part : json, part);
}

static void
test_evaluate (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play_without_settling (calculator, "a=100=f(x)=x+a=");
  expect_evaluated (calculator, "f(ans) + a", "\"value\":\"300\"");
  expect_evaluated (calculator, "a = 5", "\"code\":\"syntax\"");
  expect_evaluated (calculator, "g(x) = 5", "\"code\":\"syntax\"");
  g_object_set (calculator, "programmer", TRUE, "word-size", 8, "complex", TRUE, NULL);
  expect_evaluated (calculator, "3a", "\"value\":\"44\"");
  expect_evaluated (calculator, "sqrt(-a)", "\"value\":\"10i\"");
}

static void
test_history (Desk *desk, gconstpointer unused)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  glass_calculator_set_history (calculator, desk->history);
  play (calculator, "x=1000=f(a)=a+x=2x+f(1000)=x=1=");
  glass_calculator_forget_name (calculator, "f");
  g_object_set (calculator, "programmer", TRUE, "word-size", 8, "signed", FALSE, NULL);
  play (calculator, "{clear}200+100=");
  glass_history_flush (desk->history);
  desk_restart (desk);
  desk_expect (desk, "200 + 100 (uint8) = 44|x = 1 = 1|2 × x + f(1,000) = 4,000|x = 1,000 = 1,000");
}

static void
test_insert (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "5");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "km");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "ft");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "m");
  expect_after (calculator, "=", "5 km to m = → 5,000 m");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "km");
  expect_after (calculator, "", "5,000 m to km = → 5 km");

  play (calculator, "h=2=3=");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "h");
  glass_calculator_insert (calculator, GLASS_ENTRY_INFIX, " to ");
  glass_calculator_insert (calculator, GLASS_ENTRY_UNIT, "min");
  expect_after (calculator, "", "3 hour to min → 180 min");

  play (calculator, "{clear}0=");
  glass_calculator_insert (calculator, GLASS_ENTRY_WORD, "pmt(");
  g_assert_cmpstrv (settle (calculator)->offers, ((const char *[]){ ";", NULL }));
  glass_calculator_take_offer (calculator, 0);
  play (calculator, "10");
  glass_calculator_insert (calculator, GLASS_ENTRY_WORD, ";");
  glass_calculator_insert (calculator, GLASS_ENTRY_WORD, "h");
  expect_after (calculator, "=", "pmt(0; 10; h) = → −0.2");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/names/typed", test_typed);
  g_test_add_func ("/names/typed-as-pasted", test_typed_as_pasted);
  g_test_add_func ("/names/naming-and-forgetting", test_naming_and_forgetting);
  g_test_add_func ("/names/evaluate", test_evaluate);
  g_test_add_func ("/names/insert", test_insert);
  desk_add_test ("/names/history", test_history);
  return g_test_run ();
}
