#include "config.h"

#include "glass-numeral.h"

#include <glib/gi18n-lib.h>

#include "glass-radix.h"

#define DIGITS "0123456789"
#define MAX_QUOTED 32

/* The decimal marks with which a number makes sense. */
typedef enum {
  FITS_NEITHER = 0,
  FITS_POINT = 1 << 0,
  FITS_COMMA = 1 << 1,
  FITS_BOTH = FITS_POINT | FITS_COMMA,
} Fit;

static gsize
count_digits (const char *text, const char *end)
{
  const char *p = text;

  while (p < end && g_ascii_isdigit (*p))
    p++;
  return p - text;
}

/* Groups are separated by one kind of mark and have 3 digits. In India, all but the last have 2. */
gboolean
glass_numeral_is_whole (const char *numeral, gsize length, char decimal_mark)
{
  const char *end = numeral + length;
  gsize lead = count_digits (numeral, end);
  gsize inner = 0;

  if (lead == length)
    return TRUE;

  char mark = numeral[lead];
  if (mark == decimal_mark || strchr (",.'_ ", mark) == NULL || strspn (numeral, "0") == lead)
    return FALSE;

  for (const char *p = numeral + lead; *p == mark;) {
    gsize size = count_digits (p + 1, end);

    p += size + 1;
    if (p == end)
      return size == 3 && lead <= (inner == 2 ? 2 : 3);
    if ((size != 2 && size != 3) || (inner != 0 && size != inner))
      return FALSE;
    inner = size;
  }
  return FALSE;
}

/* Tables of constants group decimals in threes: 6.626 070 15. A short second group is more likely a
 * separate number. */
static gboolean
is_grouped_fraction (const char *p, const char *end)
{
  for (guint n_groups = 1;; n_groups++) {
    gsize size = count_digits (p, end);

    p += size;
    if (p == end)
      return size == 3 || (size < 5 && n_groups > 2);
    if (size != 3 || *p++ != ' ')
      return FALSE;
  }
}

static gboolean
fits (const char *numeral, char mark, const GlassLocale *locale)
{
  const char *end = numeral + strcspn (numeral, "e");
  const char *point = numeral;

  while (point < end && *point != mark && *point != GLASS_NUMERAL_DECIMAL)
    point++;
  if (!glass_numeral_is_whole (numeral, point - numeral, mark))
    return FALSE;

  /* A point before an exponent is not a group mark: 1.234E+03 never means 1234000. */
  if (point == end)
    return *end != 'e' || memchr (numeral, '.', end - numeral) == NULL;

  return point + 1 + count_digits (point + 1, end) == end ||
         (mark == glass_numeral_get_mark (locale) && is_grouped_fraction (point + 1, end));
}

static Fit
get_fit (const char *numeral, const GlassLocale *locale)
{
  const char *end = numeral + strlen (numeral);
  const char *mark = numeral + count_digits (numeral, end);
  gsize n_decimals = count_digits (mark + 1, end);

  /* The usual case, 12.50: one mark, with too few or too many digits after it for a group. */
  if ((*mark == '.' || *mark == ',') && mark + 1 + n_decimals == end && n_decimals != 3)
    return *mark == '.' ? FITS_POINT : FITS_COMMA;

  return (fits (numeral, '.', locale) ? FITS_POINT : 0) |
         (fits (numeral, ',', locale) ? FITS_COMMA : 0);
}

static gboolean
is_plain (const char *numeral)
{
  while (g_ascii_isdigit (*numeral))
    numeral++;
  return *numeral == '\0';
}

/* Whether a number such as 1,234, whose @mark could be a group mark or a decimal mark, can safely
 * be read by the locale's rules when the rest of the text gives no clue. */
static gboolean
is_settled_by_locale (const GlassTokens *tokens, const GlassToken *token, char mark,
                      char locale_mark)
{
  const GlassCurrency *currency =
    token->price != GLASS_PRICE_NONE ? &glass_currencies[token->currency] : tokens->currency;
  char habit = currency != NULL ? currency->habit : '\0';
  gboolean foreign = habit != 0 && habit != locale_mark;

  if (locale_mark == ',')
    return mark == ',' && !foreign;
  if (mark == '.')
    return !foreign;

  /* €1,234 is how English writes euros; 1,234 € and 1,234E+03 are not English. */
  return !(foreign && token->price == GLASS_PRICE_AFTER) &&
         strchr (glass_tokens_get_text (tokens, token), 'e') == NULL;
}

static void
rewrite (GlassToken *token, char *numeral, char mark)
{
  char *out = numeral;

  for (const char *p = numeral; *p != '\0'; p++) {
    if (*p != mark && *p != GLASS_NUMERAL_DECIMAL) {
      if (g_ascii_isdigit (*p) || *p == 'e' || *p == '-')
        *out++ = *p;
    } else if (g_ascii_isdigit (p[1])) {
      *out++ = '.';
    } else {
      token->bare_mark = p[1] == '\0';
    }
  }
  *out = '\0';
}

/* Makes @token invalid, and returns its text for a message. */
static char *
reject (GlassTokens *tokens, GlassToken *token, const GlassLocale *locale)
{
  char *numeral = glass_tokens_get_text (tokens, token);

  token->kind = GLASS_TOKEN_INVALID;
  g_strdelimit (numeral, (const char[]){ GLASS_NUMERAL_DECIMAL, 0 },
                glass_numeral_get_mark (locale));
  return strlen (numeral) > MAX_QUOTED ? g_strdup_printf ("%.*s…", MAX_QUOTED, numeral)
                                       : g_strdup (numeral);
}

static void
reject_misfit (GlassTokens *tokens, GlassToken *token, Fit fit, const GlassLocale *locale)
{
  g_autofree char *text = reject (tokens, token, locale);

  if (fit != FITS_NEITHER)
    glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, token->position,
                       _ ("“%s” has a different decimal mark from the numbers before it"), text);
  else if (strchr (text, ' ') != NULL)
    glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, token->position,
                       _ ("An operator is missing between the numbers “%s”"), text);
  else
    glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, token->position,
                       _ ("The marks in “%s” do not make a number"), text);
}

static void
reject_doubtful (GlassTokens *tokens, GlassToken *token, const GlassGlyph *glyphs,
                 const GlassLocale *locale)
{
  g_autofree char *text = reject (tokens, token, locale);
  int lead = strspn (text, DIGITS);
  const char *rest = text + lead + 1;
  g_autofree char *whole = g_strdup_printf ("%.*s%s", lead, text, rest);

  /* With a fourth decimal, as in 1.2340, the mark cannot be a group mark. */
  g_autofree char *decimal =
    g_strdup_printf ("%.*s%c%.3s0%s", lead, text, glass_numeral_get_mark (locale), rest, rest + 3);

  GError *error =
    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, token->position,
                       _ ("“%s” can be read in two ways: write %s or %s"), text, whole, decimal);
  if (error == NULL)
    return;

  const GlassGlyph *mark = glyphs;
  while (mark->position < token->position || (mark->c != '.' && mark->c != ','))
    mark++;
  glass_error_add_reading (error, glass_glyphs_replace (mark, mark + 1, ""));
  glass_error_add_reading (
    error, glass_text_edit_insert (glass_glyph_skip_digits (mark + 1)->position, "0"));
}

static char *
get_marked_numeral (const GlassTokens *tokens, const GlassToken *token)
{
  char *text = glass_tokens_get_text (tokens, token);

  return token->kind == GLASS_TOKEN_NUMBER && token->literal == GLASS_LITERAL_NUMERAL &&
             !is_plain (text) && glass_radix_of (text) == 10
           ? text
           : NULL;
}

void
glass_numerals_settle (GlassTokens *tokens, const GlassGlyph *glyphs, const GlassLocale *locale,
                       gboolean is_typed)
{
  char mark = glass_numeral_get_mark (locale);
  Fit shared = FITS_BOTH;
  gboolean has_comma = FALSE;
  gboolean has_marks = FALSE;

  for (guint i = 0; i < tokens->array->len; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);
    const char *numeral = get_marked_numeral (tokens, token);

    if (numeral == NULL)
      continue;

    has_marks = TRUE;
    Fit fit = get_fit (numeral, locale);
    if ((fit & shared) == 0) {
      reject_misfit (tokens, token, fit, locale);
    } else {
      shared &= fit;
      has_comma |= strchr (numeral, ',') != NULL;
    }
  }

  if (shared != FITS_BOTH)
    mark = shared == FITS_POINT ? '.' : ',';

  for (guint i = 0; has_marks && i < tokens->array->len; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);
    char *numeral = get_marked_numeral (tokens, token);

    if (numeral == NULL)
      continue;

    /* In a decimal-comma locale, one number with a comma shows that the points are group marks. So
     * does typing them, if the display has such points; pasted text may come from anywhere. */
    gboolean points_group = has_comma || (is_typed && locale->group_mark == '.' && *numeral != '0');
    const char *doubt = shared == FITS_BOTH ? strpbrk (numeral, ",.") : NULL;
    if (doubt == NULL ||
        is_settled_by_locale (tokens, token, mark == ',' && points_group ? ',' : *doubt, mark))
      rewrite (token, numeral, mark);
    else
      reject_doubtful (tokens, token, glyphs, locale);
  }
}
