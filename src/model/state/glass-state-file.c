#include "config.h"

#include "glass-state-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "glass-lines-file.h"
#include "glass-state-merge.h"
#include "glass-state-text.h"
#include "glass-storage.h"

#define FILE_NAME "state.json"
#define DAMAGED_NAME FILE_NAME ".damaged"

/* The file as it was found. */
typedef struct {
  char *path;
  gboolean exists;
  GString *text;
  JsonObject *parts;
  GlassStateTextCondition condition;
} Contents;

static void
contents_clear (Contents *self)
{
  g_free (self->path);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_clear_pointer (&self->parts, json_object_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contents, contents_clear)

/* Returns FALSE if the file cannot be read or is from a newer version, and so must not be
 * overwritten. Even then, @self has the parts that could be read. */
static gboolean
contents_read (Contents *self, const char *folder, GError **error)
{
  self->path = g_build_filename (folder, FILE_NAME, NULL);
  self->exists = g_file_test (self->path, G_FILE_TEST_EXISTS);
  self->text = glass_lines_file_read (self->path, G_MAXSIZE, error);
  self->parts = self->exists && self->text != NULL
                  ? glass_state_text_read (self->text, &self->condition)
                  : json_object_new ();

  if (self->condition == GLASS_STATE_TEXT_NEWER)
    g_set_error_literal (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_NEWER,
                         _ ("A newer version saved the last sum, so sums will not be saved"));
  return self->text != NULL && self->condition != GLASS_STATE_TEXT_NEWER;
}

/* Saves @text as state.json.damaged, or -2 and so on, and returns that name. An identical copy is
 * reused, so a repair that keeps failing does not leave many copies. */
static char *
keep_damaged (const char *folder, const GString *text, GError **error)
{
  for (guint number = 1;; number++) {
    g_autofree char *name =
      number == 1 ? g_strdup (DAMAGED_NAME) : g_strdup_printf (DAMAGED_NAME "-%u", number);
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return glass_lines_file_replace_text (path, text, error) ? g_steal_pointer (&name) : NULL;

    g_autoptr (GString) kept = glass_lines_file_read (path, G_MAXSIZE, NULL);
    if (kept != NULL && g_string_equal (kept, text))
      return g_steal_pointer (&name);
  }
}

/* Damaged text cannot be compared with the deleted rows. To be sure that those are gone, every
 * damaged copy loses its expression and result. */
static gboolean
cut_expression_from_copies (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = glass_lines_file_list (folder, DAMAGED_NAME, error);
  g_autofree char *unfinished = g_build_filename (folder, FILE_NAME ".new", NULL);

  /* A write that was killed leaves state.json.new behind, which may hold a deleted row. */
  g_unlink (unfinished);

  for (guint i = 0; paths != NULL && i < paths->len; i++) {
    g_autoptr (GString) text = glass_lines_file_read (paths->pdata[i], G_MAXSIZE, error);

    if (text == NULL || (glass_state_text_cut_expression (text) &&
                         !glass_lines_file_replace_text (paths->pdata[i], text, error)))
      return FALSE;
  }
  return paths != NULL;
}

/* Sets @kept_name if the file was damaged. */
static gboolean
write_locked (const char *folder, JsonObject *before, JsonObject *after, const GArray *deletions,
              char **kept_name, GError **error)
{
  g_auto (Contents) found = { 0 };

  if (!contents_read (&found, folder, error))
    return FALSE;

  gboolean is_damaged = found.condition == GLASS_STATE_TEXT_DAMAGED;
  if (is_damaged && (*kept_name = keep_damaged (folder, found.text, error)) == NULL)
    return FALSE;

  glass_state_merge_changes (found.parts, before, after);
  if (is_damaged || !found.exists)
    glass_state_merge_missing (found.parts, after);
  for (guint i = 0; i < deletions->len; i++)
    glass_state_merge_deletion (found.parts, &g_array_index (deletions, GlassDeletion, i));

  g_autoptr (GString) text = glass_state_text_write (found.parts);
  return (g_string_equal (text, found.text) ||
          glass_lines_file_replace_text (found.path, text, error)) &&
         (deletions->len == 0 || cut_expression_from_copies (folder, error));
}

gboolean
glass_state_file_write (const char *folder, JsonObject *before, JsonObject *after,
                        const GArray *deletions, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *kept_name = NULL;
  int lock = glass_lines_file_lock (folder, &cause);

  if (lock >= 0) {
    write_locked (folder, before, after, deletions, &kept_name, &cause);
    close (lock);
  }

  if (cause != NULL)
    glass_storage_set_write_error (error, cause);
  else if (kept_name != NULL)
    g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_DAMAGED,
                 _ ("The last sum, the memory or a name was damaged; the old file is kept as “%s”"),
                 kept_name);
  return cause == NULL;
}

/* Every write repairs the file, so it is enough to write no changes. */
static void
repair (const char *folder, GError **error)
{
  g_autoptr (JsonObject) none = json_object_new ();
  g_autoptr (GArray) no_deletions = g_array_new (FALSE, FALSE, sizeof (GlassDeletion));

  if (glass_state_file_write (folder, none, none, no_deletions, error))
    return;

  g_clear_error (error);
  g_set_error_literal (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_DAMAGED,
                       _ ("The last sum, the memory or a name is damaged; the rest is back"));
}

/* No lock is needed, since the file is only ever replaced whole. Start-up must not wait for one. */
JsonObject *
glass_state_file_read (const char *folder, GError **error)
{
  g_auto (Contents) found = { 0 };
  g_autoptr (GError) cause = NULL;

  if (contents_read (&found, folder, &cause)) {
    if (found.condition == GLASS_STATE_TEXT_DAMAGED)
      repair (folder, error);
  } else if (found.condition == GLASS_STATE_TEXT_NEWER) {
    g_propagate_error (error, g_steal_pointer (&cause));
  } else {
    g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_ACCESS,
                 _ ("The last sum could not be read: %s"), cause->message);
  }
  return g_steal_pointer (&found.parts);
}
