#pragma once

#include "glass-answer.h"
#include "glass-effort.h"
#include "glass-error.h"
#include "glass-format.h"
#include "glass-tree.h"

/* Nothing in a request has to outlive glass_client_submit(). */
typedef struct {
  const GlassTree *tree;
  GlassAngle angle;
  GlassFormat format;
  GlassEffort effort;
  GlassTrueValue *const
    *held; /* a GLASS_OP_HELD node's text, "0", "1" and so on, is an index here */
  guint n_held;
  GlassArithmetic arithmetic;
} GlassRequest;

/* Gets an answer or an error in GLASS_ERROR, both borrowed. For a preview, GLASS_ERROR_LIMIT and
 * GLASS_ERROR_UNDECIDED only mean "no preview": a commit tries harder. It may call any function of
 * the client. */
typedef void (*GlassAnswerFunc) (GlassAnswer *answer, const GError *error, gpointer user_data);

/* Has expressions worked out in a process of their own, so that none can freeze or crash the
 * caller. It keeps the deadlines, and replaces a worker that dies or overruns without losing other
 * requests. It runs on the thread-default main context, and never blocks outside
 * glass_client_wait(). */
typedef struct _GlassClient GlassClient;

/* Starts the worker at once, so that it is ready for the first key. */
GlassClient *glass_client_new (void);

/* Ends the worker. Requests still open are cancelled. */
void glass_client_free (GlassClient *self);

/* Returns the request's id, which is never 0. Unless it is cancelled, @callback is called exactly
 * once, from the main loop or from glass_client_wait() and never from here. Answers come in the
 * order of submission, but one for a script comes later if the worker needs more digits of a held
 * value. A preview cancels the previews before it. */
guint glass_client_submit (GlassClient *self, const GlassRequest *request, GlassAnswerFunc callback,
                           gpointer user_data);

/* The request's callback will not be called, and long work on it is stopped. An id that is 0 or no
 * longer open is ignored. */
void glass_client_cancel (GlassClient *self, guint id);

/* Blocks until request @id is no longer open, or for @timeout microseconds (-1 for no limit),
 * calling the callbacks that fall due but running nothing else of the main loop. Returns whether
 * the request is done. An everyday expression takes well under GLASS_CLIENT_KEY_WAIT, so waiting
 * that long puts its answer in the same frame as its key. */
gboolean glass_client_wait (GlassClient *self, guint id, gint64 timeout);

#define GLASS_CLIENT_KEY_WAIT (2 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassClient, glass_client_free)
