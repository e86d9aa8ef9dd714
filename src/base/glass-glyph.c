#include "config.h"

#include "glass-glyph.h"

#include <glib/gi18n-lib.h>

#include "glass-error.h"

#define MAX_QUOTED 32

/* Additions and exceptions to Unicode's compatibility decomposition. The soft hyphen, the invisible
 * plus and the right-to-left override are left out on purpose: each can hide a sign or reorder
 * digits, so the scanner rejects them instead of dropping them. */
static const struct {
  gunichar first, last, plain;
} folds[] = {
  { 0x0085, 0x0085, '\n' },
  { 0x00b7, 0x00b7, GLASS_CHAR_TIMES },
  { 0x00ba, 0x00ba, 0x00b0 }, /* the ordinal º, typed for ° */
  { 0x00d7, 0x00d7, GLASS_CHAR_TIMES },
  { 0x00f7, 0x00f7, GLASS_CHAR_DIVIDE },
  { 0x02b8, 0x02b8, 0x02b8 }, /* the small letters of ʸ√, yˣ and logᵧ */
  { 0x02bc, 0x02bc, '\'' },
  { 0x02e3, 0x02e3, 0x02e3 },
  { 0x0445, 0x0445, 'x' }, /* Cyrillic */
  { 0x060c, 0x060c, ',' },
  { 0x061b, 0x061b, ';' },
  { 0x061c, 0x061c, 0 },
  { 0x066a, 0x066a, '%' },
  { 0x066b, 0x066b, GLASS_CHAR_DECIMAL },
  { 0x066c, 0x066c, '\'' },
  { 0x1d67, 0x1d67, 0x1d67 },
  { 0x200b, 0x200f, 0 },
  { 0x2010, 0x2015, '-' },
  { 0x2019, 0x2019, '\'' },
  { 0x2028, 0x2029, '\n' },
  { 0x202a, 0x202d, 0 },
  { 0x2044, 0x2044, '/' },
  { 0x2060, 0x2061, 0 },
  { 0x2062, 0x2062, GLASS_CHAR_TIMES },
  { 0x2066, 0x2069, 0 },
  { GLASS_CHAR_E, GLASS_CHAR_E, GLASS_CHAR_E },
  { 0x2206, 0x2206, 0x0394 }, /* the increment sign, typed for Δ */
  { 0x2212, 0x2212, '-' },
  { 0x2215, 0x2215, '/' },
  { 0x2217, 0x2217, '*' },
  { 0x2219, 0x2219, GLASS_CHAR_TIMES },
  { 0x22c5, 0x22c5, GLASS_CHAR_TIMES },
  { GLASS_CHAR_EXPONENT, GLASS_CHAR_EXPONENT, 'E' },
  { 0x2715, 0x2716, GLASS_CHAR_TIMES },
  { 0x2795, 0x2795, '+' },
  { 0x2796, 0x2796, '-' },
  { 0x2797, 0x2797, GLASS_CHAR_DIVIDE },
  { 0x2a2f, 0x2a2f, GLASS_CHAR_TIMES },
  { 0xfe0e, 0xfe0f, 0 },
  { 0xfe58, 0xfe58, '-' },
  { 0xfeff, 0xfeff, 0 },
};

/* Superscripts, subscripts and circled characters must not be folded: 2² is not 22. */
static gboolean
is_set_apart (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_OTHER_NUMBER || type == G_UNICODE_LETTER_NUMBER ||
         type == G_UNICODE_MODIFIER_LETTER || type == G_UNICODE_OTHER_SYMBOL ||
         (c >= 0x2070 && c <= 0x209f);
}

static gunichar
fold_ascii (gunichar c)
{
  return c == '\r' || c == '\v' || c == '\f' ? '\n' : c;
}

gunichar
glass_char_fold (gunichar c)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (c < 0x80)
    return fold_ascii (c);

  for (gsize i = 0; i < G_N_ELEMENTS (folds) && folds[i].first <= c; i++)
    if (c <= folds[i].last)
      return folds[i].plain;

  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  if (g_unichar_isspace (c))
    return ' ';
  if (!is_set_apart (c) && g_unichar_fully_decompose (c, TRUE, plain, G_N_ELEMENTS (plain)) == 1)
    return plain[0];
  return c;
}

static const char lowered[] = "0123456789+-";
static const gunichar raised[] = {
  0x2070, 0x00b9, 0x00b2, 0x00b3, 0x2074, 0x2075, 0x2076, 0x2077, 0x2078, 0x2079, 0x207a, 0x207b,
};

char
glass_char_lower_superscript (gunichar c)
{
  for (gsize i = 0; c >= 0x80 && i < G_N_ELEMENTS (raised); i++)
    if (raised[i] == c)
      return lowered[i];
  return 0;
}

gunichar
glass_char_to_superscript (char c)
{
  return raised[strchr (lowered, c) - lowered];
}

void
glass_string_append_superscript (GString *text, gint64 number)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, number);
  for (const char *p = digits; *p != '\0'; p++)
    g_string_append_unichar (text, glass_char_to_superscript (*p));
}

gboolean
glass_text_check (const char *text, gsize length, gsize max_length, GError **error)
{
  const char *bad;

  if (length > max_length) {
    glass_set_error (error, GLASS_ERROR_LIMIT, 0, _ ("The text is longer than 1 MiB"));
    return FALSE;
  }
  if (g_utf8_validate_len (text, length, &bad))
    return TRUE;

  glass_set_error (error, GLASS_ERROR_SYNTAX, g_utf8_strlen (text, bad - text), "%s",
                   *bad == '\0' ? _ ("The text contains a NUL byte")
                                : _ ("The text is not valid UTF-8"));
  return FALSE;
}

GlassGlyph *
glass_glyphs_new (const char *text, gsize length, gsize *n_glyphs)
{
  GlassGlyph *glyphs = g_new (GlassGlyph, length + 1);
  GlassGlyph *next = glyphs;
  guint position = 0;

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p), position++) {
    gunichar c = (guchar) *p < 0x80 ? fold_ascii (*p) : glass_char_fold (g_utf8_get_char (p));
    gboolean ends_crlf = *p == '\n' && p > text && p[-1] == '\r';

    if (c != 0 && !ends_crlf)
      *next++ = (GlassGlyph){ c, position };
  }
  *next = (GlassGlyph){ 0, position };
  *n_glyphs = next - glyphs;
  return glyphs;
}

GArray *
glass_span_replace_all (GlassSpan span, const char *characters, const char *text)
{
  GArray *edits = glass_text_edits_new ();

  for (const GlassGlyph *glyph = span.start; glyph < span.end; glyph++)
    if (glyph->c < 0x80 && strchr (characters, glyph->c) != NULL)
      glass_text_edits_add (edits, glass_glyphs_replace (glyph, glyph + 1, text));
  return edits;
}

GlassSpan
glass_span_trim (GlassSpan span)
{
  while (span.start < span.end && span.start->c == ' ')
    span.start++;
  while (span.start < span.end && span.end[-1].c == ' ')
    span.end--;
  return span;
}

char *
glass_span_quote (GlassSpan span)
{
  GString *text = g_string_new (NULL);

  for (const GlassGlyph *glyph = span.start; glyph < span.end; glyph++) {
    if (glyph - span.start == MAX_QUOTED) {
      g_string_append (text, "…");
      break;
    }
    if (glyph->c == GLASS_CHAR_DECIMAL)
      g_string_append_c (text, '.');
    else if (g_unichar_isprint (glyph->c))
      g_string_append_unichar (text, glyph->c);
    else
      g_string_append_printf (text, "U+%04X", glyph->c);
  }
  return g_string_free (text, FALSE);
}

gboolean
glass_glyph_is_currency_sign (const GlassGlyph *glyph)
{
  return glyph->c < 0x80 ? glyph->c == '$' : g_unichar_type (glyph->c) == G_UNICODE_CURRENCY_SYMBOL;
}

gboolean
glass_glyph_starts_cents (const GlassGlyph *mark)
{
  return (mark->c == '.' || mark->c == ',') && glass_glyph_skip_digits (mark + 1) == mark + 3;
}

const GlassGlyph *
glass_glyph_skip_number (const GlassGlyph *glyph)
{
  while (glass_glyph_is_digit (glyph) || ((glyph->c == '.' || glyph->c == ',' || glyph->c == '\'' ||
                                           glyph->c == 0x2019 || glyph->c == GLASS_CHAR_DECIMAL) &&
                                          glass_glyph_is_digit (glyph + 1)))
    glyph++;
  return glyph;
}
