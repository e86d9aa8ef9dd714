#include "glass-canvas.h"

#include <epoxy/gl.h>

#include "glass-budget.h"
#include "glass-flat.h"
#include "glass-readback.h"

/* The height of a readback strip: a whole number of device pixels at any usual scale, and small
 * enough to allocate cheaply. */
#define STRIP_HEIGHT 40

/* 3.0, of GL or GLES. Before that, functions that the renderer calls are missing. */
#define OLDEST_GL_VERSION 30

struct _GlassCanvas {
  GtkGLArea parent_instance;

  GlassFrame frame;
  gboolean final;
  GlassPicture picture;
  gboolean picture_is_new;

  GlassRenderer *renderer; /* NULL while unrealized, and without GL */
  GlassReadback readback;
  gboolean has_shown;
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
  if (gtk_gl_area_get_error (area) != NULL || epoxy_gl_version () < OLDEST_GL_VERSION)
    return;

  self->renderer = glass_renderer_new ();
  self->picture_is_new = TRUE;
  glass_budget_init (&self->budget, glass_renderer_is_software ());
}

static void
drop_renderer (GlassCanvas *self)
{
  if (self->renderer == NULL)
    return;

  gtk_gl_area_make_current (GTK_GL_AREA (self));
  glass_readback_clear (&self->readback);
  g_clear_pointer (&self->renderer, glass_renderer_free);
}

static void
glass_canvas_unrealize (GtkWidget *widget)
{
  drop_renderer (GLASS_CANVAS (widget));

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

/* Draws into the bound framebuffer or, if @read_back, into main memory. */
static void
draw (GlassCanvas *self, gboolean read_back)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int scale = gtk_widget_get_scale_factor (widget);
  g_autoptr (GError) error = NULL;
  GLint framebuffer = 0;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  if (self->picture_is_new)
    glass_renderer_set_picture (self->renderer, self->picture.pixels ? &self->picture : NULL);
  self->picture_is_new = FALSE;
  self->resolution = choose_resolution (self, scale);

  GlassOutput output = { framebuffer, scale * gtk_widget_get_width (widget),
                         scale * gtk_widget_get_height (widget), self->resolution };

  if (read_back)
    glass_readback_draw (&self->readback, self->renderer, &self->frame, output,
                         scale * STRIP_HEIGHT, &error);
  else
    glass_renderer_draw (self->renderer, &self->frame, &output, &error);

  if (error != NULL) {
    g_message ("Drawing flat glass, as a shader failed: %s", error->message);
    drop_renderer (self);
  }
}

static gboolean
glass_canvas_render (GtkGLArea *area, GdkGLContext *context)
{
  draw (GLASS_CANVAS (area), FALSE);
  return TRUE;
}

static gboolean
redraw_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
glass_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassCanvas *self = GLASS_CANVAS (widget);
  GskRenderer *compositor = gtk_native_get_renderer (gtk_widget_get_native (widget));

  if (self->frame.size.width == 0)
    return;

  /* Software GL takes as long to prepare its shaders as the rest of startup does, and about a
   * second if they are not cached. So the window's first frame is flat glass. */
  if (!self->has_shown && GSK_IS_CAIRO_RENDERER (compositor)) {
    self->has_shown = TRUE;
    glass_flat_snapshot (snapshot, &self->frame);
    gtk_widget_add_tick_callback (widget, redraw_cb, NULL, NULL);
    return;
  }

  /* Read back only what changed: GTK's Cairo renderer would fetch and convert the area's whole
   * texture for every repaint. */
  if (self->renderer != NULL && GSK_IS_CAIRO_RENDERER (compositor)) {
    gtk_gl_area_make_current (GTK_GL_AREA (self));
    draw (self, TRUE);
    glass_readback_snapshot (&self->readback, snapshot, gtk_widget_get_scale_factor (widget));
  } else if (self->renderer != NULL) {
    GTK_WIDGET_CLASS (glass_canvas_parent_class)->snapshot (widget, snapshot);
  }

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
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
glass_canvas_time_frame (GlassCanvas *self, gint64 duration)
{
  gint64 refresh = 0;

  gdk_frame_clock_get_refresh_info (gtk_widget_get_frame_clock (GTK_WIDGET (self)), 0, &refresh,
                                    NULL);
  glass_budget_add_frame (&self->budget, duration, refresh);
}
