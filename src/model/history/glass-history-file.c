#include "config.h"

#include "glass-history-file.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "glass-json-input.h"
#include "glass-storage.h"

#define FILE_NAME "history.jsonl"
#define DAMAGED_PREFIX "history-damaged-"
#define FORMAT_VERSION 1
#define HEADER "{\"version\":" G_STRINGIFY (FORMAT_VERSION) "}"

/* How much of the file is searched for its header before each write. */
#define HEAD_SIZE 4096

static JsonObject *
parse_line (JsonParser *parser, const char *line)
{
  return glass_json_input_load_object (parser, line, strlen (line));
}

/* The format version, or 0 if @object is not a header line. */
static double
get_version (JsonObject *object)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, "version") : NULL;

  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_double (node) : 0;
}

static gboolean
check_version (double version, GError **error)
{
  if (version > FORMAT_VERSION)
    g_set_error_literal (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_NEWER,
                         _ ("The history is from a newer version, so changes are not saved"));
  return version <= FORMAT_VERSION;
}

/* Reading */

/* Frees @lines and returns a header and those that are not among @unwanted. */
static GPtrArray *
keep_readable (GPtrArray *lines, GHashTable *unwanted)
{
  GPtrArray *readable = g_ptr_array_new ();

  g_ptr_array_add (readable, (gpointer) HEADER);
  for (guint i = 0; i < lines->len; i++)
    if (!g_hash_table_contains (unwanted, lines->pdata[i]))
      g_ptr_array_add (readable, lines->pdata[i]);
  g_ptr_array_unref (lines);
  return readable;
}

/* Keeps a copy of the damaged file, and takes the @unwanted lines out of the file, which may have
 * changed since it was read. The copy is named after its contents, so a repair that keeps failing
 * does not leave many copies. */
static void
repair (const char *folder, GHashTable *unwanted, GError **error)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  int lock = glass_lines_file_lock (folder, NULL);
  g_autoptr (GString) text = glass_lines_file_read (path, G_MAXSIZE, NULL);
  g_autofree char *digest =
    text != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, text->len) : NULL;
  g_autofree char *name = g_strdup_printf (DAMAGED_PREFIX "%.8s.jsonl", text != NULL ? digest : "");
  g_autofree char *aside = g_build_filename (folder, name, NULL);
  g_autoptr (GPtrArray) readable = text != NULL && glass_lines_file_replace_text (aside, text, NULL)
                                     ? keep_readable (glass_lines_file_split (text), unwanted)
                                     : NULL;

  if (readable != NULL && glass_lines_file_replace (path, readable, NULL))
    g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_DAMAGED,
                 _ ("Part of the history was damaged; the old file is kept as “%s”"), name);
  else
    g_set_error_literal (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_DAMAGED,
                         _ ("Part of the history is damaged; the rest is shown"));
  if (lock >= 0)
    close (lock);
}

static void
set_read_error (GError **error, const GError *cause)
{
  g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_ACCESS,
               _ ("The history cannot be read: %s"), cause->message);
}

GlassFileSnapshot
glass_history_file_open (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GError) cause = NULL;
  GlassFileSnapshot snapshot = { -1 };

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return snapshot;

  /* An error from locking is ignored: opening the file then fails with a better message. */
  int lock = glass_lines_file_lock (folder, NULL);
  if (!glass_file_snapshot_open (&snapshot, path, &cause))
    set_read_error (error, cause);
  if (lock >= 0)
    close (lock);
  return snapshot;
}

GPtrArray *
glass_history_file_read (const char *folder, GlassFileSnapshot *snapshot, const GlassLocale *locale,
                         GCancellable *cancellable, GError **error)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GString) text = glass_file_snapshot_read (snapshot, &cause);

  if (text == NULL) {
    set_read_error (error, cause);
    return rows;
  }

  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GPtrArray) lines = glass_lines_file_split (text);
  g_autoptr (GHashTable) others = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_damaged = FALSE;
  double version = 0;

  for (guint i = 0; i < lines->len; i++) {
    if (g_cancellable_is_cancelled (cancellable))
      return rows;

    char *line = g_ptr_array_index (lines, i);
    JsonObject *object = parse_line (parser, line);
    GlassRow *row = object != NULL ? glass_row_new_saved (line, object, locale) : NULL;

    version = MAX (version, get_version (object));
    if (row != NULL) {
      g_ptr_array_add (rows, row);
    } else {
      g_hash_table_add (others, line);
      is_damaged |= get_version (object) < 1;
    }
  }

  if (check_version (version, error) && is_damaged)
    repair (folder, others, error);
  return rows;
}

/* Writing */

static void
add_lines (GPtrArray *lines, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (lines, (gpointer) glass_row_get_line (g_ptr_array_index (rows, i)));
}

/* Frees @lines and returns the edited lines. Lines that @edit does not name are kept, even if
 * another instance wrote them. */
static GPtrArray *
apply_edit (GPtrArray *lines, const GlassHistoryEdit *edit)
{
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *edited = g_ptr_array_sized_new (lines->len);
  gboolean is_due = edit->restores;

  for (guint i = 0; i < edit->rows->len; i++)
    g_hash_table_add (named, (gpointer) glass_row_get_line (g_ptr_array_index (edit->rows, i)));

  for (guint i = 0; i < lines->len; i++) {
    char *line = g_ptr_array_index (lines, i);

    if (is_due && edit->before != NULL && g_str_equal (line, glass_row_get_line (edit->before))) {
      add_lines (edited, edit->rows);
      is_due = FALSE;
    }
    if (!g_hash_table_contains (named, line))
      g_ptr_array_add (edited, line);
  }
  if (is_due)
    add_lines (edited, edit->rows);

  g_ptr_array_unref (lines);
  return edited;
}

/* @added is NULL for a damaged copy of the file: rows are deleted from it, but never added. */
static gboolean
rewrite (const char *path, const GPtrArray *added, const GArray *edits, GError **error)
{
  g_autoptr (GString) text = glass_lines_file_read (path, G_MAXSIZE, error);

  if (text == NULL)
    return FALSE;

  g_autoptr (GPtrArray) lines = glass_lines_file_split (text);
  guint n_lines = lines->len;

  if (added != NULL && n_lines == 0)
    g_ptr_array_add (lines, (gpointer) HEADER);
  if (added != NULL)
    add_lines (lines, added);

  for (guint i = 0; i < edits->len; i++) {
    const GlassHistoryEdit *edit = &g_array_index (edits, GlassHistoryEdit, i);

    if (added != NULL || !edit->restores)
      lines = apply_edit (lines, edit);
  }
  return (added == NULL && lines->len == n_lines) || glass_lines_file_replace (path, lines, error);
}

/* A deleted row must not survive in a copy of a damaged file. */
static gboolean
rewrite_damaged (const char *folder, const GArray *edits, GError **error)
{
  g_autoptr (GPtrArray) paths = glass_lines_file_list (folder, DAMAGED_PREFIX, error);
  gboolean succeeded = paths != NULL;
  gboolean deletes_all = FALSE;

  for (guint i = 0; i < edits->len; i++)
    deletes_all |= g_array_index (edits, GlassHistoryEdit, i).is_all;

  for (guint i = 0; succeeded && i < paths->len; i++)
    succeeded = deletes_all ? glass_lines_file_delete (paths->pdata[i], error)
                            : rewrite (paths->pdata[i], NULL, edits, error);
  return succeeded;
}

static gboolean
write_changes (const char *folder, GPtrArray *added, GArray *edits, GError **error)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GString) head = glass_lines_file_read (path, HEAD_SIZE, error);

  if (head == NULL)
    return FALSE;

  /* A newer version of the program may have rewritten the file since it was read. */
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GPtrArray) first_lines = glass_lines_file_split (head);
  if (first_lines->len > 0 &&
      !check_version (get_version (parse_line (parser, first_lines->pdata[0])), error))
    return FALSE;

  /* Try to append first, since that can work where rewriting cannot, as in a read-only folder. If
   * it fails on a full disk, a rewrite that deletes rows may still fit. */
  if (first_lines->len > 0 && added->len > 0) {
    g_autoptr (GPtrArray) lines = g_ptr_array_new ();

    add_lines (lines, added);
    if (glass_lines_file_append (path, lines, edits->len == 0 ? error : NULL))
      g_ptr_array_set_size (added, 0);
    if (edits->len == 0)
      return added->len == 0;
  }

  if (!rewrite (path, added, edits, error))
    return FALSE;
  g_ptr_array_set_size (added, 0);

  if (edits->len > 0 && !rewrite_damaged (folder, edits, error))
    return FALSE;
  g_array_set_size (edits, 0);
  return TRUE;
}

gboolean
glass_history_file_write (const char *folder, GPtrArray *added, GArray *edits, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int lock = glass_lines_file_lock (folder, &cause);

  if (lock >= 0) {
    write_changes (folder, added, edits, &cause);
    close (lock);
  }

  if (cause != NULL)
    glass_storage_set_write_error (error, cause);
  return cause == NULL;
}
