#include "glass-compositing.h"

#include "glass-renderer.h"

void
glass_choose_compositing (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);

  if (context == NULL || !gdk_gl_context_realize (context, NULL) || g_getenv ("GSK_RENDERER"))
    return;

  gdk_gl_context_make_current (context);
  /* This is the hook that GTK's inspector uses. It is too late to call setenv() safely. */
  g_object_set_data (G_OBJECT (display), "gsk-renderer",
                     (gpointer) (glass_renderer_is_software () ? "cairo" : "gl"));
  gdk_gl_context_clear_current ();
}

void
glass_paint_between_frames (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) ||
      gdk_display_is_composited (gtk_widget_get_display (widget)) ||
      !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return;

  /* Skip the "update" phase, so that the glass does not advance and only the text is redrawn. */
  g_signal_emit_by_name (gtk_widget_get_frame_clock (widget), "layout");
  g_signal_emit_by_name (gtk_widget_get_frame_clock (widget), "paint");
}
