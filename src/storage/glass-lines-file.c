#include "glass-lines-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CHUNK_SIZE 65536

/* Replaces a NUL byte, which would hide the rest of its line. Valid JSON has neither character. */
#define SUBSTITUTE '\x1a'

static gboolean
fail (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Closes @fd and returns @succeeded. If that is FALSE, sets @error from errno. */
static gboolean
finish (int fd, gboolean succeeded, GError **error)
{
  if (!succeeded)
    fail (error);
  if (fd >= 0)
    close (fd);
  return succeeded;
}

static void
make_private (int fd)
{
  struct stat status;

  if (fstat (fd, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
    fchmod (fd, status.st_mode & S_IRWXU);
}

int
glass_lines_file_lock (const char *folder, GError **error)
{
  int fd = g_mkdir_with_parents (folder, 0700) == 0 ? open (folder, O_RDONLY | O_CLOEXEC) : -1;

  if (fd < 0) {
    fail (error);
    return -1;
  }

  /* Where the file system has no locks, saving without one is better than not saving. */
  TEMP_FAILURE_RETRY (flock (fd, LOCK_EX));
  make_private (fd);
  return fd;
}

gboolean
glass_file_snapshot_open (GlassFileSnapshot *self, const char *path, GError **error)
{
  struct stat status;

  *self = (GlassFileSnapshot){ open (path, O_RDONLY | O_CLOEXEC) };
  if (self->fd < 0)
    return errno == ENOENT || fail (error);
  if (fstat (self->fd, &status) != 0)
    return finish (g_steal_fd (&self->fd), FALSE, error);

  /* A pipe has no size. */
  self->size = S_ISREG (status.st_mode) ? (gsize) status.st_size : G_MAXSIZE;
  return TRUE;
}

GString *
glass_file_snapshot_read (GlassFileSnapshot *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gssize n_read = 1;

  while (n_read > 0 && text->len < self->size) {
    char chunk[CHUNK_SIZE];

    n_read =
      TEMP_FAILURE_RETRY (read (self->fd, chunk, MIN (sizeof chunk, self->size - text->len)));
    if (n_read > 0)
      g_string_append_len (text, chunk, n_read);
  }
  return finish (g_steal_fd (&self->fd), n_read >= 0, error) ? g_steal_pointer (&text) : NULL;
}

GString *
glass_lines_file_read (const char *path, gsize limit, GError **error)
{
  GlassFileSnapshot snapshot;

  if (!glass_file_snapshot_open (&snapshot, path, error))
    return NULL;
  snapshot.size = MIN (snapshot.size, limit);
  return glass_file_snapshot_read (&snapshot, error);
}

GPtrArray *
glass_lines_file_list (const char *folder, const char *prefix, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);

  if (dir == NULL)
    return NULL;

  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, prefix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}

gboolean
glass_lines_file_delete (const char *path, GError **error)
{
  return g_unlink (path) == 0 || fail (error);
}

GPtrArray *
glass_lines_file_split (GString *text)
{
  GPtrArray *lines = g_ptr_array_new ();
  char *end = text->str + text->len;
  char *rest = NULL;

  for (char *nul = text->str + strlen (text->str); nul < end; nul += strlen (nul))
    *nul = SUBSTITUTE;

  for (char *line = strtok_r (text->str, "\r\n", &rest); line != NULL;
       line = strtok_r (NULL, "\r\n", &rest)) {
    if (g_str_has_prefix (line, BYTE_ORDER_MARK))
      line += strlen (BYTE_ORDER_MARK);
    if (*g_strstrip (line) != '\0')
      g_ptr_array_add (lines, line);
  }
  return lines;
}

static GString *
join (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_c (g_string_append (text, g_ptr_array_index (lines, i)), '\n');
  return text;
}

static gboolean
write_durably (int fd, const GString *text)
{
  for (gsize done = 0; done < text->len;) {
    gssize n_written = TEMP_FAILURE_RETRY (write (fd, text->str + done, text->len - done));

    if (n_written < 0)
      return FALSE;
    done += n_written;
  }
  return fsync (fd) == 0;
}

gboolean
glass_lines_file_append (const char *path, const GPtrArray *lines, GError **error)
{
  g_autoptr (GString) text = join (lines);
  int fd = open (path, O_RDWR | O_APPEND | O_CLOEXEC);
  off_t size = fd >= 0 ? lseek (fd, 0, SEEK_END) : -1;
  char last = '\n';

  if (size < 0 || (size > 0 && pread (fd, &last, 1, size - 1) < 0))
    return finish (fd, FALSE, error);

  make_private (fd);
  if (last != '\n')
    g_string_prepend_c (text, '\n');
  if (write_durably (fd, text))
    return finish (fd, TRUE, error);

  /* Take back a partly written line, which the next read would report as damage. */
  int reason = errno;
  if (ftruncate (fd, size) == 0)
    errno = reason;
  return finish (fd, FALSE, error);
}

/* If g_file_set_contents() is killed, it leaves a copy under a random name, in which deleted lines
 * would survive. The temporary file here has a fixed name, so the next replacement overwrites it.
 */
gboolean
glass_lines_file_replace_text (const char *path, const GString *text, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *partial = g_strconcat (target, ".new", NULL);
  g_autofree char *folder = g_path_get_dirname (target);
  int fd = open (partial, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);

  if (!finish (fd, fd >= 0 && write_durably (fd, text) && g_rename (partial, target) == 0, error)) {
    g_unlink (partial);
    return FALSE;
  }

  /* Sync the folder, so that the rename survives a power cut. */
  fd = open (folder, O_RDONLY | O_CLOEXEC);
  finish (fd, fd >= 0 && fsync (fd) == 0, NULL);
  return TRUE;
}

gboolean
glass_lines_file_replace (const char *path, const GPtrArray *lines, GError **error)
{
  g_autoptr (GString) text = join (lines);

  return glass_lines_file_replace_text (path, text, error);
}
