#include "config.h"

#include "glass-guard.h"

#include <glib/gi18n-lib.h>

static gboolean
check_bound (GlassPass *pass, GlassTerm *term, GlassBound bound, int side)
{
  return bound.kind == GLASS_BOUND_NONE ||
         glass_pass_check_edge (pass, term, side, bound.value, bound.kind == GLASS_BOUND_CLOSED);
}

gboolean
glass_guard_check (GlassPass *pass, GlassTerm *term)
{
  const GlassGuard *guard = term->rule->data;

  if (check_bound (pass, term, guard->low, 1) && check_bound (pass, term, guard->high, -1) &&
      (!guard->is_whole || glass_pass_check_integer (pass, term, term->a)))
    return TRUE;

  if (pass->error != NULL && guard->is_limit)
    pass->error->code = GLASS_ERROR_LIMIT;
  return FALSE;
}

gboolean
glass_guard_exact (GlassPass *pass, GlassTerm *term)
{
  if (!term->a->is_exact)
    return glass_first_exact (pass, term);

  glass_exact_set (&term->exact, &term->a->exact);
  return TRUE;
}

/* Only a constant may lie on a closed bound: any other value could be about to cross it. */
static gboolean
is_within (const GlassSeries *series, GlassBound bound, int side, slong precision)
{
  GLASS_LOCAL (acb_poly, distance);

  acb_poly_add_si (distance, series->value, -bound.value, precision);
  return bound.kind == GLASS_BOUND_NONE || glass_poly_get_side (distance) == side ||
         (bound.kind == GLASS_BOUND_CLOSED && series->is_constant && acb_poly_is_zero (distance));
}

gboolean
glass_guard_series (GlassSeries *self, slong length, slong precision)
{
  const GlassGuard *guard = self->rule->data;
  GLASS_LOCAL (fmpz, integer);

  return is_within (self->a, guard->low, 1, precision) &&
         is_within (self->a, guard->high, -1, precision) &&
         (!guard->is_whole || glass_series_get_integer (self->a, integer)) &&
         glass_series_set (self, self->a);
}
