/* Rules that do no arithmetic, but pass values on. */

#include "glass-rules.h"

gboolean
glass_first_exact (GlassPass *pass, GlassTerm *term)
{
  term->same_as = glass_term_get_simplest (term->a);
  return FALSE;
}

gboolean
glass_first_ball (GlassPass *pass, GlassTerm *term)
{
  arb_set (term->ball, term->a->ball);
  return TRUE;
}

static gboolean
first_series (GlassSeries *self, slong length, slong precision)
{
  return glass_series_set (self, self->a);
}

static gboolean
list_evaluate (GlassPass *pass, GlassTerm *term)
{
  arb_zero (term->ball);
  return TRUE;
}

static gboolean
list_series (GlassSeries *self, slong length, slong precision)
{
  return TRUE;
}

const GlassRule glass_rule_first = {
  NULL,
  glass_first_exact,
  glass_first_ball,
  .series = first_series,
};
const GlassRule glass_rule_list = { .evaluate = list_evaluate, .series = list_series };
