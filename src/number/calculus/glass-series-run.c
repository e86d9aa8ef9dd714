#include "glass-series-run.h"

static guint
count_slots (const GlassRoutine *routine)
{
  return routine->n_inputs + routine->n_instructions;
}

void
glass_series_run_init (GlassSeriesRun *self, const GlassRoutine *routine)
{
  self->routine = routine;
  self->slots = g_new0 (GlassSeries, count_slots (routine));
  for (guint i = 0; i < count_slots (routine); i++)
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
  for (guint i = 0; i < count_slots (self->routine); i++)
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
glass_series_run_evaluate (GlassSeriesRun *self, slong length, slong precision)
{
  for (guint i = self->routine->n_inputs; i < count_slots (self->routine); i++) {
    GlassSeries *series = &self->slots[i];

    series->is_constant = series->a->is_constant && (series->b == NULL || series->b->is_constant);
    if (series->rule->series == NULL ||
        !series->rule->series (series, series->is_constant ? 1 : length, precision) ||
        !is_finite (series->value))
      return FALSE;
  }
  return TRUE;
}
