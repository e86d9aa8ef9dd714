#include "glass-decode.h"

GlassAnswer *
glass_decode_answer (const GlassWireFrame *frame, GlassDerivation **derivation)
{
  const char *cursor = (const char *) (frame + 1);
  const GlassWireAnswer *wire = glass_wire_take (&cursor, sizeof *wire);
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
  };
  const char **texts[] = {
    &fields.number, &fields.full,   &fields.form,  &fields.percent, &fields.decimal,
    &fields.hex,    &fields.amount, &fields.mixed, &encoding,
  };

  for (guint i = 0; wire->texts >> i != 0; i++)
    if (wire->texts & 1U << i)
      *texts[i] = glass_wire_take_text (&cursor);

  GlassAnswer *answer = glass_answer_copy (&fields);
  if (wire->plot_size > 0)
    answer->plot = g_bytes_new (cursor, wire->plot_size);
  if (encoding != NULL)
    answer->held = glass_true_value_new (
      encoding, wire->encoding_is_exact ? NULL : g_steal_pointer (derivation));
  return answer;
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
