#include "glass-prose.h"

static const GlassWord words[] = {
  { "of", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, .takes_share = TRUE },
  { "off", GLASS_TOKEN_PRODUCT, GLASS_OP_SUBTRACT_SHARE, .takes_share = TRUE },
  { "percent", GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT, "%" },
  { "per cent", GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT, "%" },
  { "plus", GLASS_TOKEN_SIGN, GLASS_OP_ADD, "+" },
  { "minus", GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT, "−" },
  { "times", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" },
  { "divided by", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" },
  { "into", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" },
  { "->", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" },
};

static const struct {
  const char *spelling;
  const char *power;
} powers[] = { { "squared", "2" }, { "cubed", "3" } };

/* Where @spelling ends, if it is the next word in any letter case; or NULL. */
static const GlassGlyph *
match (const Scanner *self, const char *spelling)
{
  const GlassGlyph *end = self->next;

  for (; *spelling != '\0'; spelling++, end++)
    if (end->c >= 0x80 || g_ascii_tolower ((char) end->c) != *spelling)
      return NULL;
  return glass_char_is_letter (end[-1].c) && (glass_char_is_letter (end->c) || end->c == '_') ? NULL
                                                                                              : end;
}

/* The "and" of "1 hour and 30 minutes" says no more than the space does. */
static gboolean
skip_and (Scanner *self)
{
  const GlassGlyph *end = follows (self, GLASS_TOKEN_UNIT) ? match (self, "and") : NULL;

  if (end == NULL || !glass_glyph_is_digit (glass_glyph_skip_spaces (end)))
    return FALSE;
  self->next = end;
  return TRUE;
}

gboolean
glass_prose_scan (Scanner *self)
{
  const GlassGlyph *end;

  if (self->source == GLASS_SOURCE_CELL || !follows_operand (self))
    return FALSE;

  gboolean follows_percentage =
    glass_token_is (get_previous (self), GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    const GlassWord *word = &words[i];

    if ((follows_percentage || !word->takes_share) &&
        (end = match (self, word->spelling)) != NULL) {
      glass_tokens_add_word (self->tokens, word, self->next->position);
      self->tokens->wants_unit |= word->kind == GLASS_TOKEN_CONVERT;
      self->next = end;
      return TRUE;
    }
  }

  for (gsize i = 0; i < G_N_ELEMENTS (powers); i++) {
    if ((end = match (self, powers[i].spelling)) != NULL) {
      glass_tokens_add (self->tokens, GLASS_TOKEN_SUPERSCRIPT, self->next->position,
                        powers[i].power);
      self->next = end;
      return TRUE;
    }
  }
  return skip_and (self);
}
