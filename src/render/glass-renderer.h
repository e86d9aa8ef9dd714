#pragma once

#include "glass-frame.h"

/* Draws frames into the current GL context, which must be the same for every call: OpenGL 3.2 or
 * OpenGL ES 3.0. It keeps the layers of the last frame, and draws again only what differs. */
typedef struct _GlassRenderer GlassRenderer;

/* A backdrop: rows of RGBA from the top, with nothing between them. */
typedef struct {
  GBytes *pixels;
  int width, height;
} GlassPicture;

/* Where a frame goes. */
typedef struct {
  guint framebuffer;
  int width, height; /* in device pixels */
  float resolution;  /* the share of those, along each side, that is worked out; at most 1 */
} GlassOutput;

GlassRenderer *glass_renderer_new (void);
void glass_renderer_free (GlassRenderer *self);

/* With NULL, the studio is the backdrop. */
void glass_renderer_set_picture (GlassRenderer *self, const GlassPicture *picture);

/* Leaves the output's framebuffer bound. Fails only if a shader does. */
gboolean glass_renderer_draw (GlassRenderer *self, const GlassFrame *frame,
                              const GlassOutput *output, GError **error);

/* Whether the last frame differed from the one before in these rows of the output, from its top. */
gboolean glass_renderer_changed_rows (GlassRenderer *self, int top, int bottom);

/* Whether the current context draws on the processor. */
gboolean glass_renderer_is_software (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassRenderer, glass_renderer_free)
