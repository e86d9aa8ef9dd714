#include "glass-history.h"

#include "glass-history-csv.h"

struct _GlassHistory {
  GObject parent_instance;

  GlassLocale locale;
  gboolean enabled;
  GPtrArray *rows;    /* oldest first, so that adding is quick */
  GPtrArray *removed; /* by the latest removal, or NULL */
  guint removed_from; /* an index into @rows */
};

enum { PROP_ENABLED = 1 };

static void list_model_init (GListModelInterface *iface);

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

  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->removed, g_ptr_array_unref);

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
}

static void
glass_history_init (GlassHistory *self)
{
  self->enabled = TRUE;
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
}

GlassHistory *
glass_history_new (const char *folder, const GlassLocale *locale)
{
  GlassHistory *self = g_object_new (GLASS_TYPE_HISTORY, NULL);

  self->locale = *locale;
  return self;
}

void
glass_history_add (GlassHistory *self, const char *sum, GlassAnswer *const *held, guint n_held,
                   GlassAngle angle, GlassAnswer *result)
{
  if (!self->enabled)
    return;

  g_autoptr (GlassRow) row = glass_row_new (sum, held, n_held, angle, result, &self->locale);
  if (self->rows->len > 0 && glass_row_repeats (row, self->rows->pdata[self->rows->len - 1]))
    return;

  g_ptr_array_add (self->rows, g_steal_pointer (&row));
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, 1);
}

static void
keep_removed (GlassHistory *self, GPtrArray *removed, guint index)
{
  g_clear_pointer (&self->removed, g_ptr_array_unref);
  self->removed = removed;
  self->removed_from = index;
  g_list_model_items_changed (G_LIST_MODEL (self), self->rows->len - index, removed->len, 0);
}

void
glass_history_remove (GlassHistory *self, GlassRow *row)
{
  guint index;

  if (g_ptr_array_find (self->rows, row, &index)) {
    GPtrArray *removed = g_ptr_array_new_with_free_func (g_object_unref);

    g_ptr_array_add (removed, g_ptr_array_steal_index (self->rows, index));
    keep_removed (self, removed, index);
  }
}

void
glass_history_remove_all (GlassHistory *self)
{
  GPtrArray *removed = self->rows;

  if (removed->len > 0) {
    self->rows = g_ptr_array_new_with_free_func (g_object_unref);
    keep_removed (self, removed, 0);
  }
}

gboolean
glass_history_undo_removal (GlassHistory *self)
{
  g_autoptr (GPtrArray) removed = g_steal_pointer (&self->removed);

  if (removed == NULL)
    return FALSE;

  guint position = self->rows->len - self->removed_from;
  for (guint i = 0; i < removed->len; i++)
    g_ptr_array_insert (self->rows, self->removed_from + i, g_object_ref (removed->pdata[i]));
  g_list_model_items_changed (G_LIST_MODEL (self), position, 0, removed->len);
  return TRUE;
}

void
glass_history_export_async (GlassHistory *self, GFile *file, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  g_autoptr (GString) csv = glass_history_csv_write (self->rows, &self->locale);
  GError *error = NULL;

  if (g_file_replace_contents (file, csv->str, csv->len, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                               NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

gboolean
glass_history_export_finish (GlassHistory *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
