#include "config.h"

#include "glass-clock-ambiguity.h"

#include <glib/gi18n-lib.h>

/* In km. */
#define MAX_RACE 100

/* How many parts a clock has; 0 for any other token. */
static guint
count_parts (const GlassTokens *tokens, const GlassToken *token)
{
  if (token->literal != GLASS_LITERAL_CLOCK)
    return 0;

  const char *text = glass_tokens_get_text (tokens, token);
  return strchr (text, ':') == strrchr (text, ':') ? 2 : 3;
}

gboolean
glass_clock_is_in_minutes (const GlassTokens *tokens, const GlassToken *clock,
                           const GlassToken *end)
{
  return count_parts (tokens, clock) == 2 &&
         (strchr (glass_tokens_get_text (tokens, clock), '.') != NULL ||
          (clock + 2 < end && glass_token_is (clock + 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE) &&
           glass_tokens_is_unit_of (tokens, clock + 2, GLASS_DIMENSION_OF (METRE))));
}

/* Whether nothing says if the clock at @token is hours and minutes, or minutes and seconds. */
static gboolean
is_bare (const GlassTokens *tokens, const GlassToken *token, const GlassToken *end)
{
  return count_parts (tokens, token) == 2 && !glass_clock_is_in_minutes (tokens, token, end) &&
         (token + 1 == end || token[1].kind != GLASS_TOKEN_UNIT);
}

/* What the rest of a text says about a clock such as 25:30. */
typedef struct {
  gboolean has_seconds;
  gboolean has_minutes;
  gboolean has_length;
  double distance; /* the greatest in km or miles, or a small one in another unit; 0 for none */
} Clues;

static Clues
find_clues (const GlassTokens *tokens, const GlassToken *first, const GlassToken *end)
{
  Clues clues = { 0 };

  for (const GlassToken *token = first; token < end; token++) {
    const char *text = glass_tokens_get_text (tokens, token);

    if (token->literal == GLASS_LITERAL_CLOCK)
      clues.has_seconds |= count_parts (tokens, token) == 3 ||
                           glass_clock_is_in_minutes (tokens, token, end) ||
                           (token + 1 < end && token[1].kind == GLASS_TOKEN_UNIT &&
                            g_str_equal (glass_tokens_get_text (tokens, token + 1), "min"));
    if (token == first || token->kind != GLASS_TOKEN_UNIT)
      continue;

    clues.has_length |= glass_tokens_is_unit_of (tokens, token, GLASS_DIMENSION_OF (METRE));

    /* "3:45 to s" may be a song, but "17:40 − 9:15 to s" is not. */
    clues.has_seconds |=
      g_str_equal (text, "s") && (token[-1].kind == GLASS_TOKEN_NUMBER || token - first == 2);
    if (token[-1].kind != GLASS_TOKEN_NUMBER)
      continue;

    clues.has_minutes |= g_str_equal (text, "min");
    if (glass_tokens_is_unit_of (tokens, token, GLASS_DIMENSION_OF (METRE)) &&
        !(token + 1 < end && token[1].in_phrase))
      clues.distance = MAX (
        clues.distance, g_str_equal (text, "km") || g_str_equal (text, "mi")
                          ? g_ascii_strtod (glass_tokens_get_text (tokens, token - 1), NULL) + 0.1
                          : 0.1);
  }
  return clues;
}

static double
get_hours (const GlassTokens *tokens, const GlassToken *clock)
{
  char *minutes;
  double hours = g_ascii_strtod (glass_tokens_get_fields (tokens, clock), &minutes);

  return hours + g_ascii_strtod (minutes, NULL) / 60;
}

static gboolean
is_clock (const GlassToken *token)
{
  return token->literal == GLASS_LITERAL_CLOCK || token->literal == GLASS_LITERAL_TIME;
}

/* A timesheet has 9:00-17:30 and 9am - 5pm for spans. */
static void
check_dash (GlassTokens *tokens, const GlassToken *clock)
{
  const GlassToken *dash = clock + 1, *later = clock + 2;
  gboolean has_halves =
    clock->literal == GLASS_LITERAL_TIME && later->literal == GLASS_LITERAL_TIME;

  if (!glass_token_is (dash, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT) ||
      (!has_halves && (glass_token_is_spaced (dash) || glass_token_is_spaced (later))) ||
      get_hours (tokens, later) <= get_hours (tokens, clock) || get_hours (tokens, later) > 24)
    return;

  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, dash->position,
                                     _ ("This dash may mean “to”, or may subtract"));
  g_autofree char *reversed = g_strdup_printf ("%s to %s", glass_tokens_get_text (tokens, later),
                                               glass_tokens_get_text (tokens, clock));

  glass_error_add_reading (error, { clock->end, later->position, " to " });
  if (has_halves)
    glass_error_add_reading (error, { clock->position, later->end, reversed });
  else
    glass_error_add_reading (error, glass_token_replace (dash, " - "));
}

/* "9:00 to 5:30" is more likely a working day than 20½ hours. "9:00 to 05:30" is not. */
static void
check_span (GlassTokens *tokens, const GlassToken *start)
{
  const GlassToken *end = start + 2;

  if (start[1].kind != GLASS_TOKEN_CONVERT || end->literal != GLASS_LITERAL_CLOCK ||
      *glass_tokens_get_text (tokens, end) == '0' || get_hours (tokens, start) >= 13 ||
      get_hours (tokens, end) >= MIN (get_hours (tokens, start), 10))
    return;

  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, end->position,
                                     _ ("“%s” may be in the afternoon or the next morning"),
                                     glass_tokens_get_text (tokens, end));
  glass_error_add_reading (error, glass_text_edit_insert (end->end, " pm"));
  glass_error_add_reading (error, glass_text_edit_insert (end->end, " am"));
}

/* A runner's 10k is kilometres, which is likely in a text with a length or a short time. */
static void
check_thousand (GlassTokens *tokens, const GlassToken *k, const GlassToken *end, const Clues *clues)
{
  if (!g_str_equal (k->word->spelling, "k") || tokens->currency != NULL ||
      (k + 1 < end && k[1].kind == GLASS_TOKEN_UNIT) ||
      g_ascii_strtod (glass_tokens_get_text (tokens, k - 1), NULL) > MAX_RACE ||
      !(tokens->has_times || clues->has_minutes || clues->has_length))
    return;

  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, k->position,
                                     _ ("This “k” may be kilometres or thousands: write it out"));
  glass_error_add_reading (error, glass_token_replace (k, " km"));
  glass_error_add_reading (error, glass_token_replace (k, " thousand"));
}

void
glass_clock_ambiguity_check (GlassTokens *tokens, GlassRange range)
{
  const GlassToken *first = glass_tokens_get (tokens, range.first);
  const GlassToken *end = glass_tokens_get (tokens, range.end);
  Clues clues = find_clues (tokens, first, end);

  for (const GlassToken *token = first; token < end; token++) {
    if (glass_token_is_scale (token))
      check_thousand (tokens, token, end, &clues);
    if (is_clock (token) && token + 2 < end && is_clock (token + 2)) {
      check_span (tokens, token);
      if (token == first || !glass_token_is (token - 1, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT))
        check_dash (tokens, token);
    }

    /* Nobody covers 42 km in 3:30 minutes, so there it is hours. */
    gboolean is_in_span =
      (token > first && token[-1].kind == GLASS_TOKEN_CONVERT) ||
      (token + 2 < end && token[1].kind == GLASS_TOKEN_CONVERT && is_clock (token + 2));
    if (!is_bare (tokens, token, end) || is_in_span ||
        !(clues.has_seconds ||
          (clues.has_minutes && get_hours (tokens, token) > 24 && token == first) ||
          (clues.distance > 0 && clues.distance < get_hours (tokens, token) + 1)))
      continue;

    GError *error =
      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, token->position,
                         _ ("“%s” may be minutes or hours: write “min” or “h” after it"),
                         glass_tokens_get_text (tokens, token));
    glass_error_add_reading (error, glass_text_edit_insert (token->end, " min"));
    glass_error_add_reading (error, glass_text_edit_insert (token->end, " h"));
  }
}

/* "07:30" for the number 0730; NULL if @token could not be a time. */
static char *
dup_with_colon (const GlassTokens *tokens, const GlassToken *token)
{
  if (token->kind != GLASS_TOKEN_NUMBER || token->price != GLASS_PRICE_NONE)
    return NULL;

  const char *digits = glass_tokens_get_text (tokens, token);
  if (strspn (digits, "0123456789") != 4 || digits[4] != '\0' || digits[2] > '5' ||
      strcmp (digits, "2400") > 0)
    return NULL;
  return g_strdup_printf ("%.2s:%s", digits, digits + 2);
}

void
glass_clock_ambiguity_check_without_colons (GlassTokens *tokens)
{
  if (tokens->array->len < 3U + tokens->has_head)
    return;

  const GlassToken *left = glass_tokens_get (tokens, tokens->has_head), *right = left + 2;
  if (!glass_token_is (left + 1, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT))
    return;

  /* Only a leading zero sets these apart from years and other numbers. */
  g_autofree char *a = dup_with_colon (tokens, left), *b = dup_with_colon (tokens, right);
  if (a == NULL || b == NULL || (*a != '0' && *b != '0'))
    return;

  g_autofree char *times = g_strconcat (a, strcmp (a, b) < 0 ? " to " : " - ", b, NULL);
  g_autofree char *numbers =
    g_strdup_printf ("%d - %d", (int) g_ascii_strtod (glass_tokens_get_text (tokens, left), NULL),
                     (int) g_ascii_strtod (glass_tokens_get_text (tokens, right), NULL));
  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, left[1].position,
                                     _ ("These may be times of day: write them with colons"));

  glass_error_add_reading (error, { left->position, right->end, times });
  glass_error_add_reading (error, { left->position, right->end, numbers });
}
