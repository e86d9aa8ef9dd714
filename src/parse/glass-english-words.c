#include "glass-english-words.h"

#include "glass-radix.h"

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

/* C's bitwise operators. Without a number in another base, these characters more likely separate a
 * list or a table, or mean "about". */
static const GlassWord bit_signs[] = {
  { "&", GLASS_TOKEN_BITWISE, GLASS_OP_AND, "and" },
  { "|", GLASS_TOKEN_BITWISE, GLASS_OP_OR, "or" },
  { "~", GLASS_TOKEN_FUNCTION, GLASS_OP_NOT, "not", 1, 1 },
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

/* Skips the "and" of "1 hour and 30 minutes", which means the same without it. */
static gboolean
skip_and (Scanner *self)
{
  const GlassGlyph *end = follows (self, GLASS_TOKEN_UNIT) ? match (self, "and") : NULL;

  if (end == NULL || !glass_glyph_is_digit (glass_glyph_skip_spaces (end)))
    return FALSE;
  self->next = end;
  return TRUE;
}

static gboolean
has_radix (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++)
    if (glass_radix_starts (glyph) && (glyph == text.start || !glass_glyph_is_digit (glyph - 1)))
      return TRUE;
  return FALSE;
}

static gboolean
scan_bit_sign (Scanner *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (bit_signs); i++) {
    if (self->next->c != (gunichar) *bit_signs[i].spelling)
      continue;

    /* The search runs at most once: if it finds nothing, this character becomes an error. */
    if (!self->is_about_bits && self->tokens->error == NULL)
      self->is_about_bits = has_radix (self->brackets.text);
    if (self->is_about_bits)
      add_word (self, &bit_signs[i], self->next + 1);
    return self->is_about_bits;
  }
  return FALSE;
}

static gboolean
may_be_percentage (const GlassToken *token)
{
  return glass_token_is (token, GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT) ||
         token->kind == GLASS_TOKEN_HELD || glass_token_is_name (token) ||
         glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD);
}

gboolean
glass_english_words_scan (Scanner *self)
{
  const GlassGlyph *end;

  if (self->source == GLASS_SOURCE_CELL)
    return FALSE;
  if (scan_bit_sign (self))
    return TRUE;
  if (!follows_operand (self))
    return FALSE;

  gboolean follows_percentage = may_be_percentage (get_previous (self));

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    const GlassWord *word = &words[i];

    if ((follows_percentage || !word->takes_share) &&
        (end = match (self, word->spelling)) != NULL) {
      add_word (self, word, end);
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
