/* Times the app's renderer on a fixed scene: liquid over the three bottom rows and rippling, nine
 * bubbles, and the 5 key held down. Prints the best batch's time for a frame, as JSON. */

#include <math.h>
#include <stdlib.h>

#include "headless.h"

#define BATCHES 5
#define FRAMES 6
#define BUBBLES 9
#define FIVE_KEY 9

typedef enum {
  MOTION_LIQUID,
  MOTION_LIGHT,
  MOTION_DRAG,
  MOTION_MORPH,
} Motion;

static const char *const motion_names[] = { "liquid", "light", "drag", "morph" };

static void
ripple (GlassFrame *frame, float seconds)
{
  GlassLiquidShape *liquid = &frame->liquid;
  graphene_size_t half = frame->slab.half;

  liquid->seconds = seconds;
  for (int i = 0; i < GLASS_COLUMNS; i++)
    liquid->surface[i] =
      0.22f * half.height + 14 * sinf (0.11f * i + 5 * seconds) + 3 * sinf (0.5f * i - 9 * seconds);

  liquid->n_bubbles = BUBBLES;
  for (int i = 0; i < BUBBLES; i++)
    liquid->bubbles[i] = (GlassBubble){
      { 0.6f * half.width * sinf (2.4f * i), (0.38f + 0.06f * i) * half.height - 20 * seconds },
      .radius = 3 + i % 3,
      .opacity = 1,
    };
}

static void
make_frame (GlassScene *scene, Motion motion, float seconds, GlassFrame *frame)
{
  if (motion == MOTION_LIGHT)
    scene->light_x.value = 900 * seconds;
  if (motion == MOTION_DRAG) {
    scene->pose.x.value = 200 * seconds;
    scene->pose.lean.value = 0.5f * seconds;
  }
  glass_scene_get_frame (scene, frame);
  /* A morph differs from a drag in that the studio's partition moves too. */
  if (motion == MOTION_MORPH)
    frame->slab.half.width += 60 * seconds;
  ripple (frame, seconds);
}

static double
time_frames (Headless *headless, GlassScene *scene, Motion motion, int scale)
{
  double best = INFINITY;

  for (int batch = 0; batch < BATCHES; batch++) {
    gint64 start = g_get_monotonic_time ();

    for (int i = 0; i < FRAMES; i++) {
      GlassFrame frame;

      make_frame (scene, motion, i / 60.0f, &frame);
      headless_draw (headless, &frame, scale);
    }
    best = fmin (best, (g_get_monotonic_time () - start) / 1000.0 / FRAMES);
  }
  return best;
}

static gboolean
read_size (const char *text, int *size)
{
  gint64 value = 0;
  gboolean valid = g_ascii_string_to_signed (text, 10, 1, 8192, &value, NULL);

  *size = value;
  return valid;
}

static gboolean
read_motion (const char *name, Motion *motion)
{
  for (*motion = 0; *motion < G_N_ELEMENTS (motion_names); ++*motion)
    if (name == NULL || g_str_equal (name, motion_names[*motion]))
      return TRUE;
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autofree char *motion_name = NULL;
  gboolean solid = FALSE;
  double frost = 0;
  const GOptionEntry options[] = {
    { "moving", 0, 0, G_OPTION_ARG_STRING, &motion_name, "What else moves", "light|drag|morph" },
    { "solid", 0, 0, G_OPTION_ARG_NONE, &solid, "Use the solid material" },
    { "frost", 0, 0, G_OPTION_ARG_DOUBLE, &frost, "Frost the solid material", "0..1" },
    { NULL },
  };
  g_autoptr (GOptionContext) context =
    g_option_context_new ("WIDTH HEIGHT SCALE basic|scientific TONE [PICTURE.ppm]");
  int width, height, scale;
  Motion motion;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 6 ||
      !read_size (argv[1], &width) || !read_size (argv[2], &height) ||
      !read_size (argv[3], &scale) || !glass_tone_find (argv[5]) ||
      !read_motion (motion_name, &motion)) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    g_printerr ("%s", help);
    return 2;
  }

  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  GlassScene scene;

  headless_init_scene (&scene, width, height, !g_str_equal (argv[4], "basic"), argv[5]);
  scene.lenses[FIVE_KEY].press.value = 1;
  scene.material.kind = solid ? GLASS_MATERIAL_SOLID : GLASS_MATERIAL_BUBBLE;
  scene.material.frost = frost;

  double milliseconds = time_frames (headless, &scene, motion, scale);

  if (argc > 6) {
    g_autoptr (Shot) shot = headless_read (headless);

    shot_save_ppm (shot, argv[6]);
  }
  g_print ("{\"frame_ms\": %.2f, \"key_px\": %.0f, \"renderer\": \"%s\"}\n", milliseconds,
           scene.layout.key, glGetString (GL_RENDERER));
  return EXIT_SUCCESS;
}
