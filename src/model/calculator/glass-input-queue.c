#include "glass-input-queue.h"

#define RESERVE_FOR_MS 2000

struct _GlassInputQueue {
  GQueue inputs;
  guint reserved_place;
  guint reserve_source; /* 0 unless a place is reserved */
  GSourceOnceFunc lapsed;
  gpointer user_data;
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
  else if (self->kind == GLASS_INPUT_RATES)
    g_clear_pointer (&self->rates, glass_rates_unref);
  else if (self->kind == GLASS_INPUT_VALUE)
    g_clear_pointer (&self->value, glass_answer_unref);
  else if (self->kind == GLASS_INPUT_EXPRESSION || self->kind == GLASS_INPUT_RESTORE)
    g_clear_pointer (&self->state, glass_snapshot_free);
}

static void
input_free (gpointer input)
{
  glass_input_clear (input);
  g_free (input);
}

GlassInputQueue *
glass_input_queue_new (GSourceOnceFunc lapsed, gpointer user_data)
{
  GlassInputQueue *self = g_new0 (GlassInputQueue, 1);

  self->lapsed = lapsed;
  self->user_data = user_data;
  return self;
}

void
glass_input_queue_free (GlassInputQueue *self)
{
  glass_input_queue_release (self);
  g_queue_clear_full (&self->inputs, input_free);
  g_free (self);
}

gboolean
glass_input_queue_is_empty (const GlassInputQueue *self)
{
  return self->inputs.length == 0;
}

gboolean
glass_input_queue_has_key (const GlassInputQueue *self, GlassEntry entry)
{
  for (const GList *link = self->inputs.head; link != NULL; link = link->next) {
    const GlassInput *input = link->data;

    if (input->kind == GLASS_INPUT_KEY && input->key->entry == entry)
      return TRUE;
  }
  return FALSE;
}

void
glass_input_queue_push (GlassInputQueue *self, GlassInput input)
{
  g_queue_push_tail (&self->inputs, g_memdup2 (&input, sizeof input));
}

GlassInput
glass_input_queue_pop (GlassInputQueue *self)
{
  g_autofree GlassInput *input = g_queue_pop_head (&self->inputs);

  return *input;
}

/* A typed "=" stays a character, since it may begin a definition. A line end is the = key. */
static GlassInput
make_typed_input (gunichar c, const GlassKey *key, gboolean extends)
{
  if (key == NULL || key->entry != GLASS_ENTRY_EQUALS)
    return (GlassInput){ GLASS_INPUT_CHARACTER, .character = c, .extends = extends };
  if (glass_char_fold (c) == '=')
    return (GlassInput){ GLASS_INPUT_CHARACTER, .character = '=' };
  return (GlassInput){ GLASS_INPUT_KEY, .key = key };
}

void
glass_input_queue_push_text (GlassInputQueue *self, const char *text,
                             void (*typed) (gpointer user_data, const GlassKey *key))
{
  gboolean follows_equals = FALSE;
  GError *refusal = NULL;

  if (!glass_text_check (text, strlen (text), GLASS_MAX_TEXT_LENGTH, &refusal)) {
    glass_input_queue_push (self, (GlassInput){ GLASS_INPUT_REFUSAL, .refusal = refusal });
    return;
  }

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gunichar plain = glass_char_fold (c);
    const GlassKey *key = glass_key_for_char (c);

    /* In "2+3=\r\n", the line end must not be a second =, which would add 3 again. */
    if (plain != '\n' || !follows_equals) {
      if (key != NULL)
        typed (self->user_data, key);
      glass_input_queue_push (self, make_typed_input (c, key, p > text && !follows_equals));
    }

    /* The line end follows as a character too, to abandon an expression that has failed. */
    if (plain == '\n')
      glass_input_queue_push (
        self, (GlassInput){ GLASS_INPUT_CHARACTER, .character = '\n', .extends = TRUE });
    if (plain != ' ')
      follows_equals = plain == '\n' || plain == '=';
  }
}

static void
reservation_lapsed_cb (gpointer user_data)
{
  GlassInputQueue *self = user_data;

  self->reserve_source = 0;
  self->lapsed (self->user_data);
}

void
glass_input_queue_reserve (GlassInputQueue *self)
{
  if (self->reserve_source != 0)
    return;

  self->reserved_place = self->inputs.length;
  self->reserve_source = g_timeout_add_once (RESERVE_FOR_MS, reservation_lapsed_cb, self);
}

gboolean
glass_input_queue_is_reserved (const GlassInputQueue *self)
{
  return self->reserve_source != 0;
}

void
glass_input_queue_fill (GlassInputQueue *self, GlassInput input)
{
  g_queue_push_nth (&self->inputs, g_memdup2 (&input, sizeof input),
                    self->reserve_source != 0 ? self->reserved_place : self->inputs.length);
  glass_input_queue_release (self);
}

void
glass_input_queue_release (GlassInputQueue *self)
{
  g_clear_handle_id (&self->reserve_source, g_source_remove);
}
