#pragma once

#include "glass-names.h"

/* The sum that does the last operation of @text to a held value, which comes first in it; or NULL
 * if there is no such operation. Any other held values in the new sum are
 * the last ones of @text. */
char *glass_repeat_write (const char *text, const GlassLocale *locale, const GlassNames *names);
