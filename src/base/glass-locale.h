#pragma once

#include <glib.h>

/* The regional conventions that affect how numbers and units are read and written. */

/* Whether pints, quarts, gallons, fluid ounces and tons are US or imperial by default. */
typedef enum {
  GLASS_REGION_NONE, /* for scripts: US units, with no "US" label in results */
  GLASS_REGION_US,
  GLASS_REGION_IMPERIAL,
} GlassRegion;

/* Which comes first in a date such as 03/04/2027. */
typedef enum {
  GLASS_DATE_ORDER_UNKNOWN, /* for scripts, and where the year comes first */
  GLASS_DATE_ORDER_DAY,
  GLASS_DATE_ORDER_MONTH,
} GlassDateOrder;

/* How numbers are written where the user lives. A plain struct, so that tests can make
 * up locales. */
typedef struct {
  gunichar decimal_mark;
  gunichar group_mark; /* 0 for no grouping */
  guint8 first_group;  /* size of the digit group next to the decimal mark */
  guint8 other_groups; /* size of the other groups: 2 in India */
  GlassRegion region;

  char currency[4];           /* its ISO code; "" if unknown, and then $ is USD */
  guint8 puts_currency_last;  /* 5 € rather than €5 */
  guint8 puts_space_in_price; /* between the sign and the amount */
  GlassDateOrder date_order;
} GlassLocale;

/* The locale-independent format: a decimal point and no grouping. */
#define GLASS_LOCALE_PLAIN ((GlassLocale){ '.', 0, 3, 3 })

/* Reads LC_NUMERIC, LC_MONETARY, LC_MEASUREMENT and LC_TIME. The C locale defines no grouping and
 * is treated as English. */
GlassLocale glass_locale_get_current (void);
