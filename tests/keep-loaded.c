/* Preloaded into tests. Once a GL driver is unloaded, what it keeps looks like a leak, and has lost
 * the name by which leaks.supp knows it. */

#include <dlfcn.h>

int
dlclose (void *handle)
{
  return 0;
}
