/* phrase = [ part ] { [ "×" | "÷" ] part | "÷" "(" phrase ")" }
 * part   = unit [ superscript | "^" power ]
 * power  = [ "−" ] digits | "(" [ "−" ] digits ")"
 */

#include "config.h"

#include "glass-unit-phrase.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const GlassTokens *tokens;
  GlassRange *rest;
  GlassUnit *unit;
  GError **error;
} Phrase;

static const GlassToken *
peek (const Phrase *self, guint ahead, GlassTokenKind kind)
{
  guint index = self->rest->first + ahead;

  return index < self->rest->end && glass_tokens_get (self->tokens, index)->kind == kind
           ? glass_tokens_get (self->tokens, index)
           : NULL;
}

static const GlassToken *
accept (Phrase *self, GlassTokenKind kind)
{
  const GlassToken *token = peek (self, 0, kind);

  self->rest->first += token != NULL;
  return token;
}

static gboolean
fail (Phrase *self, GlassError code, const char *message)
{
  guint position = glass_tokens_get (self->tokens, self->rest->first - 1)->position;

  glass_set_error (self->error, code, position, "%s", message);
  return FALSE;
}

/* The closing bracket may be missing at the end, as the expression may still be being typed. */
static gboolean
close_bracket (Phrase *self)
{
  return accept (self, GLASS_TOKEN_CLOSE) || self->rest->first == self->rest->end;
}

static gboolean
read_power (Phrase *self, gint64 *power)
{
  const GlassToken *digits = accept (self, GLASS_TOKEN_SUPERSCRIPT);
  const GlassToken *sign = NULL;

  *power = 1;
  if (digits == NULL && accept (self, GLASS_TOKEN_POWER) == NULL)
    return TRUE;

  if (digits == NULL) {
    if (glass_tokens_get (self->tokens, self->rest->first - 1)->word->op != GLASS_OP_POWER)
      return FALSE;

    gboolean bracketed = accept (self, GLASS_TOKEN_OPEN) != NULL;
    sign = accept (self, GLASS_TOKEN_SIGN);
    digits = accept (self, GLASS_TOKEN_NUMBER);
    if (digits == NULL || digits->price != GLASS_PRICE_NONE || (bracketed && !close_bracket (self)))
      return FALSE;
  }

  if (!g_ascii_string_to_signed (glass_tokens_get_text (self->tokens, digits), 10,
                                 -GLASS_MAX_UNIT_POWER, GLASS_MAX_UNIT_POWER, power, NULL))
    return FALSE;
  *power *= sign != NULL && sign->word->op == GLASS_OP_SUBTRACT ? -1 : 1;
  return TRUE;
}

static gboolean
read_part (Phrase *self, int sign)
{
  GlassUnitPart part;
  gint64 power;

  glass_unit_part_find (&part,
                        glass_tokens_get_text (self->tokens, accept (self, GLASS_TOKEN_UNIT)));
  if (!read_power (self, &power))
    return fail (self, GLASS_ERROR_DIMENSION, _ ("A unit can only have a small, whole power"));
  return glass_unit_multiply (self->unit, part, sign * power) ||
         fail (self, GLASS_ERROR_LIMIT, _ ("The unit has too many parts"));
}

/* Reports J/kg K as ambiguous: most people mean J/(kg K). @part is the K, which has been parsed. */
static gboolean
ask_about_divisor (Phrase *self, const GlassToken *slash, const GlassToken *part)
{
  const GlassToken *before = part - (part[-1].kind == GLASS_TOKEN_PRODUCT ? 2 : 1);

  fail (self, GLASS_ERROR_AMBIGUOUS, _ ("Put brackets round the units after “/”"));
  if (self->error == NULL)
    return FALSE;

  const GlassToken *last = glass_tokens_get (self->tokens, self->rest->first - 1);
  for (guint i = self->rest->first;
       i < self->rest->end && last[1].in_phrase &&
       !glass_token_is (last + 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);
       i++)
    last++;
  glass_error_add_reading (*self->error, glass_text_edit_insert (slash[1].position, "("),
                           glass_text_edit_insert (last->end, ")"));
  glass_error_add_reading (*self->error, { before->end, part->position, " × 1 " });
  return FALSE;
}

/* @sign is -1 in the brackets after a ÷. */
static gboolean
read_parts (Phrase *self, int sign)
{
  const GlassToken *slash = NULL; /* set if the previous part followed a division sign */

  if (peek (self, 0, GLASS_TOKEN_UNIT) != NULL && !read_part (self, sign))
    return FALSE;

  for (;;) {
    const GlassToken *joint = peek (self, 0, GLASS_TOKEN_PRODUCT);
    gboolean divides = joint != NULL && joint->word->op == GLASS_OP_DIVIDE;

    if (joint != NULL && !divides && joint->word->op != GLASS_OP_MULTIPLY)
      return TRUE;

    const GlassToken *part = peek (self, joint != NULL, GLASS_TOKEN_UNIT);
    if (part != NULL) {
      self->rest->first += joint != NULL;
      if (!read_part (self, divides ? -sign : sign))
        return FALSE;
    } else if (divides && sign > 0 && peek (self, 1, GLASS_TOKEN_OPEN) &&
               peek (self, 2, GLASS_TOKEN_UNIT)) {
      self->rest->first += 2;
      if (!read_parts (self, -1))
        return FALSE;
      if (!close_bracket (self))
        return fail (self, GLASS_ERROR_SYNTAX, _ ("A closing bracket is missing"));
    } else {
      return TRUE;
    }

    if (slash != NULL && !divides)
      return ask_about_divisor (self, slash, part);
    slash = divides ? joint : NULL;
  }
}

gboolean
glass_unit_phrase_begins (const GlassTokens *tokens, GlassRange range)
{
  Phrase self = { tokens, &range };
  const GlassToken *slash = peek (&self, 0, GLASS_TOKEN_PRODUCT);

  if (slash == NULL)
    return peek (&self, 0, GLASS_TOKEN_UNIT) != NULL;
  return range.first > 0 && slash->word->op == GLASS_OP_DIVIDE &&
         (slash[-1].kind == GLASS_TOKEN_CONVERT || slash[-1].price != GLASS_PRICE_NONE ||
          glass_token_is_noun (slash - 1)) &&
         peek (&self, peek (&self, 1, GLASS_TOKEN_OPEN) != NULL ? 2 : 1, GLASS_TOKEN_UNIT) != NULL;
}

gboolean
glass_unit_phrase_read (const GlassTokens *tokens, GlassRange *range, GlassUnit *unit,
                        GError **error)
{
  *unit = (GlassUnit){ 0 };
  return read_parts (&(Phrase){ tokens, range, unit, error }, 1);
}

void
glass_unit_phrases_mark (GlassTokens *tokens, GlassRange range)
{
  while (range.first < range.end) {
    guint start = range.first;
    GlassUnit unit;

    if (!glass_unit_phrase_begins (tokens, range)) {
      range.first++;
      continue;
    }

    glass_unit_phrase_read (tokens, &range, &unit, NULL);
    for (guint i = start; i < range.first; i++)
      glass_tokens_get (tokens, i)->in_phrase = TRUE;
  }
}
