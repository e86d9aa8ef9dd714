#pragma once

#include "glass-answer.h"
#include "glass-names.h"

/* Returns @plain, the text or the full text of @answer, with each symbol of its unit written out if
 * one of @names hides it. With a name h, "2 km/h" becomes "2 km/hour", which pastes back as itself.
 */
char *glass_copy_text_unhide (const char *plain, const GlassAnswer *answer,
                              const GlassNames *names);

/* The same, in the form for the clipboard in @locale. */
char *glass_copy_text_new (const char *plain, const GlassAnswer *answer, const GlassNames *names,
                           const GlassLocale *locale);
