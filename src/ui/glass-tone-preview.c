#include "glass-tone-preview.h"

#include "glass-flat.h"
#include "glass-renderer.h"
#include "glass-scene.h"
#include "glass-target.h"

/* The scene is this many times the preview's size, which is also enough for any screen. */
#define ZOOM 3
#define WIDTH (ZOOM * GLASS_PREVIEW_WIDTH)
#define HEIGHT (ZOOM * GLASS_PREVIEW_HEIGHT)

struct _GlassTonePreviewer {
  GdkGLContext *context;
  GlassRenderer *renderer; /* NULL without GL */
  GlassTarget target;
};

GlassTonePreviewer *
glass_tone_previewer_new (GdkDisplay *display)
{
  GlassTonePreviewer *self = g_new0 (GlassTonePreviewer, 1);

  self->context = gdk_display_create_gl_context (display, NULL);
  if (self->context != NULL && gdk_gl_context_realize (self->context, NULL)) {
    gdk_gl_context_make_current (self->context);
    self->renderer = glass_renderer_new ();
    glass_target_resize (&self->target, WIDTH, HEIGHT);
  }
  return self;
}

void
glass_tone_previewer_free (GlassTonePreviewer *self)
{
  if (self->renderer != NULL) {
    gdk_gl_context_make_current (self->context);
    glass_renderer_free (self->renderer);
    glass_target_clear (&self->target);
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

static GdkTexture *
render_texture (GlassTonePreviewer *self, const GlassFrame *frame)
{
  GlassOutput output = { self->target.framebuffer, WIDTH, HEIGHT, 1 };
  gsize stride = 4 * (gsize) WIDTH;

  if (self->renderer == NULL)
    return NULL;

  gdk_gl_context_make_current (self->context);
  if (!glass_renderer_draw (self->renderer, frame, &output, NULL))
    return NULL;

  guint8 *pixels = g_malloc (stride * HEIGHT);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * HEIGHT);

  glReadPixels (0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  return gdk_memory_texture_new (WIDTH, HEIGHT, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, bytes, stride);
}

static void
append_tone (GlassTonePreviewer *self, GtkSnapshot *snapshot, const GlassTone *tone, float left)
{
  GlassFrame frame;

  make_frame (tone, &frame);
  g_autoptr (GdkTexture) texture = render_texture (self, &frame);

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (left, 0, WIDTH - left, HEIGHT));
  if (texture != NULL) {
    /* GL's rows run from the bottom. */
    gtk_snapshot_scale (snapshot, 1, -1);
    gtk_snapshot_append_texture (snapshot, texture,
                                 &GRAPHENE_RECT_INIT (0, -HEIGHT, WIDTH, HEIGHT));
  } else {
    glass_flat_snapshot (snapshot, &frame);
  }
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
