#include "glass-unit.h"

#include "glass-glyph.h"
#include "glass-initials.h"

#include <stdlib.h>
#include <string.h>

#define DOT "·"

typedef gboolean (*Matcher) (const GlassUnitRow *row, const char *text);

static gboolean
has_symbol (const GlassUnitRow *row, const char *text)
{
  return (*row->symbol == *text && g_str_equal (row->symbol, text)) ||
         (row->other_symbol != NULL && *row->other_symbol == *text &&
          g_str_equal (row->other_symbol, text));
}

/* The rows of the table, by one kind of spelling. */
typedef struct {
  Matcher matches;
  GlassInitials initials;
} Index;

enum { BY_SYMBOL, BY_NAME, N_INDEXES };

static gpointer
make_indexes (gpointer unused)
{
  Index *indexes = g_new0 (Index, N_INDEXES);

  indexes[BY_SYMBOL].matches = has_symbol;
  indexes[BY_NAME].matches = glass_unit_row_has_name;
  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    glass_initials_add (&indexes[BY_SYMBOL].initials, row->symbol, row);
    glass_initials_add (&indexes[BY_SYMBOL].initials, row->other_symbol, row);
    glass_initials_add_list (&indexes[BY_NAME].initials, row->names, row);
  }
  return indexes;
}

/* Looks up what follows @start in @text. @start is a spelling of @prefix, or NULL. */
static inline gboolean
find_after (GlassUnitPart *self, const char *text, const char *start, guint prefix,
            const Index *index)
{
  if (start == NULL || (prefix > 0 && (*start != *text || !g_str_has_prefix (text, start))))
    return FALSE;

  text += strlen (start);
  for (const GSList *link = glass_initials_get (&index->initials, *text); link; link = link->next) {
    const GlassUnitRow *row = link->data;

    if ((prefix == 0 || (row->prefixes & glass_prefixes[prefix].kind)) &&
        index->matches (row, text)) {
      *self = (GlassUnitPart){ row - glass_unit_rows, prefix, 1 };
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
glass_unit_part_find (GlassUnitPart *self, const char *spelling)
{
  static GOnce once = G_ONCE_INIT;
  const GlassCurrency *currency = glass_currency_find (spelling);

  if (currency != NULL) {
    *self = glass_unit_part_for_currency (currency);
    return TRUE;
  }

  const Index *indexes = g_once (&once, make_indexes, NULL);
  for (guint i = 0; glass_prefixes[i].symbol != NULL; i++)
    if (find_after (self, spelling, glass_prefixes[i].symbol, i, &indexes[BY_SYMBOL]) ||
        find_after (self, spelling, glass_prefixes[i].other_symbol, i, &indexes[BY_SYMBOL]))
      return TRUE;

  g_autofree char *lower = g_ascii_strdown (spelling, -1);
  for (guint i = 0; glass_prefixes[i].symbol != NULL; i++)
    if (find_after (self, lower, glass_prefixes[i].name, i, &indexes[BY_NAME]) ||
        find_after (self, lower, glass_prefixes[i].other_name, i, &indexes[BY_NAME]))
      return TRUE;
  return FALSE;
}

char *
glass_unit_part_dup_name (GlassUnitPart self)
{
  const char *name = glass_unit_part_get_row (self)->names + 1;

  if (*name == '\0')
    return glass_unit_to_string (&(GlassUnit){ 1, { self } });
  return g_strdup_printf ("%s%.*s", glass_prefixes[self.prefix].name, (int) strcspn (name, "|"),
                          name);
}

gboolean
glass_unit_part_measures (GlassUnitPart self, const GlassDimension *dimension)
{
  const GlassDimension *own = &glass_unit_part_get_row (self)->measure->dimension;

  return memcmp (own, dimension, sizeof *own) == 0;
}

gboolean
glass_unit_multiply (GlassUnit *self, GlassUnitPart part, int times)
{
  guint i = 0;

  while (i < self->n_parts &&
         (self->parts[i].row != part.row || self->parts[i].prefix != part.prefix))
    i++;

  int power = part.power * times + (i < self->n_parts ? self->parts[i].power : 0);
  if (i == GLASS_MAX_UNIT_PARTS || ABS (power) > GLASS_MAX_UNIT_POWER)
    return FALSE;

  part.power = power;
  self->parts[i] = part;
  self->n_parts = MAX (self->n_parts, i + 1);
  if (power == 0)
    memmove (&self->parts[i], &self->parts[i + 1], (--self->n_parts - i) * sizeof part);
  return TRUE;
}

GlassUnit
glass_unit_invert (const GlassUnit *self)
{
  GlassUnit inverse = *self;

  for (guint i = 0; i < inverse.n_parts; i++)
    inverse.parts[i].power *= -1;
  return inverse;
}

GlassDimension
glass_unit_get_dimension (const GlassUnit *self)
{
  GlassDimension total = { { 0 } };

  for (guint i = 0; i < self->n_parts; i++) {
    const GlassMeasure *measure = glass_unit_part_get_row (self->parts[i])->measure;

    for (guint j = 0; j < GLASS_N_BASE_UNITS; j++)
      total.powers[j] += self->parts[i].power * measure->dimension.powers[j];
  }
  return total;
}

gboolean
glass_unit_has_dimension (const GlassUnit *self, const GlassDimension *dimension)
{
  GlassDimension own = glass_unit_get_dimension (self);

  return memcmp (&own, dimension, sizeof own) == 0;
}

gboolean
glass_unit_is_travel_rate (const GlassUnit *self)
{
  static const GlassDimension length = { { 1 } };
  static const GlassDimension costs[] = { { { 0, 0, 1 } }, { { 3 } }, { { 2, 1, -2 } } };
  const GlassUnitRow *row = glass_unit_get_lone_row (self);
  GlassUnit rate = *self;

  if (row != NULL && row->parts != NULL)
    glass_unit_from_string (&rate, row->parts);
  if (rate.n_parts != 2 || rate.parts[0].power * rate.parts[1].power != -1)
    return FALSE;

  guint distance = glass_unit_part_measures (rate.parts[1], &length);
  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++)
    if (glass_unit_part_measures (rate.parts[!distance], &costs[i]))
      return glass_unit_part_measures (rate.parts[distance], &length);
  return FALSE;
}

const GlassCurrency *
glass_unit_get_currency (const GlassUnit *self)
{
  for (guint i = 0; i < self->n_parts; i++)
    if (self->parts[i].power == 1 && glass_unit_part_get_currency (self->parts[i]) != NULL)
      return glass_unit_part_get_currency (self->parts[i]);
  return NULL;
}

gboolean
glass_unit_is_series (const GlassUnit *self)
{
  for (guint i = 0; i < self->n_parts; i++)
    if (self->parts[i].power != 1 || glass_unit_part_get_row (self->parts[i])->measure !=
                                       glass_unit_part_get_row (*self->parts)->measure)
      return FALSE;
  return self->n_parts > 1;
}

const GlassUnitRow *
glass_unit_get_lone_row (const GlassUnit *self)
{
  return self->n_parts == 1 && self->parts[0].power == 1 ? glass_unit_part_get_row (self->parts[0])
                                                         : NULL;
}

GlassUnit
glass_unit_get_shown (const GlassUnit *self)
{
  GlassUnit shown = *self;
  GlassUnitPart kelvin;

  for (guint i = 0; i < shown.n_parts; i++)
    if (g_str_equal (glass_unit_part_get_row (shown.parts[i])->symbol, "ΔK") &&
        glass_unit_part_find (&kelvin, "K"))
      shown.parts[i].row = kelvin.row;
  return shown;
}

/* Writes the parts whose power has @sign, with that power times @shown_sign. Returns how many. */
static guint
write_parts (GString *text, const GlassUnit *self, int sign, int shown_sign,
             GlassSymbolFunc write_symbol, gconstpointer user_data)
{
  guint count = 0;

  for (guint i = 0; i < self->n_parts; i++) {
    GlassUnitPart part = self->parts[i];

    if (part.power * sign < 0)
      continue;

    if (count++ > 0)
      g_string_append (text, DOT);
    write_symbol (text, (GlassUnitPart){ part.row, part.prefix, 1 }, user_data);
    if (part.power * shown_sign != 1)
      glass_string_append_superscript (text, (gint64) part.power * shown_sign);
  }
  return count;
}

void
glass_unit_write (GString *text, const GlassUnit *self, GlassSymbolFunc write_symbol,
                  gconstpointer user_data)
{
  guint n_above = write_parts (text, self, 1, 1, write_symbol, user_data);

  if (n_above == 0) {
    write_parts (text, self, -1, 1, write_symbol, user_data);
  } else if (n_above < self->n_parts) {
    gboolean bracketed = self->n_parts - n_above > 1;

    g_string_append (text, bracketed ? "/(" : "/");
    write_parts (text, self, -1, -1, write_symbol, user_data);
    g_string_append (text, bracketed ? ")" : "");
  }
}

static void
write_plain_symbol (GString *text, GlassUnitPart part, gconstpointer user_data)
{
  g_string_append (text, glass_prefixes[part.prefix].symbol);
  g_string_append (text, glass_unit_part_get_row (part)->symbol);
}

char *
glass_unit_to_string (const GlassUnit *self)
{
  GString *text = g_string_new (NULL);

  glass_unit_write (text, self, write_plain_symbol, NULL);
  return g_string_free (text, FALSE);
}

char *
glass_unit_part_dup_regional_symbol (GlassUnitPart self)
{
  g_autofree char *symbol = glass_unit_to_string (&(GlassUnit){ 1, { self } });

  return g_strconcat (glass_unit_part_get_row (self)->imperial != NULL ? "US " : "", symbol, NULL);
}

/* Modifies @text. */
static gboolean
read_part (GlassUnit *self, char *text, int sign)
{
  char power[4] = "1";
  gsize length = 0;
  GlassUnitPart part;

  for (char *p = text, *next; *p != '\0'; p = next) {
    char lowered = glass_char_lower_superscript (g_utf8_get_char (p));

    next = g_utf8_next_char (p);
    if (lowered != 0 && length < sizeof power - 1) {
      power[length++] = lowered;
      *p = '\0';
    }
  }
  return glass_unit_part_find (&part, text) &&
         glass_unit_multiply (self, part, sign * (int) strtol (power, NULL, 10));
}

gboolean
glass_unit_from_string (GlassUnit *self, const char *text)
{
  const GlassCurrency *currency = glass_currency_find (text);

  /* A column can have a million prices. */
  if (currency != NULL) {
    *self = (GlassUnit){ 1, { glass_unit_part_for_currency (currency) } };
    return TRUE;
  }

  *self = (GlassUnit){ 0 };
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  g_auto (GStrv) sides = g_strsplit (text, "/", 2);
  for (guint i = 0; sides[i] != NULL; i++) {
    g_auto (GStrv) parts = g_strsplit (g_strstrip (g_strdelimit (sides[i], "()", ' ')), DOT, -1);

    for (char **part = parts; *part != NULL; part++)
      if (!read_part (self, *part, i == 0 ? 1 : -1))
        return FALSE;
  }
  return TRUE;
}
