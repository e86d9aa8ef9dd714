#pragma once

#include "glass-pad.h"

/* How the sum of a pad comes to define a name, and how one goes again. */

/* Takes a typed "=" into the sum, if it begins a definition there. */
gboolean glass_naming_begin (GlassPad *pad);

/* Puts @paste in place of the sum, if it is a definition. */
gboolean glass_naming_paste (GlassPad *pad, const GlassPaste *paste);

/* Whether a variable can be called @spelling. */
gboolean glass_naming_check (const char *spelling, GError **error);

/* Makes the sum, or its result, the definition of @spelling. */
void glass_naming_prepend (GlassPad *pad, const char *spelling);

/* Readies a definition for =. One with nothing after its head only asks for the value. If there is
 * no room for another name, or the sum uses one of the values in @outdated, which may be NULL, that
 * stops the sum, and this returns FALSE. */
gboolean glass_naming_ready (GlassPad *pad, const GPtrArray *outdated);

/* Abandons the sum, and takes away what it would have replaced, so that no later sum uses that in
 * its place: "ans" goes, and the old value of the name that it defines is added to @outdated. */
void glass_naming_give_up (GlassPad *pad, GPtrArray *outdated);

/* If the sum, which is finished, defines a function, carries that out, clears the sum and returns
 * what to tell the user. */
char *glass_naming_define_function (GlassPad *pad);

/* If the sum, which is committed, defines a variable, carries that out. Returns what to tell the
 * user about a new name that is also a unit, or NULL. */
char *glass_naming_define_variable (GlassPad *pad);

void glass_naming_remove (GlassPad *pad, const char *spelling);
