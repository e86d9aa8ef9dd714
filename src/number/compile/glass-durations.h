#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Durations as the calendar sees them. As a unit, a month is a twelfth of 365.25 days; beside a
 * date it is a month of the calendar. */

gboolean glass_value_is_duration (const GlassValue *value);

GlassValue glass_duration_new (GlassTerm *number, const char *symbol);

GlassTerm *glass_duration_get_seconds (GlassBuilder *builder, const GlassValue *duration);

/* Sets @floor to that of @term, or fails if @term is not exact or is too large for a date. */
gboolean glass_duration_probe (GlassBuilder *builder, GlassTerm *term, gint64 *floor);

/* How far a duration moves a date. */
typedef struct {
  int months;
  int days;
  GlassTerm *seconds; /* what is left */
} GlassCalendarStep;

/* Splits @duration times @sign. With @days_of_hours, every 24 hours count as a day. */
gboolean glass_duration_split (GlassBuilder *builder, const GlassValue *duration, int sign,
                               gboolean days_of_hours, GlassCalendarStep *step);

/* The n_months for the result of the builder's node. Call it before the node is applied. */
gint32 glass_duration_count_months (GlassBuilder *builder, const GlassValue *operands);

/* If @value is the time between two dates and @target begins with months or years, changes its
 * number so that the conversion gives those of the calendar. */
void glass_duration_fit_calendar (GlassBuilder *builder, GlassValue *value,
                                  const GlassUnit *target);
