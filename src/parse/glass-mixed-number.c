#include "config.h"

#include "glass-mixed-number.h"

#include <glib/gi18n-lib.h>

#include "glass-phrase.h"
#include "glass-price.h"
#include "glass-unit-spelling.h"

/* With three digits, the numerator of "1 100/3" would be a group of the whole number. */
#define MAX_NUMERATOR_DIGITS 2
#define MAX_DIGITS 18
#define MAX_HYPHENATED_DENOMINATOR 64

static guint64
read_digits (GlassSpan digits)
{
  guint64 value = 0;

  for (const GlassGlyph *glyph = digits.start; glyph < digits.end; glyph++)
    value = 10 * value + (glyph->c - '0');
  return value;
}

typedef struct {
  guint64 above;
  guint64 below;
  char glyph[8]; /* the character, if it is written as one; otherwise "" */
} Fraction;

static const GlassGlyph *
match_character (const GlassGlyph *start, Fraction *fraction)
{
  if (start->c < 0x80 || g_unichar_type (start->c) != G_UNICODE_OTHER_NUMBER ||
      glass_glyph_is_digit (glass_glyph_skip_spaces (start + 1)))
    return NULL;

  char character[8] = { 0 };
  g_unichar_to_utf8 (start->c, character);

  g_autofree char *plain = g_utf8_normalize (character, -1, G_NORMALIZE_NFKC);
  g_auto (GStrv) parts = g_strsplit (plain, "⁄", 2);
  if (g_strv_length (parts) != 2 || *parts[1] == '\0')
    return NULL;

  *fraction =
    (Fraction){ g_ascii_strtoull (parts[0], NULL, 10), g_ascii_strtoull (parts[1], NULL, 10) };
  memcpy (fraction->glyph, character, sizeof character);
  return start + 1;
}

/* Matches a fraction with no spaces in it. */
static const GlassGlyph *
match_slashed (const GlassGlyph *start, Fraction *fraction)
{
  GlassSpan above = { start, glass_glyph_skip_digits (start) };

  if (above.end == start || above.end - start > MAX_DIGITS || above.end->c != '/')
    return NULL;

  GlassSpan below = { above.end + 1, glass_glyph_skip_digits (above.end + 1) };
  gboolean runs_on = (is_decimal_mark (below.end->c) && below.end->c != ',' &&
                      glass_glyph_is_digit (below.end + 1)) ||
                     below.end->c == ':' || below.end->c == '^' || below.end->c == '!' ||
                     (below.end->c | 0x20) == 'e' ||
                     glass_char_lower_superscript (below.end->c) != 0;
  if (below.end - below.start > MAX_DIGITS || runs_on || start->c == '0' || below.start->c == '0')
    return NULL;

  *fraction = (Fraction){ read_digits (above), read_digits (below) };
  return below.end > below.start ? below.end : NULL;
}

static gboolean
is_scale_word (const GlassGlyph *glyph)
{
  const GlassGlyph *end;

  return glass_phrase_match (glass_glyph_skip_spaces (glyph), GLASS_PLACE_AFTER_AMOUNT, &end) !=
         NULL;
}

/* Whether the fraction that ends at @end is the divisor of "3/4 ÷ 1/2" or "6 / 1/2". */
static gboolean
is_divisor (const Scanner *self, const GlassGlyph *end)
{
  return get_previous (self) != NULL && minds_lookalikes (self) &&
         glass_token_is (get_previous (self), GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE) &&
         (self->next[-1].c == GLASS_CHAR_DIVIDE || self->next[-1].c == ' ') && end->c != '/' &&
         end->c != ',';
}

static void
ask_about_divisor (Scanner *self, GlassSpan divisor)
{
  GError *error = glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, divisor.start->position,
                                     _ ("This may be a fraction or a division: add brackets"));

  glass_error_add_reading (error, glass_text_edit_insert (divisor.start->position, "("),
                           glass_text_edit_insert (divisor.end->position, ")"));
  glass_error_take_reading (error, glass_span_replace_all (divisor, "/", " / "));
}

/* Whether @fraction, which has no whole number and ends at @end, is one number here. */
static gboolean
takes_lone_fraction (Scanner *self, const Fraction *fraction, const GlassGlyph *end)
{
  if (is_divisor (self, end)) {
    /* 86400 / 60/60 may be spaced carelessly. */
    if (fraction->above >= fraction->below && self->next[-2].c == '/')
      ask_about_divisor (self, (GlassSpan){ self->next, end });
    return TRUE;
  }
  return fraction->above < fraction->below &&
         (follows (self, GLASS_TOKEN_UNIT) ||
          (self->tokens->wants_unit && follows (self, GLASS_TOKEN_CONVERT)) ||
          (is_scale_word (end) &&
           !(self->next > self->brackets.text.start && self->next[-1].c == '/')));
}

static gboolean
is_unit (const GlassGlyph *glyph)
{
  return glyph->c == '"' || glyph->c == '\'' || glyph->c == 0x2033 || glyph->c == 0x201d ||
         glass_unit_match (glyph, GLASS_REGION_NONE, &(GlassUnitMatch){ 0 }) != NULL;
}

/* In the US, 3-1/2 is three and a half. That is sure before a unit, and likely if the other
 * operators have spaces. Returns whether it is sure, and asks if it is likely. */
static gboolean
is_hyphenated (Scanner *self, const GlassGlyph *dash, const Fraction *fraction,
               const GlassGlyph *end)
{
  const GlassGlyph *after = glass_glyph_skip_spaces (end), *start = self->next;
  const GlassWord *next = after > end ? glass_word_for_sign (after->c) : NULL;
  const GlassToken *before = get_previous (self);

  if (!minds_lookalikes (self) || fraction->below > MAX_HYPHENATED_DENOMINATOR ||
      ((fraction->below & (fraction->below - 1)) != 0 && fraction->below != 3) ||
      (before != NULL && glass_token_is_operator (before) && start[-1].c != ' ' &&
       self->tokens->array->len > 1))
    return FALSE;
  if (is_unit (after))
    return TRUE;

  if ((next != NULL && glass_token_kind_is_operator (next->kind)) ||
      (before != NULL && glass_token_is_operator (before) && start[-1].c == ' ')) {
    GError *error = glass_tokens_fail (
      self->tokens, GLASS_ERROR_AMBIGUOUS, dash->position,
      _ ("This dash may join a number and its fraction: take it out, or put spaces round it"));

    glass_error_add_reading (error, glass_glyphs_replace (dash, dash + 1, " "));
    glass_error_add_reading (error, glass_glyphs_replace (dash, dash + 1, " - "));
  }
  return FALSE;
}

/* In "1/2 1/4" an operator is missing; it is not 1 ÷ 2¼. */
static gboolean
is_denominator (const Scanner *self)
{
  const GlassToken *above = get_earlier (self, 1);

  return above != NULL && self->next[-1].c == '/' && above->kind == GLASS_TOKEN_NUMBER &&
         above->literal == GLASS_LITERAL_NUMERAL && !glass_token_is_spaced (above + 1);
}

gboolean
glass_mixed_number_scan (Scanner *self)
{
  GlassSpan whole = { self->next, glass_glyph_skip_digits (self->next) };
  gboolean has_dash = whole.end->c == '-' && whole.end > whole.start;
  const GlassGlyph *start = has_dash ? whole.end + 1 : glass_glyph_skip_spaces (whole.end),
                   *end = NULL;
  Fraction fraction;

  if (whole.end->c == '/') {
    end = match_slashed (self->next, &fraction);
    end = end != NULL && takes_lone_fraction (self, &fraction, end) ? end : NULL;
    whole.end = whole.start;
  } else if (!glass_glyph_is_digit (start)) {
    end = has_dash ? NULL : match_character (start, &fraction);
  } else if (glass_glyph_skip_digits (start) - start <= MAX_NUMERATOR_DIGITS &&
             !is_denominator (self)) {
    end = match_slashed (start, &fraction);
    if (end != NULL && (fraction.above >= fraction.below ||
                        (has_dash && !is_hyphenated (self, whole.end, &fraction, end))))
      end = NULL;
  }
  if (end == NULL || whole.end - whole.start > MAX_DIGITS ||
      (whole.end == whole.start && follows (self, GLASS_TOKEN_NUMBER)))
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);
  if (whole.end > whole.start)
    g_string_printf (text, "%" G_GUINT64_FORMAT "%s", read_digits (whole),
                     *fraction.glyph != '\0' ? "" : " ");
  if (*fraction.glyph != '\0')
    g_string_append (text, fraction.glyph);
  else
    g_string_append_printf (text, "%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, fraction.above,
                            fraction.below);

  g_autofree char *fields =
    g_strdup_printf ("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                     read_digits (whole), fraction.above, fraction.below);
  GlassToken *token = glass_tokens_add_literal (self->tokens, GLASS_LITERAL_FRACTION,
                                                self->next->position, text->str, fields);
  if (self->price != NULL)
    glass_price_attach (self, token);
  self->next = end;
  return TRUE;
}
