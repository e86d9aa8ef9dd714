#include "glass-readback.h"

/* Each strip extends this far under the next, so that no gap shows at a fractional scale. */
#define OVERLAP 2

/* A Cairo node, since GTK 4.8 converts a texture through floating point at every repaint. */
static GskRenderNode *
read_strip (const GlassTarget *target, int top, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, target->width, height);
  guint8 *pixels = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, top, target->width, height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  /* GL's rows run from the bottom. */
  for (int row = 0; row < height; row++)
    glReadPixels (0, target->height - 1 - top - row, target->width, 1, GL_BGRA, GL_UNSIGNED_BYTE,
                  pixels + row * stride);
  cairo_surface_mark_dirty (image);

  cairo_set_source_surface (cr, image, 0, top);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}

gboolean
glass_readback_draw (GlassReadback *self, GlassRenderer *renderer, const GlassFrame *frame,
                     GlassOutput output, int strip_height, GError **error)
{
  if (glass_target_resize (&self->target, output.width, output.height) ||
      strip_height != self->strip_height) {
    g_clear_pointer (&self->strips, g_ptr_array_unref);
    self->strips = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
    self->strip_height = strip_height;
  }

  output.framebuffer = self->target.framebuffer;
  if (!glass_renderer_draw (renderer, frame, &output, error))
    return FALSE;

  for (int top = 0; top < output.height; top += strip_height) {
    guint index = top / strip_height;
    int height = MIN (strip_height + OVERLAP, output.height - top);

    if (index == self->strips->len) {
      g_ptr_array_add (self->strips, read_strip (&self->target, top, height));
    } else if (glass_renderer_changed_rows (renderer, top, top + height)) {
      gsk_render_node_unref (self->strips->pdata[index]);
      self->strips->pdata[index] = read_strip (&self->target, top, height);
    }
  }
  return TRUE;
}

void
glass_readback_snapshot (const GlassReadback *self, GtkSnapshot *snapshot, float scale)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  for (guint i = 0; self->strips != NULL && i < self->strips->len; i++)
    gtk_snapshot_append_node (snapshot, self->strips->pdata[i]);
  gtk_snapshot_restore (snapshot);
}

void
glass_readback_clear (GlassReadback *self)
{
  glass_target_clear (&self->target);
  g_clear_pointer (&self->strips, g_ptr_array_unref);
  self->strip_height = 0;
}
