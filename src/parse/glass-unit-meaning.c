#include "config.h"

#include "glass-unit-meaning.h"

#include <glib/gi18n-lib.h>

#include "glass-dimension-guess.h"

typedef struct {
  const char *symbol;
  const char *second;
  GlassUnitDoubt doubt; /* that the token has to have, if any */
  gboolean needs_hours; /* in the same text */
} Meaning;

static const Meaning meanings[] = {
  { "oz", "fl oz" },
  { "lb", "GBP", GLASS_UNIT_MAY_BE_STERLING },
  { "lb", "lbf" },
  { "MB", "mbar", GLASS_UNIT_MAY_BE_BITS },
  { "m", "min", GLASS_UNIT_MAY_BE_MINUTES, TRUE },
};

/* Spellings that are often meant as another unit of the same kind. That changes the number only
 * beside a third unit, so the calculator asks beside those that such a writer would use. */
static const struct {
  Meaning meaning;
  const char *plain; /* a spelling of the first meaning that is not in doubt */
  const char *beside[8];
} slips[] = {
  { { "kbit", "kB", GLASS_UNIT_MAY_BE_KILOBYTES }, "kbit", { "B", "MB", "GB", "TB" } },
  { { "ML", "mL", GLASS_UNIT_MAY_BE_MILLI },
    "megalitres",
    { "L", "cc", "tsp", "tbsp", "cup", "fl oz", "mL" } },
  { { "Mg", "mg", GLASS_UNIT_MAY_BE_MILLI }, "megagrams", { "g", "mg", "μg", "oz" } },
  { { "Mm", "mm", GLASS_UNIT_MAY_BE_MILLI }, "megametres", { "cm", "mm", "in", "ft" } },
  { { "cal", "kcal", GLASS_UNIT_MAY_BE_FOOD }, "cal", { "kJ" } },
};

static gboolean
has_hours (const GlassTokens *tokens, GlassRange range)
{
  for (guint i = range.first; i < range.end; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);
    gboolean is_day = token->literal == GLASS_LITERAL_DATE ||
                      glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_DATE);

    if (token->kind == GLASS_TOKEN_UNIT ? g_str_equal (glass_tokens_get_text (tokens, token), "h")
                                        : glass_token_is_time (token) && !is_day)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_meaning (const GlassTokens *tokens, const GlassToken *token, const Meaning *meaning)
{
  return token->kind == GLASS_TOKEN_UNIT &&
         (meaning->doubt == GLASS_UNIT_IS_CLEAR || meaning->doubt == token->doubt) &&
         g_str_equal (glass_tokens_get_text (tokens, token), meaning->symbol);
}

static const char *
get_second (const GlassTokens *tokens, const Meaning *meaning)
{
  GlassUnitPart part;

  glass_unit_part_find (&part, meaning->second);

  const char *imperial = glass_unit_part_get_row (part)->imperial;
  return imperial != NULL && tokens->region == GLASS_REGION_IMPERIAL ? imperial : meaning->second;
}

const char *
glass_unit_meaning_get_second (const GlassTokens *tokens, const GlassToken *token)
{
  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (has_meaning (tokens, token, &meanings[i]))
      return get_second (tokens, &meanings[i]);
  return NULL;
}

static void
set_symbol (GlassTokens *tokens, GlassToken *token, const char *symbol)
{
  token->text = tokens->texts->len;
  token->doubt = GLASS_UNIT_IS_CLEAR;
  g_string_append_len (tokens->texts, symbol, (gssize) strlen (symbol) + 1);
}

/* Takes @meaning throughout @range, if the units clash without it and not with it. */
static void
try_meaning (GlassTokens *tokens, GlassRange range, const Meaning *meaning)
{
  GlassToken *first = glass_tokens_get (tokens, range.first);
  GlassToken *end = glass_tokens_get (tokens, range.end);
  GlassToken *token = first;

  while (token < end && !has_meaning (tokens, token, meaning))
    token++;
  if (token == end || (meaning->needs_hours && !has_hours (tokens, range)) ||
      !glass_dimension_guess (tokens, range).has_clash)
    return;

  gsize size = (end - first) * sizeof *first;
  g_autofree GlassToken *before = g_memdup2 (first, size);
  for (; token < end; token++)
    if (has_meaning (tokens, token, meaning))
      set_symbol (tokens, token, get_second (tokens, meaning));
  if (glass_dimension_guess (tokens, range).has_clash)
    memcpy (first, before, size);
}

/* Speeds are quoted both in bits and in bytes, so "100 mb/s" may be either. */
static void
ask_about_speed (GlassTokens *tokens, const GlassToken *token)
{
  const char *bytes = glass_tokens_get_text (tokens, token);
  char bits[] = { *bytes, 'b', 'i', 't', '\0' };
  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, token->position,
                                     _ ("This may be bytes or bits: write %s or %s"), bytes, bits);

  glass_error_add_reading (error, glass_token_replace (token, bytes));
  glass_error_add_reading (error, glass_token_replace (token, bits));
}

/* Whoever writes mb or gb for bytes means bytes by kb too. */
static void
settle_bytes (GlassTokens *tokens, GlassRange range)
{
  gboolean has_bytes = FALSE;

  for (guint i = range.first; i < range.end; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->doubt != GLASS_UNIT_MAY_BE_BITS)
      continue;
    has_bytes = TRUE;
    if (i + 2 < range.end && token[1].in_phrase && token[2].kind == GLASS_TOKEN_UNIT &&
        g_str_equal (glass_tokens_get_text (tokens, token + 2), "s"))
      ask_about_speed (tokens, token);
  }

  for (guint i = range.first; has_bytes && i < range.end; i++)
    if (glass_tokens_get (tokens, i)->doubt == GLASS_UNIT_MAY_BE_KILOBYTES)
      set_symbol (tokens, glass_tokens_get (tokens, i), "kB");
}

static void
ask_about_slip (GlassTokens *tokens, GlassRange range, gsize row)
{
  const GlassToken *doubtful = NULL;
  gboolean matters = FALSE;

  for (guint i = range.end; i-- > range.first;)
    if (has_meaning (tokens, glass_tokens_get (tokens, i), &slips[row].meaning))
      doubtful = glass_tokens_get (tokens, i);

  for (guint i = range.first; doubtful != NULL && i < range.end; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    matters |= token->kind == GLASS_TOKEN_UNIT &&
               g_strv_contains (slips[row].beside, glass_tokens_get_text (tokens, token));
  }
  if (!matters)
    return;

  const char *likely = slips[row].meaning.second, *plain = slips[row].plain;
  GError *error =
    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, doubtful->position,
                       _ ("This unit has two meanings: write %s or %s"), likely, plain);
  glass_error_add_reading (error, glass_token_replace (doubtful, likely));
  glass_error_add_reading (error, glass_token_replace (doubtful, plain));
}

/* Pounds stay in doubt only after "to", and only if the text does not show what is converted. */
static void
settle_pounds (GlassTokens *tokens, GlassRange range)
{
  gboolean has_unknown = FALSE;

  for (guint i = range.first; i < range.end; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);

    has_unknown |= token->kind == GLASS_TOKEN_HELD ||
                   (token->word != NULL &&
                    (token->word->op == GLASS_OP_HELD || token->word->op == GLASS_OP_CALL ||
                     token->kind == GLASS_TOKEN_FUNCTION));
    if (token->doubt == GLASS_UNIT_MAY_BE_STERLING &&
        !(has_unknown && token[-1].kind == GLASS_TOKEN_CONVERT))
      token->doubt = GLASS_UNIT_IS_CLEAR;
  }
}

void
glass_unit_meanings_settle (GlassTokens *tokens, GlassRange range, gboolean may_ask)
{
  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    try_meaning (tokens, range, &meanings[i]);
  settle_bytes (tokens, range);
  settle_pounds (tokens, range);
  for (gsize i = 0; may_ask && i < G_N_ELEMENTS (slips); i++)
    ask_about_slip (tokens, range, i);
}
