#include "glass-thumbnail.h"

#include "glass-flat.h"
#include "glass-readback.h"
#include "glass-scene.h"

/* The scene is drawn this many times larger than the thumbnail, which suits any scale factor. */
#define ZOOM 4
#define WIDTH (ZOOM * GLASS_THUMBNAIL_WIDTH)
#define HEIGHT (ZOOM * GLASS_THUMBNAIL_HEIGHT)

struct _GlassThumbnailer {
  GdkGLContext *context;
  GlassRenderer *renderer; /* NULL without GL */
  GlassReadback readback;
};

GlassThumbnailer *
glass_thumbnailer_new (GdkDisplay *display)
{
  GlassThumbnailer *self = g_new0 (GlassThumbnailer, 1);

  self->context = gdk_display_create_gl_context (display, NULL);
  if (self->context != NULL && gdk_gl_context_realize (self->context, NULL)) {
    gdk_gl_context_make_current (self->context);
    self->renderer = glass_renderer_new ();
  }
  return self;
}

void
glass_thumbnailer_free (GlassThumbnailer *self)
{
  if (self->renderer != NULL) {
    gdk_gl_context_make_current (self->context);
    glass_renderer_free (self->renderer);
    glass_readback_clear (&self->readback);
    gdk_gl_context_clear_current ();
  }
  g_clear_object (&self->context);
  g_free (self);
}

static void
make_frame (const GlassPalette *palette, GlassFrame *frame)
{
  GlassScene scene;

  glass_scene_init (&scene);
  glass_scene_resize (&scene, WIDTH, HEIGHT);
  glass_scene_set_palette (&scene, palette);
  glass_scene_set_value (&scene, 2.4, GLASS_MOOD_POSITIVE);
  glass_scene_set_tilt (&scene, 0.16);
  glass_scene_settle (&scene);
  glass_scene_place_lenses (&scene);
  glass_scene_get_frame (&scene, frame);

  /* There is no text to keep readable. */
  frame->palette.ink.alpha = 0;
  for (int i = 0; i < GLASS_LENS_STYLES; i++)
    frame->palette.keys[i].ink.alpha = 0;
}

static gboolean
render (GlassThumbnailer *self, const GlassFrame *frame)
{
  if (self->renderer == NULL)
    return FALSE;

  gdk_gl_context_make_current (self->context);
  return glass_readback_draw (&self->readback, self->renderer, frame,
                              (GlassOutput){ 0, WIDTH, HEIGHT, 1 }, HEIGHT, NULL);
}

/* Each of the @frames fills the thumbnail from its own share of the width to the right. */
static GdkPaintable *
draw_frames (GlassThumbnailer *self, const GlassFrame *frames, int n_frames)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, 1.0f / ZOOM, 1.0f / ZOOM);
  for (int i = 0; i < n_frames; i++) {
    float left = (float) WIDTH * i / n_frames;

    gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (left, 0, WIDTH - left, HEIGHT));
    if (render (self, &frames[i]))
      glass_readback_snapshot (&self->readback, snapshot, 1);
    else
      glass_flat_snapshot (snapshot, &frames[i]);
    gtk_snapshot_pop (snapshot);
  }
  return gtk_snapshot_free_to_paintable (
    snapshot, &GRAPHENE_SIZE_INIT (GLASS_THUMBNAIL_WIDTH, GLASS_THUMBNAIL_HEIGHT));
}

GdkPaintable *
glass_thumbnailer_draw_scenery (GlassThumbnailer *self, const GlassPalette *palette)
{
  GlassFrame frame;

  /* The slab stands just out of sight. */
  make_frame (palette, &frame);
  frame.slab.centre.x += 1.3f * WIDTH;
  return draw_frames (self, &frame, 1);
}

GdkPaintable *
glass_thumbnailer_draw (GlassThumbnailer *self, const GlassPalette *palette,
                        const GlassPalette *other)
{
  GlassFrame frames[2];

  make_frame (palette, &frames[0]);
  if (other != NULL)
    make_frame (other, &frames[1]);
  return draw_frames (self, frames, other != NULL ? 2 : 1);
}
