#include "glass-unit-spelling.h"

#define DEGREE_SIGN 0x00b0
#define DELTA 0x0394
#define CELSIUS_SIGN 0x2103
#define FAHRENHEIT_SIGN 0x2109

/* The same for both cases of an ASCII letter. */
#define CAPITAL(c) ((c) & ~0x20)

static const struct {
  const char *spelling;
  int power;
} powers[] = { { "square", 2 }, { "sq", 2 }, { "cubic", 3 }, { "cu", 3 } };

/* The words that choose between US and imperial units, as in "UK pint". */
static const struct {
  const char *spelling;
  GlassRegion region;
} regions[] = {
  { "us", GLASS_REGION_US },        { "short", GLASS_REGION_US },
  { "imp", GLASS_REGION_IMPERIAL }, { "imperial", GLASS_REGION_IMPERIAL },
  { "uk", GLASS_REGION_IMPERIAL },
};

/* Common nonstandard spellings of units, each between two bars. Those of one row begin with the
 * same letter, in either case. A NULL unit rejects the spelling: someone who writes mhz is unlikely
 * to mean millihertz. */
static const struct {
  const char *spellings;
  const char *unit;
  GlassUnitDoubt doubt;
} habits[] = {
  { "|KG|kgs|kilo|kilos|", "kg" },
  { "|gm|gms|", "g" },
  { "|mcg|", "μg" },
  { "|OZ|", "oz" },
  { "|pound|pounds|Pound|Pounds|POUND|POUNDS|", "lb", GLASS_UNIT_MAY_BE_STERLING },
  { "|KM|kms|", "km" },
  { "|CM|", "cm" },
  { "|micron|microns|", "μm" },
  { "|FT|", "ft" },
  { "|cbm|", "m³" },
  { "|cuft|", "ft³" },
  { "|cuin|", "in³" },
  { "|mls|", "mL" },
  { "|ML|Ml|", "ML", GLASS_UNIT_MAY_BE_MILLI },
  { "|Mg|", "Mg", GLASS_UNIT_MAY_BE_MILLI },
  { "|Mm|", "Mm", GLASS_UNIT_MAY_BE_MILLI },
  { "|min mile|min miles|minute mile|minute miles|", "min/mi" },
  { "|msec|", "ms" },
  { "|usec|", "μs" },
  { "|μsec|", "μs" },
  { "|nsec|", "ns" },
  { "|mos|", "mo" },
  { "|kts|", "kn" },
  { "|gpm|GPM|", "gal/min" },
  { "|lpm|LPM|", "L/min" },
  { "|cfm|CFM|", "ft³/min" },
  { "|kmpl|", "km/L" },
  { "|Nm|N-m|", "N·m" },
  { "|kNm|kN-m|", "kN·m" },
  { "|ft-lb|ft-lbs|ft-lbf|ftlb|ftlbs|foot-pound|foot-pounds|", "ft·lbf" },
  { "|lb-ft|lbs-ft|lbf-ft|lbft|", "lbf·ft" },
  { "|in-lb|in-lbs|in-lbf|inlb|", "in·lbf" },
  { "|kpa|", "kPa" },
  { "|Mpa|", "MPa" },
  { "|hpa|", "hPa" },
  { "|kj|", "kJ" },
  { "|Calorie|Calories|", "Cal" },
  { "|calorie|calories|", "cal", GLASS_UNIT_MAY_BE_FOOD },
  { "|kw|", "kW" },
  { "|KWH|", "kWh" },
  { "|kva|", "kVA" },
  { "|kv|", "kV" },
  { "|mah|", "mAh" },
  { "|uf|", "μF" },
  { "|ghz|", "GHz" },
  { "|kByte|KByte|kbyte|", "kB" },
  { "|MByte|Mbyte|", "MB" },
  { "|GByte|Gbyte|", "GB" },
  { "|MBit|mbit|", "Mbit" },
  { "|GBit|gbit|", "Gbit" },
  { "|kb|", "kbit", GLASS_UNIT_MAY_BE_KILOBYTES },
  { "|mb|", "MB", GLASS_UNIT_MAY_BE_BITS },
  { "|gb|", "GB", GLASS_UNIT_MAY_BE_BITS },
  { "|tb|", "TB", GLASS_UNIT_MAY_BE_BITS },
  { "|kib|", "KiB" },
  { "|mib|", "MiB" },
  { "|gib|", "GiB" },
  { "|tib|", "TiB" },
  { "|mbps|", "Mbps" },
  { "|gbps|", "Gbps" },
  { "|kBps|KBps|", "kB/s" },
  { "|MBps|", "MB/s" },
  { "|GBps|", "GB/s" },
  { "|mhz|mwh|", NULL },
};

/* The abbreviations that a full stop may follow. */
static const char abbreviations[] = "|cu|fl|ft|gal|hr|hrs|in|lb|lbs|oz|pt|qt|sq|tbsp|Tbsp|tsp|yd|";

static gboolean
is_listed (const char *list, const char *spelling)
{
  gsize length = strlen (spelling);

  for (const char *p = list; length > 0 && (p = strstr (p, spelling)) != NULL; p++)
    if (p[-1] == '|' && p[length] == '|')
      return TRUE;
  return FALSE;
}

GlassSpelling
glass_spell (const GlassGlyph *start, const GlassGlyph *end)
{
  GlassSpelling self = { .end = end };
  gsize length = 0;

  /* Drop the space of "° C" and the stop of "fl. oz", and collapse repeated spaces. */
  for (const GlassGlyph *glyph = start; glyph < end && length < GLASS_MAX_SPELLING; glyph++)
    if (glyph->c != '.' && (glyph->c != ' ' || (glyph[-1].c != DEGREE_SIGN && glyph[-1].c != ' ')))
      length += g_unichar_to_utf8 (glyph->c, self.text + length);
  if (length >= GLASS_MAX_SPELLING)
    *self.text = '\0';
  return self;
}

GlassSpelling
glass_spell_letters (const GlassGlyph *start)
{
  const GlassGlyph *glyph = start + (start->c == DELTA);

  if (start->c == CELSIUS_SIGN || start->c == FAHRENHEIT_SIGN)
    return glass_spell (start, start + 1);
  if (glyph->c == DEGREE_SIGN) {
    const GlassGlyph *letter = glass_glyph_skip_spaces (glyph + 1);
    gboolean is_lone = glass_char_is_letter (letter->c) && !glass_char_is_letter (letter[1].c);

    return glass_spell (start, (is_lone ? letter : glyph) + 1);
  }

  /* The x of "2mx3m" is a times sign. */
  while (glass_char_is_letter (glyph->c) && !(glyph->c == 'x' && glass_glyph_is_digit (glyph + 1)))
    glyph++;

  GlassSpelling self = glass_spell (start, glyph);
  self.end += glyph->c == '.' && glyph[1].c != '.' && !glass_glyph_is_digit (glyph + 1) &&
              is_listed (abbreviations, self.text);
  return self;
}

static gboolean
find (const char *spelling, GlassUnitMatch *match)
{
  *match = (GlassUnitMatch){ { 1 } };
  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++) {
    if (CAPITAL (habits[i].spellings[1]) == CAPITAL (*spelling) &&
        is_listed (habits[i].spellings, spelling)) {
      match->doubt = habits[i].doubt;
      return habits[i].unit != NULL && glass_unit_from_string (&match->unit, habits[i].unit);
    }
  }
  return glass_unit_part_find (match->unit.parts, spelling);
}

/* Matches two words such as "fl oz" or "ft-lb", or else the one word @first, which is at @start. */
static const GlassGlyph *
match_words (const GlassGlyph *start, const GlassSpelling *first, GlassUnitMatch *match)
{
  const GlassGlyph *next =
    first->end->c == '-' ? first->end + 1 : glass_glyph_skip_spaces (first->end);

  if ((next > first->end || next[-1].c == '.') && glass_char_is_letter (next->c)) {
    GlassSpelling second = glass_spell_letters (next);
    GlassSpelling both = glass_spell (start, second.end);

    /* A search that fails is slow, and most units are followed by "to". */
    if (!g_str_equal (second.text, "to") && find (both.text, match))
      return both.end;
  }

  /* Do not match the "m" of a name such as "m_x". */
  return first->end->c != '_' && find (first->text, match) ? first->end : NULL;
}

static const GlassGlyph *
match_regional (const GlassGlyph *start, const GlassSpelling *first, GlassRegion region,
                GlassUnitMatch *match)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (first->end), *end = NULL;
  GlassUnitPart *part = match->unit.parts;

  for (gsize i = 0; i < G_N_ELEMENTS (regions) && end == NULL; i++) {
    if (g_ascii_strcasecmp (regions[i].spelling, first->text) != 0)
      continue;

    GlassSpelling second = glass_spell_letters (next);
    end = *second.text != '\0' ? match_words (next, &second, match) : NULL;
    if (end != NULL && glass_unit_part_get_row (*part)->imperial != NULL)
      region = regions[i].region;
    else
      end = NULL;
  }
  if (end == NULL)
    end = match_words (start, first, match);

  const char *imperial = end != NULL ? glass_unit_part_get_row (*part)->imperial : NULL;
  if (imperial != NULL && region == GLASS_REGION_IMPERIAL)
    glass_unit_part_find (part, imperial);
  return end;
}

const GlassGlyph *
glass_unit_match (const GlassGlyph *start, GlassRegion region, GlassUnitMatch *match)
{
  GlassSpelling spelling = glass_spell_letters (start);
  gboolean is_joined = FALSE;
  int power = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (powers) && power == 1; i++) {
    gsize length = strlen (powers[i].spelling);

    if (g_ascii_strncasecmp (powers[i].spelling, spelling.text, length) == 0 &&
        (spelling.text[length] == '\0' || *powers[i].spelling == 's')) {
      is_joined = spelling.text[length] != '\0';
      power = powers[i].power;
      start = glass_glyph_skip_spaces (is_joined ? start + length : spelling.end);
      spelling = glass_spell_letters (start);
    }
  }

  const GlassGlyph *end =
    *spelling.text != '\0' ? match_regional (start, &spelling, region, match) : NULL;
  if (end == NULL || power == 1)
    return end;

  /* Only a length can be joined to "sq" or "square": "sqft" is an area, "squares" is not s². */
  if (glass_unit_get_lone_row (&match->unit) == NULL ||
      (is_joined && !glass_unit_has_dimension (&match->unit, &(GlassDimension){ { 1 } })))
    return NULL;
  match->unit.parts[0].power = (gint8) power;
  return end;
}
