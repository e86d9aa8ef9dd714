#include "glass-graph-layout.h"

#include <math.h>

/* In pixels. */
#define MARGIN 24
#define LARGEST_KEY 64.0f
#define LEAST_PADDING 12.0f
#define LEAST_DISPLAY 78.0f
#define LEAST_WIDTH_BESIDE 560

/* In key sides. */
#define DISPLAY 1.75f
#define WIDEST_KEY 1.0f

/* Shares of the slab that the keys may take. */
#define BESIDE_FEW_KEYS 0.36f
#define BESIDE_MANY_KEYS 0.52f
#define BELOW_FEW_KEYS 0.44f
#define BELOW_MANY_KEYS 0.58f

/* The bounds of all the keys. */
static graphene_rect_t
get_keypad (const GlassLayout *layout)
{
  graphene_size_t slab = layout->slab.size;

  return GRAPHENE_RECT_INIT (layout->padding, layout->display_height,
                             slab.width - 2 * layout->padding,
                             slab.height - layout->display_height - layout->padding);
}

/* Stretches the keys from @from to @to. A key that gets wider than it is high is a capsule. */
static void
move_keys (GlassLayout *layout, graphene_rect_t from, graphene_rect_t to)
{
  float across = to.size.width / from.size.width, down = to.size.height / from.size.height;

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    graphene_rect_t *bounds = &layout->keys[i].bounds;

    if (layout->keys[i].presence > 0)
      graphene_rect_init (
        bounds, roundf (to.origin.x + across * (bounds->origin.x - from.origin.x)),
        roundf (to.origin.y + down * (bounds->origin.y - from.origin.y)),
        floorf (across * bounds->size.width), floorf (down * bounds->size.height));
  }
  layout->key = floorf (down * layout->key);
  layout->display_height = to.origin.y;
}

void
glass_layout_add_graph (GlassLayout *layout, int width, int height)
{
  gboolean is_beside = width >= LEAST_WIDTH_BESIDE && width > 1.1f * height;
  int margin = CLAMP (MIN (width - 328, height - 440) / 6, GLASS_TIGHT_MARGIN, MARGIN);
  graphene_size_t slab = { width - 2 * margin, height - GLASS_CONTROLS_HEIGHT - margin };
  graphene_rect_t keys = get_keypad (layout);
  float padding = roundf (CLAMP (0.028f * MIN (slab.width, slab.height), LEAST_PADDING, 20));
  float across = (slab.width - 2 * padding) / keys.size.width, down = 0;

  if (is_beside) {
    across *= layout->kind == GLASS_LAYOUT_WIDE ? BESIDE_MANY_KEYS : BESIDE_FEW_KEYS;
    down = MIN (MIN (across, LARGEST_KEY / layout->key),
                (slab.height - LEAST_DISPLAY - padding) / keys.size.height);
    across = MIN (across, WIDEST_KEY * down);
  } else {
    float share = layout->kind == GLASS_LAYOUT_TALL ? BELOW_MANY_KEYS : BELOW_FEW_KEYS;

    down = MIN (MIN (across, LARGEST_KEY / layout->key), share * slab.height / keys.size.height);
  }

  graphene_size_t size = { roundf (across * keys.size.width), roundf (down * keys.size.height) };
  graphene_point_t corner = { slab.width - padding - size.width,
                              slab.height - padding - size.height };

  move_keys (layout, keys, (graphene_rect_t){ corner, size });
  layout->padding = padding;
  layout->slab = (graphene_rect_t){ { margin, GLASS_CONTROLS_HEIGHT }, slab };

  if (is_beside) {
    layout->keypad.x = corner.x - padding;
    layout->graph =
      GRAPHENE_RECT_INIT (padding, padding, layout->keypad.x - padding, slab.height - 2 * padding);
  } else {
    layout->keypad.y =
      MAX (corner.y - roundf (MAX (DISPLAY * layout->key, LEAST_DISPLAY)), padding + 1);
    layout->graph =
      GRAPHENE_RECT_INIT (padding, padding, slab.width - 2 * padding, layout->keypad.y - padding);
  }
  layout->graph_size = layout->graph.size;
}
