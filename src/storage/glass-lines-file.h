#pragma once

#include <glib.h>

/* Text files that only the user can read, written so that a crash or a full disk spoils no line
 * that is already there. Errors are in G_FILE_ERROR, and their message is only the system's reason.
 */

/* Makes @folder private, and waits until no other process has it locked. Close the returned file
 * descriptor to unlock it. −1 on failure. */
int glass_lines_file_lock (const char *folder, GError **error);

/* At most the first @limit bytes of the file. A file that does not exist reads as empty. */
GString *glass_lines_file_read (const char *path, gsize limit, GError **error);

/* A file as it is now, to be read later without the lock. Lines that are appended meanwhile lie
 * past
 * @size, and a replacement is another file. */
typedef struct {
  int fd; /* −1 if there is no file */
  gsize size;
} GlassFileSnapshot;

gboolean glass_file_snapshot_open (GlassFileSnapshot *self, const char *path, GError **error);

/* Also closes @self. */
GString *glass_file_snapshot_read (GlassFileSnapshot *self, GError **error);

/* The paths of the files in @folder whose names begin with @prefix. */
GPtrArray *glass_lines_file_list (const char *folder, const char *prefix, GError **error);

gboolean glass_lines_file_delete (const char *path, GError **error);

/* Cuts @text up in place, and returns its lines, trimmed and without the blank ones. */
GPtrArray *glass_lines_file_split (GString *text);

/* Both end each of @lines, an array of strings, with a newline, and wait for the disk. */
gboolean glass_lines_file_append (const char *path, const GPtrArray *lines, GError **error);
gboolean glass_lines_file_replace (const char *path, const GPtrArray *lines, GError **error);

/* Like glass_lines_file_replace(), for any bytes. */
gboolean glass_lines_file_replace_text (const char *path, const GString *text, GError **error);
