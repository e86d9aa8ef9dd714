#pragma once

#include "glass-glyph.h"

/* The first date in @text, which would otherwise pass for a sum; an empty span if there is none. */
GlassSpan glass_date_find (GlassSpan text);
