#include "glass-ball-steps.h"

#include "glass-rules.h"
#include "glass-run.h"

#define STEP_PRECISION 53
#define CURVE_PRECISION 192

/* Terms of a series: a quotient of 0/0 uses up as many as the order of its zero. */
#define LONGEST_SERIES 7

static GlassInterval
get_interval (const arb_t ball)
{
  GLASS_LOCAL (arf, low);
  GLASS_LOCAL (arf, high);

  if (!arb_is_finite (ball))
    return GLASS_INTERVAL_ALL;

  arb_get_interval_arf (low, high, ball, 64);
  return (GlassInterval){ arf_get_d (low, ARF_RND_FLOOR), arf_get_d (high, ARF_RND_CEIL) };
}

GlassInterval
glass_term_get_interval (const GlassTerm *term)
{
  GLASS_LOCAL (arb, ball);

  glass_term_get_ball (ball, term, CURVE_PRECISION);
  return get_interval (ball);
}

static void
set_ball (arb_t ball, GlassInterval interval)
{
  GLASS_LOCAL (arf, low);
  GLASS_LOCAL (arf, high);

  arf_set_d (low, interval.low);
  arf_set_d (high, interval.high);
  arb_set_interval_arf (ball, low, high, 64);
}

static void
set_series (GlassSeries *series, GlassJet jet)
{
  acb_poly_fit_length (series->value, 2);
  for (int i = 0; i < 2; i++) {
    acb_zero (&series->value->coeffs[i]);
    set_ball (acb_realref (&series->value->coeffs[i]), i == 0 ? jet.value : jet.slope);
  }
  _acb_poly_set_length (series->value, 2);
  _acb_poly_normalise (series->value);
  series->is_constant = glass_interval_is_zero (jet.slope);
}

static GlassJet
get_jet (const GlassSeries *series)
{
  GlassJet jet = { 0 };

  if (acb_poly_length (series->value) > 0)
    jet.value = get_interval (acb_realref (&series->value->coeffs[0]));
  if (acb_poly_length (series->value) > 1)
    jet.slope = get_interval (acb_realref (&series->value->coeffs[1]));
  return jet;
}

void
glass_ball_steps_init (GlassBallSteps *self, GlassProgram *program, const GlassTerm *owner)
{
  self->program = program;
  self->owner = owner;
  glass_series_run_init (&self->run, owner->routine);
  glass_series_run_init (&self->anchor_run, owner->routine);
  glass_series_run_capture_terms (&self->run, owner->a->b, CURVE_PRECISION);
  glass_series_run_capture_terms (&self->anchor_run, owner->a->b, CURVE_PRECISION);
  glass_pass_init (&self->pass);
}

void
glass_ball_steps_clear (GlassBallSteps *self)
{
  glass_series_run_clear (&self->run);
  glass_series_run_clear (&self->anchor_run);
  glass_pass_clear (&self->pass);
}

static GlassPass *
start_pass (GlassBallSteps *self, slong precision)
{
  glass_pass_clear (&self->pass);
  glass_pass_init (&self->pass);
  self->pass.program = self->program;
  self->pass.precision = precision;
  self->pass.budget = (GlassBudget){ 1 << 10, 1 << 10, 1 << 20 };
  return &self->pass;
}

/* A "limit" error is about a value that exists, but is too large or too hard. */
static gboolean
proves_no_value (const GlassPass *pass)
{
  return g_error_matches (pass->error, GLASS_ERROR, GLASS_ERROR_DOMAIN) ||
         g_error_matches (pass->error, GLASS_ERROR, GLASS_ERROR_DIVISION_BY_ZERO);
}

/* One instruction */

static const GlassInstruction *
get_instruction (const GlassBallSteps *self, guint slot)
{
  const GlassRoutine *routine = self->owner->routine;

  return slot >= routine->n_inputs ? &routine->instructions[slot - routine->n_inputs] : NULL;
}

static gboolean
is_captured (const GlassBallSteps *self, guint slot)
{
  return slot > 0 && slot < self->owner->routine->n_inputs;
}

static gboolean
is_list (const GlassBallSteps *self, guint slot)
{
  return get_instruction (self, slot) != NULL &&
         get_instruction (self, slot)->rule == &glass_rule_list;
}

/* Gives the series in @slot its operands, and the items of any list among them. */
static void
load_operands (GlassBallSteps *self, const GlassJet *jets, guint slot)
{
  const GlassInstruction *instruction = get_instruction (self, slot);
  GlassSeries *series = &self->run.slots[slot];

  series->is_constant = TRUE;
  for (int i = 0; i < (instruction->b != GLASS_NO_SLOT ? 2 : 1); i++) {
    guint operand = i == 0 ? instruction->a : instruction->b;

    if (is_list (self, operand))
      load_operands (self, jets, operand);
    else if (!is_captured (self, operand))
      set_series (&self->run.slots[operand], jets[operand]);
    series->is_constant &= self->run.slots[operand].is_constant;
  }
}

static gboolean
apply_series (GlassBallSteps *self, GlassJet *jets, guint slot)
{
  GlassSeries *series = &self->run.slots[slot];

  load_operands (self, jets, slot);
  if (series->rule->series == NULL ||
      !series->rule->series (series, series->is_constant ? 1 : 2, STEP_PRECISION))
    return FALSE;

  jets[slot] = get_jet (series);
  return glass_interval_is_bounded (jets[slot].value);
}

static GlassTerm *add_operation (GlassBallSteps *self, const GlassJet *jets, guint slot);

static GlassTerm *
add_operand (GlassBallSteps *self, const GlassJet *jets, guint slot)
{
  if (slot == GLASS_NO_SLOT)
    return NULL;
  if (is_list (self, slot))
    return add_operation (self, jets, slot);

  GlassTerm *term = glass_program_add (self->program, NULL, NULL, NULL);
  if (is_captured (self, slot)) {
    const GlassTerm *list = self->owner->a;

    for (guint i = 0; i < slot; i++)
      list = list->b;
    glass_term_set_value (term, list->a);
  } else {
    set_ball (term->ball, jets[slot].value);
    term->is_exact = glass_exact_set_point (&term->exact, term->ball);
  }
  term->is_fixed = !term->is_exact;
  return term;
}

static GlassTerm *
add_operation (GlassBallSteps *self, const GlassJet *jets, guint slot)
{
  const GlassInstruction *instruction = get_instruction (self, slot);
  GlassTerm *a = add_operand (self, jets, instruction->a);
  GlassTerm *b = add_operand (self, jets, instruction->b);
  GlassTerm *term = glass_program_add (self->program, instruction->rule, a, b);

  term->angle = instruction->angle;
  term->routine = instruction->routine;
  return term;
}

/* A series shows that the operation is smooth. A ball costs less, and can show that there is no
 * value, but says nothing about jumps. */
gboolean
glass_ball_steps_apply (GlassBallSteps *self, GlassPath *path, GlassJet *jets, guint slot)
{
  if (path->wants_slope && apply_series (self, jets, slot))
    return TRUE;

  guint n_terms = self->program->n_terms;
  GlassTerm *term = add_operation (self, jets, slot);
  gboolean has_value = glass_pass_do_term (start_pass (self, STEP_PRECISION), term);

  jets[slot].value = has_value ? glass_term_get_interval (term) : GLASS_INTERVAL_ALL;
  jets[slot].slope = GLASS_INTERVAL_ALL;
  path->is_partial |= !has_value;
  path->is_broken = TRUE;
  self->program->n_terms = n_terms;
  return !proves_no_value (&self->pass);
}

/* The whole curve */

static gboolean
do_series (GlassSeries *series, slong length)
{
  series->is_constant = series->a->is_constant && (series->b == NULL || series->b->is_constant);
  return series->rule->series != NULL &&
         series->rule->series (series, series->is_constant ? 1 : length, CURVE_PRECISION);
}

/* How many of the first @length coefficients are exactly zero. */
static slong
count_zeros (const GlassSeries *series, slong length)
{
  return acb_poly_is_zero (series->value) ? length
                                          : MIN (acb_poly_valuation (series->value), length);
}

/* Divides both operands by (x − anchor)^order first. By Taylor's theorem, each coefficient of such
 * a quotient lies in the coefficient @order places later, taken over a range that has the anchor.
 */
static gboolean
divide_cancelling (GlassSeries *series, slong order, slong length)
{
  GLASS_LOCAL (acb_poly, above);
  GLASS_LOCAL (acb_poly, below);

  acb_poly_shift_right (above, series->a->value, order);
  acb_poly_shift_right (below, series->b->value, order);
  if (acb_poly_is_zero (below) || acb_contains_zero (below->coeffs))
    return FALSE;

  acb_poly_div_series (series->value, above, below, length, CURVE_PRECISION);
  series->is_constant = FALSE;
  return TRUE;
}

gboolean
glass_ball_steps_enclose (GlassBallSteps *self, GlassInterval x, GlassInterval around,
                          GlassJet *jet)
{
  const GlassRoutine *routine = self->owner->routine;
  double anchor = glass_interval_find_simplest (around);
  GlassInterval one = glass_interval_point (1), at = glass_interval_point (anchor);
  slong length = LONGEST_SERIES;

  set_series (&self->run.slots[0], (GlassJet){ glass_interval_hull (x, at), one });
  set_series (&self->anchor_run.slots[0], (GlassJet){ at, one });
  for (guint slot = routine->n_inputs; slot < routine->n_inputs + routine->n_instructions; slot++) {
    GlassSeries *wide = &self->run.slots[slot], *narrow = &self->anchor_run.slots[slot];
    slong order = wide->rule == &glass_rule_divide ? count_zeros (narrow->b, length) : 0;

    if (order > 0 && (count_zeros (narrow->a, length) < order || length - order < 2))
      return FALSE;

    length -= order;
    if (order > 0
          ? !divide_cancelling (wide, order, length) || !divide_cancelling (narrow, order, length)
          : !do_series (wide, length) || !do_series (narrow, length))
      return FALSE;
  }

  /* The mean value theorem, from the anchor. */
  *jet = get_jet (&self->run.slots[routine->outputs[0]]);
  jet->value = glass_interval_intersect (
    jet->value,
    glass_interval_add (get_jet (&self->anchor_run.slots[routine->outputs[0]]).value,
                        glass_interval_multiply (jet->slope, glass_interval_subtract (x, at))));
  return glass_interval_is_bounded (jet->slope);
}

GlassPointResult
glass_ball_steps_evaluate (GlassBallSteps *self, const fmpq_t x, GlassInterval *value)
{
  g_auto (GlassRun) run;

  glass_run_init (&run, self->program, self->owner, self->owner->a->b);
  glass_exact_set_fmpq (&glass_run_get_variable (&run, 0)->exact, x);
  if (glass_run_evaluate (&run, start_pass (self, CURVE_PRECISION)) != GLASS_RUN_HAS_VALUE)
    return proves_no_value (&self->pass) ? GLASS_POINT_NO_VALUE : GLASS_POINT_UNSURE;

  *value = glass_term_get_interval (glass_run_get_output (&run, 0));
  return GLASS_POINT_HAS_VALUE;
}
