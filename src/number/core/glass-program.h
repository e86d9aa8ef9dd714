#pragma once

#include "glass-pass.h"

/* The terms of a problem, each after its operands. Their memory is reused for the next problem. */
struct _GlassProgram {
  GPtrArray *terms; /* those past n_terms are spare */
  guint n_terms;
  guint n_probed;
  double probe_budget; /* in bits */
  GPtrArray *routines; /* those that its terms evaluate */

  /* As in a GlassPass, for the proofs that compiling needs. */
  gboolean (*settle) (GlassPass *pass, gpointer data);
  gpointer settle_data;

  /* Set while compiling or by a rule, and passed on with the result. */
  gboolean has_estimate; /* some ball is only likely to hold its value */
  GBytes *plot;          /* the samples of a graph, or NULL */
};

void glass_program_init (GlassProgram *self);
void glass_program_clear (GlassProgram *self);

/* Forgets all terms. */
void glass_program_reset (GlassProgram *self);

/* With no @rule, the caller gives the term its value. */
GlassTerm *glass_program_add (GlassProgram *self, const GlassRule *rule, GlassTerm *a,
                              GlassTerm *b);

static inline GlassTerm *
glass_program_get_term (const GlassProgram *self, guint index)
{
  return g_ptr_array_index (self->terms, index);
}

/* Evaluates the terms up to @term at a low precision, while compiling, and returns its value if
 * that turns out to be a fraction. The compiler needs this to find the unit of (2 m)^(1 + 1). */
const fmpq *glass_program_probe (GlassProgram *self, GlassTerm *term);

/* For each term up to @whole, whether a proof about @whole has to look at it. Free the array. */
gboolean *glass_program_find_parts (const GlassProgram *self, const GlassTerm *whole);

/* Works out @root and the terms that it needs, unless they are exact already. FALSE if @pass stops.
 */
gboolean glass_program_run (GlassProgram *self, GlassTerm *root, GlassPass *pass);

/* Starts a @pass that can run at any time, even while terms are still being added. */
void glass_program_begin_trial (GlassProgram *self, GlassPass *pass, slong precision);
