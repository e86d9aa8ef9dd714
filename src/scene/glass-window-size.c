#include "glass-window-size.h"

#include <math.h>

/* In pixels. */
#define DOCKING_WIDTH 720

gboolean
glass_window_is_short (int width, int height)
{
  return width > height && height <= 500;
}

GlassPaneKind
glass_pane_choose_kind (graphene_size_t window)
{
  if (glass_window_is_short (window.width, window.height))
    return GLASS_PANE_SIDE;
  return window.width >= DOCKING_WIDTH ? GLASS_PANE_DOCKED : GLASS_PANE_BOTTOM;
}

float
glass_pane_get_column_width (graphene_size_t window)
{
  return roundf (CLAMP (0.3f * window.width, 290, 400));
}

float
glass_pane_get_slab_scale (graphene_size_t window, float slab_width)
{
  if (glass_pane_choose_kind (window) != GLASS_PANE_DOCKED)
    return 1;
  return MIN (
    (window.width - glass_pane_get_column_width (window) - 3 * GLASS_DOCK_GAP) / slab_width, 1);
}
