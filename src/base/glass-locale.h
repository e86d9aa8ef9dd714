#pragma once

#include <glib.h>

/* Whose pints, quarts, gallons, fluid ounces and tons are meant when the text does not say. */
typedef enum {
  GLASS_REGION_NONE, /* for scripts: US ones, and results do not say so */
  GLASS_REGION_US,
  GLASS_REGION_IMPERIAL,
} GlassRegion;

/* How numbers are written where the user lives. A plain value, so that tests can make any. */
typedef struct {
  gunichar decimal_mark;
  gunichar group_mark; /* 0 for no grouping */
  guint8 first_group;  /* digits next to the decimal mark */
  guint8 other_groups; /* 2 in India */
  GlassRegion region;
} GlassLocale;

/* The same everywhere: a decimal point and no grouping. */
#define GLASS_LOCALE_PLAIN ((GlassLocale){ '.', 0, 3, 3 })

/* From LC_NUMERIC and LC_MEASUREMENT. The C locale, which says nothing about groups, counts as
 * English. */
GlassLocale glass_locale_get_current (void);
