#include "glass-pane.h"

#include <math.h>

/* In pixels. */
#define LEAST_DOCKED_HEIGHT 340.0f

/* The two stand side by side in the middle of the window. */
static graphene_rect_t
dock (graphene_size_t window, GlassLayout *layout, float opening)
{
  graphene_rect_t slab = layout->slab;
  float scale = glass_pane_get_slab_scale (window, slab.size.width);
  float width = glass_pane_get_column_width (window);
  float height = roundf (MAX (scale * slab.size.height, LEAST_DOCKED_HEIGHT));
  float left = floorf ((window.width - width - GLASS_DOCK_GAP - scale * slab.size.width) / 2);
  float top = MAX (floorf (slab.origin.y + (slab.size.height - height) / 2), GLASS_CONTROLS_HEIGHT);

  glass_layout_scale (layout, glass_mix (1, scale, opening));
  layout->slab.origin.x = glass_mix (slab.origin.x, left + width + GLASS_DOCK_GAP, opening);
  layout->slab.origin.y += opening * floorf ((1 - scale) * slab.size.height / 2);
  return GRAPHENE_RECT_INIT (left, top, width,
                             MIN (height, window.height - GLASS_TIGHT_MARGIN - top));
}

GlassPane
glass_pane_open (graphene_size_t window, GlassLayout *layout, float opening)
{
  const float margin = GLASS_TIGHT_MARGIN;
  GlassPane pane = { glass_pane_choose_kind (window) };
  graphene_rect_t *bounds = &pane.bounds;

  if (pane.kind == GLASS_PANE_BOTTOM) {
    /* The number stays in view. */
    float top = roundf (layout->slab.origin.y + layout->display_height - layout->padding / 3);

    graphene_rect_init (bounds, margin, roundf (glass_mix (window.height, top, opening)),
                        window.width - 2 * margin, window.height - margin - top);
    return pane;
  }

  if (pane.kind == GLASS_PANE_DOCKED)
    *bounds = dock (window, layout, opening);
  else
    graphene_rect_init (bounds, margin, GLASS_CONTROLS_HEIGHT, glass_pane_get_column_width (window),
                        window.height - GLASS_CONTROLS_HEIGHT - margin);
  bounds->origin.x = roundf (glass_mix (-bounds->size.width, bounds->origin.x, opening));
  return pane;
}
