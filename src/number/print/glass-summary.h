#pragma once

#include "glass-effort.h"
#include "glass-program.h"
#include "glass-value.h"

/* A result as ASCII text: the exact value if that is short, or else a ball and its history.
 * This text is saved, so what docs/saved-values.md says of it has to stay true. */

typedef struct {
  slong precision; /* worth working at, so as not to waste the ball */
  slong n_terms;   /* in all the sums that led to it */
  slong n_redone;  /* how many there were when they were last all done again */
} GlassHistory;

/* Appends the real part, or else the imaginary one after it. Returns whether that is exact. */
gboolean glass_summary_write_part (GString *summary, const GlassTerm *term, slong precision);

/* Appends what follows the parts. @history is NULL if they are exact. */
void glass_summary_write_end (GString *summary, const GlassValue *value,
                              const GlassHistory *history);

/* Adds the terms of @value to @program, and sets @history if one is a ball. FALSE if @summary is
 * not one. */
gboolean glass_summary_read (const char *summary, GlassProgram *program, GlassValue *value,
                             GlassHistory *history);
