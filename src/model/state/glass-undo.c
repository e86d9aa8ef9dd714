#include "glass-undo.h"

/* A state to go back or forward to. To save memory, its text is only the middle part that differs
 * from the text of the next state towards the present; @prefix and @suffix count the bytes they
 * share. */
typedef struct {
  GlassSnapshot *state;
  gsize prefix;
  gsize suffix;
  gsize size;
} Step;

struct _GlassUndo {
  GlassSnapshot *present;
  GQueue past; /* of Step, nearest first */
  GQueue future;
  gsize size;
};

GlassUndo *
glass_undo_new (void)
{
  return g_new0 (GlassUndo, 1);
}

static void
drop_farthest (GlassUndo *self, GQueue *steps)
{
  g_autofree Step *step = g_queue_pop_tail (steps);

  self->size -= step->size;
  glass_snapshot_free (step->state);
}

static void
drop_all (GlassUndo *self, GQueue *steps)
{
  while (steps->length > 0)
    drop_farthest (self, steps);
}

void
glass_undo_free (GlassUndo *self)
{
  drop_all (self, &self->past);
  drop_all (self, &self->future);
  g_clear_pointer (&self->present, glass_snapshot_free);
  g_free (self);
}

/* Pushes the present state onto @steps, and makes @next the present. */
static void
leave (GlassUndo *self, GQueue *steps, GlassSnapshot *next)
{
  GlassSnapshot *state = self->present;
  g_autofree char *text = state->text;
  gsize length = strlen (text), next_length = strlen (next->text);
  gsize shorter = MIN (length, next_length);
  Step step = { state };

  while (step.prefix < shorter && text[step.prefix] == next->text[step.prefix])
    step.prefix++;
  while (step.prefix + step.suffix < shorter &&
         text[length - step.suffix - 1] == next->text[next_length - step.suffix - 1])
    step.suffix++;

  step.size = length - step.prefix - step.suffix;
  state->text = g_strndup (text + step.prefix, step.size);
  step.size += state->held->len * sizeof (gpointer);

  /* An inexact result keeps a copy of the expression that gave it, so count that too. */
  if (state->phase == GLASS_PHASE_COMMITTED)
    step.size += length + strlen (state->result->text);

  self->size += step.size;
  self->present = next;
  g_queue_push_head (steps, g_memdup2 (&step, sizeof step));
}

void
glass_undo_amend (GlassUndo *self, GlassSnapshot *state)
{
  g_clear_pointer (&self->present, glass_snapshot_free);
  self->present = state;
}

void
glass_undo_record (GlassUndo *self, GlassSnapshot *state)
{
  if (self->present == NULL || glass_snapshot_is_alike (self->present, state)) {
    glass_undo_amend (self, state);
    return;
  }

  drop_all (self, &self->future);
  leave (self, &self->past, state);
  while (self->past.length > GLASS_UNDO_MAX_STEPS ||
         (self->past.length > 1 && self->size > GLASS_UNDO_MAX_SIZE))
    drop_farthest (self, &self->past);
}

const GlassSnapshot *
glass_undo_travel (GlassUndo *self, gboolean forward)
{
  g_autofree Step *step = g_queue_pop_head (forward ? &self->future : &self->past);

  if (step == NULL)
    return NULL;

  const char *shared = self->present->text;
  g_autofree char *middle = step->state->text;
  GString *text = g_string_new_len (shared, step->prefix);

  g_string_append (g_string_append (text, middle), shared + strlen (shared) - step->suffix);
  step->state->text = g_string_free (text, FALSE);
  self->size -= step->size;
  leave (self, forward ? &self->past : &self->future, step->state);
  return self->present;
}
