#include "glass-lexicon.h"

#include "glass-names.h"
#include "glass-unit.h"

#define DEGREE_SIGN 0x00b0
#define DELTA 0x0394
#define CELSIUS_SIGN 0x2103
#define FAHRENHEIT_SIGN 0x2109

static const GlassWord bases[] = {
  { "hex", GLASS_TOKEN_BASE, GLASS_OP_HEX },
  { "hexadecimal", GLASS_TOKEN_BASE, GLASS_OP_HEX, "hex" },
  { "oct", GLASS_TOKEN_BASE, GLASS_OP_OCT },
  { "octal", GLASS_TOKEN_BASE, GLASS_OP_OCT, "oct" },
  { "bin", GLASS_TOKEN_BASE, GLASS_OP_BIN },
  { "binary", GLASS_TOKEN_BASE, GLASS_OP_BIN, "bin" },
  { "dec", GLASS_TOKEN_BASE, GLASS_OP_DEC },
  { "decimal", GLASS_TOKEN_BASE, GLASS_OP_DEC, "dec" },
};

static const GlassWord in = { "in", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" };

static const struct {
  const char *spelling;
  const char *power;
} powers[] = { { "square", "2" }, { "sq", "2" }, { "cubic", "3" }, { "cu", "3" } };

/* The words that choose between US and imperial units, as in "UK pint". */
static const struct {
  const char *spelling;
  GlassRegion region;
} regions[] = {
  { "us", GLASS_REGION_US },        { "short", GLASS_REGION_US },
  { "imp", GLASS_REGION_IMPERIAL }, { "imperial", GLASS_REGION_IMPERIAL },
  { "uk", GLASS_REGION_IMPERIAL },
};

/* Common nonstandard spellings of units. A NULL symbol rejects the spelling: someone who writes mhz
 * is unlikely to mean millihertz. */
static const struct {
  const char *spelling;
  const char *symbol;
} habits[] = {
  { "KG", "kg" },       { "kgs", "kg" },       { "mcg", "μg" },    { "OZ", "oz" },
  { "KM", "km" },       { "kms", "km" },       { "CM", "cm" },     { "FT", "ft" },
  { "mls", "mL" },      { "kts", "kn" },       { "kw", "kW" },     { "KWH", "kWh" },
  { "mah", "mAh" },     { "ghz", "GHz" },      { "msec", "ms" },   { "kByte", "kB" },
  { "KByte", "kB" },    { "kbyte", "kB" },     { "MByte", "MB" },  { "Mbyte", "MB" },
  { "GByte", "GB" },    { "Gbyte", "GB" },     { "MBit", "Mbit" }, { "GBit", "Gbit" },
  { "Calorie", "Cal" }, { "Calories", "Cal" }, { "mhz", NULL },    { "mwh", NULL },
};

/* A run of glyphs as a UTF-8 string, which is empty if the run is longer than any known word. */
typedef struct {
  char text[GLASS_MAX_SPELLING + 8];
  const GlassGlyph *end;
} Spelling;

static Spelling
spell (const GlassGlyph *start, const GlassGlyph *end)
{
  Spelling self = { .end = end };
  gsize length = 0;

  /* Drop the space of "° C", and collapse repeated spaces. */
  for (const GlassGlyph *glyph = start; glyph < end && length < GLASS_MAX_SPELLING; glyph++)
    if (glyph->c != ' ' || (glyph[-1].c != DEGREE_SIGN && glyph[-1].c != ' '))
      length += g_unichar_to_utf8 (glyph->c, self.text + length);
  if (length >= GLASS_MAX_SPELLING)
    *self.text = '\0';
  return self;
}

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
static Spelling
spell_name (const GlassGlyph *start)
{
  const GlassGlyph *end = start;

  while (end - start < GLASS_MAX_SPELLING &&
         (glass_char_is_letter (end->c) || glass_glyph_is_digit (end) || end->c == '_'))
    end++;
  return spell (start, end);
}

/* The letters at @start, including the Δ and ° of temperature symbols. */
static Spelling
spell_letters (const GlassGlyph *start)
{
  const GlassGlyph *glyph = start + (start->c == DELTA);

  if (start->c == CELSIUS_SIGN || start->c == FAHRENHEIT_SIGN)
    return spell (start, start + 1);
  if (glyph->c == DEGREE_SIGN) {
    const GlassGlyph *letter = glass_glyph_skip_spaces (glyph + 1);
    gboolean is_lone = glass_char_is_letter (letter->c) && !glass_char_is_letter (letter[1].c);

    return spell (start, (is_lone ? letter : glyph) + 1);
  }

  /* The x of "2mx3m" is a times sign. */
  while (glass_char_is_letter (glyph->c) && !(glyph->c == 'x' && glass_glyph_is_digit (glyph + 1)))
    glyph++;
  return spell (start, glyph);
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

static const GlassWord *
find_base (const Spelling *spelling)
{
  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++)
    if (g_ascii_strcasecmp (bases[i].spelling, spelling->text) == 0)
      return &bases[i];
  return NULL;
}

gboolean
glass_lexicon_is_base (GlassSpan word)
{
  Spelling spelling = spell (word.start, word.end);

  return find_base (&spelling) != NULL;
}

/* Matches a two-word unit such as "fl oz", or else the single word @first, which is at @start. */
static const GlassGlyph *
match_part (const GlassGlyph *start, const Spelling *first, GlassUnitPart *part)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (first->end);

  if (next > first->end && glass_char_is_letter (next->c)) {
    Spelling both = spell (start, spell_letters (next).end);

    if (glass_unit_part_find (part, both.text))
      return both.end;
  }

  const char *symbol = first->text;
  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    if (*habits[i].spelling == *first->text && g_str_equal (habits[i].spelling, first->text))
      symbol = habits[i].symbol;

  /* Do not match the "m" of a name such as "m_x". */
  return symbol != NULL && first->end->c != '_' && glass_unit_part_find (part, symbol) ? first->end
                                                                                       : NULL;
}

/* Like match_part(), but a unit such as the pint is that of @region unless a word such as "US"
 * comes first. */
static const GlassGlyph *
match_regional_part (const GlassGlyph *start, const Spelling *first, GlassRegion region,
                     GlassUnitPart *part)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (first->end), *end = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (regions) && end == NULL; i++) {
    if (g_ascii_strcasecmp (regions[i].spelling, first->text) != 0)
      continue;

    Spelling second = spell_letters (next);
    end = *second.text != '\0' ? match_part (next, &second, part) : NULL;
    if (end != NULL && glass_unit_part_get_row (*part)->imperial != NULL)
      region = regions[i].region;
    else
      end = NULL;
  }
  if (end == NULL)
    end = match_part (start, first, part);

  const char *imperial = end != NULL ? glass_unit_part_get_row (*part)->imperial : NULL;
  if (imperial != NULL && region == GLASS_REGION_IMPERIAL)
    glass_unit_part_find (part, imperial);
  return end;
}

/* Sets @power for "square feet" and the like, and otherwise to NULL. */
static const GlassGlyph *
match_unit (const GlassGlyph *start, GlassRegion region, GlassUnitPart *part, const char **power)
{
  Spelling spelling = spell_letters (start);
  gboolean is_joined = FALSE;

  *power = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (powers) && *power == NULL; i++) {
    if (g_ascii_strncasecmp (powers[i].spelling, spelling.text, strlen (powers[i].spelling)) == 0 &&
        (strlen (spelling.text) == strlen (powers[i].spelling) || *powers[i].spelling == 's')) {
      is_joined = strlen (spelling.text) > strlen (powers[i].spelling);
      *power = powers[i].power;
      start = glass_glyph_skip_spaces (start + strlen (powers[i].spelling));
      spelling = spell_letters (start);
    }
  }

  const GlassGlyph *end =
    *spelling.text != '\0' ? match_regional_part (start, &spelling, region, part) : NULL;

  /* Only a length can be joined to "sq" or "square": "sqft" is an area, "squares" is not s². */
  return end != NULL && (!is_joined || glass_unit_has_dimension (&(GlassUnit){ 1, { *part } },
                                                                 &(GlassDimension){ { 1 } }))
           ? end
           : NULL;
}

static gboolean
is_in (const Spelling *spelling)
{
  return g_ascii_strcasecmp (spelling->text, in.spelling) == 0;
}

static gboolean
is_as (const Spelling *spelling)
{
  return g_str_equal (spelling->text, "as");
}

static gboolean
is_target (const GlassGlyph *start)
{
  Spelling spelling = spell_letters (start);
  GlassUnitPart part;
  const char *power;

  return find_base (&spelling) != NULL ||
         match_unit (start, GLASS_REGION_NONE, &part, &power) != NULL;
}

/* Whether the "in" that ends at @end means "to" rather than inches. In "5 in in cm", only the
 * second does. */
static gboolean
converts (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *end)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (end);
  Spelling spelling = spell_letters (next);

  if (is_kind (previous, GLASS_TOKEN_UNIT))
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

/* Whether the "m" that ends at @end is the minute, as in "3 h 20 m" and "1m 30s", but not in
 * "100 m 10 s". */
static gboolean
is_minute (const GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *end)
{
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
  return g_str_equal (spell_letters (glass_glyph_skip_spaces (glyph)).text, "s");
}

static void
add_unit (GlassTokens *tokens, const GlassGlyph *start, const char *symbol)
{
  glass_tokens_add (tokens, GLASS_TOKEN_UNIT, start->position, symbol);
  tokens->has_units = TRUE;
}

static const GlassGlyph *
scan_unit (GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start)
{
  GlassUnitPart part;
  const char *power;
  const GlassGlyph *end = match_unit (start, tokens->region, &part, &power);

  /* A lone "°" is a unit only after "to"; elsewhere it is the postfix operator. */
  if (end == NULL || (g_str_equal (glass_unit_part_get_row (part)->symbol, "°") &&
                      (power != NULL || !is_kind (previous, GLASS_TOKEN_CONVERT))))
    return NULL;
  if (start->c == 'm' && end == start + 1 && is_minute (tokens, previous, end))
    glass_unit_part_find (&part, "min");

  g_autofree char *symbol = glass_unit_to_string (&(GlassUnit){ 1, { part } });
  add_unit (tokens, start, symbol);
  if (power != NULL)
    glass_tokens_add (tokens, GLASS_TOKEN_SUPERSCRIPT, end[-1].position, power);
  return end;
}

gboolean
glass_lexicon_find_unit (const GlassTokens *tokens, const GlassToken *previous, GlassSpan word,
                         GlassUnitPart *part)
{
  const char *power;

  if (match_unit (word.start, tokens->region, part, &power) != word.end || power != NULL)
    return FALSE;
  if (word.start->c == 'm' && word.end == word.start + 1 && is_minute (tokens, previous, word.end))
    glass_unit_part_find (part, "min");
  return TRUE;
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
is_bare_scale (const GlassTokens *tokens, const GlassToken *previous, const Spelling *letter)
{
  char scale = get_scale (letter->text), other = 0;
  const GlassGlyph *end = letter->end;

  if (letter->text[1] != '\0' || scale == 0 || scale == 'K')
    return FALSE;

  if (begins_with_number (tokens, 0)) {
    Spelling word = spell_letters (glass_glyph_skip_spaces (end));

    if (!is_in (&word) && g_ascii_strcasecmp (word.text, "to") != 0)
      return FALSE;

    Spelling target = spell_letters (glass_glyph_skip_spaces (word.end));
    other = get_scale (target.text);
    end = target.end;
  } else if (begins_with_number (tokens, 2) && is_kind (previous, GLASS_TOKEN_CONVERT) &&
             is_kind (previous - 1, GLASS_TOKEN_UNIT)) {
    other = get_scale (glass_tokens_get_text (tokens, previous - 1));
  }
  return other != 0 && other != scale && glass_glyph_skip_spaces (end)->c == 0;
}

/* Whether the tokens end with a price, such as $5, $(5) or $1½. */
static gboolean
follows_price (const GlassTokens *tokens, const GlassToken *previous)
{
  guint length = tokens->array->len;

  if (!is_kind (previous, GLASS_TOKEN_CLOSE))
    return previous != NULL && previous->price != GLASS_PRICE_NONE;

  /* A character such as ½ produces five tokens, which all have the same position. */
  gboolean is_fraction = length > 5 && previous[-4].position == previous->position;
  return (length > 1 && previous[-1].price != GLASS_PRICE_NONE) ||
         (is_fraction && previous[-5].price != GLASS_PRICE_NONE);
}

const GlassGlyph *
glass_lexicon_scan (GlassTokens *tokens, const GlassToken *previous, const GlassGlyph *start)
{
  Spelling spelling = spell_letters (start);
  const GlassWord *word = is_kind (previous, GLASS_TOKEN_CONVERT) ? find_base (&spelling) : NULL;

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
