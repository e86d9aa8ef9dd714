#include "config.h"

#include "glass-queries.h"

#include <glib/gi18n-lib.h>

#include "glass-answer-json.h"
#include "glass-details.h"
#include "glass-readings.h"

struct _GlassQueries {
  const GlassSession *main_session;
  GlassExpression *expression;
  GlassSession *session;

  /* Of Query: those that have not started. */
  GQueue evaluations;
  GQueue details;
};

typedef struct {
  GlassQueries *owner;
  GTask *task;
  GSourceFunc finish; /* returns the outcome through the task, and frees the query */
  guint request;
  GlassAnswer *answer;
  GError *error;

  /* Of an evaluation. */
  char *text;
  char *heading;

  /* Of details. */
  guint digits;
  GSource *cancel_source;
} Query;

static void
query_free (Query *query)
{
  glass_answer_set (&query->answer, NULL);
  g_clear_error (&query->error);
  g_free (query->text);
  g_free (query->heading);
  g_object_unref (query->task);
  g_free (query);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Query, query_free)

GlassQueries *
glass_queries_new (const GlassSession *session, GlassExpression *expression)
{
  GlassQueries *self = g_new (GlassQueries, 1);

  /* Scripts write numbers the same way in every locale. */
  *self = (GlassQueries){ session, expression, glass_session_new (&GLASS_LOCALE_PLAIN) };
  return self;
}

void
glass_queries_free (GlassQueries *self)
{
  glass_session_free (self->session);
  g_free (self);
}

static void
copy_session (GlassQueries *self, GlassFormat format)
{
  glass_session_copy_state (self->session, self->main_session);
  glass_session_set_format (self->session, &format);
}

/* Finishing may drop the last reference to the calculator and so free the session. That must not
 * happen inside the session's own callback, so it is left to the main loop. */
static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  Query *query = user_data;

  glass_answer_set (&query->answer, answer);
  query->error = error != NULL ? g_error_copy (error) : NULL;
  g_clear_pointer (&query->cancel_source, g_source_destroy);
  g_idle_add_full (G_PRIORITY_DEFAULT, query->finish, query, NULL);
}

/* Evaluate */

static gboolean
finish_evaluation_cb (gpointer user_data)
{
  g_autoptr (Query) query = user_data;
  g_auto (GStrv) readings = glass_readings_list (query->error, query->text, FALSE,
                                                 glass_session_get_locale (query->owner->session),
                                                 glass_session_get_names (query->owner->session));
  GString *json = g_string_new (NULL);

  glass_json_append_outcome (json,
                             &(GlassOutcome){ query->text, strlen (query->text), query->answer,
                                              query->error, readings, query->heading });
  g_task_return_pointer (query->task, g_string_free (json, FALSE), g_free);
  return G_SOURCE_REMOVE;
}

void
glass_queries_add_evaluation (GlassQueries *self, const char *text, GTask *task)
{
  Query query = { self, task, finish_evaluation_cb, .text = g_strdup (text) };

  g_queue_push_tail (&self->evaluations, g_memdup2 (&query, sizeof query));
}

static void
start_evaluation (GlassQueries *self, Query *query)
{
  const char *text = query->text;
  g_autoptr (GError) error = NULL;

  copy_session (self, GLASS_FORMAT_DEFAULT);

  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (self->session, text, strlen (text), GLASS_READ_DEFAULT, &error);
  if (paste != NULL && (paste->variable != NULL || paste->function != NULL))
    glass_set_error (&error, GLASS_ERROR_SYNTAX, g_utf8_strlen (text, strcspn (text, "=")),
                     _ ("“%s” has no meaning here"), "=");
  if (paste == NULL || error != NULL) {
    answered_cb (NULL, error, query);
    return;
  }

  query->heading = g_steal_pointer (&paste->heading);
  glass_session_evaluate_line (self->session, paste, GLASS_EFFORT_SCRIPT, answered_cb, query);
}

void
glass_queries_start_evaluations (GlassQueries *self)
{
  while (self->evaluations.length > 0)
    start_evaluation (self, g_queue_pop_head (&self->evaluations));
}

/* Details */

static gboolean
finish_details_cb (gpointer user_data)
{
  g_autoptr (Query) query = user_data;
  const GlassSession *session = query->owner->main_session;

  if (query->error != NULL)
    g_task_return_error (query->task, g_steal_pointer (&query->error));
  else
    g_task_return_pointer (query->task,
                           glass_details_new (query->answer, glass_session_get_names (session),
                                              glass_session_get_locale (session)),
                           (GDestroyNotify) glass_details_free);
  return G_SOURCE_REMOVE;
}

static gboolean
details_cancelled_cb (GCancellable *cancellable, gpointer user_data)
{
  g_autoptr (Query) query = user_data;

  glass_session_cancel (query->owner->session, query->request);
  g_task_return_error_if_cancelled (query->task);
  return G_SOURCE_REMOVE;
}

void
glass_queries_add_details (GlassQueries *self, guint digits, GTask *task)
{
  Query query = { self, task, finish_details_cb, .digits = digits };

  g_queue_push_tail (&self->details, g_memdup2 (&query, sizeof query));
}

static void
start_details (GlassQueries *self, Query *query)
{
  g_autoptr (GSource) source = g_cancellable_source_new (g_task_get_cancellable (query->task));
  g_autoptr (GError) error = NULL;

  g_source_set_callback (source, G_SOURCE_FUNC (details_cancelled_cb), query, NULL);
  g_source_attach (source, g_task_get_context (query->task));
  query->cancel_source = source;

  copy_session (self, (GlassFormat){ GLASS_NOTATION_AUTOMATIC, query->digits });
  query->request = glass_expression_evaluate (self->expression, self->session, answered_cb, query);
  if (query->request == 0) {
    glass_set_error (&error, GLASS_ERROR_SYNTAX, 0, _ ("The sum has no value yet"));
    answered_cb (NULL, error, query);
  }
}

void
glass_queries_start_details (GlassQueries *self)
{
  while (self->details.length > 0)
    start_details (self, g_queue_pop_head (&self->details));
}
