/* Preloaded into tests. GTK 4.8 leaks an object at every paste from another program: a stream on
 * X11, and a task on Wayland. leaks.supp cannot name them, since their stack traces end at
 * g_malloc(). */

#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>
#include <stdarg.h>
#include <string.h>

/* Python and the X server load this too, and have no sanitizer. */
#pragma weak __lsan_ignore_object

const char *g_type_name (size_t type);
void *g_object_new_valist (size_t type, const char *first_property, va_list values);
void *g_object_new (size_t type, const char *first_property, ...);
void g_task_set_name (void *task, const char *name);

void *
g_object_new (size_t type, const char *first_property, ...)
{
  va_list values;

  va_start (values, first_property);
  void *object = g_object_new_valist (type, first_property, values);
  va_end (values);

  if (__lsan_ignore_object != NULL &&
      strcmp (g_type_name (type), "GdkX11SelectionInputStream") == 0)
    __lsan_ignore_object (object);
  return object;
}

void
g_task_set_name (void *task, const char *name)
{
  void (*set_name) (void *, const char *) =
    dlsym (dlopen ("libgio-2.0.so.0", RTLD_LAZY | RTLD_NOLOAD), "g_task_set_name");

  set_name (task, name);
  if (__lsan_ignore_object != NULL && name != NULL &&
      strcmp (name, "gdk_wayland_clipboard_read_async") == 0)
    __lsan_ignore_object (task);
}
