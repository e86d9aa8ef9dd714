#pragma once

#include "glass-value-type.h"

/* Checks a total for terms that would add up, but not to what the user means: $100 and 8%. */

/* Signs in a line that a total should perhaps not count it. */
typedef enum {
  GLASS_HINT_NAMED = 1 << 0,
  GLASS_HINT_TOTAL = 1 << 1, /* "Food total: 500" */
  GLASS_HINT_COUNT = 1 << 2, /* "Guests: 80" */
} GlassHints;

/* The sorts of term that have been seen. Zero at first. */
typedef guint GlassTotalTerms;

void glass_total_terms_add (GlassTotalTerms *self, const GlassValueType *type, GlassHints hints);

/* Returns a warning if the total may not be what is meant, or NULL. Sets @error if it is not. */
const char *glass_total_terms_check (GlassTotalTerms self, GError **error);
