#include "config.h"

#include "glass-lexicon.h"

#include <glib/gi18n-lib.h>

#include "glass-names.h"
#include "glass-phrase.h"
#include "glass-unit-spelling.h"

static const GlassWord in = { "in", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" };

const GlassGlyph *
glass_lexicon_skip_name (const GlassGlyph *start)
{
  const GlassGlyph *glyph = start;

  while (glass_char_is_letter (glyph->c) ||
         (glyph > start && (glass_glyph_is_digit (glyph) || glyph->c == '_')))
    glyph++;
  return glyph;
}

/* Stopping at the maximum name length keeps "1m1m1m…" from taking quadratic time. */
static GlassSpelling
spell_name (const GlassGlyph *start)
{
  const GlassGlyph *end = start;

  while (end - start < GLASS_MAX_SPELLING &&
         (glass_char_is_letter (end->c) || glass_glyph_is_digit (end) || end->c == '_'))
    end++;
  return glass_spell (start, end);
}

static gboolean
is_kind (const GlassToken *token, GlassTokenKind kind)
{
  return token != NULL && token->kind == kind;
}

gboolean
glass_lexicon_may_be_unit (const GlassTokens *tokens, const GlassWord *word,
                           const GlassToken *previous, const GlassGlyph *end)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (end);

  if (word->op == GLASS_OP_DEGREES)
    return glass_char_is_letter (next->c) || is_kind (previous, GLASS_TOKEN_CONVERT);
  if (word->kind != GLASS_TOKEN_FUNCTION)
    return FALSE;

  /* A bracket makes a call of it, except as in "60 m/sec (2 + 3)". */
  if (next->c == '(')
    return is_kind (previous, GLASS_TOKEN_PRODUCT) && next > end && tokens->array->len > 1 &&
           previous[-1].kind == GLASS_TOKEN_UNIT;

  /* "sec to ms" begins with a unit, and "sec 60" with a function. */
  if (previous == NULL)
    return glass_char_is_letter (next->c) || next->c == '/';
  return previous->kind != GLASS_TOKEN_FUNCTION && previous->kind != GLASS_TOKEN_SIGN;
}

gboolean
glass_lexicon_is_base (GlassSpan word)
{
  const GlassGlyph *end;
  const GlassWord *target = glass_phrase_match (word.start, GLASS_PLACE_TARGET, &end);

  return target != NULL && end == word.end && glass_op_has_flag (target->op, GLASS_OP_ONLY_SHOWS);
}

static gboolean
is_in (const GlassSpelling *spelling)
{
  return g_ascii_strcasecmp (spelling->text, in.spelling) == 0;
}

static gboolean
is_as (const GlassSpelling *spelling)
{
  return g_str_equal (spelling->text, "as");
}

static gboolean
is_target (const GlassGlyph *start)
{
  const GlassGlyph *end;

  return glass_phrase_match (start, GLASS_PLACE_TARGET, &end) != NULL ||
         glass_unit_match (start, GLASS_REGION_NONE, &(GlassUnitMatch){ 0 }) != NULL ||
         glass_currency_match (start, "", &(GlassCurrencyMatch){ 0 }) != NULL;
}

/* Whether the "in" that ends at @end means "to" rather than inches. In "5 in in cm", only the
 * second does. */
static gboolean
converts (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *end)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (end);
  GlassSpelling spelling = glass_spell_letters (next);

  /* "to ft in" ends with inches. */
  if (is_kind (previous, GLASS_TOKEN_UNIT) && !tokens->wants_unit)
    return TRUE;
  if (previous != NULL && !glass_tokens_follows_operand (tokens, tokens->array->len))
    return FALSE;
  return is_target (next) && !((is_in (&spelling) || is_as (&spelling)) &&
                               is_target (glass_glyph_skip_spaces (spelling.end)));
}

/* Whether the "as" that ends at @end means "to" rather than attoseconds. */
static gboolean
converts_as (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *end)
{
  return previous != NULL && glass_tokens_follows_operand (tokens, tokens->array->len) &&
         converts (tokens, NULL, end);
}

/* Whether the "m" that ends at @end is the minute, as in "3 h 20 m", "to h m" and "1m 30s", but not
 * in "100 m 10 s". */
static gboolean
is_minute (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *end)
{
  if (tokens->wants_unit && is_kind (previous, GLASS_TOKEN_UNIT))
    return g_str_equal (glass_tokens_get_text (tokens, previous), "h");
  if (!is_kind (previous, GLASS_TOKEN_NUMBER))
    return FALSE;
  if (tokens->array->len > 2 && previous[-1].kind == GLASS_TOKEN_UNIT &&
      previous[-2].kind == GLASS_TOKEN_NUMBER &&
      g_str_equal (glass_tokens_get_text (tokens, previous - 1), "h"))
    return TRUE;

  const GlassGlyph *glyph = glass_glyph_skip_spaces (end);
  if (!glass_glyph_is_digit (end - 2) || !glass_glyph_is_digit (glyph))
    return FALSE;
  while (glass_glyph_is_digit (glyph) || glyph->c == '.' || glyph->c == ',' ||
         glyph->c == GLASS_CHAR_DECIMAL)
    glyph++;
  return g_str_equal (glass_spell_letters (glass_glyph_skip_spaces (glyph)).text, "s");
}

static GlassToken *
add_unit (GlassTokens *tokens, const GlassGlyph *start, const char *symbol)
{
  tokens->has_units = TRUE;
  return glass_tokens_add (tokens, GLASS_TOKEN_UNIT, start->position, symbol);
}

/* Whether @token is the slash of a compound unit. */
static gboolean
is_slash_after_unit (const GlassTokens *tokens, const GlassToken *token)
{
  return token != NULL && tokens->array->len > 1 &&
         glass_token_is (token, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE) &&
         (token[-1].kind == GLASS_TOKEN_UNIT || token[-1].kind == GLASS_TOKEN_CONVERT ||
          (token[-1].kind == GLASS_TOKEN_SUPERSCRIPT && token[-2].kind == GLASS_TOKEN_UNIT));
}

/* One word can give several tokens: Nm is N·m, and J/Nm is J/(N·m). */
static void
add_match (GlassTokens *tokens, const GlassToken *previous, GlassSpan word,
           const GlassUnitMatch *match)
{
  gboolean is_bracketed = match->unit.n_parts > 1 && previous != NULL &&
                          glass_token_is (previous, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);

  if (is_bracketed)
    glass_tokens_add_word (tokens, glass_word_for_sign ('('), word.start->position);
  for (guint i = 0; i < match->unit.n_parts; i++) {
    GlassUnitPart part = match->unit.parts[i];
    char power[] = { (char) ('0' + ABS (part.power)), '\0' };

    if (part.power < 0)
      glass_tokens_add_word (tokens, glass_word_for_sign ('/'), word.start->position);
    part.power = 1;

    g_autofree char *symbol = glass_unit_to_string (&(GlassUnit){ 1, { part } });
    add_unit (tokens, word.start, symbol)->doubt = match->doubt;
    if (*power != '1')
      glass_tokens_add (tokens, GLASS_TOKEN_SUPERSCRIPT,
                        (i + 1 < match->unit.n_parts ? word.start : word.end - 1)->position, power);
  }
  if (is_bracketed)
    glass_tokens_add_word (tokens, glass_word_for_sign (')'), word.end[-1].position);
}

/* Whether the digit at @digit is a power of @part, as in m2, ft3 and m/s2. In "2m3 cm" and in the
 * height "6ft2" it begins a smaller amount instead. */
static gboolean
is_power_digit (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start,
                const GlassGlyph *digit, GlassUnitPart part)
{
  const GlassUnitRow *row = glass_unit_part_get_row (part);
  const GlassGlyph *after = digit + 1;

  if ((digit->c != '2' && digit->c != '3') || glass_glyph_is_digit (after) ||
      (glass_char_is_letter (after->c) && after->c != 'x') || after->c == GLASS_CHAR_DECIMAL ||
      ((after->c == '.' || after->c == ',') && glass_glyph_is_digit (after + 1)))
    return FALSE;
  if (g_str_equal (row->symbol, "s"))
    return !is_kind (previous, GLASS_TOKEN_NUMBER);
  if (g_str_equal (row->symbol, "ft") && is_kind (previous, GLASS_TOKEN_NUMBER) &&
      start[-1].c != ' ' && strlen (glass_tokens_get_text (tokens, previous)) == 1)
    return FALSE;

  const GlassGlyph *next = glass_glyph_skip_spaces (after);
  GlassSpelling word = glass_spell_letters (next);
  GlassUnitMatch smaller;
  return glass_unit_part_measures (part, &(GlassDimension){ { 1 } }) &&
         (glass_unit_match (next, GLASS_REGION_NONE, &smaller) == NULL ||
          !glass_unit_has_dimension (&smaller.unit, &row->measure->dimension) ||
          (is_in (&word) && converts (tokens, NULL, word.end)));
}

static const GlassGlyph *
match_in_context (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start,
                  GlassUnitMatch *match)
{
  const GlassGlyph *end = glass_unit_match (start, tokens->region, match);
  GlassUnitPart *part = match->unit.parts;

  if (end == NULL || glass_unit_get_lone_row (&match->unit) == NULL)
    return end;
  if (start->c == 'm' && end == start + 1 && is_minute (tokens, previous, end))
    glass_unit_part_find (part, "min");
  else if (start->c == 'm' && end == start + 1 && is_kind (previous, GLASS_TOKEN_NUMBER) &&
           start[-1].c != ' ')
    match->doubt = GLASS_UNIT_MAY_BE_MINUTES;
  if (!is_power_digit (tokens, previous, start, end, *part))
    return end;

  part->power = (gint8) (end->c - '0');
  return end + 1;
}

static const GlassGlyph *
scan_unit (GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start)
{
  GlassUnitMatch match;
  const GlassGlyph *end = match_in_context (tokens, previous, start, &match);

  /* A lone "°" is a unit only after "to"; elsewhere it is the postfix operator. */
  if (end == NULL || (g_str_equal (glass_unit_part_get_row (match.unit.parts[0])->symbol, "°") &&
                      (match.unit.parts[0].power != 1 || !is_kind (previous, GLASS_TOKEN_CONVERT))))
    return NULL;

  add_match (tokens, previous, (GlassSpan){ start, end }, &match);
  return end;
}

gboolean
glass_lexicon_find_unit (const GlassTokens *tokens, const GlassToken *previous, GlassSpan word,
                         GlassUnitPart *part)
{
  GlassUnitMatch match;

  if (match_in_context (tokens, previous, word.start, &match) != word.end ||
      glass_unit_get_lone_row (&match.unit) == NULL)
    return FALSE;
  *part = match.unit.parts[0];
  return TRUE;
}

/* The text "to L/10" is unfinished rather than wrong, so its error is at the end. */
static const GlassGlyph *
scan_unfinished_hundred (GlassTokens *tokens, const GlassGlyph *start)
{
  const GlassGlyph *end = start + 1;

  while (end < start + 3 && end->c == '0')
    end++;
  if (end == start + 3)
    end = glass_spell_letters (glass_glyph_skip_spaces (end)).end;
  if (end->c != 0 || !tokens->wants_unit)
    return NULL;

  g_autofree char *text = glass_span_quote ((GlassSpan){ start, end });
  glass_tokens_add (tokens, GLASS_TOKEN_INVALID, start->position, text);
  glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, end->position,
                     _ ("A unit can be per 100 km, mi, m, g or mL"));
  return end;
}

static const GlassGlyph *
scan_whole_hundred (GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start)
{
  if (start[1].c != '0' || start[2].c != '0')
    return NULL;

  GlassUnitMatch below;
  const GlassGlyph *end =
    glass_unit_match (glass_glyph_skip_spaces (start + 3), GLASS_REGION_NONE, &below);
  if (end == NULL || glass_glyph_is_digit (end) || end->c == '^' || end->c == '/' ||
      glass_char_lower_superscript (end->c) != 0)
    return NULL;

  g_autofree char *symbol = glass_unit_to_string (&below.unit);
  g_autofree char *hundred = g_strconcat ("100", symbol, NULL);
  GlassUnit rate = { 2 };
  if (!glass_unit_part_find (&rate.parts[1], hundred))
    return NULL;

  /* Except after "to", only a consumption is one unit: 20 s/100 m and 42 L / 100 km divide. */
  rate.parts[1].power = -1;
  if (!tokens->wants_unit &&
      !(start[-1].c == '/' && previous[-1].kind == GLASS_TOKEN_UNIT &&
        glass_unit_part_find (rate.parts, glass_tokens_get_text (tokens, previous - 1)) &&
        glass_unit_is_travel_rate (&rate) && !g_str_equal (symbol, "m") &&
        glass_unit_get_dimension (&rate).powers[GLASS_BASE_SECOND] <= 0))
    return NULL;

  add_unit (tokens, start, hundred);
  return end;
}

const GlassGlyph *
glass_lexicon_scan_hundred (GlassTokens *tokens, const GlassToken *previous,
                            const GlassGlyph *start)
{
  if (start->c != '1' || !is_slash_after_unit (tokens, previous))
    return NULL;

  const GlassGlyph *end = scan_whole_hundred (tokens, previous, start);
  return end != NULL ? end : scan_unfinished_hundred (tokens, start);
}

/* The temperature scale ('C', 'F' or 'K') that @spelling may stand for, or 0. */
static char
get_scale (const char *spelling)
{
  const char *letter = spelling + (g_str_has_prefix (spelling, "°") ? strlen ("°") : 0);

  return strlen (letter) == 1 && strchr ("cfCFK", *letter) != NULL ? g_ascii_toupper (*letter) : 0;
}

/* Whether the tokens, apart from the last @n_more, are just one number with an optional sign. */
static gboolean
begins_with_number (const GlassTokens *tokens, guint n_more)
{
  guint n_signs = tokens->array->len > 0 && glass_tokens_get (tokens, 0)->kind == GLASS_TOKEN_SIGN;

  return tokens->array->len == n_signs + 1 + n_more &&
         glass_tokens_get (tokens, n_signs)->kind == GLASS_TOKEN_NUMBER;
}

/* Whether @letter is a temperature scale without its degree sign. That is so only if the whole
 * expression is like "72 F to C", which makes no sense in farads and coulombs. */
static gboolean
is_bare_scale (const GlassTokens *tokens, const GlassToken *previous, const GlassSpelling *letter)
{
  char scale = get_scale (letter->text), other = 0;
  const GlassGlyph *end = letter->end;

  if (letter->text[1] != '\0' || scale == 0 || scale == 'K')
    return FALSE;

  if (begins_with_number (tokens, 0)) {
    GlassSpelling word = glass_spell_letters (glass_glyph_skip_spaces (end));

    if (!is_in (&word) && g_ascii_strcasecmp (word.text, "to") != 0)
      return FALSE;

    GlassSpelling target = glass_spell_letters (glass_glyph_skip_spaces (word.end));
    other = get_scale (target.text);
    end = target.end;
  } else if (begins_with_number (tokens, 2) && is_kind (previous, GLASS_TOKEN_CONVERT) &&
             is_kind (previous - 1, GLASS_TOKEN_UNIT)) {
    other = get_scale (glass_tokens_get_text (tokens, previous - 1));
  }
  return other != 0 && other != scale && glass_glyph_skip_spaces (end)->c == 0;
}

/* Whether the tokens end with a price, such as $5 or $(5). */
static gboolean
follows_price (const GlassTokens *tokens, const GlassToken *previous)
{
  guint length = tokens->array->len;

  if (!is_kind (previous, GLASS_TOKEN_CLOSE))
    return previous != NULL && previous->price != GLASS_PRICE_NONE;

  return length > 1 && previous[-1].price != GLASS_PRICE_NONE;
}

const GlassGlyph *
glass_lexicon_scan (GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start)
{
  GlassSpelling spelling = glass_spell_letters (start);
  const GlassWord *word = NULL;

  if ((is_in (&spelling) && converts (tokens, previous, spelling.end)) ||
      (is_as (&spelling) && converts_as (tokens, previous, spelling.end)))
    word = &in;
  else if (follows_price (tokens, previous))
    return NULL; /* the m of "$5m" means million, not metres */

  if (is_bare_scale (tokens, previous, &spelling)) {
    add_unit (tokens, start, get_scale (spelling.text) == 'C' ? "°C" : "°F");
    return spelling.end;
  }

  /* Try constants before units, so that hbar is not read as hectobar. */
  if (word == NULL) {
    spelling = spell_name (start);

    const GlassName *constant = glass_constant_find (spelling.text);
    if (constant == NULL || tokens->wants_unit)
      return scan_unit (tokens, previous, start);
    word = &constant->word;
  }
  glass_tokens_add_word (tokens, word, start->position);
  return spelling.end;
}
