#include "glass-decode.h"

GlassAnswer *
glass_decode_answer (const GlassWireFrame *frame, GlassSum **sum)
{
  const char *cursor = (const char *) (frame + 1);
  const GlassWireAnswer *wire = glass_wire_take (&cursor, sizeof *wire);
  const char *summary = NULL;
  GlassAnswer fields = {
    .type = wire->type,
    .exact = wire->exact,
    .negative = wire->negative,
    .zero_bound = wire->zero_bound,
    .magnitude = wire->magnitude,
  };
  const char **texts[] = {
    &fields.number,  &fields.full, &fields.form, &fields.percent,
    &fields.decimal, &fields.hex,  &summary,
  };

  for (guint i = 0; wire->texts >> i != 0; i++)
    if (wire->texts & 1U << i)
      *texts[i] = glass_wire_take_text (&cursor);

  GlassAnswer *answer = glass_answer_copy (&fields);
  if (summary != NULL)
    answer->held =
      glass_held_new (summary, wire->summary_is_complete ? NULL : g_steal_pointer (sum));
  return answer;
}

GError *
glass_decode_error (const GlassWireFrame *frame)
{
  const char *cursor = (const char *) (frame + 1);
  const GlassWireError *wire = glass_wire_take (&cursor, sizeof *wire);
  GError *error = NULL;

  glass_set_error (&error, wire->code, wire->position, "%s", glass_wire_take_text (&cursor));
  return error;
}
