#pragma once

#include "glass-session.h"

/* The one evaluation that later input has to wait for, such as that of =. It becomes busy once it
 * has run long enough to deserve a spinner, and can then be cancelled by the user. */
typedef struct _GlassJob GlassJob;

/* @session must outlive the job. */
GlassJob *glass_job_new (GlassSession *session, GSourceOnceFunc became_busy, gpointer user_data);
void glass_job_free (GlassJob *self);

/* @request is the session's; 0 starts nothing. Its callback must call glass_job_stop(). */
void glass_job_start (GlassJob *self, guint request);

/* Cancels the request, unless it has been answered. */
void glass_job_stop (GlassJob *self);

gboolean glass_job_is_running (const GlassJob *self);
gboolean glass_job_is_busy (const GlassJob *self);

/* Blocks for at most @timeout microseconds, and returns whether the request has been answered. */
gboolean glass_job_wait (GlassJob *self, gint64 timeout);

/* Waits a moment for a job that has just started, so that an everyday answer shows in the same
 * frame as its key. If the job is still running after that, the time until it is busy begins. */
void glass_job_wait_briefly (GlassJob *self);
