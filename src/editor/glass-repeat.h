#pragma once

#include "glass-names.h"

/* Builds the expression that repeats the last operation of @text on a held value: "2 + 3" gives
 * "held + 3". Returns NULL if there is no such operation. Any further held values in the result are
 * the last held values of @text. */
char *glass_repeat_write (const char *text, const GlassLocale *locale, const GlassNames *names);
