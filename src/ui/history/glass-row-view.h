#pragma once

#include <gtk/gtk.h>

#include "glass-row.h"

/* One row of the history, as a single widget that sets its type only when it is drawn: a list view
 * keeps some 200 of these at hand, of which a dozen show.
 *
 * Signals:
 *   held ()                    a long press
 *   menu (double x, double y)  its menu was asked for, at this place
 */
#define GLASS_TYPE_ROW_VIEW (glass_row_view_get_type ())
G_DECLARE_FINAL_TYPE (GlassRowView, glass_row_view, GLASS, ROW_VIEW, GtkWidget)

GlassRow *glass_row_view_get_row (GlassRowView *self);

/* @row may be NULL. */
void glass_row_view_set_row (GlassRowView *self, GlassRow *row);

/* The sum of @row as the view shows it: with its angle unit, if that matters. */
char *glass_row_view_describe_sum (GlassRow *row);
