#include "glass-wire.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <string.h>
#include <sys/socket.h>

#define ALIGNMENT 8
#define READ_SIZE 65536
#define SPIN_TIME 50 /* microseconds */

static gsize
pad (gsize size)
{
  return (size + ALIGNMENT - 1) & ~(gsize) (ALIGNMENT - 1);
}

gsize
glass_wire_begin (GString *buffer, GlassWireKind kind)
{
  glass_wire_put (buffer, &(GlassWireFrame){ kind }, sizeof (GlassWireFrame));
  return buffer->len;
}

void
glass_wire_end (GString *buffer, gsize start)
{
  GlassWireFrame *frame = (gpointer) (buffer->str + start - sizeof (GlassWireFrame));

  frame->size = buffer->len - start;
}

void
glass_wire_put (GString *buffer, gconstpointer part, gsize size)
{
  gsize start = buffer->len;

  if (size == 0)
    return;

  /* Most parts fit, and a call for each would cost more than copying it. */
  if (start + pad (size) < buffer->allocated_len)
    buffer->str[buffer->len = start + pad (size)] = '\0';
  else
    g_string_set_size (buffer, start + pad (size));
  memset (buffer->str + buffer->len - ALIGNMENT, 0, ALIGNMENT);
  memcpy (buffer->str + start, part, size);
}

void
glass_wire_put_text (GString *buffer, const char *text)
{
  glass_wire_put (buffer, text, strlen (text) + 1);
}

gconstpointer
glass_wire_take (const char **cursor, gsize size)
{
  const char *part = *cursor;

  *cursor += pad (size);
  return part;
}

const char *
glass_wire_take_text (const char **cursor)
{
  return glass_wire_take (cursor, strlen (*cursor) + 1);
}

void
glass_wire_spin (int fd)
{
  struct pollfd input = { fd, POLLIN };
  gint64 end = g_get_monotonic_time () + SPIN_TIME;

  while (poll (&input, 1, 0) == 0 && g_get_monotonic_time () < end)
    sched_yield ();
}

gssize
glass_inbox_fill (GlassInbox *self, int fd, int flags)
{
  gssize count;

  g_string_erase (self->bytes, 0, self->used);
  self->used = 0;

  gsize kept = self->bytes->len;
  g_string_set_size (self->bytes, kept + READ_SIZE);
  do
    count = recv (fd, self->bytes->str + kept, READ_SIZE, flags);
  while (count < 0 && errno == EINTR);

  g_string_truncate (self->bytes, kept + MAX (count, 0));
  return count;
}

const GlassWireFrame *
glass_inbox_peek (const GlassInbox *self)
{
  const GlassWireFrame *frame = (gconstpointer) (self->bytes->str + self->used);
  gsize left = self->bytes->len - self->used;

  return left >= sizeof *frame && left - sizeof *frame >= frame->size ? frame : NULL;
}

const GlassWireFrame *
glass_inbox_take (GlassInbox *self)
{
  const GlassWireFrame *frame = glass_inbox_peek (self);

  if (frame != NULL)
    self->used += sizeof *frame + frame->size;
  return frame;
}
