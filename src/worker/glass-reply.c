#include "glass-reply.h"

#include <string.h>

typedef struct {
  GlassAnswer answer;
  grefcount references;
  double parts[]; /* what the answer's strings point into */
} Reply;

static const char *
take_or (const char **cursor, const char *fallback)
{
  const char *text = glass_wire_take_text (cursor);

  return *text != '\0' ? text : fallback;
}

GlassAnswer *
glass_reply_read_answer (const GlassWireFrame *frame, GlassSum **sum)
{
  Reply *reply = g_malloc (sizeof *reply + frame->size);
  const char *cursor = memcpy (reply->parts, frame + 1, frame->size);
  const GlassWireAnswer *wire = glass_wire_take (&cursor, sizeof *wire);
  GlassAnswer *answer = &reply->answer;

  g_ref_count_init (&reply->references);
  answer->exact = wire->exact;
  answer->negative = wire->negative;
  answer->magnitude = wire->magnitude;
  answer->text = glass_wire_take_text (&cursor);
  answer->full = take_or (&cursor, answer->text);
  answer->form = take_or (&cursor, NULL);
  answer->note = take_or (&cursor, NULL);
  answer->unit = wire->unit_length > 0 ? strchr (answer->text, '\0') - wire->unit_length : NULL;
  answer->held = NULL;

  const char *summary = take_or (&cursor, NULL);
  if (summary != NULL)
    answer->held =
      glass_held_new (summary, wire->summary_is_complete ? NULL : g_steal_pointer (sum));
  return answer;
}

GlassAnswer *
glass_answer_copy (const GlassAnswer *other)
{
  const char *texts[] = { other->text, other->full, other->form, other->note };
  gsize size = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    size += texts[i] != NULL ? strlen (texts[i]) + 1 : 0;

  Reply *reply = g_malloc (sizeof *reply + size);
  GlassAnswer *answer = &reply->answer;
  const char **copies[] = { &answer->text, &answer->full, &answer->form, &answer->note };
  char *next = (char *) reply->parts;

  g_ref_count_init (&reply->references);
  *answer = *other;
  glass_held_ref (answer->held);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    if (texts[i] != NULL) {
      *copies[i] = next;
      next = g_stpcpy (next, texts[i]) + 1;
    }
  }
  answer->unit = other->unit != NULL ? answer->text + (other->unit - other->text) : NULL;
  return answer;
}

GError *
glass_reply_read_error (const GlassWireFrame *frame)
{
  const char *cursor = (const char *) (frame + 1);
  const GlassWireError *wire = glass_wire_take (&cursor, sizeof *wire);
  GError *error = NULL;

  glass_set_error (&error, wire->code, wire->position, "%s", glass_wire_take_text (&cursor));
  return error;
}

GlassAnswer *
glass_answer_ref (GlassAnswer *self)
{
  g_ref_count_inc (&((Reply *) self)->references);
  return self;
}

void
glass_answer_unref (GlassAnswer *self)
{
  if (g_ref_count_dec (&((Reply *) self)->references)) {
    g_clear_pointer (&self->held, glass_held_unref);
    g_free (self);
  }
}
