#include "glass-target.h"

GLuint
glass_texture_new (GLenum shrink_filter, GLenum grow_filter)
{
  GLuint texture = 0;

  glGenTextures (1, &texture);
  glBindTexture (GL_TEXTURE_2D, texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrink_filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, grow_filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

gboolean
glass_target_resize (GlassTarget *self, int width, int height)
{
  if (width == self->width && height == self->height)
    return FALSE;

  glass_target_clear (self);
  self->width = width;
  self->height = height;
  self->texture = glass_texture_new (GL_LINEAR, GL_LINEAR);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  glGenFramebuffers (1, &self->framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, self->framebuffer);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
  return TRUE;
}

void
glass_target_begin_from (GlassTarget *self, const GlassTarget *source, GlassPixelBox box)
{
  int right = box.x + box.width;
  int top = box.y + box.height;

  /* Without a scissor, software GL makes this a plain copy of memory. */
  glDisable (GL_SCISSOR_TEST);
  glBindFramebuffer (GL_READ_FRAMEBUFFER, source->framebuffer);
  glBindFramebuffer (GL_DRAW_FRAMEBUFFER, self->framebuffer);
  glBlitFramebuffer (box.x, box.y, right, top, box.x, box.y, right, top, GL_COLOR_BUFFER_BIT,
                     GL_NEAREST);
  glEnable (GL_SCISSOR_TEST);
  glScissor (box.x, box.y, box.width, box.height);
}

void
glass_target_clear (GlassTarget *self)
{
  glDeleteFramebuffers (1, &self->framebuffer);
  glDeleteTextures (1, &self->texture);
  *self = (GlassTarget){ 0 };
}
