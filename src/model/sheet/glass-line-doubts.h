#pragma once

#include "glass-line-layout.h"

/* Catches lines that take apart cleanly, but whose result may not be what their writer meant. The
 * readings of these errors are edits of the whole line. */

/* Also sets the @is_bracketed_negative of @layout. */
gboolean glass_line_check_doubts (GlassLineLayout *layout, GError **error);
