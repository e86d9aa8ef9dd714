#pragma once

#include "glass-locale.h"
#include "glass-names.h"

/* Rewrites an expression from a version 1 file so that it keeps its meaning under the current
 * grammar. Its held values keep their order. @names may be NULL. */
char *glass_upgrade_text (const char *text, const GlassLocale *locale, const GlassNames *names);
