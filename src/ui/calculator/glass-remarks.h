#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The row under the number: a note or the hint of a function's arguments, the offers, and the
 * number's other form, as far as each has room. */
#define GLASS_TYPE_REMARKS (glass_remarks_get_type ())
G_DECLARE_FINAL_TYPE (GlassRemarks, glass_remarks, GLASS, REMARKS, GtkWidget)

/* @calculator must outlive the widget. */
GlassRemarks *glass_remarks_new (GlassCalculator *calculator);

/* The hint shows only if @note is empty. */
void glass_remarks_show (GlassRemarks *self, const GlassReadout *readout, const char *note);

/* Sets the font sizes of the note and of the other form, in pixels. */
void glass_remarks_set_sizes (GlassRemarks *self, float note_size, float form_size);

/* The height of a row with buttons in it. */
int glass_remarks_get_row_height (GlassRemarks *self);

/* The height that it takes at @width now: 0 if it is empty, or more than a row for a long note. */
int glass_remarks_measure (GlassRemarks *self, int width);
