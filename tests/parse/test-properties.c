/* The seeds are fixed; run with "-m thorough" for a hundred times as many cases. */

#include "glass-format.h"
#include "text-checks.h"
#include "text-support.h"

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

static void
append_digits (GString *text, GRand *rand, int most)
{
  for (int n = g_rand_int_range (rand, 1, most + 1); n > 0; n--)
    g_string_append_c (text, '0' + g_rand_int_range (rand, 0, 10));
}

/* As an answer gives it: no leading zero, and one digit before any exponent. */
static char *
make_plain_number (GRand *rand)
{
  GString *text = g_string_new (NULL);
  gboolean has_exponent = g_rand_int_range (rand, 0, 8) == 0;

  g_string_append_c (text, '1' + g_rand_int_range (rand, 0, 9));
  if (!has_exponent && g_rand_boolean (rand))
    append_digits (text, rand, 9);
  if (g_rand_boolean (rand))
    append_digits (g_string_append_c (text, '.'), rand, 5);
  if (has_exponent)
    g_string_append_printf (text, "e%d", g_rand_int_range (rand, -99, 100));
  return g_string_free (text, FALSE);
}

static void
append_sum (GString *text, GRand *rand, const GlassLocale *locale, int depth)
{
  /* Each _ is a smaller sum. */
  static const char *const shapes[] = {
    "_+_",
    "_ - _",
    "_*_",
    "_ × _",
    "_/_",
    "_÷_",
    "(_)^_",
    "(_)**_",
    "_*-_",
    "_--_",
    "(_)",
    "(-_)",
    "(_)(_)",
    "(_)!",
    "(_)²",
    "(_)%",
    "√(_)",
    "sin(_)",
    "LOG(_)",
    "2pi",
    "log(_; _)",
    "max(_, _)",
    "_ mod _",
    "(_)x(_)",
    "e",
    "2exp(_)",
    "ans",
    "3½",
    "10⁻³",
    "((_+1) km/h)",
    "(_ to cm)",
    "((_+1) m^2 s)",
    "(5 ft 2 inches in in)",
    "(_ xor _)",
    "(_<<_)",
    "0xE",
    "(_ to hex)",
    "2i",
    "(2 c)",
    "((_+1) J/(kg K))",
    "(3 sq mi)",
    "(2 min)",
    "sum(2m*_; m = _.._)",
    "derivative(_/i, i=_)",
    "integrate(2x^_; _; inf)",
    "∫(_*t, t=-∞.._)",
    "solve(3x(x+_)=_*y; y-z=_)",
    "solve(2r=_; r)",
    "solve(x²-_; x=_.._)",
    "plot(2x; _)",
  };

  if (depth == 0 || g_rand_int_range (rand, 0, 4) == 0) {
    g_autofree char *plain = make_plain_number (rand);
    g_autofree char *number = glass_format_copy (plain, locale);

    g_string_append (text, number);
    return;
  }

  for (const char *p = PICK (rand, shapes); *p != '\0'; p++)
    if (*p == '_')
      append_sum (text, rand, locale, depth - 1);
    else
      g_string_append_c (text, *p);
}

static void
sum_reads_the_same_every_way (GRand *rand, const GlassLocale *locale)
{
  g_autoptr (GString) text = g_string_new ("=");

  append_sum (text, rand, locale, 4);

  g_autofree char *pasted = describe_paste (text->str, locale);
  g_autofree char *typed = describe_typed (text->str, locale);
  expect_row (text->str, typed, pasted);
  check_paste (text->str, text->len, locale);
}

static void
equation_reads_the_same_every_way (GRand *rand, const GlassLocale *locale)
{
  static const char *const sides[] = { "2x",    "x",   "3x^2-2x", "2x(x+1)",
                                       "sin x", "5x²", "(1+x)x",  "2 x 3" };
  g_autoptr (GString) text = g_string_new (PICK (rand, sides));

  g_string_append (text, g_rand_boolean (rand) ? "+" : "*");
  append_sum (text, rand, locale, 1);
  g_string_append (g_string_append (text, g_rand_boolean (rand) ? "=" : " = "), PICK (rand, sides));

  g_autofree char *pasted = describe_paste (text->str, locale);
  g_autofree char *typed = describe_typed (text->str, locale);
  expect_row (text->str, typed, pasted);
  check_paste (text->str, text->len, locale);
}

static void
value_reads_back (GRand *rand, const GlassLocale *locale)
{
  g_autofree char *plain = make_plain_number (rand);
  g_autofree char *copied = glass_format_copy (plain, locale);
  g_autofree char *shown = glass_format_show (plain, locale);
  g_autofree char *from_copied = describe_paste (copied, locale);
  g_autofree char *from_shown = describe_paste (shown, locale);

  expect_row (copied, from_copied, plain);
  if (locale->group_mark != '.' || !g_str_equal (from_shown, "error:ambiguous"))
    expect_row (shown, from_shown, plain);
}

static void
any_text_is_safe (GRand *rand, const GlassLocale *locale)
{
  static const char *const pieces[] = {
    "1",      "23",  "456",     "0",   ",",        ",",        ".",    " ",       "(",
    ")",      "+",   "-",       "*",   "/",        "^",        "%",    ";",       "$",
    "€",      "e",   "E",       "x",   "\n",       "\t",       "pi",   "max(",    "sin ",
    "mod",    "½",   "²",       "√",   "'",        "0x1",      "i",    " m",      " s",
    " to Hz", "h",   " to dec", "!",   "K",        " pt",      " of ", " per ",   "2024",
    "sum(",   ";m=", "..",      ":",   ":30",      "pm",       "\"",   "°",       "k",
    " 1/2",   "|",   "[",       "]",   "⌊",        "⌋",        "∠",    "-01-",    " Dec ",
    " to ",   " dp", " ft",     " in", " million", " choose ", "₂",    " until ", " as % of ",
    "x",      "=",   "solve(",  "∫(",  "inf",      "y",        "2x",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 1, 9); n > 0; n--)
    g_string_append (text, PICK (rand, pieces));
  check_paste (text->str, text->len, locale);
}

static void
any_keys_are_safe (GRand *rand, const GlassLocale *locale)
{
  guint8 choices[12];

  for (gsize i = 0; i < sizeof choices; i++)
    choices[i] = g_rand_int (rand);
  check_editing (choices, sizeof choices, locale);
}

typedef struct {
  const char *path;
  void (*check) (GRand *rand, const GlassLocale *locale);
  guint n_cases; /* in each locale */
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (property->path));
  guint n_cases = property->n_cases * (g_test_thorough () ? 100 : 1);

  for (guint locale = 0; locale < N_LOCALES; locale++)
    for (guint i = 0; i < n_cases && !g_test_failed (); i++)
      property->check (rand, all_locales[locale]);
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/properties/sum-reads-the-same-every-way", sum_reads_the_same_every_way, 1000 },
    { "/properties/equation-reads-the-same-every-way", equation_reads_the_same_every_way, 200 },
    { "/properties/value-reads-back", value_reads_back, 2000 },
    { "/properties/any-text-is-safe", any_text_is_safe, 5000 },
    { "/properties/any-keys-are-safe", any_keys_are_safe, 500 },
  };

  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  return g_test_run ();
}
