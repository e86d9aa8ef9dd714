#pragma once

#include <gtk/gtk.h>

#include "glass-math.h"

/* Shows all of a result, typeset and aligned to the right. It asks for no room: a result that is
 * too long for its allocation shrinks, and then takes several lines. */
#define GLASS_TYPE_MATH_LABEL (glass_math_label_get_type ())
G_DECLARE_FINAL_TYPE (GlassMathLabel, glass_math_label, GLASS, MATH_LABEL, GtkWidget)

/* Copies @math. */
void glass_math_label_set_math (GlassMathLabel *self, const GlassMath *math);

/* Sets the largest font size, in pixels. */
void glass_math_label_set_size (GlassMathLabel *self, float size);

/* The width at that size. */
float glass_math_label_measure (GlassMathLabel *self);

/* The index of the GLASS_SPAN_SOLUTION that is nearest to a point. */
guint glass_math_label_find_solution (GlassMathLabel *self, float x, float y);
