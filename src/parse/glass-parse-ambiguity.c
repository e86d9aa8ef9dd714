#include "config.h"

#include "glass-parse-ambiguity.h"

#include <glib/gi18n-lib.h>

static gboolean
fail (const GlassToken *token, const char *message, GError **error)
{
  glass_set_error (error, GLASS_ERROR_SYNTAX, token->position, "%s", message);
  return FALSE;
}

/* Whether @token comes after one number in brackets and a space, as in (555) 123-4567. */
static gboolean
follows_area_code (const GlassToken *token, guint n_before)
{
  return n_before >= 3 && token[-1].kind == GLASS_TOKEN_CLOSE &&
         token[-1].position + 1 < token->position && token[-2].kind == GLASS_TOKEN_NUMBER &&
         token[-3].kind == GLASS_TOKEN_OPEN &&
         (n_before == 3 || token[-4].kind != GLASS_TOKEN_FUNCTION);
}

/* Adjacent operands are multiplied, except where people mean something else: a list (12 34),
 * a remainder (10 % 3), minutes (45° 30), a longitude (45° E), a mask (12 not 4) or a
 * telephone number. */
gboolean
glass_parse_ambiguity_check_side_by_side (const GlassTokens *tokens, GlassRange range, guint index,
                                          GError **error)
{
  const GlassToken *token = glass_tokens_get (tokens, index);
  const GlassToken *before = token - 1;
  gboolean follows_degrees = glass_token_is (before, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES);

  if (glass_token_is (before, GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT))
    return fail (token, _ ("An operator is missing after “%”; a remainder is “mod”"), error);
  if (glass_token_is_time (before) || glass_token_is_time (token))
    return fail (token, _ ("An operator is missing beside a date or a time"), error);
  if (before->in_phrase || token->kind == GLASS_TOKEN_UNIT ||
      (follows_degrees && glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_E)))
    return fail (token, _ ("An operator is missing beside a unit"), error);
  if (glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_NOT) ||
      (token->kind == GLASS_TOKEN_NUMBER &&
       (before->kind == GLASS_TOKEN_NUMBER || glass_token_is_scale (before) ||
        glass_token_is_name (before) || follows_degrees ||
        follows_area_code (token, index - range.first))))
    return fail (token, _ ("An operator is missing between two numbers"), error);
  return TRUE;
}

/* Whether @rest might be meant as part of an unbracketed argument, as in "sin 2π" and "sin π/2".
 * Another function ends the argument, as in "ln 8 / ln 2". */
static gboolean
may_extend_argument (const GlassTokens *tokens, GlassRange rest)
{
  if (rest.first == rest.end)
    return FALSE;

  const GlassToken *token = glass_tokens_get (tokens, rest.first);
  if (token->kind == GLASS_TOKEN_PRODUCT)
    return rest.first + 1 < rest.end && token[1].kind != GLASS_TOKEN_FUNCTION;
  return token->kind == GLASS_TOKEN_POWER ||
         (glass_token_starts_operand (token) && token->kind != GLASS_TOKEN_FUNCTION);
}

/* The last token of the product that continues into @rest, stopping before any further function. */
static const GlassToken *
find_end_of_product (const GlassTokens *tokens, GlassRange rest)
{
  for (; may_extend_argument (tokens, rest) ||
         (rest.first < rest.end && !glass_tokens_follows_operand (tokens, rest.first)) ||
         (rest.first < rest.end && glass_token_is_postfix (glass_tokens_get (tokens, rest.first)));
       rest.first++)
    if (glass_tokens_get (tokens, rest.first)->kind == GLASS_TOKEN_OPEN)
      rest.first = glass_tokens_find_close (tokens, rest.first, rest);
  return glass_tokens_get (tokens, rest.first - 1);
}

static void
add_call_reading (GError *error, const GlassToken *function, const GlassToken *last)
{
  glass_error_add_reading (error, { function->end, function[1].position, "(" },
                           glass_text_edit_insert (last->end, ")"));
}

/* Adds the reading of a function as an infix operator: "12 gcd 18" is gcd(12; 18), and "5 EXP 3" is
 * 5000 on a pocket calculator. */
static void
add_infix_reading (GError *error, const GlassToken *function, const GlassToken *last)
{
  GlassTextEdit between = { function[-1].end, function[1].position, "e" };
  g_autofree char *opening = g_strconcat (function->word->spelling, "(", NULL);

  if (!glass_word_takes_any_number (function->word)) {
    glass_error_add_reading (error, between);
  } else {
    between.text = "; ";
    glass_error_add_reading (error, glass_text_edit_insert (function[-1].position, opening),
                             between, glass_text_edit_insert (last->end, ")"));
  }
}

/* Adds the reading of log5(25) as log(25; 5). @rest begins at the opening bracket. */
static void
add_base_reading (GError *error, const GlassTokens *tokens, const GlassToken *function,
                  GlassRange rest)
{
  const GlassToken *close =
    glass_tokens_get (tokens, glass_tokens_find_close (tokens, rest.first, rest));

  if (function[1].kind != GLASS_TOKEN_NUMBER || close->kind != GLASS_TOKEN_CLOSE)
    return;

  g_autofree char *base = g_strconcat ("; ", glass_tokens_get_text (tokens, function + 1), NULL);
  glass_error_add_reading (error, { function->end, function[2].position, "" },
                           glass_text_edit_insert (close->position, base));
}

gboolean
glass_parse_ambiguity_check_bare_argument (const GlassTokens *tokens, const GlassToken *function,
                                           GlassRange argument, guint end, GError **error)
{
  GlassRange rest = { argument.end, end };
  const GlassToken *last = glass_tokens_get (tokens, argument.end - 1);
  gboolean takes_list = glass_word_takes_any_number (function->word);
  gboolean may_be_infix = (takes_list || function->word->op == GLASS_OP_EXP) &&
                          function > glass_tokens_get (tokens, 0) &&
                          function[-1].kind == GLASS_TOKEN_NUMBER;
  GError *question = NULL;

  if (glass_token_is_radical (function) ||
      !(takes_list || may_be_infix || may_extend_argument (tokens, rest)))
    return TRUE;

  glass_set_error (&question, GLASS_ERROR_AMBIGUOUS, function->position,
                   _ ("Put brackets round what %s applies to"),
                   glass_word_get_written (function->word));
  if (may_be_infix)
    add_infix_reading (question, function, last);
  if (function->word->op == GLASS_OP_LOG && rest.first < rest.end && last == function + 1 &&
      last[1].kind == GLASS_TOKEN_OPEN)
    add_base_reading (question, tokens, function, rest);
  add_call_reading (question, function, find_end_of_product (tokens, rest));
  add_call_reading (question, function, last);
  g_propagate_error (error, question);
  return FALSE;
}

void
glass_parse_ambiguity_ask_about_share (const GlassTokens *tokens, GlassRange product,
                                       const GlassToken *percentage, const GlassToken *word,
                                       GError **error)
{
  guint start = glass_tokens_get (tokens, product.first)->position;
  GlassTextEdit closing =
    glass_text_edit_insert (glass_tokens_get (tokens, product.end - 1)->end, ")");
  GError *question = NULL;

  glass_set_error (&question, GLASS_ERROR_AMBIGUOUS, word->position,
                   _ ("Put brackets round what comes before this"));
  if (percentage->kind == GLASS_TOKEN_SIGN && word->word->op != GLASS_OP_MULTIPLY) {
    /* "−20% off" states the reduction twice, so the likelier reading drops the minus. */
    glass_error_add_reading (question, glass_token_replace (percentage, ""));
    glass_error_add_reading (question, glass_text_edit_insert (percentage->end, "("), closing);
  } else {
    glass_error_add_reading (question, glass_text_edit_insert (percentage->position, "("), closing);
    glass_error_add_reading (
      question, glass_text_edit_insert (start, word->word->op == GLASS_OP_MULTIPLY ? "(" : "(1 - "),
      (GlassTextEdit){ word[-1].end, word->end, ") ×" });
  }
  g_propagate_error (error, question);
}

gboolean
glass_parse_ambiguity_check_part (const GlassTokens *tokens, const GlassToken *number,
                                  gboolean has_unit, GError **error)
{
  if (glass_token_is_time (number))
    return fail (number, _ ("An operator is missing beside a date or a time"), error);
  if (!has_unit)
    return fail (number, _ ("This number needs a unit, or “^” before it if it is a power"), error);

  /* "3 m 4 m" is a list, or the sides of a room. */
  if (number[-1].kind == GLASS_TOKEN_UNIT && number[-2].kind == GLASS_TOKEN_NUMBER &&
      g_str_equal (glass_tokens_get_text (tokens, number - 1),
                   glass_tokens_get_text (tokens, number + 1)))
    return fail (number, _ ("An operator is missing between two numbers"), error);
  return TRUE;
}

gboolean
glass_parse_ambiguity_check_polar (const GlassTokens *tokens, const GlassToken *sign,
                                   GlassRange rest, GError **error)
{
  const GlassToken *last = glass_tokens_get (tokens, rest.first - 1);

  /* An angle ends with its mark or its unit, and where another polar number follows. */
  if (!may_extend_argument (tokens, rest) || last->in_phrase || last->kind == GLASS_TOKEN_POSTFIX ||
      last->kind == GLASS_TOKEN_CLOSE ||
      (rest.first + 2 < rest.end && glass_token_is (last + 3, GLASS_TOKEN_PRODUCT, GLASS_OP_POLAR)))
    return TRUE;

  GError *question = NULL;
  glass_set_error (&question, GLASS_ERROR_AMBIGUOUS, sign->position,
                   _ ("Put brackets round what %s applies to"), sign->word->spelling);
  add_call_reading (question, sign, find_end_of_product (tokens, rest));
  add_call_reading (question, sign, last);
  g_propagate_error (error, question);
  return FALSE;
}
