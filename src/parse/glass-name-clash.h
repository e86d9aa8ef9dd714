#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that handles a user-defined name that is also a unit, such as h. If both
 * readings are likely, it reports an ambiguity. */

/* Call this before adding the token for the name @word, which comes next and ends at @end. */
void glass_name_clash_check (Scanner *self, const GlassWord *word, const GlassGlyph *end);

/* Call this after the whole text has been scanned. */
void glass_name_clash_settle (Scanner *self);
