#include "glass-integral-series.h"

#include "glass-calculus.h"
#include "glass-rules.h"
#include "glass-series-run.h"

/* Above this goal, a rough trial shows first whether there is a value at all. */
#define COSTLY_GOAL 200
#define TRIAL_GOAL 16

/* With x = a + (b − a) u, each coefficient of the series is an integral over u from 0 to 1. */
typedef struct {
  GlassSeriesRun run;
  const acb_poly_struct *start;
  acb_poly_t width;
  slong index; /* of the coefficient */
} Coefficient;

static int
evaluate_coefficient (acb_ptr value, const acb_t u, gpointer data, slong order, slong precision)
{
  Coefficient *self = data;
  acb_poly_struct *x = glass_series_run_get_variable (&self->run, 0)->value;

  acb_poly_scalar_mul (x, self->width, u, precision);
  acb_poly_add_series (x, x, self->start, self->index + 1, precision);
  if (glass_series_run_evaluate (&self->run, self->index + 1, precision)) {
    acb_poly_mullow (x, glass_series_run_get_output (&self->run, 0)->value, self->width,
                     self->index + 1, precision);
    acb_poly_get_coeff_acb (value, x, self->index);
  } else {
    acb_indeterminate (value);
  }
  return 0;
}

/* How many bits are known of the least exact series in @list. */
static slong
count_known_bits (const GlassSeries *list, slong most)
{
  for (; list != NULL; list = list->b)
    if (!acb_poly_is_zero (list->a->value))
      most = MIN (most, acb_rel_one_accuracy_bits (list->a->value->coeffs));
  return MAX (most, 1);
}

static gboolean
integrate_coefficient (Coefficient *self, acb_t value, slong goal, slong precision)
{
  acb_calc_integrate_opt_t options;
  GLASS_LOCAL (acb, low);
  GLASS_LOCAL (acb, high);
  GLASS_LOCAL (mag, tolerance);

  /* No part can be known better than the errors in one value allow. */
  acb_set_d (high, 0.3819660112501051);
  evaluate_coefficient (value, high, self, 0, precision);
  if (!acb_is_finite (value))
    return FALSE;
  mag_hypot (tolerance, arb_radref (acb_realref (value)), arb_radref (acb_imagref (value)));

  acb_calc_integrate_opt_init (options);
  options->eval_limit = 400 + 10 * goal * goal;
  options->depth_limit = 24;
  acb_one (high);
  acb_calc_integrate (value, evaluate_coefficient, self, low, high, goal, tolerance, options,
                      precision);
  return acb_is_finite (value);
}

/* Adds the integral along the line from @from to @to, where the function has to be analytic. */
static gboolean
add_line (GlassSeries *self, const acb_poly_t from, const acb_poly_t to, slong length,
          slong precision)
{
  Coefficient coefficient = { .start = from };
  slong goal = count_known_bits (self->a, precision - 16);
  GLASS_LOCAL (acb, value);
  GLASS_LOCAL (acb_poly, line);

  glass_series_run_init (&coefficient.run, self->routine);
  glass_series_run_capture_series (&coefficient.run, self->a->b->b->b->b);
  acb_poly_init (coefficient.width);
  acb_poly_sub (coefficient.width, to, from, precision);

  gboolean has_value =
    goal <= COSTLY_GOAL || integrate_coefficient (&coefficient, value, TRIAL_GOAL, COSTLY_GOAL);
  for (; has_value && coefficient.index < length; coefficient.index++) {
    has_value = integrate_coefficient (&coefficient, value, goal, precision);
    acb_poly_set_coeff_acb (line, coefficient.index, value);
  }
  acb_poly_add (self->value, self->value, line, precision);

  acb_poly_clear (coefficient.width);
  glass_series_run_clear (&coefficient.run);
  return has_value;
}

/* A real number near @series: the series itself if it is constant, or else its midpoint. */
static void
get_anchor (acb_t anchor, const GlassSeries *series)
{
  acb_poly_get_coeff_acb (anchor, series->value, 0);
  arb_zero (acb_imagref (anchor));
  if (!series->is_constant)
    mag_zero (arb_radref (acb_realref (anchor)));
}

/* A list of terms with the anchors of the series in @list. */
static GlassTerm *
add_anchors (GlassProgram *program, const GlassSeries *list)
{
  if (list == NULL)
    return NULL;

  GlassTerm *rest = add_anchors (program, list->b);
  GlassTerm *item = glass_program_add (program, NULL, NULL, NULL);
  GLASS_LOCAL (acb, anchor);

  get_anchor (anchor, list->a);
  arb_swap (item->ball, acb_realref (anchor));
  if (list->a->rational != NULL)
    glass_exact_set_fmpq (&item->exact, list->a->rational);
  else
    item->is_exact = glass_exact_set_point (&item->exact, item->ball);
  return glass_program_add (program, &glass_rule_list, item, rest);
}

/* Sets @self to the real integral between the anchors of its limits, which may be improper. */
static gboolean
integrate_anchors (GlassSeries *self, slong precision)
{
  GlassProgram program;
  g_auto (GlassPass) pass;
  GLASS_LOCAL (acb, value);

  glass_program_init (&program);
  glass_pass_init (&pass);
  pass.program = &program;
  pass.precision = precision;
  pass.digit_bits = count_known_bits (self->a, precision - 16);
  pass.budget = (GlassBudget){ 16.0 * precision, 16.0 * precision, G_MAXDOUBLE };

  GlassTerm *term = glass_program_add (&program, self->rule, add_anchors (&program, self->a), NULL);
  term->routine = self->routine;
  gboolean has_value = glass_pass_do_term (&pass, term) && !program.has_estimate;

  if (has_value)
    glass_term_get_ball (acb_realref (value), term, precision);
  acb_poly_set_acb (self->value, value);
  glass_program_clear (&program);
  return has_value;
}

gboolean
glass_integral_series (GlassSeries *self, slong length, slong precision)
{
  const GlassSeries *from = self->a->a, *to = self->a->b->a;
  const GlassSeries *flags = self->a->b->b, *captured = flags->b->b;
  GLASS_LOCAL (acb, anchor);
  GLASS_LOCAL (acb_poly, point);

  /* A function that varies with the outer variable has to be analytic in both, all the way. */
  if (captured != NULL && !captured->is_constant) {
    acb_poly_zero (self->value);
    return glass_series_is_zero (flags->a) && glass_series_is_zero (flags->b->a) &&
           add_line (self, from->value, to->value, length, precision);
  }

  if (!integrate_anchors (self, precision))
    return FALSE;

  get_anchor (anchor, from);
  acb_poly_set_acb (point, anchor);
  if (!from->is_constant && !add_line (self, from->value, point, length, precision))
    return FALSE;

  get_anchor (anchor, to);
  acb_poly_set_acb (point, anchor);
  return to->is_constant || add_line (self, point, to->value, length, precision);
}
