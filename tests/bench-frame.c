/* Times the app's renderer on a fixed scene, which is the baseline's and not the window's layout:
 * the studio, a slab of 5 rows of round keys, liquid over the three bottom rows and rippling, nine
 * bubbles, and the 5 key held down. Prints the best batch's time for a frame, as JSON. */

#include <math.h>
#include <stdlib.h>

#include "headless.h"

#define BATCHES 5
#define FRAMES 6
#define BUBBLES 9
#define ROWS 5

/* In key sides. */
#define PITCH 1.175f
#define PADDING 0.27f
#define DISPLAY 2.3f

typedef enum {
  MOTION_LIQUID,
  MOTION_LIGHT,
  MOTION_DRAG,
  MOTION_MORPH,
} Motion;

static const char *const motion_names[] = { "liquid", "light", "drag", "morph" };

static void
add_keys (GlassFrame *frame, int columns, float key)
{
  for (int cell = 0; cell < ROWS * columns; cell++) {
    int row = cell / columns, column = cell % columns, from_right = columns - 1 - column;
    gboolean is_zero = row == ROWS - 1 && from_right == 3, is_five = row == 2 && from_right == 2;
    float half = (1 + is_zero * PITCH) * key / 2;

    frame->lenses[frame->n_lenses++] = (GlassLens){
      .centre = { (PADDING + column * PITCH) * key + half - frame->slab.half.width,
                  (DISPLAY + row * PITCH + 0.5f) * key - frame->slab.half.height },
      .half = { half * (1 + 0.045f * is_five), key / 2 * (1 - 0.075f * is_five) },
      .press = is_five,
      .style = from_right == 0 ? GLASS_LENS_OPERATOR : GLASS_LENS_DIGIT,
    };
    cell += is_zero;
  }
}

/* Returns the side of a key. */
static float
init_frame (GlassFrame *frame, int columns)
{
  float across = columns * PITCH + 1 - PITCH + 2 * PADDING;
  float down = ROWS * PITCH + 1 - PITCH + PADDING + DISPLAY;
  float key =
    floorf (MIN (MIN ((frame->size.width - 48) / across, 0.84f * frame->size.height / down), 130));

  frame->slab = (GlassSlabShape){
    .centre = { frame->size.width / 2, frame->size.height / 2 },
    .half = { key * across / 2, key * down / 2 },
    .corner = glass_material_get_corner (&frame->material, key),
    .padding = PADDING * key,
    .display_height = DISPLAY * key,
  };
  frame->light =
    GRAPHENE_POINT_INIT (-1.2f * frame->slab.half.width, -1.1f * frame->slab.half.height);
  add_keys (frame, columns, key);
  return key;
}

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
move (GlassFrame *frame, Motion motion, float seconds)
{
  if (motion == MOTION_LIGHT)
    frame->light.x += 900 * seconds;
  if (motion == MOTION_DRAG) {
    frame->slab.centre.x += 200 * seconds;
    frame->slab.lean = 0.5f * seconds;
  }
  if (motion == MOTION_MORPH)
    frame->slab.half.width += 60 * seconds;
  ripple (frame, seconds);
}

static double
time_frames (Headless *headless, const GlassFrame *still, Motion motion, int scale)
{
  double best = INFINITY;

  for (int batch = 0; batch < BATCHES; batch++) {
    gint64 start = g_get_monotonic_time ();

    for (int i = 0; i < FRAMES; i++) {
      GlassFrame frame = *still;

      move (&frame, motion, i / 60.0f);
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
  GlassFrame frame = {
    .size = { width, height },
    .palette = glass_tone_get_palette (glass_tone_find (argv[5]), GLASS_BACKDROP_STUDIO),
    .material = GLASS_MATERIAL_DEFAULT,
  };

  frame.material.kind = solid ? GLASS_MATERIAL_SOLID : GLASS_MATERIAL_BUBBLE;
  frame.material.frost = frost;

  float key = init_frame (&frame, g_str_equal (argv[4], "basic") ? 4 : 10);
  double milliseconds = time_frames (headless, &frame, motion, scale);

  if (argc > 6) {
    g_autoptr (Shot) shot = headless_read (headless);

    shot_save_ppm (shot, argv[6]);
  }
  g_print ("{\"frame_ms\": %.2f, \"key_px\": %.0f, \"renderer\": \"%s\"}\n", milliseconds, key,
           glGetString (GL_RENDERER));
  return EXIT_SUCCESS;
}
