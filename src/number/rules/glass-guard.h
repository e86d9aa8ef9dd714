#pragma once

#include "glass-rules.h"

/* A guard is a rule whose value is its operand, which has to lie in a range. It gives a function
 * that is built from other rules a domain, and a message, of its own:
 *
 *   static const GlassRule chance = GLASS_GUARD (N_ ("…"), GLASS_AT_LEAST (0), GLASS_AT_MOST (1));
 */

typedef struct {
  enum { GLASS_BOUND_NONE, GLASS_BOUND_OPEN, GLASS_BOUND_CLOSED } kind;
  slong value;
} GlassBound;

typedef struct {
  GlassBound low;
  GlassBound high;
  gboolean is_whole;
  gboolean is_limit; /* outside it there is a value, but not one that can be worked out */
} GlassGuard;

#define GLASS_ABOVE(value) .low = { GLASS_BOUND_OPEN, value }
#define GLASS_AT_LEAST(value) .low = { GLASS_BOUND_CLOSED, value }
#define GLASS_BELOW(value) .high = { GLASS_BOUND_OPEN, value }
#define GLASS_AT_MOST(value) .high = { GLASS_BOUND_CLOSED, value }
#define GLASS_WHOLE .is_whole = TRUE
#define GLASS_AS_LIMIT .is_limit = TRUE

gboolean glass_guard_check (GlassPass *pass, GlassTerm *term);
gboolean glass_guard_exact (GlassPass *pass, GlassTerm *term);
gboolean glass_guard_series (GlassSeries *self, slong length, slong precision);

#define GLASS_GUARD(message, ...)                                                                  \
  {                                                                                                \
    glass_guard_check, glass_guard_exact, glass_first_ball,                                        \
      .outside = (message), .series = glass_guard_series,                                          \
      .data = &(const GlassGuard){ __VA_ARGS__ },                                                  \
  }
