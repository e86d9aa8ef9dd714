#include "config.h"

#include "glass-details.h"

#include <glib/gi18n-lib.h>

#include "glass-copy-text.h"

typedef struct {
  GTask *task;
  GlassClient *client;
  guint request;
  GSource *watch; /* for cancellation */
  GlassAnswer *answer;
  GError *error;
} Inquiry;

void
glass_details_free (GlassDetails *self)
{
  g_free (self->form);
  g_free (self->digits);
  g_free (self);
}

static GlassDetails *
describe (const GlassAnswer *answer, GlassCalculator *calculator)
{
  const GlassLocale *locale = glass_calculator_get_locale (calculator);
  GlassDetails details = {
    .form = answer->form != NULL ? glass_format_show (answer->form, locale) : NULL,
    .digits =
      glass_copy_text_new (answer->text, answer, glass_calculator_get_names (calculator), locale),
    .exact = answer->exact,
  };

  return g_memdup2 (&details, sizeof details);
}

/* The task may hold the last reference to the client's owner, so it ends outside the client. */
static gboolean
end_cb (GCancellable *cancellable, gpointer user_data)
{
  g_autofree Inquiry *self = user_data;
  g_autoptr (GTask) task = self->task;
  g_autoptr (GlassAnswer) answer = self->answer;
  GlassCalculator *calculator = g_task_get_source_object (task);

  glass_client_cancel (self->client, self->request);
  if (self->error != NULL)
    g_task_return_error (task, self->error);
  else if (answer != NULL)
    g_task_return_pointer (task, describe (answer, calculator),
                           (GDestroyNotify) glass_details_free);
  else
    g_task_return_error_if_cancelled (task);
  return G_SOURCE_REMOVE;
}

static gboolean
end_now_cb (gpointer user_data)
{
  return end_cb (NULL, user_data);
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  Inquiry *self = user_data;

  glass_answer_set (&self->answer, answer);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_source_destroy (self->watch);
  g_idle_add_full (G_PRIORITY_DEFAULT, end_now_cb, self, NULL);
}

void
glass_details_start (GlassClient *client, GlassMachine *machine, GTask *task)
{
  GlassFormat format = { GLASS_NOTATION_AUTOMATIC, GPOINTER_TO_UINT (g_task_get_task_data (task)) };
  g_autoptr (GSource) watch = g_cancellable_source_new (g_task_get_cancellable (task));
  Inquiry *self = g_new0 (Inquiry, 1);

  *self = (Inquiry){ task, client, .watch = watch };
  g_source_set_callback (watch, G_SOURCE_FUNC (end_cb), self, NULL);
  g_source_attach (watch, g_task_get_context (task));

  self->request = glass_machine_submit_value (machine, client, &format, answered_cb, self);
  if (self->request == 0) {
    g_autoptr (GError) error = NULL;

    glass_set_error (&error, GLASS_ERROR_SYNTAX, 0, _ ("The sum has no value yet"));
    answered_cb (NULL, error, self);
  }
}
