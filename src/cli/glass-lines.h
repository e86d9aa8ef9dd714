#pragma once

#include <glib.h>

/* Splits a stream into lines that end in LF, CRLF or CR, as soon as each is complete. */
typedef struct _GlassLines GlassLines;

/* Of a line longer than @limit bytes, only the first @limit + 1 are kept. */
GlassLines *glass_lines_new (int fd, gsize limit);
void glass_lines_free (GlassLines *self);

/* The next line of what has been read, without its end, valid until the next call; or NULL. */
const GString *glass_lines_take (GlassLines *self);

/* Whether glass_lines_read() would return at once. */
gboolean glass_lines_is_ready (const GlassLines *self);

/* Reads more, once every line is taken. FALSE when there will be no more lines, or on an error. */
gboolean glass_lines_read (GlassLines *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassLines, glass_lines_free)
