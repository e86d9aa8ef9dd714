/* The programmer keys, the bases and bits, and the offers. */

#include "model-support.h"

static void
check_sums (GlassCalculator *calculator, const char *const (*rows)[3], gsize n_rows)
{
  for (gsize i = 0; i < n_rows; i++) {
    play (calculator, "{clear}");

    const GlassReadout *readout = play (calculator, rows[i][0]);
    expect_row (rows[i][0], readout->expression, rows[i][1]);
    expect_row (rows[i][0], readout->number, rows[i][2]);
  }
}

static GlassCalculator *
new_programmer (guint word_size, gboolean is_signed)
{
  GlassCalculator *calculator = glass_calculator_new (&english);

  g_object_set (calculator, "programmer", TRUE, "word-size", word_size, "signed", is_signed, NULL);
  return calculator;
}

static void
test_keys (void)
{
  static const char *const rows[][3] = {
    { "{hex-f}=", "0xF =", "0xF" },
    { "1{hex-f}0=", "0x1F0 =", "0x1F0" },
    { "0{hex-e}+2{hex-e}3=", "0xE + 0x2E3 =", "0x2F1" },
    { "2+3={hex-a}=", "0xA =", "0xA" },
    { "1.5{hex-a}+{prefix-bin}1{hex-a}=", "1.5 + 0b1 =", "2.5" },
    { "10{prefix-oct}{prefix-bin}=", "0b10 =", "0b10" },
    { "12{and}{or}{hex-a}=", "12 or 0xA =", "0xE" },
    { "1{:shift-left}4{xor}7{mod}4=", "1 << 4 xor 7 mod 4 =", "19" },
    { "5{not}=", "not(5) =", "−6" },
    { "255{to-bin}{to-hex}", "255 to hex", "0xFF" },
    { "255{to-hex}+1=", "255 + 1 to hex =", "0x100" },
    { "2*(3+4+{to-oct}", "2 × (3 + 4) to oct", "0o16" },
    { "255={to-hex}{to-dec}", "0xFF to dec =", "255" },
    { "{to-bin}5", "5 to bin", "0b101" },
    { "5{to-bin}{delete}", "", "0" },
    { "5{to-dec}{not}", "not(5) to dec", "−6" },
    { "12+3{all}{to-hex}", "12 + 3 to hex", "0xF" },
  };
  g_autoptr (GlassCalculator) calculator = new_programmer (0, TRUE);

  check_sums (calculator, rows, G_N_ELEMENTS (rows));
}

static void
test_words (void)
{
  static const char *const rows[][3] = {
    { "300", "300", "44" },
    { "127+1=", "127 + 1 =", "−128" },
    { "-1={signed}", "", "255" },
    { "200+100={word}", "200 + 100 =", "44" },
    { "200+100", "200 + 100", "300" },
    { "2^64+5={word}", "", "5" },
  };
  g_autoptr (GlassCalculator) calculator = new_programmer (8, TRUE);
  guint size = 0;

  check_sums (calculator, rows, G_N_ELEMENTS (rows));
  g_object_set (calculator, "word-size", 12, NULL);
  g_object_get (calculator, "word-size", &size, NULL);
  g_assert_cmpuint (size, ==, 64);

  g_object_set (calculator, "word-size", 8, "programmer", FALSE, "complex", TRUE, NULL);
  g_assert_cmpstr (play (calculator, "{clear}200+100=")->number, ==, "300");
  g_assert_null (settle (calculator)->bases[GLASS_BASE_HEX]);

  /* A result is not worked out again in another word. */
  g_object_set (calculator, "programmer", TRUE, NULL);
  glass_calculator_set_format (calculator, &(GlassFormat){ GLASS_NOTATION_FIXED, 12, 1 });
  g_assert_cmpstr (settle (calculator)->number, ==, "300.0");
  g_assert_cmpstr (play (calculator, "sqrt(-4)")->number, ==, "2.0i");
}

static void
test_bases (void)
{
  static const struct {
    guint word_size;
    const char *script, *bases;
    guint64 bits;
  } rows[] = {
    { 0, "", "0|0|0|0", 0 },
    { 0, "1000+24", "400|1,024|2 000|100 0000 0000", 1024 },
    { 0, "-5=", "−5|−5|−5|−101", -5 },
    { 8, "-2 to hex", "FE|−2|376|1111 1110", -2 },
    { 0, "7/2", "", 0 },
    { 0, "sqrt(2)*1e11", "", 0 },
    { 0, "5 m", "", 0 },
    { 0, "2^100000", "", 0 },
    { 0, "2^10000 to hex", "", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = new_programmer (rows[i].word_size, TRUE);
    const GlassReadout *readout = play (calculator, rows[i].script);
    g_autofree char *bases = g_strjoin ("|", readout->bases[0], readout->bases[1],
                                        readout->bases[2], readout->bases[3], NULL);

    expect_row (rows[i].script, bases, rows[i].bases);
    g_assert_cmpuint (readout->bits, ==, rows[i].bits);
  }

  g_autoptr (GlassCalculator) calculator = new_programmer (0, TRUE);
  const GlassReadout *readout = play (calculator, "10^999+7");
  g_assert_cmpuint (readout->bits, ==, 7);
  g_assert_true (g_regex_match_simple ("^…(000,){31}007$", readout->bases[GLASS_BASE_DEC], 0, 0));
}

static void
test_flips (void)
{
  static const struct {
    guint word_size, bit;
    const char *script, *flipped;
  } rows[] = {
    { 0, 3, "", "8" },
    { 0, 0, "0xF0+2", "0xF3" },
    { 0, 1, "0b100=", "0b110" },
    { 0, 0, "8 to oct=", "0o11" },
    { 0, 0, "0x10 to dec", "17" },
    { 0, 0, "-1", "-2" },
    { 0, 63, "2^64", "27670116110564327424" },
    { 8, 7, "1", "-127" },
    { 8, 7, "0x1", "0x81" },
    { 0, 0, "1/2", "1 ÷ 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = new_programmer (rows[i].word_size, TRUE);

    play_without_settling (calculator, rows[i].script);
    glass_calculator_flip_bit (calculator, rows[i].bit);
    play (calculator, "{all}");

    g_autofree char *sum = glass_calculator_dup_selection (calculator);
    expect_row (rows[i].script, sum, rows[i].flipped);
  }
}

static void
test_offers (void)
{
  /* What is typed, the offers, and the sum once the first has been taken. */
  static const char *const rows[][3] = {
    { "2+sq", "sqrt(", "2 + sqrt(" },
    { "sin", "sin( sinh(", "sin(" },
    { "2*plan", "planck", "2 × planck" },
    { "5 kilow", "kilowatt kilowatt hour", "5 kW" },
    { "5 km to f", "ft foot fathom furlong", "5 km to ft" },
    { "5 kg to m", "mg metric ton", "5 kg to mg" },
    { "255 to h", "hex", "255 to hex" },
    { "12 xo", "xor", "12 xor" },
    { "5 km", "mi m ft yd cm in", "5 km to mi" },
    { "5 km to mi", "km m ft yd cm in", "5 km to km" },
    { "10 km/2 h=", "mph m/s kn ft/s", "5 km/h to mph =" },
    { "30 °C-20 °C", "°F K", "30 °C − 20 °C to °F" },
    { "sqrt(4 m²", "ft yd km mi cm in", "sqrt(4 m²) to ft" },
    { "5 attom", "" },
    { "5 decas", "" },
    { "12x", "" },
    { "2e", "" },
    { "2i", "" },
    { "0xAB", "" },
    { "12+3", "" },
    { "si=", "" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");

    const GlassReadout *readout = play (calculator, rows[i][0]);
    g_autofree char *offers = g_strjoinv (" ", readout->offers ?: (char *[]){ NULL });

    expect_row (rows[i][0], offers, rows[i][1]);
    glass_calculator_take_offer (calculator, 0);
    if (rows[i][2] != NULL)
      expect_row (rows[i][0], settle (calculator)->expression, rows[i][2]);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/programmer/keys", test_keys);
  g_test_add_func ("/programmer/words", test_words);
  g_test_add_func ("/programmer/bases", test_bases);
  g_test_add_func ("/programmer/flips", test_flips);
  g_test_add_func ("/programmer/offers", test_offers);
  return g_test_run ();
}
