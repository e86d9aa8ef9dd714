#include "glass-inputs.h"

struct _GlassInputs {
  GQueue queue;
};

void
glass_input_clear (GlassInput *self)
{
  if (self->kind == GLASS_INPUT_PASTE || self->kind == GLASS_INPUT_SCRIPTED_PASTE ||
      self->kind == GLASS_INPUT_REPLACE || self->kind == GLASS_INPUT_NAME ||
      self->kind == GLASS_INPUT_FORGET)
    g_clear_pointer (&self->text, g_free);
  else if (self->kind == GLASS_INPUT_REFUSAL)
    g_clear_error (&self->refusal);
  else if (self->kind == GLASS_INPUT_WORD)
    g_clear_pointer (&self->word.text, g_free);
  else if (self->kind == GLASS_INPUT_VALUE)
    g_clear_pointer (&self->value, glass_answer_unref);
  else if (self->kind == GLASS_INPUT_SUM || self->kind == GLASS_INPUT_RESTORE)
    g_clear_pointer (&self->state, glass_snapshot_free);
}

static void
input_free (gpointer input)
{
  glass_input_clear (input);
  g_free (input);
}

GlassInputs *
glass_inputs_new (void)
{
  return g_new0 (GlassInputs, 1);
}

void
glass_inputs_free (GlassInputs *self)
{
  g_queue_clear_full (&self->queue, input_free);
  g_free (self);
}

gboolean
glass_inputs_is_empty (const GlassInputs *self)
{
  return self->queue.length == 0;
}

guint
glass_inputs_get_length (const GlassInputs *self)
{
  return self->queue.length;
}

gboolean
glass_inputs_has_key (const GlassInputs *self, GlassEntry entry)
{
  for (const GList *link = self->queue.head; link != NULL; link = link->next) {
    const GlassInput *input = link->data;

    if (input->kind == GLASS_INPUT_KEY && input->key->entry == entry)
      return TRUE;
  }
  return FALSE;
}

void
glass_inputs_push (GlassInputs *self, GlassInput input)
{
  g_queue_push_tail (&self->queue, g_memdup2 (&input, sizeof input));
}

void
glass_inputs_insert (GlassInputs *self, guint place, GlassInput input)
{
  g_queue_push_nth (&self->queue, g_memdup2 (&input, sizeof input), place);
}

GlassInput
glass_inputs_pop (GlassInputs *self)
{
  g_autofree GlassInput *input = g_queue_pop_head (&self->queue);

  return *input;
}
