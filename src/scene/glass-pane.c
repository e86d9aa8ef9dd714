#include "glass-pane.h"

#include <math.h>

/* In pixels. */
#define DOCKING_WIDTH 720
#define DOCK_GAP 20.0f
#define LEAST_DOCKED_HEIGHT 340.0f

static GlassPaneKind
choose_kind (graphene_size_t window)
{
  if (glass_layout_is_short (window.width, window.height))
    return GLASS_PANE_SIDE;
  return window.width >= DOCKING_WIDTH ? GLASS_PANE_DOCKED : GLASS_PANE_BOTTOM;
}

static float
get_column_width (graphene_size_t window)
{
  return roundf (CLAMP (0.3f * window.width, 290, 400));
}

float
glass_pane_get_slab_scale (graphene_size_t window, float slab_width)
{
  if (choose_kind (window) != GLASS_PANE_DOCKED)
    return 1;
  return MIN ((window.width - get_column_width (window) - 3 * DOCK_GAP) / slab_width, 1);
}

/* The two stand side by side in the middle of the window. */
static graphene_rect_t
dock (graphene_size_t window, GlassLayout *layout, float opening)
{
  graphene_rect_t slab = layout->slab;
  float scale = glass_pane_get_slab_scale (window, slab.size.width);
  float width = get_column_width (window);
  float height = roundf (MAX (scale * slab.size.height, LEAST_DOCKED_HEIGHT));
  float left = floorf ((window.width - width - DOCK_GAP - scale * slab.size.width) / 2);
  float top = MAX (floorf (slab.origin.y + (slab.size.height - height) / 2), GLASS_CONTROLS_HEIGHT);

  glass_layout_scale (layout, glass_mix (1, scale, opening));
  layout->slab.origin.x = glass_mix (slab.origin.x, left + width + DOCK_GAP, opening);
  layout->slab.origin.y += opening * floorf ((1 - scale) * slab.size.height / 2);
  return GRAPHENE_RECT_INIT (left, top, width,
                             MIN (height, window.height - GLASS_TIGHT_MARGIN - top));
}

GlassPane
glass_pane_open (graphene_size_t window, GlassLayout *layout, float opening)
{
  const float margin = GLASS_TIGHT_MARGIN;
  GlassPane pane = { choose_kind (window) };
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
    graphene_rect_init (bounds, margin, GLASS_CONTROLS_HEIGHT, get_column_width (window),
                        window.height - GLASS_CONTROLS_HEIGHT - margin);
  bounds->origin.x = roundf (glass_mix (-bounds->size.width, bounds->origin.x, opening));
  return pane;
}
