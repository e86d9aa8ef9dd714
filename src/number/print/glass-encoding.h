#pragma once

#include "glass-effort.h"
#include "glass-program.h"
#include "glass-value.h"

/* A value as a short text, which the client keeps and sends back as an earlier result: the exact
 * number or else a ball, then its unit, rates and kind, as in "9/50;percentage". This text is
 * saved, so docs/saved-values.md has to stay true of it. */

/* What the engine needs to decide when a ball is worth computing again from its expressions. */
typedef struct {
  slong precision; /* in bits: evaluating with fewer would waste the ball's accuracy */
  slong n_terms;   /* in all the expressions that led to the ball */
  slong n_redone;  /* what n_terms was when those were last evaluated from the start */
} GlassBallHistory;

/* Call it for the real part, then for any imaginary one. Returns whether the part is exact. */
gboolean glass_encoding_write_part (GString *encoding, const GlassTerm *term, slong precision);

/* Appends the unit, rates and kind of @value, and @history unless both parts are exact. */
void glass_encoding_write_end (GString *encoding, const GlassValue *value, gboolean is_estimate,
                               const GlassBallHistory *history);

/* Adds the terms of @value to @program, and sets @history if one is a ball. FALSE if @encoding is
 * malformed. */
gboolean glass_encoding_read (const char *encoding, GlassProgram *program, GlassValue *value,
                              GlassBallHistory *history);
