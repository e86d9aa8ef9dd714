#include "config.h"

#include "glass-line-comment.h"

#include <glib/gi18n-lib.h>

#include "glass-date.h"
#include "glass-lexicon.h"
#include "glass-line-lead.h"

typedef enum {
  SLASHES_COMMENT,
  SLASHES_DIVIDE,
  SLASHES_EITHER,
} Slashes;

static const GlassGlyph *
find_slashes (const GlassGlyph *glyph, const GlassGlyph *end)
{
  while (glyph + 1 < end && (glyph->c != '/' || glyph[1].c != '/'))
    glyph++;
  return glyph + 1 < end ? glyph : end;
}

/* The letter of 1e3 or 0xFF. */
static gboolean
is_within_number (const GlassGlyph *letter)
{
  if (letter->c == 'e' || letter->c == 'E')
    return glass_glyph_is_digit (letter - 1) &&
           glass_glyph_is_digit (letter + 1 + (letter[1].c == '-' || letter[1].c == '+'));
  return (letter->c == 'x' || letter->c == 'b' || letter->c == 'o') && letter[-1].c == '0' &&
         !glass_glyph_is_digit (letter - 2) && g_unichar_isxdigit (letter[1].c);
}

/* The first word of @text that follows a number with no operator between; or an empty span. */
static GlassSpan
find_word_after_number (GlassSpan text)
{
  gboolean follows_number = FALSE;

  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    if (glass_char_is_letter (glyph->c)) {
      GlassSpan word = { glyph, glass_lexicon_skip_name (glyph) };

      if (follows_number && !is_within_number (glyph))
        return word;
      glyph = MAX (glyph, word.end - 1);
    } else if (glass_span_has_digit ((GlassSpan){ glyph, glyph + 1 })) {
      follows_number = TRUE;
    } else if (glyph->c == ';' || glass_glyph_is_operator (glyph)) {
      follows_number = FALSE;
    }
  }
  return (GlassSpan){ text.end, text.end };
}

/* Whether @text begins with what people note down more often than they divide by: a price, a
 * percentage, a time, a year or a date. */
static gboolean
begins_like_remark (GlassSpan text)
{
  const GlassGlyph *digits_end = glass_glyph_skip_digits (text.start), *end = text.start;

  while (end < text.end && (glass_glyph_is_digit (end) || end->c == '.' || end->c == ','))
    end++;

  const GlassGlyph *next = glass_glyph_skip_spaces (end);
  return next->c == '%' || end->c == ':' || glass_glyph_is_currency_sign (next) ||
         (digits_end == text.start + 4 && glass_date_is_year (text.start)) ||
         (end > text.start && (end->c == '/' || end->c == '-') && glass_glyph_is_digit (end + 1));
}

/* What "//" means before @text, which runs up to any further "//". */
static Slashes
classify (GlassSpan text, const GlassScope *scope, const GlassLocale *locale)
{
  const GlassGlyph *name_end = glass_glyph_match_name (text.start, scope);
  gboolean is_bracketed = text.start->c == '(';

  if (name_end != NULL)
    return name_end >= text.end || glass_glyph_is_operator (glass_glyph_skip_spaces (name_end))
             ? SLASHES_EITHER
             : SLASHES_COMMENT;
  if (is_bracketed && glass_glyph_match_name (text.start + 1, scope) != NULL)
    return SLASHES_DIVIDE;
  if (glass_char_is_letter (text.start->c) || !glass_glyph_starts_amount (text.start))
    return SLASHES_COMMENT;

  GlassSpan word = find_word_after_number (text);
  if (word.start == word.end)
    return begins_like_remark (text) ? SLASHES_EITHER : SLASHES_DIVIDE;

  /* Some words, such as the k of 2k, mean something only after a number. */
  if (!glass_glyph_starts_conversion (word.start) &&
      glass_lead_match_value (word.start, scope) == NULL &&
      glass_words_classify ((GlassSpan){ text.start, word.end }, scope, locale) ==
        GLASS_WORDS_PROSE)
    return SLASHES_COMMENT;
  return is_bracketed ? SLASHES_DIVIDE : SLASHES_EITHER;
}

/* The divisor at the start of @text ends before a conversion, or an operator after a space. */
static const GlassGlyph *
find_divisor_end (GlassSpan text, const GlassScope *scope)
{
  const GlassGlyph *end = glass_glyph_match_name (text.start, scope);

  if (end != NULL)
    return end;
  for (end = text.start; end < text.end; end++)
    if (end->c == ' ' &&
        (glass_glyph_is_operator (end + 1) ||
         (glass_glyph_starts_conversion (end + 1) && glass_lexicon_skip_name (end + 1) < text.end)))
      break;
  return end;
}

void
glass_comment_cut (GlassSpan *text, const GlassScope *scope, const GlassLocale *locale,
                   GError **error)
{
  const GlassGlyph *slashes = find_slashes (text->start, text->end), *counted = text->start;
  int depth = 0;

  for (const GlassGlyph *next; slashes < text->end; slashes = next) {
    next = find_slashes (slashes + 2, text->end);
    for (; counted < slashes; counted++)
      depth += (counted->c == '(') - (counted->c == ')');

    GlassSpan before = glass_span_trim_blanks ((GlassSpan){ text->start, slashes });
    GlassSpan after = glass_span_trim_blanks ((GlassSpan){ slashes + 2, next });
    Slashes meaning =
      before.start == before.end || before.end[-1].c == ':' || after.start == after.end
        ? SLASHES_COMMENT
        : classify (after, scope, locale);

    /* A comment would leave the bracket of "(7 // 2) kg" open. */
    if (meaning == SLASHES_DIVIDE || (depth > 0 && glass_glyph_is_digit (after.start)))
      continue;
    if (meaning == SLASHES_EITHER) {
      glass_set_error (error, GLASS_ERROR_AMBIGUOUS, slashes->position,
                       _ ("Here “//” may divide, or begin a comment"));
      glass_error_add_reading (
        *error, glass_text_edit_insert (after.start->position, "("),
        glass_text_edit_insert (find_divisor_end (after, scope)->position, ")"));
      glass_error_add_reading (*error, glass_text_edit_insert (after.start->position, "“"),
                               glass_text_edit_insert (text->end->position, "”"));
    }
    *text = before;
    return;
  }
}

const GlassGlyph *
glass_line_find_remark (GlassSpan sum, guint position)
{
  const GlassGlyph *start = NULL;

  /* The remark of "$310 (min payment)" begins at its bracket, though "min" is a known word. */
  for (const GlassGlyph *glyph = sum.start + 1; glyph < sum.end && glyph->position <= position;
       glyph++)
    if (glass_glyph_is_blank (glyph - 1) && !glass_glyph_is_blank (glyph) &&
        (start == NULL || glass_glyph_is_digit (glyph) || (start->c != '(' && start->c != '-')))
      start = glyph;

  for (const GlassGlyph *glyph = start; glyph != NULL && glyph < sum.end; glyph++)
    if (glass_glyph_is_currency_sign (glyph) ||
        (glass_glyph_is_operator (glyph) && glyph->c != '-'))
      return NULL;
  return start != NULL && !glass_glyph_is_digit (start) &&
             glass_span_has_digit ((GlassSpan){ sum.start, start })
           ? start
           : NULL;
}

gboolean
glass_line_may_be_note (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++)
    if (glass_glyph_is_currency_sign (glyph) || glyph->c == '=' || glyph->c == '\t' ||
        glass_glyph_starts_cents (glyph) || (glass_glyph_is_operator (glyph) && glyph->c != '-'))
      return FALSE;
  return g_unichar_isupper (text.start->c) && glass_lexicon_skip_name (text.start) < text.end;
}
