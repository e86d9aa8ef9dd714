/* What the readout gives the display: typesetting, other forms, hints, the tape and recall. */

#include "model-support.h"

/* Raised text is in braces, a root is in square brackets, and a solution is in ‹›. */
static char *
describe (const GlassMath *math)
{
  static const char *const marks[GLASS_SPAN_FAINT + 1][2] = { [GLASS_SPAN_RAISED] = { "{", "}" },
                                                              [GLASS_SPAN_ROOT] = { "[", "]" },
                                                              [GLASS_SPAN_SOLUTION] = { "‹",
                                                                                        "›" } };
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GlassMath) drawn = glass_math_expand (math, origins);
  const GlassMathSpan *spans = (gconstpointer) drawn->spans->data;
  GString *text = g_string_new (NULL);

  g_assert_cmpuint (origins->len, ==, drawn->text->len + 1);
  g_assert_cmpuint (g_array_index (origins, guint, drawn->text->len), ==, math->text->len);
  for (guint at = 0; at <= drawn->text->len; at++) {
    for (guint i = drawn->spans->len; i-- > 0;)
      g_string_append (text, spans[i].end == at ? marks[spans[i].kind][1] ?: "" : "");
    for (guint i = 0; i < drawn->spans->len; i++)
      g_string_append (text, spans[i].start == at ? marks[spans[i].kind][0] ?: "" : "");
    g_string_append_len (text, drawn->text->str + at, at < drawn->text->len);
  }
  return g_string_free (text, FALSE);
}

static void
expect_math (const char *script, const GlassMath *math, const char *wanted)
{
  g_autofree char *found = math != NULL ? describe (math) : g_strdup ("");

  expect_row (script, found, wanted);
}

static const GlassReadout *
play_afresh (GlassCalculator *calculator, const char *script)
{
  play (calculator, "{clear}");
  return play (calculator, script);
}

static void
test_typeset_sums (void)
{
  static const char *const rows[][2] = {
    { "2^10", "2{10}" },
    { "2^3^2", "2{3{2}}" },
    { "2^1^1^1^2", "2{1{1{1^2}}}" },
    { "-2^2", "−2{2}" },
    { "2^-3+1", "2{−3} + 1" },
    { "2^3x=8", "2^3x = 8" },
    { "2^3*x=8", "2{3} × x = 8" },
    { "2^3!", "2{3!}" },
    { "2^3 m", "2{3} m" },
    { "2^3/4", "2{3} ÷ 4" },
    { "2^sin(30)*2", "2{sin(30)} × 2" },
    { "2^", "2{□}" },
    { "2^(3+4", "2{(3+4)}" },
    { "2^(3+4=", "2{3+4} =" },
    { "2^(3)²=", "2{(3)²} =" },
    { "2²^3", "2²^3" },
    { "5 m^2/s", "5 m{2}/s" },
    { "sin 30^2", "sin 30^2" },
    { "√4+5", "[√4] + 5" },
    { "√(4+5)", "[√(4 + 5)]" },
    { "sqrt(4+5)=", "[√4 + 5] =" },
    { "√4!", "[√4!]" },
    { "sqrt(4)!=", "([√4])! =" },
    { "√4^2", "([√4]){2}" },
    { "sqrt(1+sqrt(2=", "[√1 + [√2]] =" },
    { "2^√4", "2{[√4]}" },
    { "2∛8", "2([∛8])" },
    { "1e60*2", "1×10{60} × 2" },
    { "1/2e-3", "1 ÷ (2×10{−3})" },
    { "1/-2e3", "1 ÷ −(2×10{3})" },
    { "2e3^2", "(2×10{3}){2}" },
    { "0x1e5+1", "0x1E5 + 1" },
    { "1e60/7=^2", "(1.42857142857×10{59}){2}" },
    { "0^-1=", "0{−1}" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    expect_math (rows[i][0], play_afresh (calculator, rows[i][0])->sum, rows[i][1]);
}

/* Reading the drawn text back, with brackets for what is raised or barred, gives the same value. */
static void
test_typeset_reads_the_same (void)
{
  static const char *const pieces[] = { "2",     "3", "1e1", "^", "^", "√", "∛",
                                        "sqrt(", "(", ")",   "-", "+", "*", "/",
                                        "!",     "²", "%",   "π", "2", "4", "2e-1" };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint n_compared = 0;

  for (guint i = 0; i < 500; i++) {
    g_autoptr (GString) script = g_string_new (NULL);

    for (int n = g_rand_int_range (random, 3, 8); n > 0; n--)
      g_string_append (script, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

    const GlassReadout *readout = play_afresh (calculator, script->str);
    g_free (describe (readout->sum));
    if (readout->error != NULL || *readout->note != '\0' || g_str_equal (readout->number, "…"))
      continue;

    readout = play (calculator, "{equals}");
    if (!readout->committed || strchr (readout->expression, '%') != NULL)
      continue;

    g_autofree char *number = g_strdup (readout->number);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *drawn = describe (readout->sum);
    const char *const spelled[][2] = { { "{", "^(" },     { "}", ")" }, { "[√", "sqrt(" },
                                       { "[∛", "cbrt(" }, { "]", ")" }, { " =", "" } };

    g_string_assign (text, drawn);
    for (gsize j = 0; j < G_N_ELEMENTS (spelled); j++)
      g_string_replace (text, spelled[j][0], spelled[j][1], 0);
    play (calculator, "{clear}");
    glass_calculator_type (calculator, text->str);
    readout = play (calculator, "{equals}");
    expect_row (drawn, readout->number, number);
    n_compared++;
  }
  g_assert_cmpuint (n_compared, >, 35);
}

static void
test_values (void)
{
  /* The script, the number and its other form. */
  static const char *const rows[][3] = {
    { "1e60/7", "≈\u20091.42857142857×10{59}", "" },
    { "2e-30*1", "2×10{−30}", "" },
    { "7/12", "≈\u20090.583333333333", "= 7/12" },
    { "sqrt(8)/3=", "≈\u20090.942809041582", "= 2[√2]/3" },
    { "pi/4*1 m=", "≈\u20090.785398163397 m", "= (π/4) m" },
    { "3/8+1/4", "0.625", "= 5/8" },
    { "10/4", "2.5", "" },
    { "7/12 to fraction", "7/12", "≈ 0.583333333333" },
    { "1234567/89012", "≈\u200913.8696692581", "" },
    { "$100/3", "≈\u2009$33.33", "" },
    { "71 in", "71 in", "= 5 ft 11 in" },
    { "180 cm to in=", "≈\u200970.8661417323 in", "≈ 5 ft 10.8661417323 in" },
    { "505 min=", "505 min", "= 8 h 25 min" },
    { "1296 kg*km^2/h^2", "1,296 kg·km²/h²", "= 100 J" },
    { "a=1296 kg*km^2/h^2=a=a*2=", "2,592 kg·km²/h²", "= 200 J" },
    { "5 ft 6 in{sign}=", "−5 ft 6 in", "= −5.5 ft" },
    { "5 N*m", "5 N·m", "" },
    { "pi=", "≈\u20093.14159265359", "" },
    { "60 km/h", "60 km/h", "" },
    { "x^2=4=", "‹x = −2› or ‹x = 2›", "" },
    { "x^2=2=", "‹x ≈ −1.41421356237› or ‹x ≈ 1.41421356237›", "‹x = −[√2]› or ‹x = [√2]›" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    const GlassReadout *readout = play_afresh (calculator, rows[i][0]);

    expect_math (rows[i][0], readout->value, rows[i][1]);
    expect_math (rows[i][0], readout->other, rows[i][2]);
  }
}

static void
test_swap (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  const GlassReadout *readout = play (calculator, "sqrt(8)/3");

  glass_calculator_swap_forms (calculator);
  play (calculator, "=");
  g_assert_cmpstr (readout->number, ==, "2√2/3");
  g_assert_false (readout->approximate);
  expect_math ("swapped", readout->other, "≈ 0.942809041582");

  g_autofree char *copied = dup_copied (calculator);
  g_assert_cmpstr (copied, ==, "2√2/3");

  glass_calculator_swap_forms (calculator);
  g_assert_cmpstr (settle (calculator)->number, ==, "0.942809041582");

  /* The next value starts as a decimal again. */
  glass_calculator_swap_forms (calculator);
  g_assert_cmpstr (play (calculator, "^2=")->number, ==, "0.888888888889");
}

static void
test_formula (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  g_assert_true (play_afresh (calculator, "sin(x)")->is_formula);
  g_assert_true (play_afresh (calculator, "f(t)=t^2")->is_formula);
  g_assert_true (play_afresh (calculator, "plot(x;2x)")->is_formula);
  g_assert_true (play_afresh (calculator, "sin(x){equals}")->is_formula);
  g_assert_false (play_afresh (calculator, "integrate(x^2")->is_formula);
  g_assert_false (play_afresh (calculator, "2x=8")->is_formula);
  g_assert_false (play_afresh (calculator, "1/0")->is_formula);
}

static void
test_hints (void)
{
  static const char *const rows[][2] = {
    { "log(", "log(<x>; [base])" },
    { "log(8;", "log(x; [<base>])" },
    { "log(8;(1+", "log(x; [<base>])" },
    { "log(max(1;2);2){left}", "log(x; [<base>])" },
    { "log(8;2){home}{right}", "log(<x>; [base])" },
    { "2*log(sin(", "sin(<x>)" },
    { "mean(1;2;3", "mean(x; <…>)" },
    { "sum(k;k=1", "sum(f; <k = a..b>)" },
    { "solve(x=1;x=0..2", "solve(equation; …; [<x = a..b>])" },
    { "area(w;h)=w*h=area(2;", "area(w; <h>)" },
    { "log(8)", "" },
    { "log(8=", "" },
    { "2*(3", "" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    GlassArgumentHint hint = play_afresh (calculator, rows[i][0])->hint;
    g_autoptr (GString) text = g_string_new (hint.text);

    if (hint.start < hint.end)
      g_string_insert_c (g_string_insert_c (text, hint.end, '>'), hint.start, '<');
    expect_row (rows[i][0], text->str, rows[i][1]);
  }
}

static void
expect_tape (GlassCalculator *calculator, const char *script, const char *wanted)
{
  const GPtrArray *tape = play (calculator, script)->tape;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < tape->len; i++) {
    g_autoptr (GlassMath) sum = glass_row_typeset_expression (tape->pdata[i], &english);
    g_autofree char *drawn = describe (sum);

    g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", drawn);
  }
  expect_row (script, text->str, wanted);
}

static void
test_tape (void)
{
  g_autoptr (GlassHistory) history = glass_history_new (NULL, &english);
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  glass_calculator_set_history (calculator, history);
  expect_tape (calculator, "1+1=", "");
  expect_tape (calculator, "2^(3+1)=", "1 + 1");
  expect_tape (calculator, "+", "2{3+1} | 1 + 1");
  expect_tape (calculator, "1={clear}", "16 + 1 | 2{3+1} | 1 + 1");

  g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (history), 1);
  glass_history_remove (history, row);
  expect_tape (calculator, "", "16 + 1 | 1 + 1");
  glass_history_undo_removal (history);
  expect_tape (calculator, "", "16 + 1 | 2{3+1} | 1 + 1");

  g_object_set (history, "enabled", FALSE, NULL);
  expect_tape (calculator, "5+5=6", "");
  g_object_set (history, "enabled", TRUE, NULL);

  expect_tape (calculator, "{clear}{clear}", "");
  expect_tape (calculator, "7*7=1", "7 × 7");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (history)), ==, 4);
}

static void
test_recall (void)
{
  /* Each step follows the one before. */
  static const char *const rows[][2] = {
    { "4+{up}", "4 +" },
    { "{clear}1+1=1/3=*3=", "0.333333333333 × 3 =" },
    { "{down}", "0.333333333333 × 3 =" },
    { "{up}", "0.333333333333 × 3" },
    { "{down}", "0.333333333333 × 3 =" },
    { "5+6{up}{up}", "1 ÷ 3" },
    { "{up}{up}{up}", "1 + 1" },
    { "{down}", "1 ÷ 3" },
    { "{down}{down}{down}", "5 + 6" },
    { "{up}{up}0{up}{down}", "1 ÷ 30" },
    { "{up}-1=", "0.333333333333 × 3 − 1 =" },
  };
  g_autoptr (GlassHistory) history = glass_history_new (NULL, &english);
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  glass_calculator_set_history (calculator, history);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    expect_row (rows[i][0], play (calculator, rows[i][0])->expression, rows[i][1]);

  /* The recalled third was the true value. */
  g_assert_cmpstr (settle (calculator)->number, ==, "0");
}

static void
test_recall_angle (void)
{
  g_autoptr (GlassHistory) history = glass_history_new (NULL, &english);
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autofree char *angle = NULL;

  glass_calculator_set_history (calculator, history);
  play (calculator, "asin(1)=1+1=");
  g_object_set (calculator, "angle", "rad", NULL);

  g_assert_cmpstr (play (calculator, "acos(-1){up}{up}")->number, ==, "90");
  g_assert_cmpstr (play (calculator, "{down}{down}")->number, ==, "3.14159265359");

  /* The = is in the queue before the unit has been switched. */
  glass_calculator_expect_paste (calculator);
  play_without_settling (calculator, "{up}{up}{equals}");
  glass_calculator_paste (calculator, NULL, NULL);
  g_assert_cmpstr (settle (calculator)->number, ==, "90");
  g_object_get (calculator, "angle", &angle, NULL);
  g_assert_cmpstr (angle, ==, "deg");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/display/typeset-sums", test_typeset_sums);
  g_test_add_func ("/display/typeset-reads-the-same", test_typeset_reads_the_same);
  g_test_add_func ("/display/values", test_values);
  g_test_add_func ("/display/swap", test_swap);
  g_test_add_func ("/display/formula", test_formula);
  g_test_add_func ("/display/hints", test_hints);
  g_test_add_func ("/display/tape", test_tape);
  g_test_add_func ("/display/recall", test_recall);
  g_test_add_func ("/display/recall-angle", test_recall_angle);
  return g_test_run ();
}
