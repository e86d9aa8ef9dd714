#include "glass-name-match.h"

#include "glass-names.h"

static const GlassWord *
find_in_function (const GlassName *function, const char *spelling)
{
  for (guint i = 0; i < function->word.max_arguments; i++)
    if (g_str_equal (function->parameters[i].word.spelling, spelling))
      return &function->parameters[i].word;
  return g_str_equal (function->word.spelling, spelling) ? &function->word : NULL;
}

static gboolean
is_name_part (const GlassGlyph *glyph)
{
  return glass_char_is_letter (glyph->c) || glass_glyph_is_digit (glyph) || glyph->c == '_';
}

const GlassWord *
glass_name_match (const GlassTokens *tokens, const GlassGlyph *start, const GlassGlyph **end)
{
  char spelling[GLASS_MAX_SPELLING + 8];
  const GlassWord *longest = NULL;
  gsize length = 0;

  if ((tokens->function == NULL && glass_names_is_empty (tokens->names)) ||
      !glass_char_is_letter (start->c) || tokens->wants_unit)
    return NULL;

  /* Stopping at the longest spelling keeps "1m1m1m…" from taking quadratic time. */
  for (const GlassGlyph *glyph = start; is_name_part (glyph);) {
    for (; is_name_part (glyph) && length < GLASS_MAX_SPELLING; glyph++)
      length += g_unichar_to_utf8 (glyph->c, spelling + length);
    if (length >= GLASS_MAX_SPELLING)
      break;
    spelling[length] = '\0';

    /* "loan 2.5" is not the name "loan 2". */
    if ((glyph->c == '.' || glyph->c == ',') && glass_glyph_is_digit (glyph + 1) &&
        strchr (spelling, ' ') != NULL && glass_glyph_is_digit (glyph - 1))
      break;

    const GlassName *name = glass_names_find (tokens->names, spelling);
    const GlassWord *word =
      tokens->function != NULL ? find_in_function (tokens->function, spelling) : NULL;
    if (word != NULL || name != NULL) {
      longest = word != NULL ? word : &name->word;
      *end = glyph;
    }
    if (glyph->c != ' ' || !glass_names_may_continue (tokens->names, spelling))
      break;
    spelling[length++] = ' ';
    glyph = glass_glyph_skip_spaces (glyph);
  }
  return longest;
}
