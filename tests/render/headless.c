#include "headless.h"

Headless *
headless_new (HeadlessApi api)
{
  static const EGLint gles[] = { EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE };
  static const EGLint gl[] = { EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2,
                               EGL_NONE };
  Headless *self = g_new0 (Headless, 1);

  self->display = eglGetPlatformDisplayEXT (EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  eglInitialize (self->display, NULL, NULL);
  eglBindAPI (api == HEADLESS_GL ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
  self->context = eglCreateContext (self->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                    api == HEADLESS_GL ? gl : gles);
  if (self->context == EGL_NO_CONTEXT ||
      !eglMakeCurrent (self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context))
    g_error ("No headless GL context: EGL error 0x%x", eglGetError ());

  self->renderer = glass_renderer_new ();
  self->resolution = 1;
  return self;
}

void
headless_free (Headless *self)
{
  glass_renderer_free (self->renderer);
  glass_target_clear (&self->target);
  eglMakeCurrent (self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext (self->display, self->context);
  g_free (self);
}

void
headless_draw (Headless *self, const GlassFrame *frame, int scale)
{
  g_autoptr (GError) error = NULL;
  GlassTarget *target = &self->target;

  glass_target_resize (target, frame->size.width * scale, frame->size.height * scale);

  GlassOutput output = { target->framebuffer, target->width, target->height, self->resolution };

  glass_renderer_draw (self->renderer, frame, &output, &error);
  g_assert_no_error (error);
  glFinish ();
  g_assert_cmphex (glGetError (), ==, GL_NO_ERROR);
}

Shot *
headless_read (Headless *self)
{
  Shot *shot = g_new (Shot, 1);
  gsize stride = (gsize) self->target.width * 4;

  shot->width = self->target.width;
  shot->height = self->target.height;
  shot->pixels = g_malloc (stride * shot->height);
  for (int y = 0; y < shot->height; y++)
    glReadPixels (0, shot->height - 1 - y, shot->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                  shot->pixels + y * stride);
  return shot;
}

Shot *
headless_shoot (Headless *self, const GlassFrame *frame, int scale)
{
  headless_draw (self, frame, scale);
  return headless_read (self);
}

void
headless_init_scene (GlassScene *scene, int width, int height, gboolean extended, const char *tone)
{
  GlassPalette palette = glass_tone_get_palette (glass_tone_find (tone), GLASS_BACKDROP_STUDIO);

  glass_scene_init (scene);
  glass_scene_resize (scene, width, height);
  glass_scene_set_mode (scene, extended);
  glass_scene_set_palette (scene, &palette);
  glass_scene_settle (scene);
  glass_scene_place_lenses (scene);
}

void
shot_free (Shot *self)
{
  g_free (self->pixels);
  g_free (self);
}

float
shot_get (const Shot *self, int x, int y, int channel)
{
  g_assert_true (x >= 0 && x < self->width && y >= 0 && y < self->height);

  return self->pixels[((gsize) y * self->width + x) * 4 + channel] / 255.0f;
}

void
shot_save_ppm (const Shot *self, const char *path)
{
  g_autoptr (GString) file = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  g_string_printf (file, "P6 %d %d 255\n", self->width, self->height);
  for (gsize i = 0; i < (gsize) self->width * self->height; i++)
    g_string_append_len (file, (const char *) self->pixels + 4 * i, 3);
  g_file_set_contents (path, file->str, file->len, &error);
  g_assert_no_error (error);
}
