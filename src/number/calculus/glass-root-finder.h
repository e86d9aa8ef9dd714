#pragma once

#include "glass-big-interval.h"
#include "glass-run.h"
#include "glass-series-run.h"

/* Evaluates a function of one variable, or a derivative of it, in order to narrow down a root. */
typedef struct {
  GlassRun run;
  GlassSeriesRun series;
  GlassPass pass; /* its own, as a point with no value does not end the search */
  GlassTerm *captured;
  slong series_precision; /* of the captured values in @series */

  /* While compiling, no pass evaluates the captured terms, so the finder does as it needs to. */
  slong captured_precision; /* 0 within a pass */
} GlassRootFinder;

/* For the routine of @owner. @captured is the list of the terms that it captures, or NULL. */
void glass_root_finder_init (GlassRootFinder *self, GlassProgram *program, const GlassTerm *owner,
                             GlassTerm *captured);
void glass_root_finder_clear (GlassRootFinder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassRootFinder, glass_root_finder_clear)

/* The first @length Taylor coefficients over all of @x; NULL unless the function is analytic. */
const GlassSeries *glass_root_finder_expand (GlassRootFinder *self, const acb_t x, slong length,
                                             slong precision);

/* Sets @value to Taylor coefficient number @order over @x. With no value, that is not finite. */
GlassRunResult glass_root_finder_evaluate (GlassRootFinder *self, arb_t value, guint order,
                                           const arb_t x, slong precision);

/* The sign of that coefficient at @x, or 0 if @max_precision does not show it. */
int glass_root_finder_get_sign (GlassRootFinder *self, guint order, const arf_t x,
                                slong max_precision);

/* Narrows @bracket to @bits relative to its ends, or as far as signs can be told. Coefficient
 * number @order has to be continuous over it, with opposite signs at its ends, which have one sign.
 */
void glass_root_finder_narrow (GlassRootFinder *self, guint order, GlassBigInterval *bracket,
                               slong bits);

/* Whether the function is zero at @x. It is LIKELY if no ball and no proof can tell. */
typedef enum { GLASS_ROOT_NO, GLASS_ROOT_LIKELY, GLASS_ROOT_PROVEN } GlassRootVerdict;

GlassRootVerdict glass_root_finder_test (GlassRootFinder *self, const GlassTerm *x,
                                         slong max_precision);

/* Sets @root if a short exact number in @ball, such as 1/3, π/2 or √2, is proven to be a root. */
gboolean glass_root_finder_find_exact (GlassRootFinder *self, GlassExact *root, const arb_t ball);

/* Sets @guess to the simplest fraction in @ball, unless that is too long to be more than chance. */
gboolean glass_guess_fraction (fmpq_t guess, const arb_t ball);

/* A point inside @interval, whose ends are finite and have one sign. It halves the exponents of a
 * wide interval. It is never a round number, where a function is most likely to have no value. */
void glass_big_interval_find_middle (arf_t middle, const GlassBigInterval *interval);

/* The n for which the width of such an interval is about 2⁻ⁿ of its ends; below 0 if it is wide. */
slong glass_big_interval_count_bits (const GlassBigInterval *interval);
