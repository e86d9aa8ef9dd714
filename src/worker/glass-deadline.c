#include "glass-deadline.h"

#define MIN_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

void
glass_deadline_start (GlassDeadline *self, gint64 limit)
{
  *self = (GlassDeadline){ g_get_monotonic_time () + limit, G_MAXINT64, G_MAXINT64 };
}

void
glass_deadline_limit_worker (GlassDeadline *self, const GlassProcess *process, gint64 limit)
{
  self->worker_end = glass_process_get_time (process) + limit;
  self->next_look = g_get_monotonic_time () + limit;
}

gboolean
glass_deadline_has_passed (GlassDeadline *self, const GlassProcess *process)
{
  gint64 now = g_get_monotonic_time ();

  if (now < glass_deadline_get_next (self))
    return FALSE;
  if (now >= self->end)
    return TRUE;

  gint64 left = self->worker_end - glass_process_get_time (process);
  self->next_look = now + MAX (left, MIN_INTERVAL);
  return left <= 0;
}
