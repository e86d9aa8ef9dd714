#include "glass-job.h"

#define BUSY_AFTER_MS 200

struct _GlassJob {
  GlassSession *session;
  GSourceOnceFunc became_busy;
  gpointer user_data;

  guint request;
  guint busy_source;
  gboolean is_busy;
};

GlassJob *
glass_job_new (GlassSession *session, GSourceOnceFunc became_busy, gpointer user_data)
{
  return g_memdup2 (&(GlassJob){ session, became_busy, user_data }, sizeof (GlassJob));
}

void
glass_job_free (GlassJob *self)
{
  glass_job_stop (self);
  g_free (self);
}

void
glass_job_start (GlassJob *self, guint request)
{
  self->request = request;
}

void
glass_job_stop (GlassJob *self)
{
  glass_session_cancel (self->session, self->request);
  self->request = 0;
  g_clear_handle_id (&self->busy_source, g_source_remove);
  self->is_busy = FALSE;
}

gboolean
glass_job_is_running (const GlassJob *self)
{
  return self->request != 0;
}

gboolean
glass_job_is_busy (const GlassJob *self)
{
  return self->is_busy;
}

gboolean
glass_job_wait (GlassJob *self, gint64 timeout)
{
  return glass_session_wait (self->session, self->request, timeout);
}

static void
become_busy_cb (gpointer user_data)
{
  GlassJob *self = user_data;

  self->busy_source = 0;
  self->is_busy = TRUE;
  self->became_busy (self->user_data);
}

void
glass_job_wait_briefly (GlassJob *self)
{
  if (self->is_busy || self->busy_source != 0)
    return;

  glass_job_wait (self, GLASS_CLIENT_KEY_WAIT);
  if (glass_job_is_running (self))
    self->busy_source = g_timeout_add_once (BUSY_AFTER_MS, become_busy_cb, self);
}
