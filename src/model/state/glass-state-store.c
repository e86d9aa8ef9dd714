#include "glass-state-store.h"

#include "glass-state-file.h"
#include "glass-state-merge.h"

#define DELAY_MS 500

struct _GlassStateStore {
  GlassStorage *storage;
  GlassHistory *history;
  GlassStateStoreHooks hooks;
  gpointer user_data;
  guint timer;
  gboolean has_failed; /* the user has been told, and is not told again until a save has worked */

  /* Once the file has been read, only the storage's thread uses these. */
  JsonObject *saved; /* this instance's parts as it last read or wrote them */
  GArray *deletions; /* of GlassDeletion: those that have not reached the file yet */
};

/* A job goes to the storage's thread, and comes back with its outcome. */
typedef struct {
  GlassStateStore *store;
  JsonObject *parts;
  GlassDeletion deletion; /* its rows are NULL if nothing was deleted */
  gboolean is_written;
  GError *error;
} Job;

static void
clear_deletion (gpointer data)
{
  GlassDeletion *deletion = data;

  g_ptr_array_unref (deletion->rows);
  g_free (deletion->row_expression);
}

static void
run_job (gpointer data)
{
  Job *job = data;
  GlassStateStore *self = job->store;
  g_autoptr (JsonObject) parts = g_steal_pointer (&job->parts);

  if (job->deletion.rows != NULL)
    g_array_append_val (self->deletions, job->deletion);
  if (self->deletions->len == 0 && json_object_equal (parts, self->saved))
    return;

  job->is_written = glass_state_file_write (glass_storage_get_folder (self->storage), self->saved,
                                            parts, self->deletions, &job->error);
  if (job->is_written) {
    json_object_unref (self->saved);
    self->saved = g_steal_pointer (&parts);
    g_array_set_size (self->deletions, 0);
  }
}

static void
report (GlassStateStore *self, const GError *fault)
{
  gboolean is_news = !self->has_failed || fault->code == GLASS_STORAGE_ERROR_DAMAGED;

  self->has_failed = fault->code != GLASS_STORAGE_ERROR_DAMAGED;
  if (!is_news || self->hooks.notice == NULL)
    return;

  /* A full disk affects the history's file too, and one notice is enough for both. */
  if (self->history != NULL && fault->code == GLASS_STORAGE_ERROR_ACCESS)
    glass_history_report (self->history, fault);
  else
    self->hooks.notice (self->user_data, fault->message);
}

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = job->error;

  if (job->is_written)
    job->store->has_failed = FALSE;
  if (error != NULL)
    report (job->store, error);
}

/* @deleted_rows is NULL unless the history has just lost them. */
static void
save (GlassStateStore *self, GPtrArray *deleted_rows, gboolean is_all)
{
  g_autoptr (GlassSnapshot) state = self->hooks.dup_state (self->user_data);
  Job *job = g_new0 (Job, 1);
  gboolean keeps_finished = TRUE;

  if (self->history != NULL)
    g_object_get (self->history, "enabled", &keeps_finished, NULL);

  job->store = self;
  job->parts = glass_state_to_parts (state, keeps_finished);
  if (deleted_rows != NULL)
    job->deletion = (GlassDeletion){ g_ptr_array_ref (deleted_rows), is_all,
                                     glass_state_dup_row_expression (state) };

  g_clear_handle_id (&self->timer, g_source_remove);
  glass_storage_queue (self->storage, run_job, finish_job, job);
}

GlassStateStore *
glass_state_store_new (GlassStorage *storage, const GlassStateStoreHooks *hooks, gpointer user_data)
{
  GlassStateStore *self = g_new0 (GlassStateStore, 1);

  self->storage = g_object_ref (storage);
  self->hooks = *hooks;
  self->user_data = user_data;
  self->deletions = g_array_new (FALSE, FALSE, sizeof (GlassDeletion));
  g_array_set_clear_func (self->deletions, clear_deletion);
  return self;
}

void
glass_state_store_free (GlassStateStore *self)
{
  /* The owner is being finalized, so it cannot be told of a fault any more. */
  self->hooks.notice = NULL;
  glass_state_store_follow_history (self, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
  glass_storage_flush (self->storage);

  g_object_unref (self->storage);
  g_clear_pointer (&self->saved, json_object_unref);
  g_array_unref (self->deletions);
  g_free (self);
}

GlassSnapshot *
glass_state_store_load (GlassStateStore *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) parts =
    glass_state_file_read (glass_storage_get_folder (self->storage), &error);
  GlassSnapshot *state = glass_state_from_parts (parts);

  /* Compare later changes with the state as this version writes it. The file's own parts may be in
   * an older format, so they would all count as changed, and would overwrite what another instance
   * has saved since. */
  self->saved = glass_state_to_parts (state, TRUE);
  if (error != NULL)
    report (self, error);
  return state;
}

void
glass_state_store_follow_history (GlassStateStore *self, GlassHistory *history)
{
  if (self->history != NULL)
    g_signal_handlers_disconnect_by_data (self->history, self);

  g_set_object (&self->history, history);
  if (history != NULL) {
    g_signal_connect_swapped (history, "notify::enabled", G_CALLBACK (glass_state_store_touch),
                              self);
    g_signal_connect_swapped (history, "deleted", G_CALLBACK (save), self);
  }
}

static void
due_cb (gpointer user_data)
{
  GlassStateStore *self = user_data;

  self->timer = 0;
  save (self, NULL, FALSE);
}

void
glass_state_store_touch (GlassStateStore *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, due_cb, self);
}

void
glass_state_store_flush (GlassStateStore *self)
{
  save (self, NULL, FALSE);
  glass_storage_flush (self->storage);
}
