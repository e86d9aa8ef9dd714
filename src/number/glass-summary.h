#pragma once

#include "glass-effort.h"
#include "glass-term.h"

/* A result as ASCII text: the exact value if that is short, or else a ball and its history.
 * This text is saved, so what docs/saved-values.md says of it has to stay true. */

typedef struct {
  slong precision; /* worth working at, so as not to waste the ball */
  slong n_terms;   /* in all the sums that led to it */
  slong n_redone;  /* how many there were when they were last all done again */
} GlassHistory;

/* Returns whether the summary is the exact value. */
gboolean glass_summary_write (GString *summary, const GlassTerm *term, const GlassHistory *history);

/* Sets the value of @term, and @history if it is a ball. FALSE if @summary is not one. */
gboolean glass_summary_read (const char *summary, GlassTerm *term, GlassHistory *history);
