#pragma once

#include "glass-unit-table.h"

#define GLASS_MAX_UNIT_PARTS 8
#define GLASS_MAX_UNIT_POWER 99

/* No symbol or name is as long as this, in bytes and with its prefix. */
#define GLASS_MAX_SPELLING 48

/* Places in a GlassDimension. */
enum { GLASS_BASE_METRE = 0, GLASS_BASE_SECOND = 2, GLASS_BASE_KELVIN = 4, GLASS_BASE_RADIAN = 6 };

/* A row of the table with its prefix, raised to a power: the km² of km²/h. */
typedef struct {
  guint8 row;
  guint8 prefix;
  gint8 power;
} GlassUnitPart;

/* A product of parts, in the order in which they were written. With none, it is a plain number. */
typedef struct {
  guint8 n_parts;
  GlassUnitPart parts[GLASS_MAX_UNIT_PARTS];
} GlassUnit;

/* Looks for a symbol, in which case matters, and then for a name, in which it does not. */
gboolean glass_unit_part_find (GlassUnitPart *self, const char *spelling);

static inline const GlassUnitRow *
glass_unit_part_get_row (GlassUnitPart self)
{
  return &glass_unit_rows[self.row];
}

/* Whether the row of @self, whatever its power, measures @dimension. */
gboolean glass_unit_part_measures (GlassUnitPart self, const GlassDimension *dimension);

/* Multiplies @self by @part to the power of @times. FALSE if that is past the limits. */
gboolean glass_unit_multiply (GlassUnit *self, GlassUnitPart part, int times);

GlassDimension glass_unit_get_dimension (const GlassUnit *self);
gboolean glass_unit_has_dimension (const GlassUnit *self, const GlassDimension *dimension);

/* The row of a unit that is one part to the power of 1, or else NULL. */
const GlassUnitRow *glass_unit_get_lone_row (const GlassUnit *self);

/* Its first name, with its prefix: "kilometre". The symbol, if it has no name. */
char *glass_unit_part_dup_name (GlassUnitPart self);

/* Its symbol, as it reads the same in every region: "US pt". */
char *glass_unit_part_dup_regional_symbol (GlassUnitPart self);

/* As results show it, and as trees and saved values hold it: km/h, J/(kg·K), s⁻¹. */
char *glass_unit_to_string (const GlassUnit *self);
gboolean glass_unit_from_string (GlassUnit *self, const char *text);
