#include "glass-pane.h"

#include <math.h>

/* In pixels. */
#define DOCKING_WIDTH 700
#define SPARE_WIDTH 1300
#define LEAST_HEIGHT 170

float
glass_pane_get_taken_width (graphene_size_t window)
{
  return window.width >= DOCKING_WIDTH ? roundf (CLAMP (0.32f * window.width, 300, 680)) : 0;
}

gboolean
glass_pane_has_spare_room (graphene_size_t window)
{
  return window.width >= SPARE_WIDTH;
}

GlassPane
glass_pane_place (graphene_size_t window, const GlassLayout *layout, float opening,
                  gboolean is_mirrored)
{
  float margin = glass_layout_get_margin (window), taken = glass_pane_get_taken_width (window);

  if (taken == 0) {
    /* It lies just inside the slab, and the number stays in view. */
    margin += roundf (0.4f * layout->padding);

    float top = roundf (MIN (layout->slab.origin.y + layout->display_height - 3,
                             window.height - margin - LEAST_HEIGHT));

    return (GlassPane){
      GLASS_PANE_BOTTOM,
      GRAPHENE_RECT_INIT (margin, roundf (glass_mix (window.height, top, opening)),
                          window.width - 2 * margin, window.height - margin - top),
    };
  }

  float width = taken - margin, left = roundf (glass_mix (-width, margin, opening));

  return (GlassPane){
    GLASS_PANE_DOCKED,
    GRAPHENE_RECT_INIT (is_mirrored ? window.width - left - width : left, margin, width,
                        window.height - 2 * margin),
  };
}
