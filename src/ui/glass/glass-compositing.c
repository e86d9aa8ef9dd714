#include "glass-compositing.h"

#include "glass-compat.h"
#include "glass-renderer.h"

#ifdef GDK_WINDOWING_WAYLAND
#include <epoxy/egl.h>
#include <gdk/wayland/gdkwayland.h>

/* EGL has one display for each connection, so GDK finds this one when it asks for its own. */
static gpointer
load_driver (gpointer connection)
{
  if (epoxy_has_egl () && epoxy_has_egl_extension (NULL, "EGL_EXT_platform_wayland"))
    eglInitialize (eglGetPlatformDisplayEXT (EGL_PLATFORM_WAYLAND_EXT, connection, NULL), NULL,
                   NULL);
  return NULL;
}
#endif

GThread *
glass_start_loading_gl (GdkDisplay *display)
{
#ifdef GDK_WINDOWING_WAYLAND
  /* These can turn GL off, for a driver that crashes. */
  if (GDK_IS_WAYLAND_DISPLAY (display) && !g_getenv ("GDK_DEBUG") && !g_getenv ("GDK_DISABLE"))
    return g_thread_new ("load GL", load_driver, gdk_wayland_display_get_wl_display (display));
#endif
  return NULL;
}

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
