#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* Shows the expression on one line, with its cursor, its selection and the place of an error. A
 * long expression is first shrunk, and then scrolled to keep the cursor or that place in view.
 *
 * Signals:
 *   pointed (int index, gboolean extend)  the user put the cursor at this byte of the text
 */
#define GLASS_TYPE_EXPRESSION_LINE (glass_expression_line_get_type ())
G_DECLARE_FINAL_TYPE (GlassExpressionLine, glass_expression_line, GLASS, EXPRESSION_LINE, GtkWidget)

void glass_expression_line_show (GlassExpressionLine *self, const GlassReadout *readout);

/* Sets the smallest and largest font size, in pixels. */
void glass_expression_line_set_sizes (GlassExpressionLine *self, float least, float most);
