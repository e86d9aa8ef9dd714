#include "glass-history-store.h"

#include "glass-history-file.h"

typedef enum { JOB_OPEN, JOB_ADD, JOB_EDIT, JOB_RETRY } JobKind;

/* A job goes to the storage's thread, and comes back with its outcome. */
typedef struct {
  JobKind kind;
  GlassRow *row;         /* to add */
  GlassHistoryEdit edit; /* to make */
  GTask *task;           /* to complete */
  GError *error;
  GlassHistoryStore *store;
} Job;

struct _GlassHistoryStore {
  GlassStorage *storage;
  GlassLocale locale;
  GlassHistoryStoreHooks hooks;
  gpointer user_data;
  GCancellable *closing; /* once it is cancelled, the hooks must not be called */
  int n_waiting;         /* atomic: the jobs that the thread has not begun */
  int is_newer;          /* atomic: the file is from a newer version */

  /* The old rows are read on a thread of their own, so that nothing waits to be saved. */
  GlassStorage *reader;
  GlassFileSnapshot snapshot;
  GPtrArray *loaded;
  GError *read_error;
  gboolean is_reading;
  GQueue deferred; /* of Job: those that wait for the old rows */

  /* Only the storage's thread uses these. */
  GPtrArray *added; /* these rows and edits are not on disk yet */
  GArray *edits;
};

static void
clear_edit (gpointer data)
{
  GlassHistoryEdit *edit = data;

  g_clear_pointer (&edit->rows, g_ptr_array_unref);
  g_clear_object (&edit->before);
}

/* New rows are written before edits. So rows that were to be restored at the end of the file must
 * now go before @row, to keep their order. */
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
run_job (gpointer data)
{
  Job *job = data;
  GlassHistoryStore *self = job->store;
  const char *folder = glass_storage_get_folder (self->storage);

  if (job->kind == JOB_OPEN)
    self->snapshot = glass_history_file_open (folder, &job->error);
  else if (job->kind == JOB_ADD)
    take_row (self, job->row);
  else if (job->kind == JOB_EDIT)
    g_array_append_val (self->edits, job->edit);

  /* Changes that come in a burst share one write. */
  gboolean is_due = g_atomic_int_dec_and_test (&self->n_waiting) || job->kind == JOB_RETRY;
  if (is_due && !g_atomic_int_get (&self->is_newer) &&
      (self->added->len > 0 || self->edits->len > 0))
    glass_history_file_write (folder, self->added, self->edits, &job->error);
}

static void
report (GlassHistoryStore *self, const GError *error)
{
  if (error != NULL && !g_cancellable_is_cancelled (self->closing))
    self->hooks.failed (error, self->user_data);
}

static void read_rows (gpointer data);
static void finish_reading (gpointer data);

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = job->error;
  g_autoptr (GTask) task = job->task;
  GlassHistoryStore *self = job->store;

  if (job->kind == JOB_OPEN)
    glass_storage_queue (self->reader, read_rows, finish_reading, self);
  report (self, error);
  if (task != NULL)
    g_task_return_boolean (task, TRUE);
}

static void
start_job (Job *job)
{
  g_atomic_int_inc (&job->store->n_waiting);
  glass_storage_queue (job->store->storage, run_job, finish_job, job);
}

/* An edit waits for the old rows, so that it also reaches any copy that a repair makes. Later jobs
 * keep their order behind it. */
static void
push_job (GlassHistoryStore *self, Job *job)
{
  job->store = self;
  if (self->is_reading && (job->kind == JOB_EDIT || job->task != NULL || self->deferred.length > 0))
    g_queue_push_tail (&self->deferred, g_memdup2 (job, sizeof *job));
  else
    start_job (g_memdup2 (job, sizeof *job));
}

static void
read_rows (gpointer data)
{
  GlassHistoryStore *self = data;

  self->loaded = glass_history_file_read (glass_storage_get_folder (self->reader), &self->snapshot,
                                          &self->locale, self->closing, &self->read_error);
  if (g_error_matches (self->read_error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_NEWER))
    g_atomic_int_set (&self->is_newer, TRUE);
}

static void
finish_reading (gpointer data)
{
  GlassHistoryStore *self = data;
  g_autoptr (GPtrArray) loaded = g_steal_pointer (&self->loaded);
  g_autoptr (GError) error = g_steal_pointer (&self->read_error);

  self->is_reading = FALSE;
  while (self->deferred.length > 0)
    start_job (g_queue_pop_head (&self->deferred));
  if (!g_cancellable_is_cancelled (self->closing))
    self->hooks.loaded (g_steal_pointer (&loaded), self->user_data);
  report (self, error);
}

GlassHistoryStore *
glass_history_store_new (GlassStorage *storage, const GlassLocale *locale,
                         const GlassHistoryStoreHooks *hooks, gpointer user_data)
{
  GlassHistoryStore *self = g_new0 (GlassHistoryStore, 1);

  self->storage = g_object_ref (storage);
  self->locale = *locale;
  self->hooks = *hooks;
  self->user_data = user_data;
  self->added = g_ptr_array_new_with_free_func (g_object_unref);
  self->edits = g_array_new (FALSE, FALSE, sizeof (GlassHistoryEdit));
  g_array_set_clear_func (self->edits, clear_edit);

  self->closing = g_cancellable_new ();
  self->reader = glass_storage_new (glass_storage_get_folder (storage));
  self->is_reading = TRUE;
  push_job (self, &(Job){ JOB_OPEN });
  return self;
}

void
glass_history_store_free (GlassHistoryStore *self)
{
  g_cancellable_cancel (self->closing);
  glass_history_store_flush (self);

  g_object_unref (self->closing);
  g_object_unref (self->reader);
  g_object_unref (self->storage);
  g_ptr_array_unref (self->added);
  g_array_unref (self->edits);
  g_free (self);
}

void
glass_history_store_add (GlassHistoryStore *self, GlassRow *row)
{
  push_job (self, &(Job){ JOB_ADD, .row = g_object_ref (row) });
}

void
glass_history_store_remove (GlassHistoryStore *self, GPtrArray *rows, gboolean is_all)
{
  push_job (self, &(Job){ JOB_EDIT, .edit = { g_ptr_array_ref (rows), .is_all = is_all } });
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
  glass_storage_flush (self->storage);
  glass_storage_flush (self->reader);
  push_job (self, &(Job){ JOB_RETRY });
  glass_storage_flush (self->storage);
}

void
glass_history_store_save (GlassHistoryStore *self)
{
  if (self->deferred.length > 0) {
    glass_history_store_flush (self);
  } else {
    push_job (self, &(Job){ JOB_RETRY });
    glass_storage_flush (self->storage);
  }
}
