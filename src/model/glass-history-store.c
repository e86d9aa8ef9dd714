#include "glass-history-store.h"

#include "glass-history-file.h"

typedef enum { JOB_LOAD, JOB_ADD, JOB_EDIT, JOB_RETRY } JobKind;

/* It goes to the thread, and comes back with its outcome. */
typedef struct {
  JobKind kind;
  GlassRow *row;         /* to add */
  GlassHistoryEdit edit; /* to make */
  GTask *task;           /* to complete */
  GPtrArray *loaded;
  GError *error;
} Job;

struct _GlassHistoryStore {
  GSource source; /* ready when there are jobs in @done */
  char *folder;
  GlassLocale locale;
  GlassHistoryStoreHooks hooks;
  gpointer user_data;
  GThreadPool *pool;
  GAsyncQueue *done;
  guint n_open;
  int n_waiting; /* atomic: of those, the ones that the thread has not begun */

  /* The thread's own. */
  GPtrArray *added; /* these two are not on the disk yet */
  GArray *edits;
  gboolean is_newer; /* the file is from a newer version */
};

static void
clear_edit (gpointer data)
{
  GlassHistoryEdit *edit = data;

  g_clear_pointer (&edit->rows, g_ptr_array_unref);
  g_clear_object (&edit->before);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->task);
  g_clear_pointer (&job->loaded, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_free (job);
}

/* Rows are written before edits, so what was to go back at the end now goes before this one. */
static void
take_row (GlassHistoryStore *self, GlassRow *row)
{
  for (guint i = 0; i < self->edits->len; i++) {
    GlassHistoryEdit *edit = &g_array_index (self->edits, GlassHistoryEdit, i);

    if (edit->restores && edit->before == NULL)
      edit->before = g_object_ref (row);
  }
  g_ptr_array_add (self->added, row);
}

static void
run_job (gpointer data, gpointer user_data)
{
  GlassHistoryStore *self = user_data;
  Job *job = data;

  if (job->kind == JOB_LOAD)
    job->loaded = glass_history_file_read (self->folder, &self->locale, &job->error);
  else if (job->kind == JOB_ADD)
    take_row (self, job->row);
  else if (job->kind == JOB_EDIT)
    g_array_append_val (self->edits, job->edit);

  self->is_newer |= g_error_matches (job->error, GLASS_HISTORY_ERROR, GLASS_HISTORY_ERROR_NEWER);

  /* Changes that come in a burst share one write. */
  gboolean is_due = g_atomic_int_dec_and_test (&self->n_waiting) || job->kind == JOB_RETRY;
  if (is_due && !self->is_newer && (self->added->len > 0 || self->edits->len > 0))
    glass_history_file_write (self->folder, self->added, self->edits, &job->error);

  g_async_queue_push (self->done, job);
  g_source_set_ready_time (&self->source, 0);
}

static void
push_job (GlassHistoryStore *self, const Job *job)
{
  self->n_open++;
  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_push (self->pool, g_memdup2 (job, sizeof *job), NULL);
}

static void
finish_job (GlassHistoryStore *self, Job *job)
{
  self->n_open--;
  if (job->loaded != NULL)
    self->hooks.loaded (g_steal_pointer (&job->loaded), self->user_data);
  if (job->error != NULL)
    self->hooks.failed (job->error, self->user_data);
  if (job->task != NULL)
    g_task_return_boolean (job->task, TRUE);
  job_free (job);
}

static gboolean
source_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  GlassHistoryStore *self = (GlassHistoryStore *) source;

  /* Whoever is told of a job may free the store. */
  g_source_set_ready_time (source, -1);
  for (Job *job; !g_source_is_destroyed (source) && (job = g_async_queue_try_pop (self->done));)
    finish_job (self, job);
  return G_SOURCE_CONTINUE;
}

GlassHistoryStore *
glass_history_store_new (const char *folder, const GlassLocale *locale,
                         const GlassHistoryStoreHooks *hooks, gpointer user_data)
{
  static GSourceFuncs functions = { .dispatch = source_dispatch };
  GlassHistoryStore *self = (GlassHistoryStore *) g_source_new (&functions, sizeof *self);

  self->folder = g_strdup (folder);
  self->locale = *locale;
  self->hooks = *hooks;
  self->user_data = user_data;
  self->pool = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  self->done = g_async_queue_new_full (job_free);
  self->added = g_ptr_array_new_with_free_func (g_object_unref);
  self->edits = g_array_new (FALSE, FALSE, sizeof (GlassHistoryEdit));
  g_array_set_clear_func (self->edits, clear_edit);

  g_source_set_static_name (&self->source, "GlassHistoryStore");
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  push_job (self, &(Job){ JOB_LOAD });
  return self;
}

void
glass_history_store_free (GlassHistoryStore *self)
{
  push_job (self, &(Job){ JOB_RETRY });
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_async_queue_unref (self->done);
  g_ptr_array_unref (self->added);
  g_array_unref (self->edits);
  g_free (self->folder);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
glass_history_store_add (GlassHistoryStore *self, GlassRow *row)
{
  push_job (self, &(Job){ JOB_ADD, .row = g_object_ref (row) });
}

void
glass_history_store_remove (GlassHistoryStore *self, GPtrArray *rows)
{
  push_job (self, &(Job){ JOB_EDIT, .edit = { g_ptr_array_ref (rows) } });
}

void
glass_history_store_restore (GlassHistoryStore *self, GPtrArray *rows, GlassRow *before)
{
  GlassHistoryEdit edit = { g_ptr_array_ref (rows), .restores = TRUE };

  g_set_object (&edit.before, before);
  push_job (self, &(Job){ JOB_EDIT, .edit = edit });
}

void
glass_history_store_settle (GlassHistoryStore *self, GTask *task)
{
  push_job (self, &(Job){ JOB_RETRY, .task = g_object_ref (task) });
}

void
glass_history_store_flush (GlassHistoryStore *self)
{
  push_job (self, &(Job){ JOB_RETRY });
  while (self->n_open > 0)
    finish_job (self, g_async_queue_pop (self->done));
}
