#include "config.h"

#include "glass-syntax-error.h"

#include <glib/gi18n-lib.h>

void
glass_syntax_error_missing_operand (const GlassTokens *tokens, const GlassToken *before,
                                    const GlassToken *after, guint position, GError **error)
{
  if (after != NULL && before != NULL && before->kind == GLASS_TOKEN_FUNCTION &&
      !glass_token_is_radical (before))
    /* Translators: for a sum such as "rate × 2", in which "rate" was meant as a name. */
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("“%s” is a function, and needs a number in brackets"),
                     before->word->spelling);
  else if (after != NULL)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("A number is missing before “%s”"),
                     after->word != NULL ? glass_word_get_written (after->word)
                                         : glass_tokens_get_text (tokens, after));
  else if (before != NULL)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("A number is missing after “%s”"),
                     glass_word_get_written (before->word));
  else
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("There is nothing to work out"));
}

const char *
glass_syntax_error_describe_leftover (const GlassToken *token)
{
  if (token == NULL)
    return _ ("A closing bracket is missing");
  if (token->kind == GLASS_TOKEN_CLOSE)
    return _ ("This closing bracket has no opening one");
  if (token->kind == GLASS_TOKEN_RANGE)
    return _ ("A range cannot stand here");
  if (token->kind == GLASS_TOKEN_EQUALS)
    return _ ("“=” cannot stand here");
  if (token->kind == GLASS_TOKEN_SEPARATOR)
    return _ ("Only a function can take a list of numbers");
  return _ ("Put brackets round what comes before this");
}

const char *
glass_syntax_error_describe_radix (GlassSpan literal)
{
  gunichar letter = g_unichar_tolower (literal.start[1].c);

  for (const GlassGlyph *glyph = literal.start; glyph < literal.end; glyph++)
    if (glyph->c == '.' || glyph->c == GLASS_CHAR_DECIMAL)
      return _ ("Only a decimal number can have a fraction, and “%s” is in another base");
  if (literal.end - literal.start == 2)
    return _ ("The digits are missing after “%s”");
  return letter == 'x' ? _ ("“%s” is not a number: hexadecimal has the digits 0 to 9 and A to F")
         : letter == 'o' ? _ ("“%s” is not a number: octal has the digits 0 to 7")
                         : _ ("“%s” is not a number: binary has the digits 0 and 1");
}
