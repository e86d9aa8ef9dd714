#pragma once

#include <gtk/gtk.h>

#include "glass-math.h"

/* Draws a GlassMath in a widget's font, aligned to the right. Sizes and places are in the widget's
 * pixels, and indexes are bytes of the plain text. */
typedef struct _GlassMathLayout GlassMathLayout;

/* Copies @math. Make a new layout when the widget's font changes. */
GlassMathLayout *glass_math_layout_new (GtkWidget *widget, const GlassMath *math);
void glass_math_layout_free (GlassMathLayout *self);

/* Sets the text on one line, at the largest font size from @least to @most at which it fits in
 * @width. Returns FALSE if even @least is too large. */
gboolean glass_math_layout_fit (GlassMathLayout *self, float width, float least, float most);

/* These keep the font size. With PANGO_WRAP_WORD, a long number still overflows. */
void glass_math_layout_wrap (GlassMathLayout *self, float width, PangoWrapMode mode);
void glass_math_layout_ellipsize (GlassMathLayout *self, float width);

float glass_math_layout_get_font_size (const GlassMathLayout *self);
float glass_math_layout_get_width (const GlassMathLayout *self);
int glass_math_layout_count_lines (const GlassMathLayout *self);

/* The distance from one baseline to the next. */
float glass_math_layout_get_pitch (const GlassMathLayout *self);

/* Puts the end of the first line at that point. The functions below depend on it. */
void glass_math_layout_place (GlassMathLayout *self, float right, float baseline);

void glass_math_layout_draw (const GlassMathLayout *self, GtkSnapshot *snapshot,
                             const GdkRGBA *ink);

/* Returns a graphene_rect_t for each line that the text from @start to @end is on. */
GArray *glass_math_layout_find_boxes (const GlassMathLayout *self, guint start, guint end);

/* The cursor before @index, with no width. In an exponent it is raised and short. */
graphene_rect_t glass_math_layout_find_cursor (const GlassMathLayout *self, guint index);

int glass_math_layout_find_line (const GlassMathLayout *self, guint index);

/* The place between two characters that is nearest to a point. */
guint glass_math_layout_find_index (const GlassMathLayout *self, float x, float y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassMathLayout, glass_math_layout_free)
