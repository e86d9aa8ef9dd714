#pragma once

#include "glass-edit.h"

/* The longest text that is read, in bytes. */
#define GLASS_MAX_TEXT_LENGTH ((gsize) 1 << 20)

/* Characters that keys put into a sum, because they can be read in only one way. */
#define GLASS_CHAR_DECIMAL 0x2396  /* ⎖, the decimal mark in any locale */
#define GLASS_CHAR_EXPONENT 0x23e8 /* ⏨, never the constant e */
#define GLASS_CHAR_E 0x212f        /* ℯ, never an exponent */
#define GLASS_CHAR_HELD 0xfffc     /* stands for an earlier result */

/* The plain form of × and ·. It is not *, since two of those make a power. */
#define GLASS_CHAR_TIMES 0x00d7
/* ÷ is not folded to a slash, which can also be part of a date or of a unit. */
#define GLASS_CHAR_DIVIDE 0x00f7

/* A character in its plain form: any script's digits, spaces, dashes, line ends and full-width
 * forms are ASCII. An array of glyphs ends with one whose character is 0. */
typedef struct {
  gunichar c;
  guint position; /* in the original text, in characters */
} GlassGlyph;

/* Part of an array of glyphs. The glyph at @end can be read, and is never a digit or a letter. */
typedef struct {
  const GlassGlyph *start;
  const GlassGlyph *end;
} GlassSpan;

/* The plain form of @c, or 0 if it is invisible and cannot matter. */
gunichar glass_char_fold (gunichar c);

/* Whether @c can be part of a name. */
gboolean glass_char_is_letter (gunichar c);

/* The ASCII digit or sign that @c is the raised form of, or 0; and the other way round. */
char glass_char_lower_superscript (gunichar c);
gunichar glass_char_raise (char c);
void glass_string_append_raised (GString *text, gint64 number);

/* Whether @text is UTF-8 without NULs, and no longer than @max_length. */
gboolean glass_text_check (const char *text, gsize length, gsize max_length, GError **error);

/* Folds @text, which has been checked. Free with g_free(). */
GlassGlyph *glass_glyphs_new (const char *text, gsize length, gsize *n_glyphs);

/* The edit that puts @text in place of the glyphs from @start up to @end. */
static inline GlassEdit
glass_glyphs_replace (const GlassGlyph *start, const GlassGlyph *end, const char *text)
{
  return (GlassEdit){ start->position, end->position, text };
}

/* The edits that put @text in place of each of the ASCII @characters in @span. */
GArray *glass_span_replace_all (GlassSpan span, const char *characters, const char *text);

GlassSpan glass_span_trim (GlassSpan span);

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
