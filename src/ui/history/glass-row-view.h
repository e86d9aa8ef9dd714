#pragma once

#include <gtk/gtk.h>

#include "glass-row.h"

/* One row of the history. It is a single widget that lays out its text only when drawn, because a
 * list view keeps about 200 of them, of which only a dozen are visible.
 *
 * Signals:
 *   held ()                    a long press
 *   menu (double x, double y)  the context menu was requested at this point
 */
#define GLASS_TYPE_ROW_VIEW (glass_row_view_get_type ())
G_DECLARE_FINAL_TYPE (GlassRowView, glass_row_view, GLASS, ROW_VIEW, GtkWidget)

GlassRow *glass_row_view_get_row (GlassRowView *self);

/* @row may be NULL. */
void glass_row_view_set_row (GlassRowView *self, GlassRow *row);

/* The expression of @row as the view shows it: with its angle unit, if that affects the result. */
char *glass_row_view_describe_expression (GlassRow *row);
