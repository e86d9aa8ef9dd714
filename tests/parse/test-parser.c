#include "../read-tree.h"
#include "glass-parser.h"
#include "text-support.h"

static void
test_grammar (void)
{
  static const char *const rows[][2] = {
    { "1+2*3", "1 2 3 * +" },
    { "100-10-1", "100 10 - 1 -" },
    { "64/4/2", "64 4 / 2 /" },
    { "2^3^2", "2 3 2 ^ ^" },
    { "2**3", "2 3 ^" },
    { "-2^2", "2 2 ^ neg" },
    { "2^-1^2", "2 1 2 ^ neg ^" },
    { "2^3!", "2 3 ! ^" },
    { "-3!", "3 ! neg" },
    { "2^3²", "2 3 2 ^ ^" },
    { "10⁻³", "10 3 neg ^" },
    { "5--3", "5 3 neg -" },
    { "5---3", "5 3 -" },
    { "2*+3", "2 3 *" },
    { "17mod5", "17 5 mod" },
    { "-7 MOD 3", "7 neg 3 mod" },
    { "sin(30°)", "30 deg sin" },

    { "8/2(1+3)", "8 2 / 1 3 + *" },
    { "1/2pi", "1 2 / pi *" },
    { "2^3(2)", "2 3 ^ 2 *" },
    { "(2)3", "2 3 *" },
    { "2e", "2 e *" },
    { "2e-3", "2e-3" },
    { "2e - 3", "2 e * 3 -" },
    { "2 e - 3", "2 e * 3 -" },
    { "2ans", "2 held0 *" },

    { "50+10%", "50 10 % +share" },
    { "50-10%", "50 10 % -share" },
    { "50+-10%", "50 10 % neg +share" },
    { "80+(10+5)%", "80 10 5 + % +share" },
    { "50+(10%)", "50 10 % +" },
    { "100+10%*50", "100 10 % 50 * +" },
    { "100+50*10%", "100 50 10 % * +" },
    { "20%+20%+20%", "20 % 20 % + 20 % +" },
    { "(20%+5%)-5%", "20 % 5 % + 5 % -" },
    { "20%+1+20%", "20 % 1 + 20 % +share" },

    { "log(100)", "100 log10" },
    { "log(8; 2)", "8 2 log" },
    { "log2(8)", "8 log2" },
    { "log₁₀(8)", "8 log10" },
    { "log100", "100 log10" },
    { "max(1; 2; 3)", "1 2 3 max/3" },
    { "sin(30)^2", "30 sin 2 ^" },
    { "√2/2", "2 sqrt 2 /" },
    { "2√2π", "2 2 sqrt * pi *" },
    { "√9!", "9 ! sqrt" },
    { "sin 30+1", "30 sin 1 +" },
    { "sin 30 cos 60", "30 sin 60 cos *" },
    { "sin 30 / cos 60", "30 sin 60 cos /" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *got = describe_paste (rows[i][0], &english);

    expect_row (rows[i][0], got, rows[i][1]);
  }
}

static void
test_errors (void)
{
  static const char *const rows[][2] = {
    { "", "0 There is nothing to work out" },
    { "=", "1 There is nothing to work out" },
    { "2+", "2 A number is missing after “+”" },
    { "2+*3", "2 A number is missing before “×”" },
    { "()", "1 A number is missing before “)”" },
    { "(2+3", "4 A closing bracket is missing" },
    { "2+3)", "3 This closing bracket has no opening one" },
    { "1; 2", "1 Only a function can take a list of numbers" },
    { "sin(1; 2)", "8 sin takes one number" },
    { "ncr(5)", "5 ncr takes two numbers, with “;” between them" },
    { "log(1; 2; 3)", "11 log takes one number or two" },
    { "1+sin 2π", "2 Put brackets round what sin applies to" },
    { "10%3", "2 This “%” may be a remainder or a percentage: write “mod” or “% of”" },
    { "1 + 9:75", "4 “9:75” is not a time: minutes and seconds go up to 59" },
    { "2027-02-30", "0 “2027-02-30” is not a date: that month has 28 days" },
    { "03/04/2027", "0 In “03/04/2027”, either the day or the month may come first" },
    { "1  234", "3 An operator is missing between two numbers" },
    { "1+12 34", "2 An operator is missing between the numbers “12 34”" },
    { "π×π×foo", "4 “foo” is not a number or a known name" },
    { "\u200e1+@", "3 “@” has no meaning here" },
    { "2 cups flour",
      "7 “flour” is not a known unit; if it only describes the amount, leave it out" },
    { "10 mi at 6 mph", "6 “at” may multiply or divide: write “×” or “÷”" },
    { "log base 3 of 81", "4 “base” is not understood. Write it as in log(81; 3)" },
    { "1\a", "1 “U+0007” has no meaning here" },
    { "ans", "0 There is no earlier result for “ans”" },
    { "1.5+2,5", "4 “2,5” has a different decimal mark from the numbers before it" },
    { "1.234 €", "0 “1.234” can be read in two ways: write 1234 or 1.2340" },
    { "10\r\n\r\nn/a\r\n30", "6 Line 3: “n/a” is not a number" },
    { "#REF!\n1\n2", "0 Line 1: “#REF!” is not a number" },
    { "1\n(2\n3)", "4 Line 2: A closing bracket is missing" },
    { "1\t2\n3\t4", "4 Line 2: This is a table; copy one column or one row of it" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_tree (rows[i][0], strlen (rows[i][0]), &english, FALSE, &error));

    g_autofree char *got =
      g_strdup_printf ("%u %s", glass_error_get_position (error), error->message);
    expect_row (rows[i][0], got, rows[i][1]);
  }
}

static void
assert_refused (const char *text, gsize length, GlassError code, guint position)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_tree (text, length, &english, FALSE, &error));
  g_assert_error (error, GLASS_ERROR, (int) code);
  g_assert_cmpuint (glass_error_get_position (error), ==, position);
}

static guint
count_nodes (const char *text)
{
  g_autoptr (GlassTree) tree = read_tree (text, strlen (text), &english, FALSE, NULL);

  return tree != NULL ? tree->nodes->len : 0;
}

static void
test_bad_bytes (void)
{
  assert_refused ("1\0+2", 4, GLASS_ERROR_SYNTAX, 1);
  assert_refused ("π+\xff", 4, GLASS_ERROR_SYNTAX, 2);
  assert_refused ("1+\xc3", 3, GLASS_ERROR_SYNTAX, 2);
}

static void
test_length (void)
{
  g_autofree char *digits = g_strnfill (GLASS_MAX_TEXT_LENGTH + 1, '7');
  g_autofree char *terms = repeat_text ("+1.5", 100000);
  g_autofree char *cells = repeat_text ("1,200.50\n", 100000);
  g_autofree char *signs = repeat_text ("-", 100001);
  g_autofree char *negative = g_strconcat (signs, "1", NULL);

  assert_refused (digits, GLASS_MAX_TEXT_LENGTH + 1, GLASS_ERROR_LIMIT, 0);
  g_assert_cmpuint (count_nodes (digits + 1), ==, 1);
  g_assert_cmpuint (count_nodes (terms), ==, 199999);
  g_assert_cmpuint (count_nodes (cells), ==, 199999);
  g_assert_cmpuint (count_nodes (negative), ==, 2);
}

static void
test_nesting (void)
{
  static const char *const rows[][2] = {
    { "(", ")" }, { "-(", ")" }, { "2^(", ")" }, { "max(1,", ")" }, { "1^", "" }, { "√", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *before = repeat_text (rows[i][0], GLASS_MAX_NESTING);
    g_autofree char *after = repeat_text (rows[i][1], GLASS_MAX_NESTING);
    g_autofree char *deepest = g_strconcat (before, "1", after, NULL);
    g_autofree char *too_deep = g_strconcat (rows[i][0], deepest, rows[i][1], NULL);
    g_autofree char *got = describe_paste (too_deep, &english);

    g_assert_cmpuint (count_nodes (deepest), >, 0);
    expect_row (rows[i][0], got, "error:limit");
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/parser/grammar", test_grammar);
  g_test_add_func ("/parser/errors", test_errors);
  g_test_add_func ("/parser/bad-bytes", test_bad_bytes);
  g_test_add_func ("/parser/length", test_length);
  g_test_add_func ("/parser/nesting", test_nesting);
  return g_test_run ();
}
