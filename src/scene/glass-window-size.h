#pragma once

#include <glib.h>
#include <graphene.h>

/* What the size of the window alone decides. Both the keys and the history's pane depend on it. */

/* In pixels: the space on each side of a docked pane and of the slab beside it. */
#define GLASS_DOCK_GAP 20.0f

typedef enum {
  GLASS_PANE_DOCKED, /* beside the glass */
  GLASS_PANE_BOTTOM, /* a sheet over the keys */
  GLASS_PANE_SIDE,   /* a sheet over the mode's block */
} GlassPaneKind;

/* Whether a window is low and wide, as a phone's is on its side. */
gboolean glass_window_is_short (int width, int height);

GlassPaneKind glass_pane_choose_kind (graphene_size_t window);

/* The width of a docked pane. */
float glass_pane_get_column_width (graphene_size_t window);

/* The share of its width that a slab keeps when the pane is open. */
float glass_pane_get_slab_scale (graphene_size_t window, float slab_width);
