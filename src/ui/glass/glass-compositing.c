#include "glass-compositing.h"

#include "glass-compat.h"
#include "glass-renderer.h"

void
glass_choose_compositing (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);

  if (context == NULL || !gdk_gl_context_realize (context, NULL) || g_getenv ("GSK_RENDERER"))
    return;

  gdk_gl_context_make_current (context);
  /* This is the hook that GTK's inspector uses. It is too late to call setenv() safely. */
  g_object_set_data (
    G_OBJECT (display), "gsk-renderer",
    (gpointer) (glass_renderer_is_software () ? "cairo" : glass_compat_get_gl_renderer ()));
  gdk_gl_context_clear_current ();
}
