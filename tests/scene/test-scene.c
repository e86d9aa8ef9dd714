#include <math.h>

#include "glass-scene.h"

#define FIVE_KEY 9

static const GlassSplash big_splash = { 260, 60, 140, 9, 120 };

static void
init_scene (GlassScene *scene)
{
  glass_scene_init (scene);
  glass_scene_resize (scene, 1000, 720);
  glass_scene_settle (scene);
  glass_scene_place_lenses (scene);
}

/* Frame times are whole microseconds, as a frame clock's are. */
static void
run (GlassScene *scene, double seconds, int hertz)
{
  for (gint64 frame = 0; frame < seconds * hertz; frame++)
    glass_scene_advance (scene,
                         (frame + 1) * G_USEC_PER_SEC / hertz - frame * G_USEC_PER_SEC / hertz);
}

static void
stir_everything (GlassScene *scene)
{
  GlassPalette amber = glass_tone_get_palette (glass_tone_find ("amber"), GLASS_BACKDROP_STUDIO);

  glass_scene_set_value (scene, 9, GLASS_MOOD_NEGATIVE);
  glass_scene_splash (scene, &big_splash, FIVE_KEY);
  glass_scene_set_mode (scene, GLASS_MODE_SCIENTIFIC);
  glass_scene_set_palette (scene, &amber);
  glass_scene_set_pointer (scene, &GRAPHENE_POINT_INIT (900, 500));
  glass_scene_set_tilt (scene, 0.4);
  glass_lens_state_tap (&scene->lenses[FIVE_KEY]);
  scene->pose.x.value = 140;
}

static GlassFrame
get_frame (const GlassScene *scene)
{
  GlassFrame frame;

  glass_scene_get_frame (scene, &frame);
  return frame;
}

static void
test_same_at_any_frame_rate (void)
{
  static const int rates[] = { 30, 60, 144 };
  GlassFrame frames[G_N_ELEMENTS (rates)];

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++) {
    GlassScene scene;

    init_scene (&scene);
    stir_everything (&scene);
    run (&scene, 0.5, rates[i]);
    g_assert_cmpint (scene.activity, ==, GLASS_ACTIVITY_TRAVELLING);
    frames[i] = get_frame (&scene);
    g_assert_cmpmem (&frames[i], sizeof frames[i], &frames[0], sizeof frames[0]);
  }
}

static void
test_long_frame_advances_50_ms (void)
{
  GlassScene stalled, smooth;

  init_scene (&stalled);
  stir_everything (&stalled);
  smooth = stalled;
  glass_scene_advance (&stalled, 3 * G_TIME_SPAN_SECOND);
  run (&smooth, 0.05, 100);
  g_assert_cmpfloat (stalled.level.value, ==, smooth.level.value);
}

static void
test_level_follows_the_value (void)
{
  static const double rows[][2] = {
    { 0, 0.13 }, { 3, 0.3494 }, { 6, 0.6341 }, { 9, 0.95 }, { 1000, 0.95 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GlassScene scene;

    init_scene (&scene);
    glass_scene_set_value (&scene, rows[i][0], GLASS_MOOD_POSITIVE);
    run (&scene, 4, 60);

    GlassFrame frame = get_frame (&scene);
    float top = scene.layout.display_height - frame.slab.half.height;
    float bottom = frame.lenses[18].centre.y + frame.lenses[18].half.height;

    g_assert_cmpfloat_with_epsilon ((bottom - frame.liquid.surface[30]) / (bottom - top),
                                    rows[i][1], 0.001);
  }
}

static void
test_rests_within_10_seconds (void)
{
  GlassScene scene;

  init_scene (&scene);
  for (int i = 0; i < 20; i++)
    stir_everything (&scene);
  run (&scene, 2, 60);
  g_assert_cmpint (scene.activity, >=, GLASS_ACTIVITY_LIVELY);
  run (&scene, 6, 60);
  g_assert_cmpint (scene.activity, ==, GLASS_ACTIVITY_RESTING);

  GlassFrame before = get_frame (&scene);

  glass_scene_advance (&scene, 16000);
  GlassFrame after = get_frame (&scene);

  g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
}

static void
test_only_an_active_window_glints (void)
{
  for (int glints = FALSE; glints <= TRUE; glints++) {
    GlassScene scene;

    init_scene (&scene);
    scene.glints = glints;
    run (&scene, 3, 60);
    g_assert_cmpint (scene.activity, ==, glints ? GLASS_ACTIVITY_GLINTING : GLASS_ACTIVITY_RESTING);
  }
}

static void
test_tap_squashes_the_lens (void)
{
  GlassScene scene;

  init_scene (&scene);
  scene.lenses[FIVE_KEY].held = TRUE;
  run (&scene, 1, 60);
  GlassLens lens = get_frame (&scene).lenses[FIVE_KEY];

  g_assert_cmpfloat_with_epsilon (lens.half.width,
                                  1.045 * scene.layout.keys[FIVE_KEY].bounds.size.width / 2, 0.001);
  g_assert_cmpfloat_with_epsilon (lens.half.height, 0.925 * scene.layout.key / 2, 0.001);

  init_scene (&scene);
  glass_lens_state_tap (&scene.lenses[FIVE_KEY]);
  run (&scene, 0.09, 100);
  g_assert_cmpfloat (scene.lenses[FIVE_KEY].press.value, >, 0.9);
  run (&scene, 1, 60);
  g_assert_cmpfloat (scene.lenses[FIVE_KEY].press.value, ==, 0);
}

static void
test_drag_is_a_rubber_band (void)
{
  GlassScene scene;

  init_scene (&scene);
  glass_pose_grab (&scene.pose);
  glass_pose_pull (&scene.pose, 150, -5000);
  run (&scene, 0.1, 60);
  g_assert_true (scene.tank.moving);
  run (&scene, 2, 60);
  g_assert_cmpfloat_with_epsilon (scene.pose.x.value, 150 * (1 - exp (-1)), 0.1);
  g_assert_cmpfloat_with_epsilon (scene.pose.y.value, -110, 0.1);
  g_assert_cmpfloat_with_epsilon (scene.pose.lean.value, 0.0011 * scene.pose.x.value, 0.001);
  g_assert_cmpfloat_with_epsilon (scene.tank.slope, -tanf (scene.pose.lean.value), 1e-5);

  /* Caught on its way home, it stays in the hand. */
  glass_pose_release (&scene.pose);
  glass_scene_touch (&scene);
  run (&scene, 0.05, 60);
  glass_pose_grab (&scene.pose);
  g_assert_cmpfloat_with_epsilon (scene.pose.x.target, scene.pose.x.value, 0.01);

  glass_pose_release (&scene.pose);
  run (&scene, 4, 60);
  g_assert_cmpfloat (scene.pose.x.value, ==, 0);
  g_assert_cmpfloat (scene.pose.lean.value, ==, 0);
}

static void
test_interrupted_morph_never_jumps (void)
{
  GlassScene scene;
  GlassLayout wanted;

  init_scene (&scene);
  for (int i = 0; i < 51; i++) {
    GlassLayout before = scene.layout;

    glass_scene_set_mode (&scene, i % 2 == 0);
    g_assert_cmpfloat_with_epsilon (scene.layout.slab.size.width, before.slab.size.width, 0.01);
    for (int key = 0; key < GLASS_N_KEYS; key++)
      g_assert_cmpfloat_with_epsilon (scene.layout.keys[key].presence, before.keys[key].presence,
                                      0.001);
    run (&scene, 0.02 * (i % 7), 100);
  }
  run (&scene, 2, 60);
  glass_layout_init (&wanted, &(GlassLayoutRequest){ scene.size, GLASS_MODE_SCIENTIFIC });
  g_assert_cmpmem (&scene.layout, sizeof scene.layout, &wanted, sizeof wanted);
}

static void
test_reduced_motion (void)
{
  GlassScene scene;

  init_scene (&scene);
  scene.reduced_motion = TRUE;
  glass_scene_set_mode (&scene, GLASS_MODE_SCIENTIFIC);
  g_assert_cmpfloat (scene.layout.slab.size.width, ==, scene.layout_to.slab.size.width);

  glass_scene_set_value (&scene, 9, GLASS_MOOD_POSITIVE);
  glass_scene_splash (&scene, &big_splash, FIVE_KEY);
  scene.lenses[FIVE_KEY].held = TRUE;
  for (int i = 0; i < 90; i++) {
    glass_scene_advance (&scene, 16667);
    GlassFrame frame = get_frame (&scene);

    g_assert_cmpfloat (scene.level.value, <=, scene.level.target);
    g_assert_cmpfloat (frame.liquid.surface[3], ==, frame.liquid.surface[40]);
    g_assert_cmpint (frame.liquid.n_bubbles, ==, 0);
    g_assert_cmpfloat (frame.liquid.seconds, ==, 0);
    g_assert_cmpfloat (2 * frame.lenses[FIVE_KEY].half.height, ==,
                       scene.lenses[FIVE_KEY].bounds.size.height);
  }
  g_assert_cmpint (scene.activity, ==, GLASS_ACTIVITY_RESTING);
}

static void
test_tilt_is_bounded (void)
{
  GlassScene scene;

  init_scene (&scene);
  glass_scene_set_tilt (&scene, 1e300);
  glass_scene_set_tilt (&scene, NAN);
  glass_scene_set_tilt (&scene, -INFINITY);
  run (&scene, 8, 60);
  g_assert_cmpfloat_with_epsilon (scene.tank.slope, -tan (0.55), 1e-5);
  g_assert_cmpfloat (scene.pose.lean.value, ==, 0);
}

static void
test_bubbles_stay_in_a_narrowing_tank (void)
{
  GlassScene scene;

  init_scene (&scene);
  glass_scene_set_mode (&scene, GLASS_MODE_SCIENTIFIC);
  glass_scene_set_value (&scene, 9, GLASS_MOOD_POSITIVE);
  glass_scene_settle (&scene);
  glass_scene_splash (&scene, &big_splash, GLASS_MAIN_KEYS - 1);
  glass_scene_set_mode (&scene, GLASS_MODE_BASIC);
  run (&scene, 0.5, 60);

  GlassFrame frame = get_frame (&scene);

  g_assert_cmpint (frame.liquid.n_bubbles, >, 0);
  for (int i = 0; i < frame.liquid.n_bubbles; i++)
    g_assert_cmpfloat (fabsf (frame.liquid.bubbles[i].centre.x), <, frame.slab.half.width - 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/same-at-any-frame-rate", test_same_at_any_frame_rate);
  g_test_add_func ("/scene/long-frame-advances-50-ms", test_long_frame_advances_50_ms);
  g_test_add_func ("/scene/level-follows-the-value", test_level_follows_the_value);
  g_test_add_func ("/scene/rests-within-10-seconds", test_rests_within_10_seconds);
  g_test_add_func ("/scene/only-an-active-window-glints", test_only_an_active_window_glints);
  g_test_add_func ("/scene/tap-squashes-the-lens", test_tap_squashes_the_lens);
  g_test_add_func ("/scene/drag-is-a-rubber-band", test_drag_is_a_rubber_band);
  g_test_add_func ("/scene/interrupted-morph-never-jumps", test_interrupted_morph_never_jumps);
  g_test_add_func ("/scene/reduced-motion", test_reduced_motion);
  g_test_add_func ("/scene/tilt-is-bounded", test_tilt_is_bounded);
  g_test_add_func ("/scene/bubbles-stay-in-a-narrowing-tank",
                   test_bubbles_stay_in_a_narrowing_tank);
  return g_test_run ();
}
