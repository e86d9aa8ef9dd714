#include "config.h"

#include "glass-unit-power.h"

#include <glib/gi18n-lib.h>

/* As in "3 m^2". */
#define N_TOKENS_IN_POWER 4

/* The exponent, if the "^" at @index squares or cubes a length's unit; otherwise 0. */
static int
get_exponent (const GlassTokens *tokens, guint index)
{
  if (index < 2 || index + 1 >= tokens->array->len)
    return 0;

  const GlassToken *caret = glass_tokens_get (tokens, index);
  if (!glass_token_is (caret, GLASS_TOKEN_POWER, GLASS_OP_POWER) ||
      caret[-2].kind != GLASS_TOKEN_NUMBER || caret[1].kind != GLASS_TOKEN_NUMBER ||
      (index + 2 < tokens->array->len && caret[2].in_phrase) ||
      !glass_tokens_is_unit_of (tokens, caret - 1, GLASS_DIMENSION_OF (METRE)))
    return 0;

  const char *digits = glass_tokens_get_text (tokens, caret + 1);
  return g_str_equal (digits, "2") || g_str_equal (digits, "3") ? *digits - '0' : 0;
}

static gboolean
is_radius (const GlassToken *number)
{
  return glass_token_is (number - 1, GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY) &&
         glass_token_is (number - 2, GLASS_TOKEN_CONSTANT, GLASS_OP_PI);
}

/* A body mass index has kilograms over a height of 1.something metres. */
static gboolean
is_height (const GlassTokens *tokens, const GlassToken *number)
{
  const char *digits = glass_tokens_get_text (tokens, number);

  return glass_token_is (number - 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE) &&
         number[-2].kind == GLASS_TOKEN_UNIT &&
         g_str_equal (glass_tokens_get_text (tokens, number - 2), "kg") &&
         g_str_equal (glass_tokens_get_text (tokens, number + 1), "m") && digits[0] == '1' &&
         digits[1] != '\0' && !g_ascii_isdigit (digits[1]);
}

/* Whether the "^" at @index is in the first of two squares that are added or subtracted under a
 * square root. */
static gboolean
begins_sides (const GlassTokens *tokens, guint index)
{
  if (index < N_TOKENS_IN_POWER || get_exponent (tokens, index) != 2 ||
      get_exponent (tokens, index + N_TOKENS_IN_POWER + 1) != 2)
    return FALSE;

  const GlassToken *caret = glass_tokens_get (tokens, index);
  return caret[2].kind == GLASS_TOKEN_SIGN && caret[-3].kind == GLASS_TOKEN_OPEN &&
         glass_token_is (caret - 4, GLASS_TOKEN_FUNCTION, GLASS_OP_SQRT);
}

gboolean
glass_unit_power_is_doubtful (const GlassTokens *tokens, guint index)
{
  if (index < N_TOKENS_IN_POWER || get_exponent (tokens, index) == 0)
    return FALSE;

  const GlassToken *number = glass_tokens_get (tokens, index - 2);
  return is_radius (number) || is_height (tokens, number) || begins_sides (tokens, index);
}

void
glass_unit_power_check (GlassTokens *tokens, guint index)
{
  if (!glass_unit_power_is_doubtful (tokens, index))
    return;

  GError *error =
    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, glass_tokens_get (tokens, index)->position,
                       _ ("This power may apply to the number too: write (3 m)^2 or 3 m²"));
  if (error == NULL)
    return;

  GArray *of_length = glass_text_edits_new (), *of_unit = glass_text_edits_new ();
  do {
    const GlassToken *caret = glass_tokens_get (tokens, index);
    const char *superscript = get_exponent (tokens, index) == 2 ? "²" : "³";

    glass_text_edits_add (of_length, glass_text_edit_insert (caret[-2].position, "("));
    glass_text_edits_add (of_length, glass_text_edit_insert (caret[-1].end, ")"));
    glass_text_edits_add (of_unit, (GlassTextEdit){ caret[-1].end, caret[1].end, superscript });
    index += N_TOKENS_IN_POWER + 1;
  } while (get_exponent (tokens, index) != 0 &&
           glass_tokens_get (tokens, index - 3)->kind == GLASS_TOKEN_SIGN);
  glass_error_take_reading (error, of_length);
  glass_error_take_reading (error, of_unit);
}
