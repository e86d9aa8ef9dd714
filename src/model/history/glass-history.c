#include "glass-history.h"

#include "glass-history-export.h"
#include "glass-history-store.h"

struct _GlassHistory {
  GObject parent_instance;

  GlassStorage *storage;
  GlassLocale locale;
  gboolean enabled;
  GlassHistoryStore *store; /* NULL until the list is used, and if there is no storage */
  gboolean is_loading;
  gboolean clears_loaded; /* the list was cleared before the file's rows had been read */

  GPtrArray *rows;    /* oldest first, so that adding is quick */
  GPtrArray *removed; /* the rows last deleted, or NULL; shared with the store, so immutable */
  guint removed_from; /* an index into @rows */

  guint faults; /* a bit for each GlassStorageError that the user has been told of */
  GQueue notices;
};

enum { PROP_ENABLED = 1 };

static void list_model_init (GListModelInterface *iface);
static void start_store (GlassHistory *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (GlassHistory, glass_history, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *list)
{
  return GLASS_TYPE_ROW;
}

static guint
get_n_items (GListModel *list)
{
  start_store (GLASS_HISTORY (list));
  return GLASS_HISTORY (list)->rows->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *rows = GLASS_HISTORY (list)->rows;

  return position < rows->len ? g_object_ref (rows->pdata[rows->len - 1 - position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
glass_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GLASS_HISTORY (object)->enabled);
}

static void
glass_history_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GlassHistory *self = GLASS_HISTORY (object);

  if (self->enabled != g_value_get_boolean (value)) {
    self->enabled = !self->enabled;
    g_object_notify_by_pspec (object, spec);
  }
}

static void
glass_history_finalize (GObject *object)
{
  GlassHistory *self = GLASS_HISTORY (object);

  g_clear_pointer (&self->store, glass_history_store_free);
  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->removed, g_ptr_array_unref);
  g_queue_clear_full (&self->notices, g_free);
  g_clear_object (&self->storage);

  G_OBJECT_CLASS (glass_history_parent_class)->finalize (object);
}

static void
glass_history_class_init (GlassHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = glass_history_get_property;
  object_class->set_property = glass_history_set_property;
  object_class->finalize = glass_history_finalize;

  g_object_class_install_property (
    object_class, PROP_ENABLED,
    g_param_spec_boolean ("enabled", NULL, NULL, TRUE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_signal_new ("notice", GLASS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("deleted", GLASS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static GPtrArray *
rows_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

static void
glass_history_init (GlassHistory *self)
{
  self->enabled = TRUE;
  self->rows = rows_new ();
}

GlassHistory *
glass_history_new (GlassStorage *storage, const GlassLocale *locale)
{
  GlassHistory *self = g_object_new (GLASS_TYPE_HISTORY, NULL);

  g_set_object (&self->storage, storage);
  self->locale = *locale;
  return self;
}

/* Changing */

static void
append_rows (GPtrArray *rows, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (rows, g_object_ref (g_ptr_array_index (more, i)));
}

/* Runs on a thread, since freeing a whole history takes longer than a frame. */
static void
release_rows_cb (GTask *task, gpointer source, gpointer rows, GCancellable *cancellable)
{
  g_ptr_array_unref (rows);
}

static void
forget_removal (GlassHistory *self)
{
  if (self->removed != NULL) {
    g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

    g_task_set_task_data (task, g_steal_pointer (&self->removed), NULL);
    g_task_run_in_thread (task, release_rows_cb);
  }
}

/* Deletes @removed from the file, and keeps it for undo. Takes over the array, whose rows were at
 * @index. */
static void
keep_removal (GlassHistory *self, GPtrArray *removed, guint index, gboolean is_all)
{
  forget_removal (self);
  self->removed = removed;
  self->removed_from = index;
  if (self->store != NULL)
    glass_history_store_remove (self->store, removed, is_all);
  g_signal_emit_by_name (self, "deleted", removed, is_all);
}

static GPtrArray *
steal_row (GPtrArray *rows, guint index)
{
  GPtrArray *stolen = rows_new ();

  g_ptr_array_add (stolen, g_ptr_array_steal_index (rows, index));
  return stolen;
}

void
glass_history_add (GlassHistory *self, const char *expression, GlassAnswer *const *held,
                   guint n_held, const GlassModes *modes, const GlassNames *names,
                   GlassAnswer *result)
{
  if (!self->enabled)
    return;

  g_autoptr (GlassRow) row =
    glass_row_new (expression, held, n_held, modes, names, result, &self->locale);
  g_return_if_fail (row != NULL);

  glass_history_load (self);
  if (self->rows->len > 0 && glass_row_repeats (row, self->rows->pdata[self->rows->len - 1]))
    return;

  if (self->store != NULL)
    glass_history_store_add (self->store, row);
  g_ptr_array_add (self->rows, g_steal_pointer (&row));
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, 1);
}

void
glass_history_remove (GlassHistory *self, GlassRow *row)
{
  guint index;

  if (g_ptr_array_find (self->rows, row, &index)) {
    keep_removal (self, steal_row (self->rows, index), index, FALSE);
    g_list_model_items_changed (G_LIST_MODEL (self), self->rows->len - index, 1, 0);
  }
}

void
glass_history_remove_all (GlassHistory *self)
{
  guint n_rows = self->rows->len;

  glass_history_load (self);
  if (n_rows == 0 && !self->is_loading)
    return;

  self->clears_loaded = self->is_loading;
  keep_removal (self, self->rows, 0, TRUE);
  self->rows = rows_new ();
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_rows, 0);
}

gboolean
glass_history_undo_removal (GlassHistory *self)
{
  if (self->removed == NULL)
    return FALSE;

  GPtrArray *rows = self->rows;
  guint index = self->removed_from;
  guint n_newer = rows->len - index;
  guint n_removed = self->removed->len;

  if (self->store != NULL)
    glass_history_store_restore (self->store, self->removed,
                                 n_newer > 0 ? g_ptr_array_index (rows, index) : NULL);

  g_ptr_array_set_size (rows, rows->len + n_removed);
  for (guint i = n_newer; i-- > 0;)
    rows->pdata[index + n_removed + i] = rows->pdata[index + i];
  for (guint i = 0; i < n_removed; i++)
    rows->pdata[index + i] = g_object_ref (self->removed->pdata[i]);

  if (index == 0)
    self->clears_loaded = FALSE;
  forget_removal (self);
  g_list_model_items_changed (G_LIST_MODEL (self), n_newer, 0, n_removed);
  return TRUE;
}

/* The file */

/* Without a window there is no handler, so the notices wait until there is one. */
static void
give_notices (GlassHistory *self)
{
  guint signal = g_signal_lookup ("notice", GLASS_TYPE_HISTORY);

  while (self->notices.length > 0 && g_signal_has_handler_pending (self, signal, 0, FALSE)) {
    g_autofree char *text = g_queue_pop_head (&self->notices);

    g_signal_emit (self, signal, 0, text);
  }
}

void
glass_history_report (GlassHistory *self, const GError *fault)
{
  if ((self->faults & 1U << fault->code) == 0)
    g_queue_push_tail (&self->notices, g_strdup (fault->message));
  self->faults |= 1U << fault->code;
  give_notices (self);
}

static void
failed_cb (const GError *error, gpointer user_data)
{
  glass_history_report (user_data, error);
}

/* Takes over @loaded. A row that was added before the file had been read could not be compared with
 * the file's last row, so a repeat is dropped now. */
static void
insert_loaded (GlassHistory *self, GPtrArray *loaded)
{
  guint n_early = self->rows->len;

  if (n_early > 0 && loaded->len > 0 &&
      glass_row_repeats (self->rows->pdata[0], loaded->pdata[loaded->len - 1])) {
    g_autoptr (GPtrArray) repeated = steal_row (loaded, loaded->len - 1);

    glass_history_store_remove (self->store, repeated, FALSE);
  }

  guint n_loaded = loaded->len;
  g_ptr_array_extend_and_steal (loaded, self->rows);
  self->rows = loaded;
  self->removed_from += n_loaded;
  g_list_model_items_changed (G_LIST_MODEL (self), n_early, 0, n_loaded);
}

static void
loaded_cb (GPtrArray *loaded, gpointer user_data)
{
  GlassHistory *self = user_data;

  self->is_loading = FALSE;
  if (!self->clears_loaded) {
    insert_loaded (self, loaded);
    return;
  }

  if (self->removed != NULL)
    append_rows (loaded, self->removed);
  keep_removal (self, loaded, 0, FALSE);
}

static void
start_store (GlassHistory *self)
{
  static const GlassHistoryStoreHooks hooks = { loaded_cb, failed_cb };

  if (self->store == NULL && self->storage != NULL) {
    self->store = glass_history_store_new (self->storage, &self->locale, &hooks, self);
    self->is_loading = TRUE;
  }
}

void
glass_history_load (GlassHistory *self)
{
  start_store (self);
  give_notices (self);
}

gboolean
glass_history_is_complete (GlassHistory *self)
{
  return self->storage == NULL ||
         (self->store != NULL && (!self->is_loading || self->clears_loaded));
}

void
glass_history_flush (GlassHistory *self)
{
  if (self->store != NULL)
    glass_history_store_flush (self->store);
}

void
glass_history_save (GlassHistory *self)
{
  if (self->store != NULL)
    glass_history_store_save (self->store);
}

/* Exporting */

typedef struct {
  GTaskThreadFunc write;
  GFile *file;
  GPtrArray *rows; /* a copy of the list, which the exporting thread frees */
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_object (&export->file);
  g_free (export);
}

static void
settled_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Export *export = g_task_get_task_data (task);

  export->rows = rows_new ();
  append_rows (export->rows, GLASS_HISTORY (source)->rows);
  g_task_run_in_thread (task, export->write);
}

static void
start_export (GlassHistory *self, const Export *export, GAsyncReadyCallback callback,
              gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  g_autoptr (GTask) settled = g_task_new (self, NULL, settled_cb, task);

  g_task_set_task_data (task, g_memdup2 (export, sizeof *export), export_free);
  glass_history_load (self);
  if (self->store != NULL)
    glass_history_store_settle (self->store, settled);
  else
    g_task_return_boolean (settled, TRUE);
}

static void
write_csv (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  g_autoptr (GPtrArray) rows = export->rows;
  g_autofree char *csv = glass_history_export_csv (rows, &GLASS_HISTORY (source)->locale);
  GError *error = NULL;

  if (g_file_replace_contents (export->file, csv, strlen (csv), NULL, FALSE, G_FILE_CREATE_NONE,
                               NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
glass_history_export_async (GlassHistory *self, GFile *file, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  start_export (self, &(Export){ write_csv, g_object_ref (file) }, callback, user_data);
}

gboolean
glass_history_export_finish (GlassHistory *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
write_json (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) rows = ((Export *) data)->rows;

  g_task_return_pointer (task, glass_history_export_json (rows), g_free);
}

void
glass_history_describe_async (GlassHistory *self, GAsyncReadyCallback callback, gpointer user_data)
{
  start_export (self, &(Export){ write_json }, callback, user_data);
}

char *
glass_history_describe_finish (GlassHistory *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
