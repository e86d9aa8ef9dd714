#include "glass-scene.h"

static GlassScene
open_in (int width, int height, GlassMode mode)
{
  GlassScene scene;

  glass_scene_init (&scene);
  glass_scene_set_mode (&scene, mode);
  glass_scene_resize (&scene, width, height);
  glass_scene_set_pane_open (&scene, TRUE);
  glass_scene_settle (&scene);
  return scene;
}

static void
test_kind_follows_the_window (void)
{
  g_assert_cmpint (open_in (360, 648, GLASS_MODE_BASIC).pane.kind, ==, GLASS_PANE_BOTTOM);
  g_assert_cmpint (open_in (699, 720, GLASS_MODE_SCIENTIFIC).pane.kind, ==, GLASS_PANE_BOTTOM);
  g_assert_cmpint (open_in (700, 720, GLASS_MODE_SCIENTIFIC).pane.kind, ==, GLASS_PANE_DOCKED);
  g_assert_cmpint (open_in (720, 360, GLASS_MODE_BASIC).pane.kind, ==, GLASS_PANE_DOCKED);
}

static void
test_fits_any_window (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 2000; i++) {
    int width = g_rand_int_range (random, GLASS_MIN_WIDTH - 10, i % 2 ? 1000 : 5120);
    int height = g_rand_int_range (random, GLASS_MIN_HEIGHT - 10, i % 2 ? 900 : 2880);
    GlassScene scene =
      open_in (width, height, g_rand_int_range (random, 0, GLASS_MODE_PROGRAMMER + 1));
    graphene_rect_t window = GRAPHENE_RECT_INIT (0, 0, width, height);
    graphene_rect_t slab = scene.layout.slab;

    g_assert_true (graphene_rect_contains_rect (&window, &scene.pane.bounds));
    g_assert_true (graphene_rect_contains_rect (&window, &slab));
    g_assert_cmpfloat (scene.pane.bounds.size.height, >=, 160);
    if (scene.pane.kind == GLASS_PANE_DOCKED)
      g_assert_false (graphene_rect_intersection (&slab, &scene.pane.bounds, NULL));
    if (scene.pane.kind == GLASS_PANE_BOTTOM && height >= 400)
      g_assert_cmpfloat (scene.pane.bounds.origin.y, >,
                         slab.origin.y + 0.9f * scene.layout.display_height);
  }
}

static void
test_docks_at_the_right_when_mirrored (void)
{
  GlassScene scene = open_in (900, 720, GLASS_MODE_BASIC),
             plain = open_in (910, 720, GLASS_MODE_BASIC);

  scene.is_mirrored = TRUE;
  glass_scene_resize (&scene, 910, 720);
  g_assert_cmpfloat (910 - scene.pane.bounds.origin.x - scene.pane.bounds.size.width, ==,
                     plain.pane.bounds.origin.x);
  g_assert_cmpfloat (910 - scene.layout.slab.origin.x - scene.layout.slab.size.width, ==,
                     plain.layout.slab.origin.x);
}

static void
test_glass_makes_way_and_returns (void)
{
  GlassScene scene = open_in (910, 720, GLASS_MODE_SCIENTIFIC);
  GlassLayout home;
  GlassFrame frame;

  glass_layout_init (&home, &(GlassLayoutRequest){ scene.size, GLASS_MODE_SCIENTIFIC });
  g_assert_cmpfloat (scene.layout.slab.size.width, ==, home.slab.size.width - 300);
  g_assert_cmpfloat (scene.layout.key, >=, 44);

  glass_scene_set_pane_open (&scene, FALSE);
  g_assert_cmpint (glass_scene_advance (&scene, 16000), ==, GLASS_ACTIVITY_TRAVELLING);
  for (int i = 0; i < 200; i++)
    glass_scene_advance (&scene, 16000);
  glass_scene_get_frame (&scene, &frame);
  g_assert_true (graphene_rect_equal (&scene.layout.slab, &home.slab));
  g_assert_cmpfloat (frame.pane.size.width, ==, 0);
}

static void
test_morph_starts_where_the_glass_is (void)
{
  GlassScene scene = open_in (910, 720, GLASS_MODE_SCIENTIFIC);
  graphene_rect_t before = scene.layout.slab;

  glass_scene_set_mode (&scene, GLASS_MODE_BASIC);
  g_assert_true (graphene_rect_equal (&scene.layout.slab, &before));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pane/kind-follows-the-window", test_kind_follows_the_window);
  g_test_add_func ("/pane/fits-any-window", test_fits_any_window);
  g_test_add_func ("/pane/docks-at-the-right-when-mirrored", test_docks_at_the_right_when_mirrored);
  g_test_add_func ("/pane/glass-makes-way-and-returns", test_glass_makes_way_and_returns);
  g_test_add_func ("/pane/morph-starts-where-the-glass-is", test_morph_starts_where_the_glass_is);
  return g_test_run ();
}
