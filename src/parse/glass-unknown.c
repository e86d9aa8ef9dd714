#include "config.h"

#include "glass-unknown.h"

#include <glib/gi18n-lib.h>

#include "glass-names.h"

static const GlassWord equals = { "=", GLASS_TOKEN_EQUALS };

gboolean
glass_unknown_is_defined (const GlassTokens *tokens, const char *spelling)
{
  return glass_names_is_parameter (tokens, spelling) ||
         (tokens->names != NULL && glass_names_find (tokens->names, spelling) != NULL);
}

static const GlassWord *
use_unknown (GlassTokens *tokens)
{
  tokens->has_unknown = TRUE;
  return &glass_names_add_bound (tokens, "x")->word;
}

/* Whether what begins at @after could be the second factor of a product. "6 x -7" is a product, but
 * "2x+3" and "2x - 3" are algebra. */
static gboolean
may_be_factor (const GlassGlyph *after)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (after);

  if (is_sign (next->c))
    return next > after && next[1].c != ' ';
  return !(glass_char_acts_on_operand (next->c) && !g_unichar_isdigit (next->c) &&
           next[1].c != 0x221a) &&
         glass_char_get_bracket_step (next->c) >= 0 && next->c != ';' && next->c != '=';
}

static gboolean
scan_letter (Scanner *self)
{
  const GlassGlyph *after = self->next + 1, *unused;
  gboolean may_be_unknown = self->next->c == 'x' && self->source != GLASS_SOURCE_CELL;

  if (glass_char_is_letter (after->c) && glass_word_match (after, &unused) == NULL)
    return FALSE;

  if (follows_operand (self) && may_be_factor (after)) {
    add_word (self, glass_word_for_sign ('*'), after);
    get_previous (self)->is_letter_x = TRUE;
    get_previous (self)->may_be_unknown = may_be_unknown;
  } else if (may_be_unknown && !glass_glyph_is_digit (after) && after->c != '_' &&
             !glass_unknown_is_defined (self->tokens, "x")) {
    add_word (self, use_unknown (self->tokens), after);
  } else if (follows_operand (self) && is_sign (glass_glyph_skip_spaces (after)->c)) {
    GlassTextEdit times = glass_glyphs_replace (self->next, after, "×");

    glass_error_add_reading (refuse (self, after, GLASS_ERROR_AMBIGUOUS,
                                     _ ("“%s” may be a name here: write “×” to multiply")),
                             times);
  } else {
    return FALSE;
  }
  return TRUE;
}

gboolean
glass_unknown_scan (Scanner *self)
{
  if (self->next->c == 'x' || self->next->c == 'X')
    return scan_letter (self);
  if (self->next->c != '=' || self->source == GLASS_SOURCE_CELL)
    return FALSE;

  add_word (self, &equals, self->next + 1);
  self->tokens->has_equals = TRUE;
  return TRUE;
}

static void
ask_about_letter (GlassTokens *tokens, const GlassToken *letter, const char *as_unknown)
{
  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, letter->position,
                                     _ ("This “x” may be the unknown, or a times sign"));

  glass_error_add_reading (error, glass_token_replace (letter, as_unknown));
  glass_error_add_reading (error, glass_token_replace (letter, "×"));
}

/* Beside an unknown, the x of 2x(x + 1) is that unknown too, and the x of 3 x 4 still multiplies.
 * The 2 of 3x2 may be a power that has lost its place. */
static void
settle_letter (GlassTokens *tokens, guint index)
{
  GlassToken *letter = glass_tokens_get (tokens, index);
  const GlassToken *next = index + 1 < tokens->array->len ? letter + 1 : NULL;
  gboolean is_spaced = glass_token_is_spaced (letter);

  if (next != NULL && next->kind == GLASS_TOKEN_NUMBER) {
    if (!glass_token_is_spaced (next))
      ask_about_letter (tokens, letter, "x^");
  } else if (next != NULL && is_spaced && glass_token_starts_operand (next)) {
    ask_about_letter (tokens, letter, "x ×");
  } else {
    letter->kind = GLASS_TOKEN_CONSTANT;
    letter->word = use_unknown (tokens);
    letter->is_letter_x = FALSE;
  }
}

void
glass_unknown_settle (Scanner *self)
{
  GlassTokens *tokens = self->tokens;
  const GlassToken *last = get_previous (self);

  /* A last x may yet get its second factor, but hardly in "y = 2x". */
  if (last == NULL ||
      !(tokens->has_unknown ||
        (last->may_be_unknown && (tokens->has_equals || tokens->has_head))) ||
      glass_unknown_is_defined (tokens, "x"))
    return;

  for (guint i = self->first; i < tokens->array->len; i++)
    if (glass_tokens_get (tokens, i)->may_be_unknown)
      settle_letter (tokens, i);
}
