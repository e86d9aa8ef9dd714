#include "glass-snapshot.h"

#include "glass-answers.h"

GlassSnapshot *
glass_snapshot_new (const char *text, const GlassLocale *locale, const GPtrArray *held)
{
  GlassSnapshot *self = g_new0 (GlassSnapshot, 1);

  self->text = g_strdup (text);
  self->locale = *locale;
  self->held = glass_answers_copy (held);
  self->caret.cursor = self->caret.anchor = strlen (text);
  return self;
}

void
glass_snapshot_free (GlassSnapshot *self)
{
  g_free (self->text);
  g_ptr_array_unref (self->held);
  g_clear_error (&self->failure);
  g_clear_pointer (&self->result, glass_answer_unref);
  g_clear_pointer (&self->memory, glass_answer_unref);
  glass_definitions_set (&self->names, NULL);
  g_free (self);
}

gboolean
glass_snapshot_is_alike (const GlassSnapshot *a, const GlassSnapshot *b)
{
  if (a->phase != b->phase || a->result != b->result || a->memory != b->memory ||
      a->names != b->names || (a->failure == NULL) != (b->failure == NULL) ||
      !g_str_equal (a->text, b->text))
    return FALSE;

  for (guint i = 0; i < a->held->len; i++)
    if (g_ptr_array_index (a->held, i) != g_ptr_array_index (b->held, i))
      return FALSE;
  return TRUE;
}
