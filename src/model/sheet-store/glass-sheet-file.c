#include "config.h"

#include "glass-sheet-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "glass-lines-file.h"
#include "glass-sheet-text.h"

#define SUFFIX ".txt"

/* In bytes. It leaves room within the usual 255 for a number and for the suffixes. */
#define MAX_NAME_SIZE 200

#define DIVISION_SLASH 0x2215

char *
glass_sheet_name_make (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) name = g_string_new (NULL);

  /* A leading dot would hide the file. */
  for (const char *p = valid + strspn (valid, ". "); *p != '\0' && name->len < MAX_NAME_SIZE;
       p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (name, c == '/' ? DIVISION_SLASH : g_unichar_iscntrl (c) ? ' ' : c);
  }
  return *g_strstrip (name->str) != '\0' ? g_strdup (name->str) : NULL;
}

static char *
get_path (const char *folder, const char *name)
{
  return g_strconcat (folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL);
}

static gboolean
exists (const char *folder, const char *name)
{
  g_autofree char *path = get_path (folder, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

typedef struct {
  char *name;
  gint64 time;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return first->time != second->time ? (first->time < second->time ? 1 : -1)
                                     : g_utf8_collate (first->name, second->name);
}

GStrv
glass_sheet_file_list (const char *folder)
{
  g_autoptr (GPtrArray) paths = glass_lines_file_list (folder, "", NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint i = 0; paths != NULL && i < paths->len; i++) {
    g_autofree char *file = g_path_get_basename (paths->pdata[i]);
    GStatBuf status;

    if (*file != '.' && g_str_has_suffix (file, SUFFIX) && g_utf8_validate (file, -1, NULL) &&
        g_stat (paths->pdata[i], &status) == 0 && S_ISREG (status.st_mode)) {
      Entry entry = { g_strndup (file, strlen (file) - strlen (SUFFIX)),
                      status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000 };

      g_array_append_val (entries, entry);
    }
  }
  g_array_sort (entries, compare_entries);

  GStrv names = g_new0 (char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    names[i] = g_array_index (entries, Entry, i).name;
  return names;
}

GString *
glass_sheet_file_read (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = get_path (folder, name);

  return glass_lines_file_read (path, GLASS_SHEET_MAX_FILE_SIZE, error);
}

char *
glass_sheet_file_find_free_name (const char *folder, const char *name)
{
  char *free_name = g_strdup (name);

  for (guint i = 2; exists (folder, free_name); i++) {
    g_free (free_name);
    free_name = g_strdup_printf ("%s %u", name, i);
  }
  return free_name;
}

/* A file that has gone has nothing to lose. */
static gboolean
is_unchanged (const char *folder, const char *name, const GString *expected)
{
  g_autoptr (GString) found = glass_sheet_file_read (folder, name, NULL);

  return found != NULL && (found->len == 0 || g_string_equal (found, expected));
}

char *
glass_sheet_file_write (const char *folder, const char *name, const GString *expected,
                        const GString *text, GError **error)
{
  int lock = glass_lines_file_lock (folder, error);

  if (lock < 0)
    return NULL;

  g_autofree char *chosen = is_unchanged (folder, name, expected)
                              ? g_strdup (name)
                              : glass_sheet_file_find_free_name (folder, name);
  g_autofree char *path = get_path (folder, chosen);
  gboolean is_written = glass_lines_file_replace_text (path, text, error);

  close (lock);
  return is_written ? g_steal_pointer (&chosen) : NULL;
}

gboolean
glass_sheet_file_rename (const char *folder, const char *name, const char *new_name, GError **error)
{
  g_autofree char *path = get_path (folder, name), *new_path = get_path (folder, new_name);
  int lock = glass_lines_file_lock (folder, error), code = 0;

  if (lock < 0)
    return FALSE;

  if (exists (folder, new_name))
    code = EEXIST;
  else if (g_rename (path, new_path) != 0 && errno != ENOENT)
    code = errno;
  close (lock);

  if (code != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code),
                         code == EEXIST ? _ ("Another sheet has this name") : g_strerror (code));
  return code == 0;
}

gboolean
glass_sheet_file_delete (const char *folder, const char *name, const GString *expected,
                         GError **error)
{
  g_autofree char *path = get_path (folder, name), *partial = g_strconcat (path, ".new", NULL);
  int lock = glass_lines_file_lock (folder, error);

  if (lock < 0)
    return FALSE;

  /* A save that was killed may have left part of the text there. */
  g_unlink (partial);

  gboolean is_done = !exists (folder, name) || !is_unchanged (folder, name, expected) ||
                     glass_lines_file_delete (path, error);
  close (lock);
  return is_done;
}
