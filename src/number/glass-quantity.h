#pragma once

#include "glass-site.h"
#include "glass-value.h"

/* Adds the operation of the site's node, minding the units of its @operands. The result takes the
 * place of the first; there is room for it even if there are none. */
void glass_quantity_apply (GlassSite *site, GlassValue *operands);
