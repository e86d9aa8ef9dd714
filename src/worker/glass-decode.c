#include "glass-decode.h"

/* @index is that of the answer among several solutions, or −1. */
static GlassAnswer *
take_answer (const char **cursor, GlassDerivation **derivation, int index)
{
  const GlassWireAnswer *wire = glass_wire_take (cursor, sizeof *wire);
  const char *encoding = NULL;
  GlassAnswer fields = {
    .type = wire->type,
    .exact = wire->exact,
    .amount_is_exact = wire->amount_is_exact,
    .mixed_is_exact = wire->mixed_is_exact,
    .mixed_leads = wire->mixed_leads,
    .negative = wire->negative,
    .zero_bound = wire->zero_bound,
    .magnitude = wire->magnitude,
    .is_system = wire->is_system,
  };
  const char **texts[] = {
    &fields.number, &fields.full,  &fields.form, &fields.percent, &fields.decimal,  &fields.hex,
    &fields.amount, &fields.mixed, &encoding,    &fields.unknown, &fields.searched,
  };

  for (guint i = 0; wire->texts >> i != 0; i++)
    if (wire->texts & 1U << i)
      *texts[i] = glass_wire_take_text (cursor);

  g_autoptr (GBytes) plot =
    wire->plot_size > 0 ? g_bytes_new (glass_wire_take (cursor, wire->plot_size), wire->plot_size)
                        : NULL;
  g_autoptr (GPtrArray) solutions = wire->n_solutions > 0 ? glass_solutions_new () : NULL;

  for (guint i = 0; i < wire->n_solutions; i++)
    g_ptr_array_add (solutions, take_answer (cursor, derivation, (int) i));
  fields.plot = plot;
  fields.solutions = solutions;

  GlassAnswer *answer = glass_answer_copy (&fields);
  if (encoding != NULL)
    answer->held =
      glass_true_value_new (encoding, wire->encoding_is_exact ? NULL
                                      : index >= 0 ? glass_derivation_choose (*derivation, index)
                                                   : g_steal_pointer (derivation));
  return answer;
}

GlassAnswer *
glass_decode_answer (const GlassWireFrame *frame, GlassDerivation **derivation)
{
  const char *cursor = (const char *) (frame + 1);

  return take_answer (&cursor, derivation, -1);
}

GError *
glass_decode_error (const GlassWireFrame *frame)
{
  const char *cursor = (const char *) (frame + 1);
  const GlassWireError *wire = glass_wire_take (&cursor, sizeof *wire);
  GError *error = NULL;

  glass_set_error (&error, wire->code, wire->position, "%s", glass_wire_take_text (&cursor));
  if (cursor < (const char *) (frame + 1) + frame->size)
    glass_error_set_wanted_rate (error, cursor);
  return error;
}
