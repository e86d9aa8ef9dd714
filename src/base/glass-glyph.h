#pragma once

#include "glass-text-edit.h"

/* Normalizes ("folds") Unicode text before scanning, so that the scanner sees one form of each
 * digit, space and operator. A glyph is a folded character with its position in the original. */

/* The longest text that is accepted, in bytes. */
#define GLASS_MAX_TEXT_LENGTH ((gsize) 1 << 20)

/* Keypad keys insert these characters because, unlike "." or "e", each has only one meaning. */
#define GLASS_CHAR_DECIMAL 0x2396  /* ⎖, the decimal mark in any locale */
#define GLASS_CHAR_EXPONENT 0x23e8 /* ⏨, never the constant e */
#define GLASS_CHAR_E 0x212f        /* ℯ, never an exponent */
#define GLASS_CHAR_HELD 0xfffc     /* a held value: an earlier result embedded in the text */

/* What × and · fold to. It is not *, because ** means a power. */
#define GLASS_CHAR_TIMES 0x00d7
/* ÷ is not folded to a slash, which can also be part of a date or of a unit. */
#define GLASS_CHAR_DIVIDE 0x00f7

/* A folded character: the digits of any script, spaces, dashes, line ends and full-width forms have
 * become ASCII. An array of glyphs ends with a glyph whose character is 0. */
typedef struct {
  gunichar c;
  guint position; /* in the original text, in characters */
} GlassGlyph;

/* A slice of a glyph array, excluding @end. It is safe to read the glyph at @end, which is never a
 * digit or a letter. */
typedef struct {
  const GlassGlyph *start;
  const GlassGlyph *end;
} GlassSpan;

/* Returns the folded form of @c, or 0 for an invisible character that is safe to drop. */
gunichar glass_char_fold (gunichar c);

/* Whether @c can be part of a name. */
static inline gboolean
glass_char_is_letter (gunichar c)
{
  if (c < 0x80)
    return g_ascii_isalpha (c);
  return c != 0x03c0 && c != 0x02b8 && c != GLASS_CHAR_E && g_unichar_isalpha (c);
}

/* Makes an ASCII capital small, and leaves any other character as it is. */
static inline gunichar
glass_char_to_ascii_lower (gunichar c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Convert between superscripts and ASCII digits or signs, such as ² and 2. Lowering returns 0 if @c
 * is not a superscript. */
char glass_char_lower_superscript (gunichar c);
gunichar glass_char_to_superscript (char c);
void glass_string_append_superscript (GString *text, gint64 number);

/* Whether @text is UTF-8 without NULs, and no longer than @max_length. */
gboolean glass_text_check (const char *text, gsize length, gsize max_length, GError **error);

/* Folds @text, which must have passed glass_text_check(). Free the result with g_free(). */
GlassGlyph *glass_glyphs_new (const char *text, gsize length, gsize *n_glyphs);

/* Returns a text edit that replaces the glyphs from @start up to @end with @text. */
static inline GlassTextEdit
glass_glyphs_replace (const GlassGlyph *start, const GlassGlyph *end, const char *text)
{
  return (GlassTextEdit){ start->position, end->position, text };
}

/* Returns text edits that replace every occurrence in @span of the ASCII @characters with @text. */
GArray *glass_span_replace_all (GlassSpan span, const char *characters, const char *text);

GlassSpan glass_span_trim (GlassSpan span);

/* Whether @span is the lower-case ASCII @spelling, in any letter case. */
static inline gboolean
glass_span_is_spelt (GlassSpan span, const char *spelling)
{
  for (; span.start < span.end && *spelling != '\0'; span.start++, spelling++)
    if (glass_char_to_ascii_lower (span.start->c) != (gunichar) *spelling)
      return FALSE;
  return span.start == span.end && *spelling == '\0';
}

/* The text of @span, cut short to fit in a message. */
char *glass_span_quote (GlassSpan span);

static inline gboolean
glass_glyph_is_digit (const GlassGlyph *glyph)
{
  return glyph->c >= '0' && glyph->c <= '9';
}

static inline const GlassGlyph *
glass_glyph_skip_digits (const GlassGlyph *glyph)
{
  while (glass_glyph_is_digit (glyph))
    glyph++;
  return glyph;
}

static inline const GlassGlyph *
glass_glyph_skip_spaces (const GlassGlyph *glyph)
{
  while (glyph->c == ' ')
    glyph++;
  return glyph;
}

gboolean glass_glyph_is_currency_sign (const GlassGlyph *glyph);

/* Whether the ".50" of 3.50 begins at @mark. */
gboolean glass_glyph_starts_cents (const GlassGlyph *mark);

/* Skips digits, and the marks between them. */
const GlassGlyph *glass_glyph_skip_number (const GlassGlyph *glyph);
