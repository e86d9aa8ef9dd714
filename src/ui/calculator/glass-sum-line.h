#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The sum on one line, with its cursor and selection. It shrinks a long sum, then scrolls it to the
 * cursor.
 *
 * Signals:
 *   pointed (int index, gboolean extend)  the user put the cursor at this byte of the readout's sum
 */
#define GLASS_TYPE_SUM_LINE (glass_sum_line_get_type ())
G_DECLARE_FINAL_TYPE (GlassSumLine, glass_sum_line, GLASS, SUM_LINE, GtkWidget)

void glass_sum_line_show (GlassSumLine *self, const GlassReadout *readout);

/* The sizes that its type may take, in pixels. */
void glass_sum_line_set_sizes (GlassSumLine *self, float least, float most);
