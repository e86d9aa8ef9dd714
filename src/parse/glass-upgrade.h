#pragma once

#include "glass-locale.h"
#include "glass-names.h"

/* Rewrites a sum that was stored in version 1 of the files, so that today's grammar gives it the
 * meaning that it had then. Its earlier results keep their order. @names may be NULL. */
char *glass_upgrade_text (const char *text, const GlassLocale *locale, const GlassNames *names);
