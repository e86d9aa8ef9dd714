#pragma once

#include "glass-currency.h"

/* Compound units such as km/h: looking up their parts, multiplying them, and converting to and
 * from text. */

#define GLASS_MAX_UNIT_PARTS 8
#define GLASS_MAX_UNIT_POWER 99

/* Every unit symbol and name, with its prefix, is shorter than this many bytes. */
#define GLASS_MAX_SPELLING 48

/* The number of the first row of glass_currencies. */
#define GLASS_FIRST_CURRENCY_ROW 0x1000

#define GLASS_DIMENSION_OF(base) (&(const GlassDimension){ .powers[GLASS_BASE_##base] = 1 })

/* A row of the table with its prefix, raised to a power: the km² of km²/h. */
typedef struct {
  guint16 row;
  guint8 prefix;
  gint8 power;
} GlassUnitPart;

/* A product of parts, in the order in which they were written. A plain number has no parts. */
typedef struct {
  guint8 n_parts;
  GlassUnitPart parts[GLASS_MAX_UNIT_PARTS];
} GlassUnit;

/* Looks up @spelling as a symbol (case-sensitive), and then as a name (case-insensitive). */
gboolean glass_unit_part_find (GlassUnitPart *self, const char *spelling);

static inline GlassUnitPart
glass_unit_part_for_currency (const GlassCurrency *currency)
{
  return (GlassUnitPart){ GLASS_FIRST_CURRENCY_ROW + glass_currency_get_index (currency), 0, 1 };
}

/* NULL if @self is not money. */
static inline const GlassCurrency *
glass_unit_part_get_currency (GlassUnitPart self)
{
  return self.row >= GLASS_FIRST_CURRENCY_ROW
           ? &glass_currencies[self.row - GLASS_FIRST_CURRENCY_ROW]
           : NULL;
}

static inline const GlassUnitRow *
glass_unit_part_get_row (GlassUnitPart self)
{
  return self.row >= GLASS_FIRST_CURRENCY_ROW ? &glass_unit_part_get_currency (self)->row
                                              : &glass_unit_rows[self.row];
}

/* Some rows stand only below the line of a rate, like the 100km of L/100km. For those, returns the
 * symbol without its 100; for any other row, NULL. */
static inline const char *
glass_unit_row_get_hundredth (const GlassUnitRow *row)
{
  return *row->symbol == '1' ? row->symbol + sizeof "100" - 1 : NULL;
}

/* Whether the row of @self, whatever its power, measures @dimension. */
gboolean glass_unit_part_measures (GlassUnitPart self, const GlassDimension *dimension);

/* Multiplies @self by @part to the power of @times. FALSE if there would be too many parts or too
 * high a power. */
gboolean glass_unit_multiply (GlassUnit *self, GlassUnitPart part, int times);

GlassUnit glass_unit_invert (const GlassUnit *self);

GlassDimension glass_unit_get_dimension (const GlassUnit *self);
gboolean glass_unit_has_dimension (const GlassUnit *self, const GlassDimension *dimension);

/* Whether @self is a distance for a time or for fuel, or the other way round: km/h, min/km, mpg or
 * L/100km. People use these either way up. */
gboolean glass_unit_is_travel_rate (const GlassUnit *self);

/* The currency that @self is an amount of, such as the USD of USD/h; or NULL. */
const GlassCurrency *glass_unit_get_currency (const GlassUnit *self);

/* Whether @self is a currency and nothing else. */
static inline gboolean
glass_unit_is_currency (const GlassUnit *self)
{
  return self->n_parts == 1 && glass_unit_get_currency (self) != NULL;
}

/* Whether @self has several parts that all measure the same thing, as the target of "to ft in" has.
 */
gboolean glass_unit_is_series (const GlassUnit *self);

/* The row of a unit that is one part to the power of 1, or else NULL. */
const GlassUnitRow *glass_unit_get_lone_row (const GlassUnit *self);

/* The part's first name with its prefix, such as "kilometre", or its symbol if it has no name. */
char *glass_unit_part_dup_name (GlassUnitPart self);

/* The part's symbol in a form that means the same in every region, such as "US pt". */
char *glass_unit_part_dup_regional_symbol (GlassUnitPart self);

/* @self as a result shows it: a difference in kelvins is written K like any other amount. */
GlassUnit glass_unit_get_shown (const GlassUnit *self);

/* Appends the symbol of @part, whose power is 1. */
typedef void (*GlassSymbolFunc) (GString *text, GlassUnitPart part, gconstpointer user_data);

/* Appends @self as the next function writes it, but with the symbols that @write_symbol gives. */
void glass_unit_write (GString *text, const GlassUnit *self, GlassSymbolFunc write_symbol,
                       gconstpointer user_data);

/* The text form used in results, trees and saved values: km/h, J/(kg·K), s⁻¹. */
char *glass_unit_to_string (const GlassUnit *self);
gboolean glass_unit_from_string (GlassUnit *self, const char *text);
