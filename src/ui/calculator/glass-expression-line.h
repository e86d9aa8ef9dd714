#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* Shows the expression, typeset, with its cursor, its selection and the place of an error. A long
 * expression first shrinks, then wraps, and then scrolls to keep the cursor or that place in view.
 *
 * Signals:
 *   pointed (int index, gboolean extend)  the user put the cursor at this byte of the text
 */
#define GLASS_TYPE_EXPRESSION_LINE (glass_expression_line_get_type ())
G_DECLARE_FINAL_TYPE (GlassExpressionLine, glass_expression_line, GLASS, EXPRESSION_LINE, GtkWidget)

/* The height of one line, in multiples of the font size. */
#define GLASS_EXPRESSION_LINE_HEIGHT 1.4f

/* In pixels. */
typedef struct {
  float width;
  float height;
  float least_size; /* of the font; the text wraps at this size */
  float most_size;
} GlassTextRoom;

void glass_expression_line_show (GlassExpressionLine *self, const GlassReadout *readout);

/* Sets the text in @room, and returns the height that it takes, which is at least one line's. Call
 * this after each change, and allocate that height. */
int glass_expression_line_fit (GlassExpressionLine *self, GlassTextRoom room);
