#include "glass-tone-preview.h"

#include "glass-flat.h"
#include "glass-readback.h"
#include "glass-scene.h"

/* The scene is drawn this many times larger than the preview, which suits any scale factor. */
#define ZOOM 3
#define WIDTH (ZOOM * GLASS_PREVIEW_WIDTH)
#define HEIGHT (ZOOM * GLASS_PREVIEW_HEIGHT)

struct _GlassTonePreviewer {
  GdkGLContext *context;
  GlassRenderer *renderer; /* NULL without GL */
  GlassReadback readback;
};

GlassTonePreviewer *
glass_tone_previewer_new (GdkDisplay *display)
{
  GlassTonePreviewer *self = g_new0 (GlassTonePreviewer, 1);

  self->context = gdk_display_create_gl_context (display, NULL);
  if (self->context != NULL && gdk_gl_context_realize (self->context, NULL)) {
    gdk_gl_context_make_current (self->context);
    self->renderer = glass_renderer_new ();
  }
  return self;
}

void
glass_tone_previewer_free (GlassTonePreviewer *self)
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
make_frame (const GlassTone *tone, GlassFrame *frame)
{
  GlassPalette palette = glass_tone_get_palette (tone, GLASS_BACKDROP_STUDIO);
  GlassScene scene;

  glass_scene_init (&scene);
  glass_scene_resize (&scene, WIDTH, HEIGHT);
  glass_scene_set_palette (&scene, &palette);
  glass_scene_set_value (&scene, 4.6, GLASS_MOOD_POSITIVE);
  glass_scene_set_tilt (&scene, 0.16);
  glass_scene_settle (&scene);
  glass_scene_place_lenses (&scene);
  glass_scene_get_frame (&scene, frame);

  /* There are no window controls to leave room for, and no text to keep readable. */
  frame->slab.centre.y = frame->slab.home.y = HEIGHT / 2.0f - 4;
  frame->palette.ink.alpha = frame->palette.operator_ink.alpha = 0;
}

static gboolean
render (GlassTonePreviewer *self, const GlassFrame *frame)
{
  if (self->renderer == NULL)
    return FALSE;

  gdk_gl_context_make_current (self->context);
  return glass_readback_draw (&self->readback, self->renderer, frame,
                              (GlassOutput){ 0, WIDTH, HEIGHT, 1 }, HEIGHT, NULL);
}

static void
append_tone (GlassTonePreviewer *self, GtkSnapshot *snapshot, const GlassTone *tone, float left)
{
  GlassFrame frame;

  make_frame (tone, &frame);
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (left, 0, WIDTH - left, HEIGHT));
  if (render (self, &frame))
    glass_readback_snapshot (&self->readback, snapshot, 1);
  else
    glass_flat_snapshot (snapshot, &frame);
  gtk_snapshot_pop (snapshot);
}

GdkPaintable *
glass_tone_previewer_draw (GlassTonePreviewer *self, const GlassTone *tone, const GlassTone *other)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, 1.0f / ZOOM, 1.0f / ZOOM);
  append_tone (self, snapshot, tone, 0);
  if (other != NULL)
    append_tone (self, snapshot, other, WIDTH / 2.0f);
  return gtk_snapshot_free_to_paintable (
    snapshot, &GRAPHENE_SIZE_INIT (GLASS_PREVIEW_WIDTH, GLASS_PREVIEW_HEIGHT));
}
