#include "glass-canvas.h"

#include <epoxy/gl.h>

#include "glass-budget.h"
#include "glass-flat.h"

struct _GlassCanvas {
  GtkGLArea parent_instance;

  GlassFrame frame;
  gboolean final;
  GlassPicture picture;
  gboolean picture_is_new;

  GlassRenderer *renderer; /* NULL while unrealized, and without GL */
  GlassBudget budget;
  float resolution; /* of the last frame drawn */
};

G_DEFINE_FINAL_TYPE (GlassCanvas, glass_canvas, GTK_TYPE_GL_AREA)

static void
glass_canvas_realize (GtkWidget *widget)
{
  GlassCanvas *self = GLASS_CANVAS (widget);
  GtkGLArea *area = GTK_GL_AREA (widget);

  GTK_WIDGET_CLASS (glass_canvas_parent_class)->realize (widget);

  gtk_gl_area_make_current (area);
  if (gtk_gl_area_get_error (area) != NULL)
    return;

  self->renderer = glass_renderer_new ();
  self->picture_is_new = TRUE;
  glass_budget_init (&self->budget, glass_renderer_is_software ());
}

static void
glass_canvas_unrealize (GtkWidget *widget)
{
  GlassCanvas *self = GLASS_CANVAS (widget);

  if (self->renderer != NULL)
    gtk_gl_area_make_current (GTK_GL_AREA (widget));
  g_clear_pointer (&self->renderer, glass_renderer_free);

  GTK_WIDGET_CLASS (glass_canvas_parent_class)->unrealize (widget);
}

static float
choose_resolution (GlassCanvas *self, float device_scale)
{
  const graphene_size_t *half = &self->frame.slab.half;

  if (self->final)
    return 1;
  return glass_budget_get_scale (&self->budget, device_scale, 4 * half->width * half->height) /
         device_scale;
}

static gboolean
glass_canvas_render (GtkGLArea *area, GdkGLContext *context)
{
  GlassCanvas *self = GLASS_CANVAS (area);
  g_autoptr (GError) error = NULL;
  GLint framebuffer = 0;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  if (self->picture_is_new)
    glass_renderer_set_picture (self->renderer, self->picture.pixels ? &self->picture : NULL);
  self->picture_is_new = FALSE;
  self->resolution = choose_resolution (self, scale);

  GlassOutput output = { framebuffer, scale * gtk_widget_get_width (GTK_WIDGET (area)),
                         scale * gtk_widget_get_height (GTK_WIDGET (area)), self->resolution };

  if (!glass_renderer_draw (self->renderer, &self->frame, &output, &error)) {
    g_message ("Drawing flat glass, as a shader failed: %s", error->message);
    g_clear_pointer (&self->renderer, glass_renderer_free);
  }
  return TRUE;
}

static void
glass_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassCanvas *self = GLASS_CANVAS (widget);

  if (self->frame.size.width == 0)
    return;

  if (self->renderer != NULL)
    GTK_WIDGET_CLASS (glass_canvas_parent_class)->snapshot (widget, snapshot);
  /* Not an else: the renderer may have failed just now. */
  if (self->renderer == NULL)
    glass_flat_snapshot (snapshot, &self->frame);
}

static void
glass_canvas_finalize (GObject *object)
{
  g_clear_pointer (&GLASS_CANVAS (object)->picture.pixels, g_bytes_unref);

  G_OBJECT_CLASS (glass_canvas_parent_class)->finalize (object);
}

static void
glass_canvas_class_init (GlassCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = glass_canvas_finalize;
  widget_class->realize = glass_canvas_realize;
  widget_class->unrealize = glass_canvas_unrealize;
  widget_class->snapshot = glass_canvas_snapshot;
  GTK_GL_AREA_CLASS (klass)->render = glass_canvas_render;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
glass_canvas_init (GlassCanvas *self)
{
  gtk_gl_area_set_auto_render (GTK_GL_AREA (self), FALSE);
  glass_budget_init (&self->budget, FALSE);
}

void
glass_canvas_set_frame (GlassCanvas *self, const GlassFrame *frame, gboolean final)
{
  gboolean sharpens = final && self->resolution < 1;

  self->final = final;
  if (!sharpens && glass_same (&self->frame, frame, sizeof *frame))
    return;

  self->frame = *frame;
  gtk_gl_area_queue_render (GTK_GL_AREA (self));
}

const GlassFrame *
glass_canvas_get_frame (GlassCanvas *self)
{
  return &self->frame;
}

void
glass_canvas_set_picture (GlassCanvas *self, const GlassPicture *picture)
{
  if (self->picture.pixels == (picture != NULL ? picture->pixels : NULL))
    return;

  g_clear_pointer (&self->picture.pixels, g_bytes_unref);
  if (picture != NULL) {
    self->picture = *picture;
    g_bytes_ref (picture->pixels);
  }
  self->picture_is_new = TRUE;
  gtk_gl_area_queue_render (GTK_GL_AREA (self));
}

void
glass_canvas_time_frame (GlassCanvas *self, gint64 duration)
{
  gint64 refresh = 0;

  gdk_frame_clock_get_refresh_info (gtk_widget_get_frame_clock (GTK_WIDGET (self)), 0, &refresh,
                                    NULL);
  glass_budget_add_frame (&self->budget, duration, refresh);
}
