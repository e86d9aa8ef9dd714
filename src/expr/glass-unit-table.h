#pragma once

#include <glib.h>

/* The tables of all known units and prefixes. */

/* Metre, kilogram, second, ampere, kelvin, mole, radian, bit, lumen and money. */
#define GLASS_N_BASE_UNITS 10

/* Indices into GlassDimension.powers. */
enum {
  GLASS_BASE_METRE = 0,
  GLASS_BASE_SECOND = 2,
  GLASS_BASE_KELVIN = 4,
  GLASS_BASE_RADIAN = 6,
  GLASS_BASE_MONEY = 9,
};

typedef struct {
  int powers[GLASS_N_BASE_UNITS];
} GlassDimension;

/* A kind of quantity, such as length or speed. */
typedef struct {
  const char *name; /* untranslated */
  GlassDimension dimension;
  const char *result; /* the unit that a product of metric units is given in; may be NULL */
  const char *usual;  /* units to suggest, with "|" between groups of similar size; may be NULL */
} GlassMeasure;

typedef enum {
  GLASS_PREFIX_SMALL = 1 << 0, /* hecto and below */
  GLASS_PREFIX_LARGE = 1 << 1,
  GLASS_PREFIX_BINARY = 1 << 2,
} GlassPrefixKind;

typedef struct {
  const char *symbol;
  const char *name;
  GlassPrefixKind kind;
  int exponent; /* of 2 if it is binary, or else of 10 */
  const char *other_symbol;
  const char *other_name;
} GlassPrefix;

typedef struct {
  const char *symbol;
  const char *names; /* in lower case, each between two bars; an s can follow any */
  const GlassMeasure *measure;
  const char *factor; /* exactly, in base units: decimals and "pi", with * and / between them */
  GlassPrefixKind prefixes;
  const char *other_symbol;
  const char *parts;    /* what it abbreviates, as "W·h" for Wh; the first part takes the prefix */
  const char *zero;     /* of a temperature scale: degrees from absolute zero to its 0 */
  const char *imperial; /* of a US unit: the symbol of the imperial unit of the same name */
} GlassUnitRow;

/* The prefixes and the rows each end with a NULL symbol. The first prefix is the empty prefix. */
extern const GlassPrefix glass_prefixes[];
extern const GlassUnitRow glass_unit_rows[];

/* Money has no base unit. */
extern const char *const glass_base_units[GLASS_BASE_MONEY];

/* Whether @text, which is in lower case, is one of the names of @row or its plural. */
gboolean glass_unit_row_has_name (const GlassUnitRow *row, const char *text);
