/* Measures where the glass looks, by setting patterns behind it. */

#include <math.h>

#include "headless.h"

#define WIDTH 500
#define HEIGHT 400
#define SLAB_RIGHT 400
#define LENS_RIGHT 290
#define LENS_RADIUS 40

/* The pattern runs between these greys, which leaves room for the light on the rims. */
#define DARK 20
#define LIGHT 150

/* Rows that are averaged, around the middle. Every rim is straight there. */
#define ROWS 32

/* For each channel and column: how far from DARK to LIGHT the pattern seen there is. */
typedef struct {
  float share[3][WIDTH];
} Profile;

/* An empty slab, with one upright pill of a lens in its middle. */
static GlassFrame
make_frame (GlassMaterial material)
{
  GlassFrame frame = {
    .size = { WIDTH, HEIGHT },
    .material = material,
    .slab = { .centre = { 250, 200 }, .half = { SLAB_RIGHT - 250, 180 }, .corner = 40 },
    .light = { 0, -600 },
    .lenses = { { .half = { LENS_RADIUS, 120 } } },
    .n_lenses = 1,
  };

  frame.palette.ink = frame.palette.keys[GLASS_LENS_DIGIT].ink = (GlassColor){ 1, 1, 1, 0 };
  for (int i = 0; i < GLASS_COLUMNS; i++)
    frame.liquid.surface[i] = 170;
  return frame;
}

static GlassMaterial
solid (float index, float dispersion, float frost)
{
  GlassMaterial material = GLASS_MATERIAL_DEFAULT;

  material.kind = GLASS_MATERIAL_SOLID;
  material.index = index;
  material.dispersion = dispersion;
  material.frost = frost;
  return material;
}

/* Over a picture that goes from DARK at @from to LIGHT at @to. */
static Shot *
shoot_ramp (Headless *headless, const GlassFrame *frame, float from, float to)
{
  gsize size = (gsize) WIDTH * HEIGHT * 4;
  guint8 *pixels = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);

  for (gsize i = 0; i < size / 4; i++) {
    float share = CLAMP ((i % WIDTH + 0.5f - from) / (to - from), 0, 1);

    memset (pixels + 4 * i, (int) lroundf (glass_mix (DARK, LIGHT, share)), 4);
  }
  glass_renderer_set_picture (headless->renderer, &(GlassPicture){ bytes, WIDTH, HEIGHT });
  return headless_shoot (headless, frame, 1);
}

static float
column_mean (const Shot *shot, int x, int channel)
{
  float sum = 0;

  for (int y = (HEIGHT - ROWS) / 2; y < (HEIGHT + ROWS) / 2; y++)
    sum += shot_get (shot, x, y, channel);
  return sum / ROWS;
}

/* Plain dark and light backdrops take the glass's own tint and light out of the measurement. */
static Profile
measure (Headless *headless, const GlassFrame *frame, float from, float to)
{
  g_autoptr (Shot) dark = shoot_ramp (headless, frame, WIDTH, WIDTH + 1);
  g_autoptr (Shot) light = shoot_ramp (headless, frame, -1, 0);
  g_autoptr (Shot) ramp = shoot_ramp (headless, frame, from, to);
  Profile profile;

  for (int channel = 0; channel < 3; channel++) {
    for (int x = 0; x < WIDTH; x++) {
      float low = column_mean (dark, x, channel);

      profile.share[channel][x] =
        (column_mean (ramp, x, channel) - low) / (column_mean (light, x, channel) - low);
    }
  }
  return profile;
}

/* How far outward a point this deep inside a rim should look. */
typedef double (*Law) (const GlassFrame *frame, double depth, int channel);

/* A ramp is short, so that 8 bits resolve it finely; each checks the points that look at its
 * middle. */
static void
check_rim (Headless *headless, const GlassFrame *frame, int rim, int width, Law law)
{
  int checked = 0;

  for (int middle = rim - 48; middle <= rim + 24; middle += 24) {
    Profile profile = measure (headless, frame, middle - 20, middle + 20);

    for (int x = rim - width; x < rim - 2; x++) {
      for (int channel = 0; channel < 3; channel++) {
        double wanted = x + 0.5 + law (frame, rim - x - 0.5, channel);
        double seen = glass_mix (middle - 20, middle + 20, profile.share[channel][x]);

        if (wanted < middle - 12 || wanted >= middle + 12)
          continue;
        g_assert_cmpfloat_with_epsilon (seen, wanted, 0.5);
        checked++;
      }
    }
  }
  g_assert_cmpint (checked, ==, 3 * (gint64) (width - 2));
}

static double
bubble_slab_law (const GlassFrame *frame, double depth, int channel)
{
  double nearness = MAX (1 - depth / 26, 0);

  return 1.6 * 26 * nearness * nearness * (double[]){ 0.92, 1, 1.10 }[channel];
}

static double
bubble_lens_law (const GlassFrame *frame, double depth, int channel)
{
  double press = frame->lenses[0].press;
  double bevel = 0.7 * LENS_RADIUS;
  double nearness = MAX (1 - depth / bevel, 0);
  double fade = CLAMP ((nearness - 0.32) / 0.18, 0, 1);
  double split = 1 + (double[]){ -0.12, 0, 0.14 }[channel] * fade * fade * (3 - 2 * fade);

  return 1.35 * bevel * nearness * nearness * (1 + 0.8 * press) * split -
         (0.22 + 0.12 * press) * (LENS_RADIUS - depth);
}

static double
snell (const GlassMaterial *material, double size, double depth, int channel)
{
  double bevel = size * material->bevel;
  double thickness = size * material->thickness;
  double across = MAX (1 - depth / bevel, 0);
  double height = thickness * sqrt (1 - across * across);
  double angle = atan (thickness / bevel * across / sqrt (1 - across * across));
  double index = MAX (material->index + (channel - 1) * material->dispersion, 1);

  return -height * tan (angle - asin (sin (angle) / index));
}

static double
solid_slab_law (const GlassFrame *frame, double depth, int channel)
{
  return snell (&frame->material, 1, depth, channel);
}

static double
solid_lens_law (const GlassFrame *frame, double depth, int channel)
{
  return snell (&frame->material, LENS_RADIUS / 64.0, depth, channel);
}

static double
no_displacement (const GlassFrame *frame, double depth, int channel)
{
  return 0;
}

static void
test_bubble (gconstpointer api)
{
  g_autoptr (Headless) headless = headless_new (GPOINTER_TO_INT (api));
  GlassFrame frame = make_frame (GLASS_MATERIAL_DEFAULT);

  check_rim (headless, &frame, SLAB_RIGHT, 40, bubble_slab_law);
  check_rim (headless, &frame, LENS_RIGHT, LENS_RADIUS, bubble_lens_law);
  frame.lenses[0].press = 0.3f;
  check_rim (headless, &frame, LENS_RIGHT, LENS_RADIUS, bubble_lens_law);
}

static float
find_edge (const float *share, int start)
{
  int x = start;

  while (share[x + 1] < 0.5f)
    x++;
  return x + 0.5f + (0.5f - share[x]) / (share[x + 1] - share[x]);
}

/* An edge 12 px outside the slab shows in its rim, where depth + 12 = reach: blue first, red last.
 */
static void
test_edge_is_displaced_and_split (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  GlassFrame frame = make_frame (GLASS_MATERIAL_DEFAULT);
  Profile profile = measure (headless, &frame, SLAB_RIGHT + 9, SLAB_RIGHT + 15);
  float edges[3];

  for (int channel = 0; channel < 3; channel++) {
    edges[channel] = find_edge (profile.share[channel], SLAB_RIGHT - 40);
    float depth = SLAB_RIGHT - edges[channel];

    g_assert_cmpfloat_with_epsilon (bubble_slab_law (&frame, depth, channel), depth + 12, 0.5);
  }
  g_assert_cmpfloat (edges[2], <, edges[1] - 0.3);
  g_assert_cmpfloat (edges[1], <, edges[0] - 0.3);
}

static void
test_snell (void)
{
  static const float rows[][2] = { { 1.33, 0.02 }, { 1.52, 0.03 }, { 1.52, 0.15 },
                                   { 1.62, 0.06 }, { 2.42, 0.09 }, { 1.05, 0.1 } };
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GlassFrame frame = make_frame (solid (rows[i][0], rows[i][1], 0));

    check_rim (headless, &frame, SLAB_RIGHT, 40, solid_slab_law);
    check_rim (headless, &frame, LENS_RIGHT, LENS_RADIUS, solid_lens_law);
  }
}

static void
test_index_1_bends_nothing (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GL);
  GlassFrame frame = make_frame (solid (1, 0, 0));

  check_rim (headless, &frame, SLAB_RIGHT, 40, no_displacement);
  check_rim (headless, &frame, LENS_RIGHT, LENS_RADIUS, no_displacement);
}

/* An edge under the flat top spreads over 0.35 × 40 px to either side, with no steps in it. */
static void
test_frost_dissolves_an_edge (void)
{
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  GlassFrame frame = make_frame (solid (1.52, 0.03, 1));

  frame.n_lenses = 0;
  Profile profile = measure (headless, &frame, 249.9, 250.1);

  for (int channel = 0; channel < 3; channel++) {
    const float *share = profile.share[channel];

    g_assert_cmpfloat (share[250 - 24], <, 0.02);
    g_assert_cmpfloat (share[250 - 7], >, 0.1);
    g_assert_cmpfloat (share[250 + 7], <, 0.9);
    g_assert_cmpfloat (share[250 + 24], >, 0.98);
    for (int x = 250 - 24; x < 250 + 24; x++)
      g_assert_cmpfloat_with_epsilon (share[x + 1] - share[x], 0.03, 0.045);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/optics/bubble/gles", GINT_TO_POINTER (HEADLESS_GLES), test_bubble);
  g_test_add_data_func ("/optics/bubble/gl", GINT_TO_POINTER (HEADLESS_GL), test_bubble);
  g_test_add_func ("/optics/edge-is-displaced-and-split", test_edge_is_displaced_and_split);
  g_test_add_func ("/optics/snell", test_snell);
  g_test_add_func ("/optics/index-1-bends-nothing", test_index_1_bends_nothing);
  g_test_add_func ("/optics/frost-dissolves-an-edge", test_frost_dissolves_an_edge);
  return g_test_run ();
}
