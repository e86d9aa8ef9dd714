#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* Device pixels from the bottom left, as GL counts them. */
typedef struct {
  int x, y, width, height;
} GlassPixelBox;

/* A texture that can be drawn into. Starts zeroed. */
typedef struct {
  GLuint texture;
  GLuint framebuffer;
  int width, height;
} GlassTarget;

/* Creates a texture that clamps at its edges, and leaves it bound. */
GLuint glass_texture_new (GLenum shrink_filter, GLenum grow_filter);

/* Returns TRUE if the size changed, which loses the contents. */
gboolean glass_target_resize (GlassTarget *self, int width, int height);

/* Copies @box from @source, and leaves this target bound for drawing there and nowhere else. */
void glass_target_begin_from (GlassTarget *self, const GlassTarget *source, GlassPixelBox box);

void glass_target_clear (GlassTarget *self);
