#include "glass-question.h"

/* A plus sign changes nothing, and so keeps the words in the text. */
static const GlassWord what_percent = { "what % of ", GLASS_TOKEN_SIGN, GLASS_OP_ADD };
static const GlassWord is_part = { "is", GLASS_TOKEN_LOOSE, GLASS_OP_PERCENT_IN };
static const GlassWord is_share = { "is", GLASS_TOKEN_LOOSE, GLASS_OP_DIVIDE };
static const GlassWord of_what = { "of what", GLASS_TOKEN_POSTFIX, GLASS_OP_AS_PERCENTAGE };

static gboolean
has_later (const Scanner *self, const char *words, gboolean at_end)
{
  for (const GlassGlyph *glyph = self->next + 1; glyph < self->end; glyph++) {
    const GlassGlyph *end = glyph[-1].c == ' ' ? glass_spelling_match (words, glyph) : NULL;

    if (end != NULL && (at_end ? end == self->end : end < self->end))
      return TRUE;
  }
  return FALSE;
}

static const GlassGlyph *
match_opening (const Scanner *self)
{
  static const char *const spellings[] = { "what % of", "what percent of", "what percentage of" };
  const GlassGlyph *end = NULL;

  for (gsize i = 0; end == NULL && i < G_N_ELEMENTS (spellings); i++)
    end = glass_spelling_match (spellings[i], self->next);
  return end;
}

gboolean
glass_question_scan (Scanner *self)
{
  const GlassWord *word = NULL;
  const GlassGlyph *end;

  if (get_previous (self) == NULL) {
    end = match_opening (self);
    word = end != NULL && has_later (self, "is ", FALSE) ? &what_percent : NULL;
  } else if (self->question == &is_share) {
    end = glass_spelling_match (of_what.spelling, self->next);
    word = end == self->end ? &of_what : NULL;
  } else if ((end = glass_spelling_match ("is", self->next)) != NULL && follows_operand (self)) {
    if (self->question == &what_percent)
      word = &is_part;
    else if (self->question == NULL && self->tokens->error == NULL &&
             has_later (self, of_what.spelling, TRUE))
      word = &is_share;
  }

  if (word == NULL || self->source == GLASS_SOURCE_CELL)
    return FALSE;
  self->question = word;
  add_word (self, word, end);
  return TRUE;
}
