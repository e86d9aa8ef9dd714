#pragma once

#include <glib.h>

/* Makes one GET request to @address, and follows no redirect. Returns the body, cut to @max_size
 * bytes. It fails unless the status is 200 and all is over within @timeout milliseconds. */
GBytes *glass_fetch (const char *address, gsize max_size, guint timeout, GError **error);
