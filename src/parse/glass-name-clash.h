#pragma once

#include "glass-scanner-private.h"

/* A user's name can also be a unit, as h is. Where both readings are likely, the scanner asks. */

/* For the name @word that comes next and ends at @end, before its token is added. */
void glass_name_clash_check (Scanner *self, const GlassWord *word, const GlassGlyph *end);

/* For when the whole text has been scanned. */
void glass_name_clash_settle (Scanner *self);
