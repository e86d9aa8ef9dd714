/* Preloaded into tests. GTK 4.8 leaks the stream through which it reads an X11 selection, at every
 * paste from another program. leaks.supp cannot name it, since its stack trace ends at g_malloc().
 */

#include <sanitizer/lsan_interface.h>
#include <stdarg.h>
#include <string.h>

/* Python and the X server load this too, and have no sanitizer. */
#pragma weak __lsan_ignore_object

const char *g_type_name (size_t type);
void *g_object_new_valist (size_t type, const char *first_property, va_list values);
void *g_object_new (size_t type, const char *first_property, ...);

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
