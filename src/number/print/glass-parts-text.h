#pragma once

#include "glass-decimal.h"
#include "glass-format.h"
#include "glass-unit.h"

/* An amount in several parts, as plain text. Each function appends. Those that set @is_exact return
 * FALSE if the amount is too large, too small or too uncertain to be split. */

/* "10 7/8" or "7/8". @value is not an integer. */
void glass_parts_text_write_fraction (GString *text, const fmpq_t value);

/* How the last part is written. */
typedef struct {
  GlassFormat format;
  guint max_denominator; /* a fraction with no greater denominator is written as one: 10 7/8 */
} GlassLastPart;

/* "5 ft 11 in". @amount is in @unit. Parts that are zero are left out. */
gboolean glass_parts_text_write (GString *text, const GlassReal *amount, const GlassUnit *unit,
                                 const GlassUnit *series, const GlassLastPart *last,
                                 gboolean *is_exact);

/* "12°30′36″" */
gboolean glass_parts_text_write_dms (GString *text, const GlassReal *amount, const GlassUnit *unit,
                                     const GlassLastPart *last, gboolean *is_exact);

typedef enum {
  GLASS_CLOCK_HOURS,   /* 8:25, 25:05, 1:02:03 */
  GLASS_CLOCK_SECONDS, /* the same, but 2:01:00 */
  GLASS_CLOCK_MINUTES, /* 25:30 min; but from an hour on, as above */
  GLASS_CLOCK_AM_PM,   /* 7:40 pm */
} GlassClock;

/* @unit is one of time, or of time for a length, which gives "5:06 min/km". */
gboolean glass_parts_text_write_clock (GString *text, const GlassReal *amount,
                                       const GlassUnit *unit, GlassClock clock, gboolean *is_exact);
