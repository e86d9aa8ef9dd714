#include "glass-readings.h"

#include "glass-partial-parse.h"
#include "glass-reader.h"

/* The most bytes to reparse for one reading. A column with a remark in every cell needs one pass
 * for each cell. */
#define MAX_REREAD (1 << 18)

typedef struct {
  gboolean is_typed;
  const GlassLocale *locale;
  const GlassNames *names;
} Context;

static GError *
find_error (const Context *self, const char *text)
{
  GError *error = NULL;

  if (self->is_typed) {
    g_autoptr (GlassPartialParse) partial =
      glass_partial_parse_new_with_names (text, self->locale, TRUE, self->names);

    return glass_partial_parse_is_curve (partial, text, self->locale)
             ? NULL
             : g_steal_pointer (&partial->error);
  }

  G_GNUC_UNUSED g_autoptr (GlassPaste) paste =
    glass_paste_read (text, strlen (text), self->locale,
                      GLASS_READ_HAS_ANSWER | GLASS_READ_MAY_CARRY_ON, self->names, &error);
  return error;
}

/* Applies reading number @choice of @error, and makes the same choice for any further ambiguities.
 * Returns NULL if the resulting text is invalid. */
static char *
complete (const Context *self, const GError *error, const char *text, guint choice)
{
  g_autofree char *reading = g_strdup (text);
  g_autoptr (GError) next = g_error_copy (error);

  for (gsize n_read = 0; next != NULL && n_read < MAX_REREAD; n_read += strlen (reading) + 1) {
    const GPtrArray *readings = glass_error_get_readings (next);

    if (readings == NULL)
      return NULL;

    g_autofree char *before = reading;
    reading = glass_text_edits_apply (readings->pdata[MIN (choice, readings->len - 1)], before);
    g_error_free (next);
    next = find_error (self, reading);
  }
  return next == NULL ? g_steal_pointer (&reading) : NULL;
}

/* In 300 K + 10 °C, either operand may be a temperature difference. @error is at the operator. */
static void
add_temperature_readings (GError *error, const GlassTokens *tokens)
{
  guint index = glass_tokens_count_before (tokens, glass_error_get_position (error));

  if (index == 0 || index + 1 >= tokens->array->len)
    return;

  const GlassToken *sign = glass_tokens_get (tokens, index);
  const GlassToken *units[] = { sign + MIN (2, tokens->array->len - 1 - index), sign - 1 };
  gsize n_differences = sign->kind == GLASS_TOKEN_SIGN ? G_N_ELEMENTS (units) : 0;

  /* In 20 °C − 293 K, the kelvins are either a difference or a second temperature. */
  if (glass_token_is (sign, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT)) {
    glass_error_add_reading (error, glass_text_edit_insert (sign[1].position, "("),
                             glass_text_edit_insert (units[0]->end, " to °C)"));
    n_differences = units[0]->kind == GLASS_TOKEN_UNIT;
  }

  for (gsize i = 0; i < n_differences; i++) {
    if (units[i]->kind == GLASS_TOKEN_UNIT) {
      g_autofree char *difference =
        g_strconcat ("Δ", glass_tokens_get_text (tokens, units[i]), NULL);

      glass_error_add_reading (error, glass_token_replace (units[i], difference));
    } else {
      /* A name has no unit token to change, but subtracting a temperature gives a difference. */
      glass_error_add_reading (
        error, glass_text_edit_insert (sign->position, i == 0 ? "- 0 °C " : "- 0 K "));
    }
  }
}

/* Combined with a length, rpm may mean rad/s or Hz. Returns FALSE if the text has no rpm. */
static gboolean
add_rotation_readings (GError *error, const GlassTokens *tokens)
{
  static const char *const endings[] = { " to rad/s)", " to Hz)" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autoptr (GArray) edits = glass_text_edits_new ();

    for (guint j = 1; j < tokens->array->len; j++) {
      const GlassToken *unit = glass_tokens_get (tokens, j);

      if (unit->kind == GLASS_TOKEN_UNIT && unit[-1].kind == GLASS_TOKEN_NUMBER &&
          g_str_equal (glass_tokens_get_text (tokens, unit), "rpm")) {
        glass_text_edits_add (edits, glass_text_edit_insert (unit[-1].position, "("));
        glass_text_edits_add (edits, glass_text_edit_insert (unit->end, endings[i]));
      }
    }
    if (edits->len == 0)
      return FALSE;
    glass_error_take_reading (error, g_steal_pointer (&edits));
  }
  return TRUE;
}

/* In 90 min × $40, the price is for an hour or for a minute. Returns FALSE if the text has no price
 * without a unit, or no unit. */
static gboolean
add_price_readings (GError *error, const GlassTokens *tokens)
{
  static const char *const usual[] = { "h", "kg", "L", "m" };
  const GlassToken *price = NULL;
  const char *symbol = NULL;
  GlassUnitPart part, larger;

  for (guint i = 0; i < tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->price != GLASS_PRICE_NONE && (i + 1 == tokens->array->len || !token[1].in_phrase))
      price = price != NULL ? price : token;
    else if (token->kind == GLASS_TOKEN_UNIT && symbol == NULL)
      symbol = glass_tokens_get_text (tokens, token);
  }
  if (price == NULL || symbol == NULL || !glass_unit_part_find (&part, symbol))
    return FALSE;

  for (gsize i = 0; i <= G_N_ELEMENTS (usual); i++) {
    const char *unit = i < G_N_ELEMENTS (usual) ? usual[i] : symbol;
    g_autofree char *per = g_strconcat ("/", unit, NULL);

    if (glass_unit_part_find (&larger, unit) &&
        glass_unit_part_get_row (larger)->measure == glass_unit_part_get_row (part)->measure)
      glass_error_add_reading (error, glass_text_edit_insert (price->end, per));
  }
  return TRUE;
}

GStrv
glass_readings_list (const GError *error, const char *text, gboolean is_typed,
                     const GlassLocale *locale, const GlassNames *names)
{
  Context context = { is_typed, locale, names };

  if (!g_error_matches (error, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS))
    return NULL;

  g_autoptr (GError) question = g_error_copy (error);
  /* Errors from the engine have no readings, because it never sees the text. Add them here. */
  if (glass_error_get_readings (question) == NULL) {
    g_autoptr (GlassTokens) tokens = glass_scan_typed (text, locale, names);

    if (!add_rotation_readings (question, tokens) && !add_price_readings (question, tokens))
      add_temperature_readings (question, tokens);
  }

  const GPtrArray *edits = glass_error_get_readings (question);
  GStrv readings = g_new0 (char *, GLASS_MAX_READINGS + 1);
  for (guint i = 0, count = 0; edits != NULL && i < MIN (edits->len, GLASS_MAX_READINGS); i++) {
    g_autofree char *reading = complete (&context, question, text, i);

    if (reading != NULL && !g_strv_contains ((const char **) readings, reading))
      readings[count++] = g_steal_pointer (&reading);
  }
  return readings;
}

static gboolean
takes_angle (const GlassToken *token)
{
  return token->kind == GLASS_TOKEN_FUNCTION &&
         glass_op_has_flag (token->word->op, GLASS_OP_TAKES_ANGLE);
}

/* Whether @argument contains π and has no explicit unit. */
static gboolean
looks_like_radians (const GlassTokens *tokens, GlassRange argument)
{
  gboolean has_pi = FALSE;

  for (guint i = argument.first; i < argument.end; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->in_phrase || glass_token_is (token, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES))
      return FALSE;
    has_pi |= glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_PI);
  }
  return has_pi;
}

char *
glass_readings_in_radians (const char *text, const GlassTokens *tokens)
{
  g_autoptr (GArray) edits = glass_text_edits_new ();
  GlassRange all = glass_tokens_get_range (tokens);

  for (guint i = 0; i + 1 < all.end; i++) {
    const GlassToken *function = glass_tokens_get (tokens, i);

    if (!takes_angle (function))
      continue;

    gboolean is_bracketed = function[1].kind == GLASS_TOKEN_OPEN;
    GlassRange argument = { i + 1, 1 + (is_bracketed ? glass_tokens_find_close (tokens, i + 1, all)
                                                     : i + 1) };
    if (looks_like_radians (tokens, argument)) {
      g_autofree char *closing = g_strnfill (glass_tokens_count_open (tokens, argument), ')');
      g_autofree char *ending = g_strconcat (closing, " rad)", NULL);

      glass_text_edits_add (edits, (GlassTextEdit){ function->end, function[1].position, "(" });
      glass_text_edits_add (
        edits, glass_text_edit_insert (glass_tokens_get (tokens, argument.end - 1)->end, ending));
    }
    i = argument.end - 1;
  }
  return edits->len > 0 ? glass_text_edits_apply (edits, text) : NULL;
}

char *
glass_readings_share_first (const char *text, const GlassTokens *tokens)
{
  guint first = tokens->has_head;
  int depth = 0;

  for (guint i = first; i + 4 < tokens->array->len && !tokens->has_equals; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    depth += (token->kind == GLASS_TOKEN_OPEN) - (token->kind == GLASS_TOKEN_CLOSE);
    if (depth == 0 && token->kind == GLASS_TOKEN_SIGN && glass_tokens_follows_operand (tokens, i) &&
        glass_token_is (token + 2, GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT) &&
        token[3].kind == GLASS_TOKEN_PRODUCT && !token[3].word->takes_share) {
      g_autoptr (GArray) edits = glass_text_edits_new ();

      glass_text_edits_add (
        edits, glass_text_edit_insert (glass_tokens_get (tokens, first)->position, "("));
      glass_text_edits_add (edits, glass_text_edit_insert (token[2].end, ")"));
      return glass_text_edits_apply (edits, text);
    }
  }
  return NULL;
}
