#include "config.h"

#include "glass-client.h"
#include "glass-deadline.h"
#include "glass-decode.h"

#include <glib/gi18n-lib.h>

#define MS G_TIME_SPAN_MILLISECOND

#define TIME_LIMIT (10000 * MS)
#define PREVIEW_LIMIT (50 * MS)
#define PROOF_LIMIT (1000 * MS)
#define PREVIEW_PROOF_LIMIT (25 * MS)
#define CANCELLED_LIMIT (10 * MS) /* about what a new worker costs */

/* The replies to a batch come together, so silence does not tell which request is slow. After this
 * long they are all sent again, to be answered one by one. */
#define BATCH_LIMIT (300 * MS)

/* Batched requests go out once there are so many bytes of them, or when the caller waits. */
#define BATCH_SIZE 16384

typedef struct {
  GList link;
  guint id;
  GlassDerivation *derivation;
  GlassWireRequest request;
  GlassAnswerFunc callback; /* NULL once cancelled */
  gpointer user_data;
  gboolean may_batch;
  gboolean is_sent;
  gboolean has_crashed;
} Job;

struct _GlassClient {
  GSource source;
  GPollFD poll;
  GlassProcess *process; /* NULL until it is next needed */
  gboolean is_ready;
  GQueue jobs; /* the worker is at the first */
  guint last_id;
  guint preview_id;

  /* Of the first job. */
  GlassDeadline deadline;
  GlassDeadline deadline_outside_proof;
  gboolean is_proving;
  guint n_proved;
};

static Job *
get_job (GList *link)
{
  return link != NULL ? link->data : NULL;
}

/* Such jobs follow one another without waiting for replies. */
static gboolean
is_from_script (const Job *job)
{
  return glass_effort_is_script (job->request.effort);
}

static void
remove_job (GlassClient *self, Job *job)
{
  g_queue_unlink (&self->jobs, &job->link);
  glass_derivation_free (job->derivation);
  g_free (job);
}

static Job *
find_open_job (GlassClient *self, guint id)
{
  for (GList *link = self->jobs.head; link != NULL; link = link->next) {
    Job *job = link->data;

    if (job->id == id)
      return job->callback != NULL ? job : NULL;
  }
  return NULL;
}

static void
start_turn (GlassClient *self, const Job *job)
{
  self->is_proving = FALSE;
  self->n_proved = 0;
  glass_deadline_start (&self->deadline, job->request.is_batched ? BATCH_LIMIT : TIME_LIMIT);

  if (self->is_ready && job->callback == NULL)
    glass_deadline_limit_worker (&self->deadline, self->process, CANCELLED_LIMIT);
  else if (self->is_ready && job->request.effort == GLASS_EFFORT_PREVIEW)
    glass_deadline_limit_worker (&self->deadline, self->process, PREVIEW_LIMIT);
}

static void
send_job (GlassClient *self, Job *job)
{
  GString *outbox = self->process->outbox;
  gsize start = glass_wire_begin (outbox, GLASS_WIRE_REQUEST);

  job->is_sent = TRUE;
  job->request.is_batched = job->may_batch && job->link.prev != NULL;
  glass_wire_put (outbox, &job->request, sizeof job->request);

  guint n_steps = glass_derivation_write (job->derivation, job->request.has_history, outbox);
  ((GlassWireRequest *) (gpointer) (outbox->str + start))->n_steps = n_steps;
  glass_wire_end (outbox, start);

  if (job->link.prev == NULL)
    start_turn (self, job);
  if (!job->request.is_batched || glass_process_count_unsent (self->process) >= BATCH_SIZE)
    glass_process_send (self->process);
}

/* Sends @job and those after it, as far as they need not wait for a reply. */
static void
send_from (GlassClient *self, Job *job)
{
  for (; self->process != NULL && job != NULL && !job->is_sent; job = get_job (job->link.next)) {
    const Job *before = get_job (job->link.prev);

    if (before != NULL && !(before->is_sent && is_from_script (before) && is_from_script (job)))
      return;
    send_job (self, job);
  }
}

static gboolean
start_worker (GlassClient *self, GError **error)
{
  self->process = glass_process_start (error);
  if (self->process == NULL)
    return FALSE;

  self->poll = (GPollFD){ self->process->fd, G_IO_IN };
  g_source_add_poll (&self->source, &self->poll);
  send_from (self, get_job (self->jobs.head));
  return TRUE;
}

static void
stop_worker (GlassClient *self)
{
  if (self->process != NULL)
    g_source_remove_poll (&self->source, &self->poll);
  g_clear_pointer (&self->process, glass_process_end);
  self->is_ready = FALSE;
  self->is_proving = FALSE;

  for (Job *job = get_job (self->jobs.head), *next; job != NULL; job = next) {
    next = get_job (job->link.next);
    job->is_sent = FALSE;
    if (job->callback == NULL)
      remove_job (self, job);
  }
}

/* Ends the first job. Its callback comes last, as that may do anything to the client. */
static void
finish_job (GlassClient *self, GlassAnswer *answer, const GError *error)
{
  Job *job = get_job (self->jobs.head);
  GlassAnswerFunc callback = job->callback;
  gpointer user_data = job->user_data;

  remove_job (self, job);
  job = get_job (self->jobs.head);
  if (job != NULL && job->is_sent)
    start_turn (self, job);
  send_from (self, job);

  if (callback != NULL)
    callback (answer, error, user_data);
}

static void
fail_job (GlassClient *self, const char *message)
{
  g_autoptr (GError) error = NULL;

  glass_set_error (&error, GLASS_ERROR_LIMIT, 0, "%s", message);
  finish_job (self, NULL, error);
}

/* Prepares the first job for another try after its worker was lost, if it deserves one. */
static gboolean
prepare_retry (GlassClient *self, Job *job, gboolean overran)
{
  if (self->is_proving) {
    job->request.max_proofs = self->n_proved;
    return TRUE;
  }
  if (job->request.is_batched) {
    for (GList *link = self->jobs.head; link != NULL; link = link->next)
      get_job (link)->may_batch = FALSE;
    return TRUE;
  }
  if (overran || job->has_crashed)
    return FALSE;

  job->has_crashed = TRUE;
  return TRUE;
}

static void
replace_worker (GlassClient *self, gboolean overran)
{
  Job *job = get_job (self->jobs.head);
  gboolean fails = job != NULL && job->callback != NULL && !prepare_retry (self, job, overran);
  gboolean was_ready = self->is_ready;

  stop_worker (self);
  if (fails)
    fail_job (self, overran     ? _ ("This took too long")
                    : was_ready ? _ ("This needs too much memory, or was stopped")
                                : _ ("The program that works out sums does not start"));

  /* One that cannot start is not tried again until there is work for it. */
  if (was_ready && self->process == NULL && !g_source_is_destroyed (&self->source))
    start_worker (self, NULL);
}

static void
follow_proof (GlassClient *self, Job *job, gboolean is_proving)
{
  gboolean is_preview = job->request.effort == GLASS_EFFORT_PREVIEW;

  if (job->callback == NULL)
    return;

  self->is_proving = is_proving;
  if (is_proving) {
    /* A proof takes its job out of the batch. */
    if (job->request.is_batched)
      glass_deadline_start (&self->deadline, TIME_LIMIT);
    job->request.is_batched = FALSE;
    self->deadline_outside_proof = self->deadline;
    glass_deadline_limit_worker (&self->deadline, self->process,
                                 is_preview ? PREVIEW_PROOF_LIMIT : PROOF_LIMIT);
  } else {
    self->deadline = self->deadline_outside_proof;
    self->n_proved++;
  }
}

/* Sends the first job again with the steps behind its held values. The worker has gone on to the
 * jobs that were sent after it, so it takes its place behind those. */
static void
send_with_history (GlassClient *self, Job *job)
{
  GList *last_sent = self->jobs.tail;

  while (!get_job (last_sent)->is_sent)
    last_sent = last_sent->prev;
  if (last_sent != &job->link) {
    g_queue_unlink (&self->jobs, &job->link);
    g_queue_insert_after_link (&self->jobs, last_sent, &job->link);
    start_turn (self, get_job (self->jobs.head));
  }
  job->request.has_history = TRUE;
  send_job (self, job);
}

static void
take_message (GlassClient *self, const GlassWireFrame *frame)
{
  Job *job = get_job (self->jobs.head);
  g_autoptr (GlassAnswer) answer = NULL;
  g_autoptr (GError) error = NULL;

  switch (frame->kind) {
  case GLASS_WIRE_READY:
    self->is_ready = TRUE;
    if (job != NULL)
      start_turn (self, job);
    break;

  case GLASS_WIRE_PROVING:
  case GLASS_WIRE_PROVED:
    follow_proof (self, job, frame->kind == GLASS_WIRE_PROVING);
    break;

  case GLASS_WIRE_NEEDS_STEPS:
    if (job->callback != NULL)
      send_with_history (self, job);
    else
      finish_job (self, NULL, NULL);
    break;

  case GLASS_WIRE_ANSWER:
    answer = glass_decode_answer (frame, &job->derivation);
    finish_job (self, answer, NULL);
    break;

  case GLASS_WIRE_ERROR:
    error = glass_decode_error (frame);
    finish_job (self, NULL, error);
    break;

  case GLASS_WIRE_REQUEST:
    g_assert_not_reached ();
  }
}

static gboolean
has_message (const GlassClient *self)
{
  return self->process != NULL && glass_inbox_peek (&self->process->inbox) != NULL;
}

/* Does whatever is due, without waiting. */
static void
advance (GlassClient *self)
{
  g_autoptr (GError) error = NULL;

  if (self->process == NULL) {
    if (self->jobs.length > 0 && !start_worker (self, &error))
      fail_job (self, error->message);
    return;
  }

  gboolean is_alive = glass_process_receive (self->process);
  if (has_message (self)) {
    while (has_message (self))
      take_message (self, glass_inbox_take (&self->process->inbox));
  } else if (!is_alive) {
    replace_worker (self, FALSE);
  } else if (self->jobs.length > 0 && glass_deadline_has_passed (&self->deadline, self->process)) {
    replace_worker (self, TRUE);
  }
}

static gint64
get_due_time (const GlassClient *self)
{
  if (self->jobs.length == 0)
    return G_MAXINT64;
  if (self->process == NULL || has_message (self))
    return 0;
  return glass_deadline_get_next (&self->deadline);
}

/* Gets ready to poll, and returns the milliseconds to do that for, at most until @end. */
static int
prepare_poll (GlassClient *self, gint64 end)
{
  gint64 due = MIN (get_due_time (self), end);

  if (self->process != NULL) {
    glass_process_send (self->process);
    self->poll.events = G_IO_IN | (glass_process_count_unsent (self->process) > 0 ? G_IO_OUT : 0);
  }
  if (due == G_MAXINT64)
    return -1;

  gint64 left = due - g_get_monotonic_time ();
  return left > 0 ? (left + MS - 1) / MS : 0;
}

static gboolean
source_prepare (GSource *source, int *timeout)
{
  *timeout = prepare_poll ((GlassClient *) source, G_MAXINT64);
  return *timeout == 0;
}

static gboolean
source_check (GSource *source)
{
  GlassClient *self = (GlassClient *) source;

  return (self->process != NULL && self->poll.revents != 0) ||
         get_due_time (self) <= g_source_get_time (source);
}

static gboolean
source_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  advance ((GlassClient *) source);
  return G_SOURCE_CONTINUE;
}

GlassClient *
glass_client_new (void)
{
  static GSourceFuncs functions = { source_prepare, source_check, source_dispatch };
  GlassClient *self = (GlassClient *) g_source_new (&functions, sizeof (GlassClient));

  start_worker (self, NULL);
  g_source_set_static_name (&self->source, "GlassClient");
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
glass_client_free (GlassClient *self)
{
  while (self->jobs.length > 0)
    remove_job (self, get_job (self->jobs.head));
  stop_worker (self);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

guint
glass_client_submit (GlassClient *self, const GlassRequest *request, GlassAnswerFunc callback,
                     gpointer user_data)
{
  g_return_val_if_fail (request->tree->nodes->len > 0 && callback != NULL, 0);

  Job *job = g_new (Job, 1);

  self->last_id = self->last_id % G_MAXUINT + 1;
  *job = (Job){
    .link = { job },
    .id = self->last_id,
    .derivation = glass_derivation_new (request->tree, request->angle, request->arithmetic,
                                        request->held, request->n_held),
    .request = { request->format, request->effort, .max_proofs = G_MAXUINT32 },
    .callback = callback,
    .user_data = user_data,
    .may_batch = glass_effort_is_script (request->effort),
  };

  if (request->effort == GLASS_EFFORT_PREVIEW) {
    glass_client_cancel (self, self->preview_id);
    self->preview_id = job->id;
  }

  g_queue_push_tail_link (&self->jobs, &job->link);
  send_from (self, job);
  return job->id;
}

void
glass_client_cancel (GlassClient *self, guint id)
{
  Job *job = find_open_job (self, id);

  if (job == NULL)
    return;

  job->callback = NULL;
  if (!job->is_sent)
    remove_job (self, job);
  else if (job->link.prev == NULL)
    start_turn (self, job);
}

gboolean
glass_client_wait (GlassClient *self, guint id, gint64 timeout)
{
  /* A callback may free the client. */
  G_GNUC_UNUSED g_autoptr (GSource) kept_alive = g_source_ref (&self->source);
  gint64 end = timeout < 0 ? G_MAXINT64 : g_get_monotonic_time () + timeout;

  while (find_open_job (self, id) != NULL) {
    int milliseconds = prepare_poll (self, end);

    if (self->process != NULL && milliseconds != 0) {
      glass_wire_spin (self->process->fd);
      g_poll (&self->poll, 1, milliseconds);
    }
    advance (self);
    if (g_get_monotonic_time () >= end)
      break;
  }
  return find_open_job (self, id) == NULL;
}
