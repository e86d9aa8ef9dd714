#pragma once

#include "glass-scanner-private.h"

/* Times as a clock shows them: 9:15, 1:02:03, 1:59.4 and 5:40 pm. */

typedef struct {
  GlassSpan first; /* the digits of the first part, of which there can be any number */
  guint parts[3];  /* the first is at most 1000; with am or pm it is the hour up to 23 */
  guint n_parts;
  GlassSpan decimals; /* of the last part */
  gboolean has_half;  /* am or pm */
  const char *fault;  /* why it is no time, with “%s” for its text; or NULL */
} GlassClockText;

/* Returns the end of the time at @start, or NULL. With @is_time, there is no doubt that "5 pm" is
 * one. */
const GlassGlyph *glass_clock_match (const Scanner *self, const GlassGlyph *start, gboolean is_time,
                                     GlassClockText *clock);

/* Scans a time, or asks about text such as 12:4 that may be one. */
gboolean glass_clock_scan (Scanner *self);
