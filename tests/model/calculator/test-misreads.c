/* The seed is fixed; run with "-m thorough" for a hundred times as many cases. */

#include "glass-error.h"
#include "glass-upgrade.h"
#include "model-support.h"

#define N_CASES 6000

static const GlassLocale american = { '.', ',', 3, 3, GLASS_REGION_US };
static const GlassLocale british = { '.', ',', 3, 3, GLASS_REGION_IMPERIAL };

/* The editing rules of docs/keys.md: the only text that is typed otherwise than it is pasted. */
#define OPERATOR "(?:[-+*/^×÷−∠|]|mod|xor|to|of|per|in|x)"
static const char *const editing_rules[] = {
  "^[ =]*[*/^×÷]|^=.*[Kb/]",   /* a first operator carries on from 0; = spaces out a slash */
  "[-+*/^×÷−] *[+*/^×÷]",      /* a second sign replaces the first */
  "(?:" OPERATOR "|[(;,]) *$", /* an operator at the end is ignored */
  "(?:^|[^0-9])\\. *$",        /* a lone decimal mark at the end is 0 */
};

/* Open brackets are closed, which is the last of those rules. */
static gboolean
has_open_bracket (const char *text)
{
  gboolean has_open_bar = FALSE;
  int depth = 0;

  for (; *text != '\0'; text++) {
    depth = MAX (depth + glass_char_get_bracket_step (*text), 0);
    has_open_bar ^= *text == '|';
  }
  return depth > 0 || has_open_bar;
}

static char *
make_text (GRand *rand)
{
  static const char *const pieces[] = {
    "1",    "2",       "3",      "12",    "0",     "05",        "234",  "2024",     "01",   ".",
    ",",    " ",       " ",      "+",     "-",     "-",         "*",    "/",        "/",    "^",
    "**",   "×",       "÷",      "−",     "(",     "(",         ")",    ")",        "%",    "!",
    "²",    "√",       "°",      "½",     "$",     " €",        "e",    "pi",       "i",    "x",
    "0xF",  "h",       " h",     " m",    " in",   " cup",      "K",    " °C",      "pm",   "b",
    " to ", " to dec", " to Hz", " mod ", " of ",  " per ",     "sin(", "sin ",     "max(", ";",
    "rent", "g",       " g",     ":",     ":30",   "'",         "\"",   "k",        " 1/2", "|",
    "[",    "]",       "∠",      " Dec ", " to %", " to ft in", " dp",  " million",
  };
  GString *text = g_string_new (g_rand_int_range (rand, 0, 20) == 0 ? "=" : "");

  g_string_append (text, pieces[g_rand_int_range (rand, 0, 9)]);
  for (int n = g_rand_int_range (rand, 0, 8); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static char *
type_out (GlassCalculator *calculator, const char *text)
{
  play_without_settling (calculator, "{clear}");
  glass_calculator_type (calculator, text);

  /* A line end, unlike the = key, asks a graph for a value too. */
  const GError *error = play (calculator, "\n")->error;
  return error != NULL ? g_strconcat ("error:", glass_error_get_name (error), NULL)
                       : dup_copied (calculator);
}

static void
test_typed_is_as_pasted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autofree char *pattern =
    g_strjoin ("|", editing_rules[0], editing_rules[1], editing_rules[2], editing_rules[3], NULL);
  g_autoptr (GRegex) is_edited = g_regex_new (pattern, 0, 0, NULL);
  const GlassLocale *locales[] = { &british, &german };
  guint n_values = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (locales[i]);

    play (calculator, "rent=900=g=10=");
    for (guint n = 0; n < (gsize) N_CASES * (g_test_thorough () ? 100 : 1) / G_N_ELEMENTS (locales);
         n++) {
      g_autofree char *text = make_text (rand);

      if (has_open_bracket (text) || g_regex_match (is_edited, text, 0, NULL))
        continue;

      g_autofree char *pasted = work_out (calculator, text);
      g_autofree char *typed = type_out (calculator, text);

      /* Typed in German, 1.234 is what the display means by it. Only a paste asks. */
      if (locales[i] == &german && g_str_equal (pasted, "error:ambiguous") &&
          g_regex_match_simple ("[1-9]\\d*\\.\\d{3}", text, 0, 0))
        continue;
      expect_row (text, typed, pasted);
      n_values += !g_str_has_prefix (pasted, "error:");
    }
  }
  g_assert_cmpuint (n_values, >, N_CASES / 8);
}

/* The buttons, or else the sum and its number. */
static char *
describe (const GlassReadout *readout)
{
  GString *text = g_string_new (NULL);

  for (const GlassReading *reading = readout->readings; reading->expression != NULL; reading++)
    g_string_append_printf (text, "[%s %s]", reading->expression, reading->value);
  if (text->len == 0)
    g_string_printf (text, "%s → %s", readout->expression, readout->number);
  if (readout->offers != NULL && readout->offer_kind == GLASS_OFFER_READING)
    g_string_append_printf (text, " [%s]", readout->offers[0]);
  return g_string_free (text, FALSE);
}

static void
test_readings (void)
{
  static const struct {
    const char *script;
    const char *asked;
    guint choice;
    const char *taken;
  } rows[] = {
    { "h=10=100 km / 2 h", "[100 km ÷ 2 hour = 50 km/h][100 km ÷ 2 × h = 500 km]", 0,
      "100 km ÷ 2 hour → 50 km/h" },
    { "g=10=500 g=", "[500 gram = 500 g][500 × g = 5,000]", 1, "500 × g = → 5,000" },
    { "h=10=2h + 30 min", "[2 hour + 30 min = 2.5 h]", 0, "2 hour + 30 min → 2.5 h" },
    { "300 K + 10 °C", "[300 K + 10 Δ°C = 310 K][300 ΔK + 10 °C = 310 °C]", 1,
      "300 ΔK + 10 °C → 310 °C" },
    { "1/3=+0.1(6)-0x1^2",
      "[0.333333333333 + 0.1 × (6) − 0x1 xor 2 ][0.333333333333 + 0.1 × (6) − 0x1**2 ≈ "
      "−0.0666666666667]",
      1, "0.333333333333 + 0.1 × (6) − 0x1**2 → −0.0666666666667" },
    { "a=0x10^2{equals}", "[a = 0x10 xor 2 = 18][a = 0x10**2 = 256]", 1, "a = 0x10**2 → 0x100" },
    { "2*<1,200 (2023)\n1,300 (2024)>",
      "[1,200 + 1,300 = 2,500][(1,200 × (2,023)) + (1,300 × (2,024)) = 5,058,800]", 0,
      "2 × (1,200 + 1,300) → 5,000" },
    { "25/12/27=", "[2027-12-25 = Sat 25 Dec 2027][25 ÷ 12 ÷ 27 ≈ 0.0771604938272]", 0,
      "2027-12-25 = → Sat 25 Dec 2027" },
    { "e^2x+1", "[e^(2x) + 1 ][e^2 × x + 1 ]", 0, "e^(2x) + 1 → …" },
    { "sin 2x{equals}", "[y = sin(2x) ][y = sin(2) × x ]", 0, "y = sin(2x) → …" },
    { "x+sin 2x", "[x + sin(2x) ][x + sin(2) × x ]", 0, "x + sin(2x) → …" },
    { "80+15%/4=", "80 + 15% ÷ 4 = → 80.0375 [Percentage first = 23]", 0, "(80 + 15%) ÷ 4 = → 23" },
    { "each=80-25%*2", "each = 80 − 25% × 2 → 79.5 [Percentage first = 120]", 0,
      "each = (80 − 25%) × 2 → 120" },
    { "sin(pi/2)=", "sin(π ÷ 2) = → 0.027412133592 [In radians = 1]", 0, "sin((π ÷ 2) rad) = → 1" },
    { "2cos(3*pi+0", "2 cos(3 × π + 0 → 1.9730028758 [In radians = −2]", 0,
      "2 cos((3 × π + 0) rad) → −2" },
    { "{angle}sin(pi/2)", "sin(π ÷ 2) → 1", 0, "sin(π ÷ 2) → 1" },
    { "h=2 h=", "h = 2 hour → 2 h", 0, "h = 2 hour → 2 h" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
    g_autofree char *asked = describe (play (calculator, rows[i].script));

    glass_calculator_take_reading (calculator, rows[i].choice);

    g_autofree char *taken = describe (settle (calculator));
    expect_row (rows[i].script, asked, rows[i].asked);
    expect_row (rows[i].script, taken, rows[i].taken);
  }
}

static void
test_sum_takes_no_side (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  g_assert_cmpstr (play (calculator, "h=10=100 km / 2 h")->expression, ==, "100 km ÷ 2 h");
  g_assert_cmpstr (play (calculator, "{clear}12.5 (3.1)")->expression, ==, "12.5 (3.1)");
}

static void
test_regions (void)
{
  static const char *const rows[][3] = {
    { "1 pint to mL", "1 US pt to mL → 473.176473 mL", "1 imp pt to mL → 568.26125 mL" },
    { "2 gal/h", "2 US gal/h → 2 US gal/h", "2 imp gal/h → 2 imp gal/h" },
    { "1 qt to fl oz", "1 US qt to US fl oz → 32 US fl oz",
      "1 imp qt to imp fl oz → 40 imp fl oz" },
    { "1 ton to lb", "1 US ton to lb → 2,000 lb", "1 long ton to lb → 2,240 lb" },
    { "1 US pint to imp pt", "1 US pt to imp pt → 0.832674184629 imp pt",
      "1 US pt to imp pt → 0.832674184629 imp pt" },
    { "1 short ton", "1 US ton → 1 US ton", "1 US ton → 1 US ton" },
  };
  g_autoptr (GlassCalculator) us = glass_calculator_new (&american),
                              uk = glass_calculator_new (&british);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *script = g_strconcat ("{clear}", rows[i][0], NULL);
    g_autofree char *in_us = describe (play (us, script)), *in_uk = describe (play (uk, script));

    expect_row (rows[i][0], in_us, rows[i][1]);
    expect_row (rows[i][0], in_uk, rows[i][2]);
  }

  g_autofree char *copied = work_out (us, "3 mi / (2 pt)");
  g_autofree char *pasted = work_out (uk, copied);
  g_assert_cmpstr (copied, ==, "1.5 mi/US pt");
  g_assert_cmpstr (pasted, ==, copied);
  g_assert_cmpstr (play (uk, "{clear}1 US gal")->offers[1], ==, "imp gal");
}

static void
test_upgrade (void)
{
  static const char *const rows[][2] = {
    { "1 ÷ 2 cup", "1 ÷ (2 cup)" },
    { "60 km ÷ 1 ÷ 2 s + 3", "60 km ÷ 1 ÷ (2 s) + 3" },
    { "1 ÷ 2 π rad", "1 ÷ 2 π rad" },
    { "2 pt to gal", "2 US pt to US gal" },
    { "0xF^0x2", "0xF**0x2" },
    { "2027-12-25", "2027 − 12 − 25" },
    { "12.5 (3.1)", "12⎖5 × (3⎖1)" },
    { "ℯ^i π", "ℯ^i × π" },
    { "2 h + 3 m", "2 × h + 3 m" },
    { "60 km/h", "60 km ÷ h" },
    { "10b to dec", "10 bit to dec" },
    { "2e+ 3", "2 × ℯ + 3" },
    { "10 % -3", "10% − 3" },
    { "$5 and $3", "5 and 3" },
    { "10 N*m*60 rpm to W", "10 N*m*60 min⁻¹ to W" },
    { "60 rpm to Hz", "60 rpm to Hz" },
    { "π × 5 cm^2", "π × 5 cm²" },
    { "4096 B to kb", "4096 B to kbit" },
    { "500 Mg to g", "500 megagram to g" },
    { "12+7*", "12+7*" },
    { "\ufffc/2+si", "\ufffc/2+si" },
  };
  g_autoptr (GlassNames) names = glass_names_new_declared ((const char *[]){ "h", NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *upgraded = glass_upgrade_text (rows[i][0], &english, names);

    expect_row (rows[i][0], upgraded, rows[i][1]);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/misreads/readings", test_readings);
  g_test_add_func ("/misreads/sum-takes-no-side", test_sum_takes_no_side);
  g_test_add_func ("/misreads/regions", test_regions);
  g_test_add_func ("/misreads/upgrade", test_upgrade);
  g_test_add_func ("/misreads/typed-is-as-pasted", test_typed_is_as_pasted);
  return g_test_run ();
}
