#include "config.h"

#include "glass-sheet-store.h"

#include <glib/gi18n-lib.h>

#include "glass-lines-file.h"
#include "glass-sheet-export.h"
#include "glass-sheet-file.h"
#include "glass-sheet-text.h"

/* From an edit to its save. Further edits do not put the save off. */
#define DELAY_MS 200

struct _GlassSheetStore {
  GObject parent_instance;

  GlassStorage *storage;
  const GlassSession *keypad;
  char *folder;
  GlassSheet *sheet;

  char *name;
  GString *saved;      /* the file as this instance last read or wrote it */
  gboolean is_edited;  /* since the last save began */
  gboolean is_saving;  /* the storage's thread is reading @name and @saved */
  gboolean has_failed; /* the user has been told, and is not told again until a save has worked */
  gboolean is_new;     /* it has had no text since it was opened, so undo cannot bring any back */
  guint timer;

  char *deleted_name;
  GString *deleted;
};

G_DEFINE_FINAL_TYPE (GlassSheetStore, glass_sheet_store, G_TYPE_OBJECT)

static void
replace_string (GString **place, GString *string)
{
  if (*place != NULL)
    g_string_free (*place, TRUE);
  *place = string;
}

static G_GNUC_PRINTF (2, 3) gboolean tell (GlassSheetStore *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit_by_name (self, "notice", text);
  return FALSE;
}

/* Takes @name. */
static void
set_name (GlassSheetStore *self, char *name)
{
  g_free (self->name);
  self->name = name;
  g_signal_emit_by_name (self, "changed");
}

/* Saving */

typedef struct {
  GlassSheetStore *store;
  GString *text;
  char *name; /* that the text was saved under */
  GError *error;
} Job;

static GString *
dup_file_text (GlassSheetStore *self)
{
  GString *text = g_string_sized_new (glass_sheet_get_size (self->sheet) + 256);

  glass_conventions_write (glass_sheet_get_conventions (self->sheet), text);
  glass_sheet_append_text (self->sheet, text);
  return text;
}

static void
run_job (gpointer data)
{
  Job *job = data;
  const GlassSheetStore *self = job->store;

  job->name =
    glass_sheet_file_write (self->folder, self->name, self->saved, job->text, &job->error);
}

static void touch (GlassSheetStore *self);

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = job->error;
  g_autoptr (GString) text = job->text;
  g_autofree char *name = job->name;
  GlassSheetStore *self = job->store;

  self->is_saving = FALSE;
  if (self->is_edited)
    touch (self);
  if (error != NULL && !self->has_failed)
    tell (self, _ ("The sheet cannot be saved: %s"), error->message);
  self->has_failed = error != NULL;
  if (error != NULL)
    return;

  if (!g_str_equal (name, self->name)) {
    if (self->saved->len > 0)
      tell (self, _ ("“%1$s” was changed elsewhere, so this copy is now “%2$s”"), self->name, name);
    set_name (self, g_steal_pointer (&name));
  }
  replace_string (&self->saved, g_steal_pointer (&text));
}

static void
save (GlassSheetStore *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_saving || !(self->is_edited || self->has_failed))
    return;

  self->is_edited = FALSE;
  self->is_saving = TRUE;
  glass_storage_queue (self->storage, run_job, finish_job,
                       g_memdup2 (&(Job){ self, dup_file_text (self) }, sizeof (Job)));
}

static void
due_cb (gpointer user_data)
{
  GlassSheetStore *self = user_data;

  self->timer = 0;
  save (self);
}

static void
touch (GlassSheetStore *self)
{
  self->is_edited = TRUE;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, due_cb, self);
}

static void
wait_for_save (GlassSheetStore *self)
{
  if (self->is_saving)
    glass_storage_flush (self->storage);
}

gboolean
glass_sheet_store_flush (GlassSheetStore *self)
{
  wait_for_save (self);
  save (self);
  wait_for_save (self);
  return !self->has_failed;
}

/* Opening */

static gboolean
leave (GlassSheetStore *self)
{
  return glass_sheet_store_flush (self) ||
         tell (self, _ ("This sheet cannot be saved, so it stays open: export it, or delete it"));
}

static GlassConventions
get_users_conventions (GlassSheetStore *self)
{
  return (GlassConventions){ *glass_session_get_locale (self->keypad),
                             glass_session_get_modes (self->keypad)->angle };
}

static gboolean
decode (GString *text, GError **error)
{
  const char *end;
  guint line = 1;

  if (!glass_sheet_text_decode (text, error))
    return FALSE;
  if (g_utf8_validate_len (text->str, text->len, &end))
    return glass_sheet_text_check_lines (text->str, error);

  for (const char *p = text->str; p < end; p++)
    line += *p == '\n';
  g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_DAMAGED,
               _ ("Line %u is not UTF-8 text; save the file as UTF-8"), line);
  return FALSE;
}

/* Makes the decoded @text the open sheet. @conventions are for a text that records none. Takes
 * @name and @saved. */
static void
show (GlassSheetStore *self, char *name, GString *saved, const GString *text,
      GlassConventions conventions)
{
  gsize start = glass_conventions_read (&conventions, text->str, text->len);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_edited = self->has_failed = FALSE;
  self->is_new = start == text->len;
  replace_string (&self->saved, saved);
  glass_sheet_configure (self->sheet, &conventions, self->keypad);
  glass_sheet_splice (self->sheet, 0, glass_sheet_get_n_lines (self->sheet), text->str + start,
                      text->len - start);
  set_name (self, name);
  g_signal_emit_by_name (self, "opened");
}

static gboolean
load (GlassSheetStore *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) file = glass_sheet_file_read (self->folder, name, &error);
  g_autoptr (GString) text = file != NULL ? g_string_new_len (file->str, file->len) : NULL;
  GlassConventions conventions = get_users_conventions (self);

  if (file == NULL || !decode (text, &error))
    return tell (self, _ ("“%1$s” cannot be opened: %2$s"), name, error->message);

  /* A file that was put into the folder means what it does on the command line. */
  glass_conventions_make_plain (&conventions);
  show (self, g_strdup (name), g_steal_pointer (&file), text, conventions);
  return TRUE;
}

static void
start_new (GlassSheetStore *self, const char *name, const GString *text)
{
  g_autofree char *wanted = name != NULL ? glass_sheet_name_make (name) : NULL;

  /* Translators: the name of a new sheet. */
  show (self, glass_sheet_file_find_free_name (self->folder, wanted != NULL ? wanted : _ ("Sheet")),
        g_string_new (NULL), text, get_users_conventions (self));
  if (text->len > 0)
    touch (self);
}

void
glass_sheet_store_start (GlassSheetStore *self, const char *wanted)
{
  g_auto (GStrv) names = glass_sheet_file_list (self->folder);
  g_autoptr (GString) nothing = g_string_new (NULL);

  if (*names == NULL ||
      !load (self,
             wanted != NULL && g_strv_contains ((const char **) names, wanted) ? wanted : *names))
    start_new (self, NULL, nothing);
}

gboolean
glass_sheet_store_open (GlassSheetStore *self, const char *name)
{
  return g_str_equal (name, self->name) || (leave (self) && load (self, name));
}

gboolean
glass_sheet_store_create (GlassSheetStore *self, const char *name, const char *text, gsize length)
{
  g_autoptr (GString) decoded = g_string_new_len (text, length);
  g_autoptr (GError) error = NULL;

  if (!decode (decoded, &error))
    return tell (self, "%s", error->message);
  if (!leave (self))
    return FALSE;

  glass_sheet_export_strip_results (decoded);
  start_new (self, name, decoded);
  return TRUE;
}

gboolean
glass_sheet_store_import (GlassSheetStore *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = glass_lines_file_read (path, GLASS_SHEET_MAX_FILE_SIZE, &error);
  g_autofree char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (text == NULL)
    return tell (self, _ ("“%1$s” cannot be opened: %2$s"), name, error->message);
  if (dot != NULL)
    *dot = '\0';
  return glass_sheet_store_create (self, name, text->str, text->len);
}

void
glass_sheet_store_refresh (GlassSheetStore *self)
{
  if (self->is_edited || self->is_saving || self->has_failed) {
    save (self);
    return;
  }

  g_autoptr (GString) file = glass_sheet_file_read (self->folder, self->name, NULL);
  if (file != NULL && file->len > 0 && !g_string_equal (file, self->saved))
    load (self, self->name);
}

/* Renaming and deleting */

gboolean
glass_sheet_store_rename (GlassSheetStore *self, const char *name)
{
  g_autofree char *made = glass_sheet_name_make (name);
  g_autoptr (GError) error = NULL;

  glass_sheet_store_flush (self);
  if (made == NULL || g_str_equal (made, self->name))
    return made != NULL || tell (self, _ ("A sheet needs a name"));
  if (!glass_sheet_file_rename (self->folder, self->name, made, &error))
    return tell (self, "%s", error->message);

  /* An empty sheet is worth keeping once it has been given a name. */
  set_name (self, g_steal_pointer (&made));
  if (self->saved->len == 0)
    touch (self);
  return TRUE;
}

gboolean
glass_sheet_store_delete (GlassSheetStore *self)
{
  g_autoptr (GError) error = NULL;

  wait_for_save (self);
  if (!glass_sheet_file_delete (self->folder, self->name, self->saved, &error))
    return tell (self, _ ("The sheet cannot be deleted: %s"), error->message);

  g_free (self->deleted_name);
  self->deleted_name = g_strdup (self->name);
  replace_string (&self->deleted, dup_file_text (self));
  glass_sheet_store_start (self, NULL);
  return TRUE;
}

gboolean
glass_sheet_store_undo_delete (GlassSheetStore *self)
{
  if (self->deleted == NULL || !leave (self))
    return FALSE;

  g_autoptr (GString) text = g_steal_pointer (&self->deleted);
  start_new (self, self->deleted_name, text);
  return TRUE;
}

/* The open sheet */

GlassSheet *
glass_sheet_store_get_sheet (GlassSheetStore *self)
{
  return self->sheet;
}

const char *
glass_sheet_store_get_name (GlassSheetStore *self)
{
  return self->name;
}

GStrv
glass_sheet_store_list (GlassSheetStore *self)
{
  g_auto (GStrv) names = glass_sheet_file_list (self->folder);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  if (!g_strv_contains ((const char **) names, self->name))
    g_strv_builder_add (all, self->name);
  g_strv_builder_addv (all, (const char **) names);
  return g_strv_builder_end (all);
}

/* Lines that are pasted into a new sheet settle its decimal mark, as those of an imported file
 * do. Otherwise the "Miete 1.100" among "Strom 89,50" would be 1.1. */
static void
take_decimal_mark (GlassSheetStore *self, const char *text)
{
  GlassConventions conventions = *glass_sheet_get_conventions (self->sheet);
  gunichar before = conventions.locale.decimal_mark;

  if (glass_conventions_read (&conventions, text, strlen (text)) > 0 ||
      conventions.locale.decimal_mark == before)
    return;

  glass_sheet_store_set_conventions (self, &conventions);
  tell (self, "%s",
        before == ',' ? _ ("This sheet now has a decimal point, like the pasted text")
                      : _ ("This sheet now has a decimal comma, like the pasted text"));
}

void
glass_sheet_store_splice (GlassSheetStore *self, guint first, guint n_removed, const char *text)
{
  if (self->is_new && strchr (text, '\n') != NULL)
    take_decimal_mark (self, text);
  self->is_new = FALSE;
  glass_sheet_splice (self->sheet, first, n_removed, text, strlen (text));
  touch (self);
}

void
glass_sheet_store_set_conventions (GlassSheetStore *self, const GlassConventions *conventions)
{
  glass_sheet_configure (self->sheet, conventions, self->keypad);
  touch (self);
  g_signal_emit_by_name (self, "changed");
}

void
glass_sheet_store_follow_keypad (GlassSheetStore *self)
{
  if (glass_sheet_follows (self->sheet, self->keypad))
    return;

  glass_sheet_configure (self->sheet, glass_sheet_get_conventions (self->sheet), self->keypad);
  g_signal_emit_by_name (self, "changed");
}

static void
worked_cb (gpointer self)
{
  g_signal_emit_by_name (self, "worked");
}

static void
glass_sheet_store_dispose (GObject *object)
{
  GlassSheetStore *self = GLASS_SHEET_STORE (object);

  if (self->sheet != NULL)
    glass_sheet_store_flush (self);
  g_clear_pointer (&self->sheet, glass_sheet_free);
  g_clear_object (&self->storage);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->deleted_name, g_free);
  replace_string (&self->saved, NULL);
  replace_string (&self->deleted, NULL);

  G_OBJECT_CLASS (glass_sheet_store_parent_class)->dispose (object);
}

static void
glass_sheet_store_class_init (GlassSheetStoreClass *klass)
{
  static const char *const signals[] = { "opened", "changed", "worked" };

  G_OBJECT_CLASS (klass)->dispose = glass_sheet_store_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], GLASS_TYPE_SHEET_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
  g_signal_new ("notice", GLASS_TYPE_SHEET_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
glass_sheet_store_init (GlassSheetStore *self)
{
}

GlassSheetStore *
glass_sheet_store_new (GlassStorage *storage, const GlassSession *keypad)
{
  GlassSheetStore *self = g_object_new (GLASS_TYPE_SHEET_STORE, NULL);

  self->storage = g_object_ref (storage);
  self->keypad = keypad;
  self->folder = g_build_filename (glass_storage_get_folder (storage), "sheets", NULL);
  self->sheet = glass_sheet_new (GLASS_EFFORT_COMMIT, worked_cb, self);
  return self;
}
