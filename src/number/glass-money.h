#pragma once

#include "glass-site.h"

/* Adds pmt, pv, fv, nper or rate, whichever the site's node has. */
GlassTerm *glass_money_apply (GlassSite *site, GlassTerm *const *operands);
