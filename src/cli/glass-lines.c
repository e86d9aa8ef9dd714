#include "glass-lines.h"

#include <errno.h>
#include <unistd.h>

#define READ_SIZE 65536

struct _GlassLines {
  int fd;
  gsize limit;
  GString *line;
  gboolean is_taken; /* @line is complete, and has been returned to the caller */
  gboolean after_cr;
  gboolean at_end;
  gsize next;
  gsize length;
  char bytes[READ_SIZE];
};

GlassLines *
glass_lines_new (int fd, gsize limit)
{
  GlassLines *self = g_new0 (GlassLines, 1);

  self->fd = fd;
  self->limit = limit;
  self->line = g_string_new (NULL);
  return self;
}

void
glass_lines_free (GlassLines *self)
{
  g_string_free (self->line, TRUE);
  g_free (self);
}

const GString *
glass_lines_take (GlassLines *self)
{
  if (self->is_taken)
    g_string_truncate (self->line, 0);

  if (self->after_cr && self->next < self->length) {
    self->next += self->bytes[self->next] == '\n';
    self->after_cr = FALSE;
  }

  gsize start = self->next;
  gsize end = start;
  while (end < self->length && self->bytes[end] != '\n' && self->bytes[end] != '\r')
    end++;

  gsize room = self->limit + 1 - self->line->len;
  g_string_append_len (self->line, self->bytes + start, MIN (end - start, room));

  if (end < self->length) {
    self->after_cr = self->bytes[end] == '\r';
    self->next = end + 1;
    self->is_taken = TRUE;
  } else {
    self->next = end;
    self->is_taken = self->at_end && self->line->len > 0;
  }
  return self->is_taken ? self->line : NULL;
}

static gboolean
poll_input (const GlassLines *self, int timeout)
{
  return g_poll (&(GPollFD){ self->fd, G_IO_IN }, 1, timeout) > 0;
}

gboolean
glass_lines_is_ready (const GlassLines *self)
{
  return self->at_end || poll_input (self, 0);
}

gboolean
glass_lines_read (GlassLines *self, GError **error)
{
  gssize count;

  if (self->at_end)
    return FALSE;

  while ((count = read (self->fd, self->bytes, sizeof self->bytes)) < 0) {
    if (errno == EAGAIN) {
      poll_input (self, -1);
    } else if (errno != EINTR) {
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno),
                           g_strerror (errno));
      return FALSE;
    }
  }

  self->next = 0;
  self->length = count;
  self->at_end = count == 0;
  return TRUE;
}
