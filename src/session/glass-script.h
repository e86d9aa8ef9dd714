#pragma once

#include "glass-answer-json.h"
#include "glass-session.h"

/* Evaluates a series of lines in a session, and reports what came of each, in order. A line may
 * define a name, and its result becomes ans.
 *
 * For speed, many lines are sent to the worker before the first is answered. So a line may be
 * reported as late as glass_script_finish(). */
typedef struct _GlassScript GlassScript;

typedef struct {
  /* Line @number, counted from 1, has @outcome. If it defined a function, @function is the
   * definition as it was understood. A skipped line has no answer, no error and no function. */
  void (*report) (guint64 number, const GlassOutcome *outcome, const char *function,
                  gpointer user_data);

  /* A slow line holds up the next report, so this is the time to flush any output. */
  void (*stalled) (gpointer user_data);
} GlassScriptHooks;

/* Of a line that is too long to parse, an outcome has only this many bytes. */
#define GLASS_SCRIPT_EXCERPT_LENGTH 100

/* @session and @hooks must outlive the script. */
GlassScript *glass_script_new (GlassSession *session, const GlassScriptHooks *hooks,
                               gpointer user_data);

/* Lines that have not been reported are dropped. */
void glass_script_free (GlassScript *self);

/* @text may be any bytes. This may block, to keep the number of waiting lines bounded. */
void glass_script_add_line (GlassScript *self, const char *text, gsize length);

/* Counts and reports a line without evaluating it. */
void glass_script_skip_line (GlassScript *self);

/* Blocks until every line so far has been reported. More lines can be added afterwards. */
void glass_script_finish (GlassScript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassScript, glass_script_free)
