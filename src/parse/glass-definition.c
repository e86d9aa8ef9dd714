#include "config.h"

#include "glass-definition.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-unit-spelling.h"

/* In bytes: a name has to fit in GLASS_MAX_SPELLING. */
#define MAX_NAME_SIZE 47

/* In the amount before the "=" of an exchange rate. */
#define MAX_RATE_DIGITS 9

/* The names that cannot be defined, in any letter case. Never add to this list, because a user may
 * have saved that name already. Other built-in names can be shadowed. */
static const char *const reserved[] = {
  "abs",   "acos",   "acosh", "and",     "ans",   "arccos", "arcsin", "arctan", "arg",  "asin",
  "asinh", "atan",   "atanh", "average", "cbrt",  "ceil",   "conj",   "cos",    "cosh", "e",
  "exp",   "factor", "floor", "fv",      "gamma", "gcd",    "i",      "im",     "in",   "lcm",
  "ln",    "log",    "log10", "log2",    "max",   "mean",   "median", "min",    "mod",  "ncr",
  "not",   "nper",   "npr",   "or",      "per",   "pi",     "pmt",    "pv",     "rate", "re",
  "root",  "round",  "sin",   "sinh",    "sqrt",  "stdev",  "stdevp", "sum",    "tan",  "tanh",
  "to",    "var",    "varp",  "xor",     NULL,
};

gboolean
glass_definition_is_reserved (GlassSpan span)
{
  const GlassGlyph *end = NULL;

  /* Built-in symbols such as π and √ cannot be defined either, but letters such as φ can. */
  if (glass_lexicon_skip_name (span.start) != span.end)
    return glass_word_match (span.start, &end) != NULL && end == span.end;
  if (span.start->c == 'I' && span.end == span.start + 1)
    return FALSE;

  for (const char *const *name = reserved; *name != NULL; name++)
    if (glass_span_is_spelt (span, *name))
      return TRUE;
  return FALSE;
}

/* Returns what follows the name at @start, or NULL if there is none. */
static const GlassGlyph *
read_name (const GlassGlyph *start, GArray *spans)
{
  GlassSpan span = { glass_glyph_skip_spaces (start) };

  /* Accept π here too, though it is not a name, so that it gets the same error as pi. */
  span.end = glass_lexicon_skip_name (span.start);
  if (span.end == span.start && glass_word_match (span.start, &span.end) == NULL)
    return NULL;

  g_array_append_val (spans, span);
  return glass_glyph_skip_spaces (span.end);
}

/* Returns the "=" after the name and its parameters, or NULL. */
static const GlassGlyph *
read_head (const GlassGlyph *start, GArray *spans)
{
  const GlassGlyph *glyph = read_name (start, spans);

  if (glyph != NULL && glyph->c == '(') {
    do
      glyph = read_name (glyph + 1, spans);
    while (glyph != NULL && (glyph->c == ';' || glyph->c == ','));
    glyph = glyph != NULL && glyph->c == ')' ? glass_glyph_skip_spaces (glyph + 1) : NULL;
  }
  return glyph != NULL && glyph->c == '=' ? glyph : NULL;
}

static gboolean
add_name (GPtrArray *spellings, GlassSpan span, GError **error)
{
  g_autofree char *spelling = glass_span_quote (span);
  guint position = span.start->position;

  if (glass_definition_is_reserved (span))
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("“%s” is built in, and cannot be given another meaning"), spelling);
  else if (span.end - span.start > GLASS_MAX_NAME_LENGTH || strlen (spelling) > MAX_NAME_SIZE ||
           spellings->len > GLASS_MAX_PARAMETERS)
    glass_set_error (error, GLASS_ERROR_LIMIT, position,
                     _ ("A name is too long, or there are too many"));
  else if (g_ptr_array_find_with_equal_func (spellings, spelling, g_str_equal, NULL))
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("“%s” stands twice before “=”"),
                     spelling);
  else {
    g_ptr_array_add (spellings, g_steal_pointer (&spelling));
    return TRUE;
  }
  return FALSE;
}

static const GlassGlyph *
read_currency (const GlassGlyph *start, const GlassLocale *locale, const GlassCurrency **currency)
{
  GlassCurrencyMatch match;
  GlassUnitMatch unit;
  const GlassGlyph *end = glass_currency_match (start, locale->currency, &match);
  const GlassGlyph *unit_end = glass_unit_match (start, GLASS_REGION_NONE, &unit);

  if (end != NULL && (unit_end == NULL || match.form != GLASS_CURRENCY_BY_LOOSE_CODE)) {
    *currency = match.currency;
  } else if (unit_end != NULL && unit.doubt == GLASS_UNIT_MAY_BE_STERLING) {
    *currency = glass_currency_find ("GBP");
    end = unit_end;
  } else {
    return start;
  }
  return glass_glyph_skip_spaces (end);
}

/* Reads "1 EUR" or "€1" up to @equals. Returns the name that it stands for, or NULL. */
static char *
read_rate_head (const GlassGlyph *start, const GlassGlyph *equals, const GlassLocale *locale)
{
  const GlassCurrency *currency = NULL;
  GlassSpan amount = { glass_glyph_skip_spaces (start) };

  /* "usd1 = 5" defines a variable. */
  if (glass_glyph_skip_spaces (glass_lexicon_skip_name (amount.start)) == equals)
    return NULL;

  if (!glass_glyph_is_digit (amount.start))
    amount.start = read_currency (amount.start, locale, &currency);
  amount.end = glass_glyph_skip_digits (amount.start);
  if (amount.end == amount.start || amount.end - amount.start > MAX_RATE_DIGITS ||
      amount.start->c == '0')
    return NULL;

  const GlassGlyph *end = glass_glyph_skip_spaces (amount.end);
  if (currency == NULL)
    end = read_currency (end, locale, &currency);
  if (currency == NULL || end != equals || !glass_currency_has_code (currency))
    return NULL;

  g_autofree char *digits = glass_span_quote (amount);
  return g_strjoin (" ", digits, currency->row.symbol, NULL);
}

const GlassCurrency *
glass_definition_get_currency (const char *spelling)
{
  const char *space = g_ascii_isdigit (*spelling) ? strchr (spelling, ' ') : NULL;
  char code[4];

  if (space == NULL)
    return NULL;
  g_strlcpy (code, space + 1, sizeof code);
  return glass_currency_find (code);
}

gboolean
glass_definition_is_usual_rate (const char *spelling, const char *text)
{
  gsize n_zeros = strspn (spelling + 1, "0");

  return *spelling == '1' && spelling[1 + n_zeros] == ' ' &&
         (n_zeros == 0 || g_ascii_isdigit (text[strspn (text, " ")]));
}

gboolean
glass_definition_read (GlassSpan *text, const GlassLocale *locale, GlassName **name, GError **error)
{
  const GlassGlyph *equals = text->start;

  while (equals < text->end && equals->c != '=')
    equals++;
  if (equals + 1 >= text->end)
    return TRUE;

  g_autofree char *rate = read_rate_head (text->start, equals, locale);
  if (rate != NULL) {
    *name = glass_name_new_function (rate, (const char *[]){ NULL });
    text->start = glass_glyph_skip_spaces (equals + 1);
    return TRUE;
  }

  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (GlassSpan));
  if (read_head (text->start, spans) != equals)
    return TRUE;

  g_autoptr (GPtrArray) spellings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < spans->len; i++)
    if (!add_name (spellings, g_array_index (spans, GlassSpan, i), error))
      return FALSE;

  *name = glass_name_new_function (spellings->pdata[0], (const char **) spellings->pdata + 1);
  text->start = glass_glyph_skip_spaces (equals + 1);
  return TRUE;
}
