#pragma once

#include <epoxy/egl.h>

#include "glass-renderer.h"
#include "glass-scene.h"
#include "glass-target.h"

/* The renderer in a GL context of its own, with no display. */
typedef struct {
  EGLDisplay display;
  EGLContext context;
  GlassRenderer *renderer;
  GlassTarget target;
  float resolution;
} Headless;

/* What was drawn, as rows of RGBA from the top. */
typedef struct {
  int width, height;
  guint8 *pixels;
} Shot;

typedef enum {
  HEADLESS_GLES,
  HEADLESS_GL,
} HeadlessApi;

Headless *headless_new (HeadlessApi api);
void headless_free (Headless *self);

/* Returns once the frame is finished. */
void headless_draw (Headless *self, const GlassFrame *frame, int scale);
Shot *headless_read (Headless *self);
Shot *headless_shoot (Headless *self, const GlassFrame *frame, int scale);

/* A scene at rest, with its lenses where the layout has its keys. */
void headless_init_scene (GlassScene *scene, int width, int height, gboolean extended,
                          const char *tone);

void shot_free (Shot *self);

/* One channel of a device pixel, from 0 to 1. */
float shot_get (const Shot *self, int x, int y, int channel);

void shot_save_ppm (const Shot *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Headless, headless_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shot, shot_free)
