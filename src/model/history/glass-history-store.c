#include "glass-history-store.h"

#include "glass-history-file.h"

typedef enum { JOB_LOAD, JOB_ADD, JOB_EDIT, JOB_RETRY } JobKind;

/* A job goes to the storage's thread, and comes back with its outcome. */
typedef struct {
  JobKind kind;
  GlassRow *row;         /* to add */
  GlassHistoryEdit edit; /* to make */
  GTask *task;           /* to complete */
  GPtrArray *loaded;
  GError *error;
  GlassHistoryStore *store;
} Job;

struct _GlassHistoryStore {
  GlassStorage *storage;
  GlassLocale locale;
  GlassHistoryStoreHooks hooks;
  gpointer user_data;
  gboolean is_closing; /* so the hooks must not be called */
  int n_waiting;       /* atomic: the jobs that the thread has not begun */

  /* Only the storage's thread uses these. */
  GPtrArray *added; /* these rows and edits are not on disk yet */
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

  if (job->kind == JOB_LOAD)
    job->loaded = glass_history_file_read (folder, &self->locale, &job->error);
  else if (job->kind == JOB_ADD)
    take_row (self, job->row);
  else if (job->kind == JOB_EDIT)
    g_array_append_val (self->edits, job->edit);

  self->is_newer |= g_error_matches (job->error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_NEWER);

  /* Changes that come in a burst share one write. */
  gboolean is_due = g_atomic_int_dec_and_test (&self->n_waiting) || job->kind == JOB_RETRY;
  if (is_due && !self->is_newer && (self->added->len > 0 || self->edits->len > 0))
    glass_history_file_write (folder, self->added, self->edits, &job->error);
}

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GPtrArray) loaded = job->loaded;
  g_autoptr (GError) error = job->error;
  g_autoptr (GTask) task = job->task;
  GlassHistoryStore *self = job->store;

  if (loaded != NULL && !self->is_closing)
    self->hooks.loaded (g_steal_pointer (&loaded), self->user_data);
  if (error != NULL && !self->is_closing)
    self->hooks.failed (error, self->user_data);
  if (task != NULL)
    g_task_return_boolean (task, TRUE);
}

static void
push_job (GlassHistoryStore *self, Job *job)
{
  job->store = self;
  g_atomic_int_inc (&self->n_waiting);
  glass_storage_queue (self->storage, run_job, finish_job, g_memdup2 (job, sizeof *job));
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

  push_job (self, &(Job){ JOB_LOAD });
  return self;
}

void
glass_history_store_free (GlassHistoryStore *self)
{
  self->is_closing = TRUE;
  glass_history_store_flush (self);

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
  push_job (self, &(Job){ JOB_RETRY });
  glass_storage_flush (self->storage);
}
