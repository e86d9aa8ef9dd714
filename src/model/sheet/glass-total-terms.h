#pragma once

#include "glass-cell.h"

/* Checks for @terms that would add up, but not to what the user means, such as $100 and 8%. They
 * all have answers. Sets @error, or @remark if the total may well be right. */
void glass_total_check_terms (const GlassCellInput *terms, guint n_terms, char **remark,
                              GError **error);
