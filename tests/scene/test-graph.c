#include "glass-graph-liquid.h"
#include "glass-scene.h"

#define FRAME (G_TIME_SPAN_SECOND / 60)

static void
test_layout (void)
{
  GlassLayout wide, narrow;

  glass_layout_init (&wide, &(GlassLayoutRequest){ { 960, 600 }, .has_graph = TRUE });
  glass_layout_init (&narrow, &(GlassLayoutRequest){ { 360, 648 }, .has_graph = TRUE });
  g_assert_cmpfloat (wide.display.origin.x, >=, wide.graph.origin.x + wide.graph.size.width);
  g_assert_cmpfloat (wide.tank_inset, ==, wide.display.origin.x);
  g_assert_cmpfloat (narrow.display.origin.y, >=, narrow.graph.origin.y + narrow.graph.size.height);
  g_assert_cmpfloat (narrow.tank_inset, ==, 0);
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
