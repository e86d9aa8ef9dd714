#pragma once

#include "glass-input-queue.h"
#include "glass-job.h"
#include "glass-preview.h"
#include "glass-tape.h"

/* Carries out the calculator's input, one at a time. Edits go straight to the expression. The
 * controller itself does what needs more than the text: =, the memory, names, settings and undo.
 *
 * Some input starts the job in the worker, as = does. The job must finish, or be cancelled, before
 * the next input is taken. */
typedef struct _GlassController GlassController;

typedef struct {
  void (*notice) (gpointer user_data, const char *text);

  /* = has finished, and @spoken is its outcome in words. */
  void (*committed) (gpointer user_data, const char *spoken);

  void (*job_finished) (gpointer user_data);

  /* A recalled expression has brought its angle unit, "deg" or "rad". */
  void (*angle_switched) (gpointer user_data, const char *angle);
} GlassControllerHooks;

/* All that it is given must outlive the controller. */
GlassController *glass_controller_new (GlassSession *session, GlassExpression *expression,
                                       GlassPreview *preview, GlassTape *tape, GlassJob *job,
                                       const GlassControllerHooks *hooks, gpointer user_data);
void glass_controller_free (GlassController *self);

/* Only pasted text can be refused. If a GLASS_INPUT_PASTE is, the expression has not changed. */
gboolean glass_controller_take (GlassController *self, const GlassInput *input, GError **error);

/* Stops the job and keeps the expression. If @input_follows, that input was typed for after the
 * result, so a digit in it starts a new expression. */
void glass_controller_cancel_job (GlassController *self, gboolean input_follows);

/* For quitting. Blocks until the job has finished, or gives up on it and returns FALSE. Later
 * expressions then fail if they would have used its result. Unless @is_patient, it waits only for a
 * value that is to go into a name or the memory. */
gboolean glass_controller_end_job (GlassController *self, gboolean is_patient);

gboolean glass_controller_has_memory (const GlassController *self);
GlassSnapshot *glass_controller_dup_state (const GlassController *self);
