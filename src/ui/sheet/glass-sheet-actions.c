#include "config.h"

#include "glass-sheet-actions.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-sheet-export.h"

/* A file chooser knows only the page, which leads to the actions under this key. */
#define KEY "glass-sheet-actions"

struct _GlassSheetActions {
  GSimpleActionGroup parent_instance;

  GtkWidget *page;
  GlassSheetStore *store;
  GlassLocale locale;
  GFile *export; /* where the sheet is to go once it has been worked out; or NULL */
  gboolean exports_csv;
};

G_DEFINE_FINAL_TYPE (GlassSheetActions, glass_sheet_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
tell (GlassSheetActions *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text, NULL);
}

static GlassConventions
get_conventions (GlassSheetActions *self)
{
  return *glass_sheet_get_conventions (glass_sheet_store_get_sheet (self->store));
}

static void
set_state (GlassSheetActions *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), state);
}

static void
store_changed_cb (GlassSheetActions *self)
{
  GlassConventions conventions = get_conventions (self);

  set_state (self, "open", g_variant_new_string (glass_sheet_store_get_name (self->store)));
  set_state (self, "radians", g_variant_new_boolean (conventions.angle == GLASS_ANGLE_RADIANS));
  set_state (self, "decimal-comma", g_variant_new_boolean (conventions.locale.decimal_mark == ','));
}

static void
open_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  glass_sheet_store_open (GLASS_SHEET_ACTIONS (self)->store, g_variant_get_string (name, NULL));
}

static void
new_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_sheet_store_create (GLASS_SHEET_ACTIONS (self)->store, NULL, "", 0);
}

static void
delete_cb (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  GlassSheetActions *self = user_data;
  g_autofree char *text =
    g_strdup_printf (_ ("“%s” deleted"), glass_sheet_store_get_name (self->store));

  if (glass_sheet_store_delete (self->store))
    g_signal_emit_by_name (self, "notice", text, "sheets.undo-delete");
}

static void
undo_delete_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_sheet_store_undo_delete (GLASS_SHEET_ACTIONS (self)->store);
}

static void
radians_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  GlassSheetActions *self = user_data;
  GlassConventions conventions = get_conventions (self);

  conventions.angle = g_variant_get_boolean (state) ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  glass_sheet_store_set_conventions (self->store, &conventions);
  tell (self, g_variant_get_boolean (state) ? _ ("This sheet’s angles are in radians")
                                            : _ ("This sheet’s angles are in degrees"));
}

static void
decimal_comma_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  GlassSheetActions *self = user_data;
  GlassConventions conventions = get_conventions (self);

  glass_conventions_set_decimal_mark (&conventions, g_variant_get_boolean (state) ? ',' : '.');
  glass_sheet_store_set_conventions (self->store, &conventions);
}

/* Importing and exporting */

static void
import_chosen (GtkWidget *page, GFile *file)
{
  GlassSheetActions *self = g_object_get_data (G_OBJECT (page), KEY);

  if (g_file_peek_path (file) != NULL)
    glass_sheet_store_import (self->store, g_file_peek_path (file));
  else
    tell (self, _ ("Copy the file to this computer first"));
}

static void
import_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Text Files"));
  gtk_file_filter_add_mime_type (filter, "text/plain");
  glass_compat_choose_file (GLASS_SHEET_ACTIONS (self)->page, _ ("Import Sheet"), filter,
                            import_chosen);
}

static void
exported_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GlassSheetActions) self = user_data;
  g_autoptr (GError) error = NULL;

  tell (self, g_file_replace_contents_finish (G_FILE (file), result, NULL, &error)
                ? _ ("Sheet exported")
                : error->message);
}

static void
export_if_ready (GlassSheetActions *self)
{
  GlassSheet *sheet = glass_sheet_store_get_sheet (self->store);

  if (self->export == NULL || !glass_sheet_wait (sheet, G_MAXUINT, 0))
    return;

  g_autoptr (GFile) file = g_steal_pointer (&self->export);
  g_autoptr (GBytes) bytes =
    g_string_free_to_bytes (self->exports_csv ? glass_sheet_export_csv (sheet, &self->locale)
                                              : glass_sheet_export_text (sheet));
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       exported_cb, g_object_ref (self));
}

static void
store_opened_cb (GlassSheetActions *self)
{
  if (self->export != NULL)
    tell (self, _ ("The sheet was closed before it could be exported"));
  g_clear_object (&self->export);
}

static void
export_chosen (GtkWidget *page, GFile *file)
{
  GlassSheetActions *self = g_object_get_data (G_OBJECT (page), KEY);

  g_set_object (&self->export, file);
  export_if_ready (self);
}

static void
export_cb (GSimpleAction *action, GVariant *format, gpointer user_data)
{
  GlassSheetActions *self = user_data;

  self->exports_csv = g_str_equal (g_variant_get_string (format, NULL), "csv");

  g_autofree char *name = g_strconcat (glass_sheet_store_get_name (self->store),
                                       self->exports_csv ? ".csv" : ".txt", NULL);
  glass_compat_choose_new_file (self->page, _ ("Export Sheet"), name, export_chosen);
}

static void
glass_sheet_actions_finalize (GObject *object)
{
  GlassSheetActions *self = GLASS_SHEET_ACTIONS (object);

  g_clear_object (&self->store);
  g_clear_object (&self->export);

  G_OBJECT_CLASS (glass_sheet_actions_parent_class)->finalize (object);
}

static void
glass_sheet_actions_class_init (GlassSheetActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_sheet_actions_finalize;

  g_signal_new ("notice", GLASS_TYPE_SHEET_ACTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
glass_sheet_actions_init (GlassSheetActions *self)
{
  static const GActionEntry actions[] = {
    { "open", NULL, "s", "''", open_cb },
    { "new", new_cb },
    { "import", import_cb },
    { "export", export_cb, "s" },
    { "delete", delete_cb },
    { "undo-delete", undo_delete_cb },
    { "radians", .state = "false", .change_state = radians_cb },
    { "decimal-comma", .state = "false", .change_state = decimal_comma_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

GlassSheetActions *
glass_sheet_actions_new (GtkWidget *page, GlassSheetStore *store, const GlassLocale *locale)
{
  GlassSheetActions *self = g_object_new (GLASS_TYPE_SHEET_ACTIONS, NULL);

  self->page = page;
  self->store = g_object_ref (store);
  self->locale = *locale;
  g_object_set_data_full (G_OBJECT (page), KEY, g_object_ref (self), g_object_unref);
  g_signal_connect_object (store, "changed", G_CALLBACK (store_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "opened", G_CALLBACK (store_opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "worked", G_CALLBACK (export_if_ready), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notice", G_CALLBACK (tell), self, G_CONNECT_SWAPPED);
  return self;
}
