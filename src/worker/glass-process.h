#pragma once

#include "glass-wire.h"

/* One running worker and the socket to it. Nothing here waits for it to work. */
typedef struct {
  GPid pid;
  int fd;
  GlassInbox inbox;
  GString *outbox;
  gsize n_sent; /* bytes of the outbox */
} GlassProcess;

/* The path of a program in libexec, which is built in @folder of src. */
char *glass_process_find_program (const char *name, const char *folder);

GlassProcess *glass_process_start (GError **error);

/* Kills and reaps the worker. */
void glass_process_end (GlassProcess *self);

static inline gsize
glass_process_count_unsent (const GlassProcess *self)
{
  return self->outbox->len - self->n_sent;
}

/* Sends what the socket takes of the outbox. */
void glass_process_send (GlassProcess *self);

/* Reads what has come into the inbox. FALSE if the worker is gone. */
gboolean glass_process_receive (GlassProcess *self);

/* The processor time that the worker has used, in microseconds. */
gint64 glass_process_get_time (const GlassProcess *self);
