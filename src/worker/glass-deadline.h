#pragma once

#include "glass-process.h"

/* How long the request that the worker is at may still take. The whole has a limit by the clock on
 * the wall. Shorter limits go by the worker's own clock, so that a busy machine loses nothing. */
typedef struct {
  gint64 end;
  gint64 worker_end; /* G_MAXINT64 for none */
  gint64 next_look;  /* when the worker's clock could first reach it */
} GlassDeadline;

void glass_deadline_start (GlassDeadline *self, gint64 limit);
void glass_deadline_limit_worker (GlassDeadline *self, const GlassProcess *process, gint64 limit);

/* When to ask next whether it has passed. */
static inline gint64
glass_deadline_get_next (const GlassDeadline *self)
{
  return MIN (self->end, self->next_look);
}

gboolean glass_deadline_has_passed (GlassDeadline *self, const GlassProcess *process);
