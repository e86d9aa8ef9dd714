#include "glass-series-run.h"

void
glass_series_run_init (GlassSeriesRun *self, const GlassRoutine *routine)
{
  self->routine = routine;
  self->slots = g_new0 (GlassSeries, glass_routine_count_slots (routine));
  for (guint i = 0; i < glass_routine_count_slots (routine); i++)
    acb_poly_init (self->slots[i].value);

  for (guint i = 0; i < routine->n_instructions; i++) {
    const GlassInstruction *instruction = &routine->instructions[i];
    GlassSeries *series = &self->slots[routine->n_inputs + i];

    series->rule = instruction->rule;
    series->a = &self->slots[instruction->a];
    series->b = instruction->b != GLASS_NO_SLOT ? &self->slots[instruction->b] : NULL;
    series->angle = instruction->angle;
    series->routine = instruction->routine;
  }
}

void
glass_series_run_clear (GlassSeriesRun *self)
{
  for (guint i = 0; i < glass_routine_count_slots (self->routine); i++)
    acb_poly_clear (self->slots[i].value);
  g_free (self->slots);
}

void
glass_series_run_capture_terms (GlassSeriesRun *self, const GlassTerm *list, slong precision)
{
  for (GlassSeries *slot = &self->slots[self->routine->n_variables]; list != NULL; list = list->b)
    glass_series_set_term (slot++, list->a, precision);
}

void
glass_series_run_capture_series (GlassSeriesRun *self, const GlassSeries *list)
{
  for (GlassSeries *slot = &self->slots[self->routine->n_variables]; list != NULL; list = list->b) {
    glass_series_set (slot, list->a);
    slot++->rational = list->a->rational;
  }
}

static gboolean
is_finite (const acb_poly_t series)
{
  for (slong i = 0; i < acb_poly_length (series); i++)
    if (!acb_is_finite (&series->coeffs[i]))
      return FALSE;
  return TRUE;
}

gboolean
glass_series_run_step (GlassSeriesRun *self, guint slot, slong length, slong precision)
{
  GlassSeries *series = &self->slots[slot];

  series->is_constant = series->a->is_constant && (series->b == NULL || series->b->is_constant);
  return series->rule->series != NULL &&
         series->rule->series (series, series->is_constant ? 1 : length, precision) &&
         is_finite (series->value);
}

gboolean
glass_series_run_evaluate (GlassSeriesRun *self, slong length, slong precision)
{
  for (guint i = self->routine->n_inputs; i < glass_routine_count_slots (self->routine); i++)
    if (!glass_series_run_step (self, i, length, precision))
      return FALSE;
  return TRUE;
}

/* Keeps the narrower of two balls around one number. */
static void
narrow (arb_t ball, arb_t other)
{
  if (mag_cmp (arb_radref (other), arb_radref (ball)) < 0)
    arb_swap (ball, other);
}

gboolean
glass_series_run_evaluate_centred (GlassSeriesRun *self, GlassSeriesRun *centre, slong precision)
{
  GLASS_LOCAL (acb, offset);
  GLASS_LOCAL (acb, value);

  acb_poly_get_coeff_acb (offset, self->slots->value, 0);
  acb_get_mid (value, offset);
  acb_sub (offset, offset, value, precision);
  acb_poly_set_acb (centre->slots->value, value);
  acb_poly_set_coeff_si (self->slots->value, 1, 1);

  for (guint i = self->routine->n_inputs; i < glass_routine_count_slots (self->routine); i++) {
    acb_poly_struct *series = self->slots[i].value;

    if (!glass_series_run_step (self, i, 2, precision) ||
        !glass_series_run_step (centre, i, 1, precision))
      return FALSE;
    if (acb_poly_length (series) < 2)
      continue;

    acb_poly_get_coeff_acb (value, centre->slots[i].value, 0);
    acb_addmul (value, offset, &series->coeffs[1], precision);
    narrow (acb_realref (series->coeffs), acb_realref (value));
    narrow (acb_imagref (series->coeffs), acb_imagref (value));
  }
  return TRUE;
}
