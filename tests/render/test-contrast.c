/* Ink must have a contrast of 4.5:1, as WCAG defines it, with every pixel that can lie behind it.
 */

#include <math.h>

#include "headless.h"

#define LEAST_CONTRAST 4.5
#define PICTURE_SIDE 16

typedef struct {
  GlassBackdropKind kind;
  guint32 ground, spots; /* RGB */
} Backdrop;

/* Each picture has spots of the worst colour for the ink that it gets. */
static const Backdrop backdrops[] = {
  { GLASS_BACKDROP_WAVES },
  { GLASS_BACKDROP_ORBS },
  { GLASS_BACKDROP_PEAKS },
  { GLASS_BACKDROP_STUDIO },
  { GLASS_BACKDROP_LIGHT_PICTURE, 0xffffff, 0x000000 },
  { GLASS_BACKDROP_LIGHT_PICTURE, 0xffee66, 0x0000ff },
  { GLASS_BACKDROP_DARK_PICTURE, 0x000000, 0xffffff },
  { GLASS_BACKDROP_DARK_PICTURE, 0xb00020, 0x00ff00 },
};

static const struct {
  double magnitude;
  GlassMood mood;
} values[] = {
  { 0, GLASS_MOOD_POSITIVE }, { 5, GLASS_MOOD_POSITIVE }, { 9, GLASS_MOOD_POSITIVE },
  { 7, GLASS_MOOD_NEGATIVE }, { 0, GLASS_MOOD_ERROR },
};

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (double red, double green, double blue)
{
  return 0.2126 * linear (red) + 0.7152 * linear (green) + 0.0722 * linear (blue);
}

static double
worst_contrast (const Shot *shot, graphene_point_t centre, float half_width, float half_height,
                GlassColor ink)
{
  double front = luminance (ink.red, ink.green, ink.blue) + 0.05;
  double worst = INFINITY;

  for (int y = centre.y - half_height; y < centre.y + half_height; y += 2) {
    for (int x = centre.x - half_width; x < centre.x + half_width; x += 2) {
      double back =
        luminance (shot_get (shot, x, y, 0), shot_get (shot, x, y, 1), shot_get (shot, x, y, 2)) +
        0.05;

      worst = MIN (worst, MAX (front / back, back / front));
    }
  }
  return worst;
}

static double
worst_in_frame (const Shot *shot, const GlassFrame *frame, float key)
{
  const GlassSlabShape *slab = &frame->slab;
  float text_top = MAX (0.18f * slab->display_height, 17);
  float text_half = (0.92f * slab->display_height - text_top) / 2;
  graphene_point_t display = { slab->centre.x,
                               slab->centre.y - slab->half.height + text_top + text_half };
  double worst =
    worst_contrast (shot, display, slab->half.width - 0.38f * key, text_half, frame->palette.ink);

  for (int i = 0; i < frame->n_lenses; i++) {
    const GlassLens *lens = &frame->lenses[i];
    graphene_point_t centre = { slab->centre.x + lens->centre.x, slab->centre.y + lens->centre.y };
    GlassColor ink = frame->palette.keys[lens->style].ink;
    float radius = MIN (lens->half.width, lens->half.height);

    /* The widest word, and the tallest digit. */
    worst = MIN (worst, worst_contrast (shot, centre,
                                        MIN (lens->half.width - 0.36f * radius, 1.2f * radius),
                                        0.2f * radius, ink));
    worst = MIN (worst, worst_contrast (shot, centre, 0.3f * radius, 0.36f * radius, ink));
  }
  return worst;
}

static void
set_backdrop (Headless *headless, const Backdrop *backdrop)
{
  guint32 pixels[PICTURE_SIDE * PICTURE_SIDE];

  for (guint i = 0; i < G_N_ELEMENTS (pixels); i++)
    pixels[i] = GUINT32_TO_BE ((i % 3 == 0 ? backdrop->spots : backdrop->ground) << 8 | 0xff);

  g_autoptr (GBytes) bytes = g_bytes_new (pixels, sizeof pixels);
  GlassPicture picture = { bytes, PICTURE_SIDE, PICTURE_SIDE };

  glass_renderer_set_picture (headless->renderer,
                              backdrop->kind < GLASS_N_SCENERIES ? NULL : &picture);
}

/* The history's smaller text is its ink at 74 %, here over the pane's own worst colour. */
static double
worst_in_pane (Headless *headless, GlassScene *scene)
{
  GlassFrame frame;
  graphene_point_t centre;

  glass_scene_set_pane_open (scene, TRUE);
  glass_scene_settle (scene);
  glass_scene_get_frame (scene, &frame);
  graphene_rect_get_center (&frame.pane, &centre);

  g_autoptr (Shot) shot = headless_shoot (headless, &frame, 1);
  gboolean dark = frame.palette.darkness > 0.5f;
  GlassColor ink = glass_tone_get_default (dark)->palette.ink;
  float ground = dark ? 0.26f : 0.79f;

  ink = (GlassColor){ glass_mix (ground, ink.red, 0.74f), glass_mix (ground, ink.green, 0.74f),
                      glass_mix (ground, ink.blue, 0.74f) };
  return worst_contrast (shot, centre, frame.pane.size.width / 2 - 16,
                         frame.pane.size.height / 2 - 16, ink);
}

static void
test_tone (gconstpointer data)
{
  const GlassTone *tone = data;
  g_autoptr (Headless) headless = headless_new (HEADLESS_GLES);
  double worst = INFINITY;

  for (guint b = 0; b < G_N_ELEMENTS (backdrops); b++) {
    set_backdrop (headless, &backdrops[b]);
    for (guint i = 0; i < 2 * G_N_ELEMENTS (values); i++) {
      GlassPalette palette = glass_tone_get_palette (tone, backdrops[b].kind);
      GlassScene scene;
      GlassFrame frame;

      headless_init_scene (&scene, 400, 660, i % 3 == 2, tone->name);
      scene.material.kind = i % 2 ? GLASS_MATERIAL_SOLID : GLASS_MATERIAL_BUBBLE;
      scene.lenses[7].glow.value = scene.lenses[9].press.value = 1;
      glass_scene_set_palette (&scene, &palette);
      glass_scene_set_value (&scene, values[i / 2].magnitude, values[i / 2].mood);
      /* At its highest, a leaning liquid reaches the display. */
      glass_scene_set_tilt (&scene, b % 2 ? 0 : GLASS_MAX_TILT);
      glass_scene_set_pointer (&scene, i % 4 < 2 ? NULL : &GRAPHENE_POINT_INIT (399, 330));
      glass_scene_settle (&scene);
      glass_scene_get_frame (&scene, &frame);

      g_autoptr (Shot) shot = headless_shoot (headless, &frame, 1);
      double contrast = worst_in_frame (shot, &frame, scene.layout.key);

      if (i == 4)
        contrast = MIN (contrast, worst_in_pane (headless, &scene));
      if (contrast < LEAST_CONTRAST) {
        g_autofree char *path = g_strdup_printf ("contrast-%s-%u-%u.ppm", tone->name, b, i);

        shot_save_ppm (shot, path);
        g_test_message ("%s has a contrast of %.2f", path, contrast);
        g_test_fail ();
      }
      worst = MIN (worst, contrast);
    }
  }
  g_test_message ("Worst contrast: %.2f", worst);
}

int
main (int argc, char **argv)
{
  const GlassTone *tone;

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; (tone = glass_tone_get_nth (i)) != NULL; i++) {
    g_autofree char *path = g_strconcat ("/contrast/", tone->name, NULL);

    g_test_add_data_func (path, tone, test_tone);
  }
  return g_test_run ();
}
