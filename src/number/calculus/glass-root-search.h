#pragma once

#include "glass-smooth-roots.h"

/* Finds the real roots of any function. */

typedef struct {
  GlassBracketedRoot place; /* for a root that is an end of the range, just that end's ball */
  GlassTerm *end;           /* that end, or NULL */
  gboolean is_exact;
  GlassExact exact;
} GlassFoundRoot;

typedef struct {
  GArray *roots;        /* of GlassFoundRoot, in rising order */
  GArray *gaps;         /* of GlassBigInterval, in rising order: where there may be more roots */
  gboolean is_estimate; /* the function is not proven to reach zero at some root */

  /* Where the function is zero over a whole stretch. There are then no @roots. */
  enum {
    GLASS_STRETCH_NONE,
    GLASS_STRETCH_PROVEN,
    GLASS_STRETCH_LIKELY,
    GLASS_STRETCH_LIKELY_ALL
  } stretch;
} GlassRootSearch;

/* Searches the routine of @owner from @low to @high, which are NULL if infinite. These terms, and
 * the list of the @captured ones, have been evaluated at GLASS_SEARCH_PRECISION. Of endlessly many
 * roots, it finds those nearest to zero; or to 1 and −1, if they crowd towards zero. */
void glass_root_search_run (GlassRootSearch *self, GlassProgram *program, const GlassTerm *owner,
                            GlassTerm *captured, GlassTerm *low, GlassTerm *high);
void glass_root_search_clear (GlassRootSearch *self);

#define GLASS_SEARCH_PRECISION 192

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassRootSearch, glass_root_search_clear)
