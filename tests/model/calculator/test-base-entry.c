/* Entering digits, and showing results, in the chosen base. */

#include "model-support.h"

static GlassCalculator *
new_in_base (guint base)
{
  GlassCalculator *calculator = glass_calculator_new (&english);

  g_object_set (calculator, "programmer", TRUE, "base", base, NULL);
  return calculator;
}

static void
expect_shown (GlassCalculator *calculator, const char *script, const char *expected)
{
  const GlassReadout *readout = play (calculator, script);
  g_autofree char *shown = g_strconcat (readout->expression, " → ", readout->number, NULL);

  expect_row (script, shown, expected);
}

static void
test_typed_as_pasted (void)
{
  static const struct {
    guint base;
    const char *text, *shown;
  } rows[] = {
    { 16, "ff+10", "0xFF + 0x10 = → 0x10F" },
    { 16, "e+b", "0xE + 0xB = → 0x19" },
    { 16, "1e5", "0x1E5 = → 0x1E5" },
    { 16, "1e-5", "0x1E − 0x5 = → 0x19" },
    { 16, "dec+add", "0xDEC + 0xADD = → 0x18C9" },
    { 16, "ff to dec", "0xFF to dec = → 255" },
    { 16, "ff in dec", "0xFF to dec = → 255" },
    { 16, "ff and a", "0xFF and 0xA = → 0xA" },
    { 16, "not a and ff", "not 0xA and 0xFF = → 0xF5" },
    { 16, "abs(-a)+ceil(f/2)", "abs(−0xA) + ceil(0xF ÷ 0x2) = → 0x12" },
    { 16, "log2(100)", "log₂(0x100) = → 0x8" },
    { 16, "f0^ff", "0xF0 xor 0xFF = → 0xF" },
    { 16, "2**10", "0x2**0x10 = → 0x10000" },
    { 16, "ffff_0000 & ~f0000", "0xFFFF0000 and not 0xF0000 = → 0xFFF00000" },
    { 16, "0x10+0o10+0b10", "0x10 + 0o10 + 0b10 = → 0x1A" },
    { 16, "0b12+0B1+0b", "0x0B12 + 0x0B1 + 0x0B = → 0xBCE" },
    { 16, "0x0b10", "0x0B10 = → 0xB10" },
    { 16, "max(a,10)", "max(0xA; 0x10) = → 0x10" },
    { 16, "sum(k; k=1..10)", "sum(k; k = 0x1..0x10) = → 0x88" },
    { 16, "400 B to KiB", "0x400 B to KiB = → 1 KiB" },
    { 16, "7/2", "0x7 ÷ 0x2 = → 3.5" },
    { 16, "1-10", "0x1 − 0x10 = → −0xF" },
    { 8, "17+1", "0o17 + 0o1 = → 0o20" },
    { 2, "101*11+0xF", "0b101 × 0b11 + 0xF = → 0b11110" },
    { 10, "0xF0+0x0F", "0xF0 + 0x0F = → 0xFF" },
    { 10, "1+0b11", "1 + 0b11 = → 0b100" },
    { 10, "factor(0xC)", "factor(0xC) = → 2² × 3" },
  };
  g_autoptr (GlassCalculator) calculator = new_in_base (10);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_object_set (calculator, "base", rows[i].base, NULL);
    play (calculator, "{clear}");
    glass_calculator_type (calculator, rows[i].text);
    expect_shown (calculator, "{equals}", rows[i].shown);
    play (calculator, "{clear}");
    g_assert_true (glass_calculator_paste (calculator, rows[i].text, NULL));
    expect_shown (calculator, "{equals}", rows[i].shown);
  }
}

static void
test_keys (void)
{
  static const char *const rows[][2] = {
    { "{base-hex}{hex-f}{hex-f}{add}{1}{0}", "0xFF + 0x10 → 0x10F" },
    { "{base-hex}{0}{hex-b}{1}+1", "0x0B1 + 0x1 → 0xB2" },
    { "{base-hex}1+ab{delete}{delete}2", "0x1 + 0x2 → 0x3" },
    { "{base-hex}1+abs{delete}c", "0x1 + 0xC → 0xD" },
    { "{base-hex}1+ag{delete}b", "0x1 + 0xAB → 0xAC" },
    { "{base-hex}12+1{left}{left}{left}{left}3", "0x123 + 0x1 → 0x124" },
    { "{base-hex}1234{left}{left}+", "0x12 + 0x34 → 0x46" },
    { "{base-hex}120b1{left}{left}{left}+", "0x12 + 0x0B1 → 0xC3" },
    { "{base-bin}1011{left}{left}{or}", "0b10 or 0b11 → 0b11" },
    { "{base-hex}12+34{left}{left}{left}{left}{delete}+{delete}", "0x1234 → 0x1234" },
    { "{base-hex}ab{home}1+", "0x1 + 0xAB → 0xAC" },
    { "{base-hex}ff=and f=", "0xFF and 0xF = → 0xF" },
    { "{base-hex}ff+1==", "0x100 + 0x1 = → 0x101" },
    { "{base-hex}{exp2}10", "2**(0x10 → 0x10000" },
    { "{base-hex}<a\nb\n10>", "0xA + 0xB + 0x10 → 0x25" },
    { "{base-hex}ff+{base-dec}10{base-hex}", "0xFF + 10 → 0x109" },
    { "{base-hex}ff+1{base-dec}", "0xFF + 0x1 to dec → 256" },
    { "{base-hex}ff+1={base-dec}", "0x100 to dec = → 256" },
    { "{base-hex}ff+1{clear}{base-bin}{undo}", "0xFF + 0x1 → 0b100000000" },
    { "255{base-hex}", "255 → 0xFF" },
    { "250+5={base-oct}", "255 to oct = → 0o377" },
    { "7/2={base-hex}", "7 ÷ 2 = → 3.5" },
    { "255 to bin{base-hex}", "255 to hex → 0xFF" },
    { "{base-bin}12", "“0b12” is not a number: binary has the digits 0 and 1 → Error" },
    { "{base-bin}12{delete}1+1", "0b11 + 0b1 → 0b100" },
    { "{base-oct}8=", "“0o8” is not a number: octal has the digits 0 to 7 → Error" },
    { "{base-hex}1.8",
      "Only a decimal number can have a fraction, and “0x1.8” is in another base → Error" },
  };
  g_autoptr (GlassCalculator) calculator = new_in_base (10);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}{base-dec}");
    expect_shown (calculator, rows[i][0], rows[i][1]);
  }

  g_assert_cmpuint (play (calculator, "{clear}{base-bin}")->digit_base, ==, 2);
  g_assert_cmpuint (play (calculator, "{prefix-hex}")->digit_base, ==, 16);
  g_assert_cmpuint (play (calculator, "f+")->digit_base, ==, 2);
  g_assert_false (glass_key_fits_base (glass_key_find ("2"), 2));
  g_assert_true (glass_key_fits_base (glass_key_find ("7"), 8));
  g_assert_false (glass_key_fits_base (glass_key_find ("hex-a"), 8));
  g_assert_false (glass_key_fits_base (glass_key_find ("point"), 16));
}

static void
test_names (void)
{
  g_autoptr (GlassCalculator) calculator = new_in_base (10);

  play (calculator, "face=3{equals}{base-hex}f(x)=x+10{equals}");
  expect_shown (calculator, "face+0face+f", "face + 0x0FACE + 0xF → 0xFAE0");
  g_assert_cmpstr (settle (calculator)->note, ==, "Read as your name “face”; the number is 0xface");
  g_assert_cmpstr (play (calculator, "{clear}1{:shift-left}10")->note, ==,
                   "Read as a shift by 16 bits");
  g_assert_cmpstr (play (calculator, "{clear}1{:shift-left}4")->note, ==, "");

  /* The function was stored with its prefix. */
  expect_shown (calculator, "{clear}{base-dec}f(1) to dec", "f(1) to dec → 17");
}

static void
test_scope (void)
{
  g_autoptr (GlassCalculator) calculator = new_in_base (16);
  g_autofree char *copied = work_out (calculator, "10+10");

  /* A script's whole expression is decimal, and so is everything outside programmer mode. */
  g_assert_cmpstr (copied, ==, "0x14");
  g_object_set (calculator, "programmer", FALSE, NULL);
  expect_shown (calculator, "{clear}10+10", "10 + 10 → 20");

  g_object_set (calculator, "programmer", TRUE, "base", 7, "word-size", 16, NULL);
  expect_shown (calculator, "{clear}1-3=", "0x1 − 0x3 = → 0xFFFE");
  expect_shown (calculator, "{word}", "0x1 − 0x3 = → 0xFE");
  glass_calculator_flip_bit (calculator, 0);
  g_assert_cmpstr (settle (calculator)->number, ==, "0xFF");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/base-entry/typed-as-pasted", test_typed_as_pasted);
  g_test_add_func ("/base-entry/keys", test_keys);
  g_test_add_func ("/base-entry/names", test_names);
  g_test_add_func ("/base-entry/scope", test_scope);
  return g_test_run ();
}
