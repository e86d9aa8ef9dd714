#include "glass-graph-layout.h"
#include "glass-graph-liquid.h"
#include "glass-scene.h"

#define FRAME (G_TIME_SPAN_SECOND / 60)

static void
check_layout (int width, int height, GlassMode mode)
{
  GlassLayout layout;

  glass_layout_init (&layout, width, height, mode);
  glass_layout_add_graph (&layout, width, height);

  graphene_rect_t window = GRAPHENE_RECT_INIT (0, 0, width, height);
  graphene_rect_t slab = { .size = layout.slab.size };

  g_assert_true (graphene_rect_contains_rect (&window, &layout.slab));
  g_assert_true (graphene_rect_contains_rect (&slab, &layout.graph));
  g_assert_cmpfloat (layout.display_height - layout.keypad.y, >=, 60);
  g_assert_cmpfloat (MIN (layout.graph.size.width, layout.graph.size.height), >=,
                     height > 500 ? 100 : 30);

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    const graphene_rect_t *key = &layout.keys[i].bounds;

    if (layout.keys[i].presence == 0)
      continue;
    g_assert_true (graphene_rect_contains_rect (&slab, key));
    g_assert_false (graphene_rect_intersection (key, &layout.graph, NULL));
    for (int j = 0; j < i; j++)
      g_assert_false (graphene_rect_intersection (key, &layout.keys[j].bounds, NULL));
  }
}

static void
test_layout (void)
{
  GlassLayout wide, narrow;

  for (int width = GLASS_MIN_WIDTH; width < 2000; width += 97)
    for (int height = GLASS_MIN_HEIGHT; height < 1300; height += 89)
      for (GlassMode mode = GLASS_MODE_BASIC; mode <= GLASS_MODE_SCIENTIFIC; mode++)
        check_layout (width, height, mode);

  glass_layout_init (&wide, 960, 600, GLASS_MODE_BASIC);
  glass_layout_add_graph (&wide, 960, 600);
  glass_layout_init (&narrow, 360, 648, GLASS_MODE_BASIC);
  glass_layout_add_graph (&narrow, 360, 648);
  g_assert_true (wide.keypad.x > 0 && wide.keypad.y == 0);
  g_assert_true (narrow.keypad.x == 0 && narrow.keypad.y > 0);
  g_assert_cmpfloat (narrow.key, >=, 44);
}

static void
test_opens_and_closes (void)
{
  GlassScene scene;

  glass_scene_init (&scene);
  glass_scene_resize (&scene, 960, 600);

  GlassLayout before = scene.layout;

  for (gboolean has_graph = TRUE; has_graph >= FALSE; has_graph--) {
    glass_scene_set_has_graph (&scene, has_graph);
    glass_scene_advance (&scene, 3 * FRAME);
    g_assert_cmpfloat (scene.layout.graph.size.width, >, 0);
    g_assert_cmpfloat (scene.layout.graph.size.width, <, scene.layout.graph_size.width);

    while (glass_scene_advance (&scene, FRAME) != GLASS_ACTIVITY_RESTING)
      continue;
    g_assert_true (graphene_size_equal (&scene.layout.graph.size, &scene.layout.graph_size));
  }
  g_assert_cmpmem (&scene.layout, sizeof before, &before, sizeof before);
}

static void
test_liquid_pours_and_settles (void)
{
  GlassGraphLiquid liquid = { 0 };
  int n_frames = 0;

  glass_graph_liquid_reshape (&liquid, TRUE);
  glass_graph_liquid_slosh (&liquid, 120);
  for (; n_frames < 12; n_frames++)
    glass_graph_liquid_advance (&liquid, FRAME);
  g_assert_cmpfloat (glass_graph_liquid_get_share (&liquid, 0), >, 0.8);
  g_assert_cmpfloat (glass_graph_liquid_get_share (&liquid, 1), ==, 0);
  g_assert_cmpfloat (glass_graph_liquid_get_wave (&liquid, 1), <, -2);

  for (; glass_graph_liquid_is_moving (&liquid); n_frames++)
    glass_graph_liquid_advance (&liquid, FRAME);
  g_assert_cmpint (n_frames, <, 150);
  for (int i = 0; i <= 100; i++) {
    g_assert_cmpfloat (glass_graph_liquid_get_share (&liquid, i / 100.0f), ==, 1);
    g_assert_cmpfloat (glass_graph_liquid_get_wave (&liquid, i / 100.0f), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph/layout", test_layout);
  g_test_add_func ("/graph/opens-and-closes", test_opens_and_closes);
  g_test_add_func ("/graph/liquid-pours-and-settles", test_liquid_pours_and_settles);
  return g_test_run ();
}
