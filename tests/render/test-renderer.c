#include <math.h>
#include <stdlib.h>

#include "glass-damage.h"
#include "headless.h"

#define WIDTH 420
#define HEIGHT 720

static Shot *
shoot_value (Headless *headless, double magnitude, GlassMood mood)
{
  GlassScene scene;
  GlassFrame frame;

  headless_init_scene (&scene, WIDTH, HEIGHT, FALSE, "classic");
  glass_scene_set_value (&scene, magnitude, mood);
  glass_scene_settle (&scene);
  glass_scene_get_frame (&scene, &frame);
  frame.n_lenses = 0;
  return headless_shoot (headless, &frame, 1);
}

/* The window's rows that the keys span. */
static void
get_keypad (int *top, int *bottom)
{
  GlassScene scene;
  const GlassLayout *layout = &scene.layout;

  headless_init_scene (&scene, WIDTH, HEIGHT, FALSE, "classic");
  *top = layout->slab.origin.y + layout->display_height;
  *bottom = layout->slab.origin.y + layout->slab.size.height - layout->padding;
}

static float
blueness (const Shot *shot, int x, int y)
{
  return shot_get (shot, x, y, 2) - shot_get (shot, x, y, 0);
}

static void
test_level_follows_the_number (void)
{
  static const double numbers[] = { 0, 31, 12345, 8e6, 1e30 };
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  int top, bottom;

  get_keypad (&top, &bottom);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++) {
    double magnitude = log10 (1 + numbers[i]);
    double level = 0.13 + 0.82 * pow (MIN (magnitude / 9, 1), 1.2);
    g_autoptr (Shot) shot = shoot_value (headless, magnitude, GLASS_MOOD_POSITIVE);
    int y = bottom;

    /* The meniscus is the first white thing above the floor. */
    while (y > top && shot_get (shot, WIDTH / 2, y, 0) < 0.85f)
      y--;
    g_assert_cmpfloat_with_epsilon (y, bottom - level * (bottom - top), 1.5);
  }
}

static void
test_colour_follows_the_mood (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  g_autoptr (Shot) positive = shoot_value (headless, 5, GLASS_MOOD_POSITIVE);
  g_autoptr (Shot) negative = shoot_value (headless, 5, GLASS_MOOD_NEGATIVE);
  g_autoptr (Shot) error = shoot_value (headless, 5, GLASS_MOOD_ERROR);
  int x = WIDTH / 2, top, bottom;

  get_keypad (&top, &bottom);
  g_assert_cmpfloat (blueness (positive, x, bottom - 40), >, 0.15);
  g_assert_cmpfloat (blueness (negative, x, bottom - 40), <, -0.3);
  g_assert_cmpfloat_with_epsilon (blueness (error, x, bottom), 0, 0.04);

  /* Drained: grey at the floor, and clear glass where the liquid was. */
  g_assert_cmpfloat (shot_get (error, x, bottom, 1), <, shot_get (error, x, bottom - 40, 1) - 0.05);
}

static void
test_light_follows_the_pointer (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  float left_rim[2];

  for (int side = 0; side < 2; side++) {
    GlassScene scene;
    GlassFrame frame;

    headless_init_scene (&scene, 420, 720, FALSE, "graphite");
    glass_scene_set_pointer (&scene, &GRAPHENE_POINT_INIT (side ? 800 : -400, 200));
    glass_scene_settle (&scene);
    glass_scene_get_frame (&scene, &frame);

    g_autoptr (Shot) shot = headless_shoot (headless, &frame, 1);

    left_rim[side] = shot_get (shot, scene.layout.slab.origin.x + 4, 200, 1);
  }
  g_assert_cmpfloat (left_rim[0], >, left_rim[1] + 0.05);
}

/* The largest step of brightness from one pixel to the next, behind the label of @lens. */
static float
sharpest_step (const Shot *shot, const GlassFrame *frame, const GlassLens *lens)
{
  int x = frame->slab.centre.x + lens->centre.x, y = frame->slab.centre.y + lens->centre.y;
  int reach = 0.3f * lens->half.height;
  float sharpest = 0;

  for (int row = y - reach; row < y + reach; row++)
    for (int column = x - reach; column < x + reach; column++)
      sharpest = MAX (
        sharpest, fabsf (shot_get (shot, column, row, 0) - shot_get (shot, column, row + 1, 0)));
  return sharpest;
}

static void
test_waterline_misses_labels (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  GlassScene scene;
  GlassFrame frame;

  headless_init_scene (&scene, 360, 560, FALSE, "classic");
  glass_scene_get_frame (&scene, &frame);

  /* A plain wall, so that the waterline is the only edge. */
  g_autoptr (GBytes) grey = g_bytes_new ((guint8[]){ 128, 128, 128, 255 }, 4);
  const GlassLens *five = &frame.lenses[9];

  glass_renderer_set_picture (headless->renderer, &(GlassPicture){ grey, 1, 1 });
  for (int step = -24; step <= 24; step++) {
    float slope = 0.2f * (step % 3);

    frame.material.kind = step > 0 && step % 2 ? GLASS_MATERIAL_SOLID : GLASS_MATERIAL_BUBBLE;
    for (int i = 0; i < GLASS_COLUMNS; i++)
      frame.liquid.surface[i] =
        five->centre.y + step +
        slope * (frame.slab.half.width * (2.0f * i / (GLASS_COLUMNS - 1) - 1) - five->centre.x);

    g_autoptr (Shot) shot = headless_shoot (headless, &frame, 1);

    g_assert_cmpfloat (sharpest_step (shot, &frame, five), <, 0.03);
  }
}

/* Only a new size or new colours make the renderer draw it again. */
static void
test_scenery_is_drawn_once (void)
{
  GlassScene scene;
  GlassFrame before, after;

  headless_init_scene (&scene, 900, 620, FALSE, "classic");
  glass_scene_get_frame (&scene, &before);
  glass_scene_set_mode (&scene, GLASS_MODE_SCIENTIFIC);
  glass_scene_set_pane_open (&scene, TRUE);
  glass_scene_set_value (&scene, 7, GLASS_MOOD_NEGATIVE);
  glass_scene_set_pointer (&scene, &GRAPHENE_POINT_INIT (10, 10));
  glass_scene_settle (&scene);
  glass_scene_get_frame (&scene, &after);
  g_assert_true (glass_damage_between (&before, &after, 0).still);
  g_assert_false (glass_damage_between (&before, &after, 0).scenery);

  after.palette.scenery.kind = GLASS_BACKDROP_ORBS;
  g_assert_true (glass_damage_between (&before, &after, 0).scenery);
}

static int
largest_difference (const Shot *one, const Shot *other)
{
  int largest = 0;

  for (gsize i = 0; i < (gsize) one->width * one->height * 4; i++)
    largest = MAX (largest, abs (one->pixels[i] - other->pixels[i]));
  return largest;
}

static void
disturb (GlassScene *scene, GRand *random)
{
  int key = g_rand_int_range (random, 0, GLASS_MAIN_KEYS);

  switch (g_rand_int_range (random, 0, 12)) {
  case 0:
  case 1:
    glass_scene_splash (scene, &(GlassSplash){ 260, 30, 140, 4, 90 }, key);
    break;
  case 2:
    glass_scene_set_value (scene, g_rand_double_range (random, 0, 9), key % 3);
    break;
  case 3:
    scene->lenses[key].held = !scene->lenses[key].held;
    break;
  case 4:
    glass_lens_state_tap (&scene->lenses[key]);
    break;
  case 5:
    glass_scene_set_pointer (scene, &GRAPHENE_POINT_INIT (key * 20, 300));
    glass_spring_jump (&scene->light_x, scene->light_x.target);
    glass_spring_jump (&scene->light_y, scene->light_y.target);
    break;
  default:
    break;
  }
}

typedef struct {
  const char *path;
  const char *tone;
  GlassMaterial material;
  float lean;
  float resolution;
} Redraw;

/* Redrawing only what changed must give the very picture that drawing everything gives. */
static void
test_redraw (gconstpointer data)
{
  const Redraw *redraw = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  GlassScene scene;

  headless->resolution = redraw->resolution;
  headless_init_scene (&scene, 360, 560, FALSE, redraw->tone);
  scene.material = redraw->material;
  for (int round = 0; round < 12; round++) {
    GlassFrame frame;

    for (int i = 0; i < 5; i++) {
      disturb (&scene, random);
      glass_scene_advance (&scene, 30000);
      glass_scene_get_frame (&scene, &frame);
      frame.slab.lean = redraw->lean;
      headless_draw (headless, &frame, 1);
    }

    g_autoptr (Shot) patched = headless_read (headless);

    glass_renderer_set_picture (headless->renderer, NULL);
    g_autoptr (Shot) whole = headless_shoot (headless, &frame, 1);

    g_assert_cmpint (largest_difference (patched, whole), <=, 1);
  }
}

/* Every layer must agree on where things are, whatever the resolution. */
static void
test_lower_resolution_is_the_same_picture (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GL);
  g_autoptr (Shot) full = shoot_value (headless, 5, GLASS_MOOD_NEGATIVE);
  double sum = 0;

  headless->resolution = 0.625f;
  g_autoptr (Shot) coarse = shoot_value (headless, 5, GLASS_MOOD_NEGATIVE);

  for (int y = 0; y < full->height; y++)
    for (int x = 0; x < full->width; x++)
      sum += fabsf (shot_get (full, x, y, 1) - shot_get (coarse, x, y, 1));
  g_assert_cmpfloat (sum / full->width / full->height, <, 1.5 / 255);
  g_assert_cmpint (largest_difference (full, coarse), >, 8);
}

int
main (int argc, char **argv)
{
  const GlassMaterial diamond = { GLASS_MATERIAL_SOLID, 100, 64, 0.3, 2.42, 0.15, 1 };
  const Redraw redraws[] = {
    { "/renderer/redraw/bubble", "amber", GLASS_MATERIAL_DEFAULT, 0, 1 },
    { "/renderer/redraw/leaning", "graphite", GLASS_MATERIAL_DEFAULT, 0.2, 0.75 },
    { "/renderer/redraw/prism", "prism", GLASS_MATERIAL_DEFAULT, 0, 1 },
    { "/renderer/redraw/solid", "amber", diamond, 0, 1 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/level-follows-the-number", test_level_follows_the_number);
  g_test_add_func ("/renderer/colour-follows-the-mood", test_colour_follows_the_mood);
  g_test_add_func ("/renderer/light-follows-the-pointer", test_light_follows_the_pointer);
  g_test_add_func ("/renderer/waterline-misses-labels", test_waterline_misses_labels);
  g_test_add_func ("/renderer/scenery-is-drawn-once", test_scenery_is_drawn_once);
  g_test_add_func ("/renderer/lower-resolution", test_lower_resolution_is_the_same_picture);
  for (guint i = 0; i < G_N_ELEMENTS (redraws); i++)
    g_test_add_data_func (redraws[i].path, &redraws[i], test_redraw);
  return g_test_run ();
}
