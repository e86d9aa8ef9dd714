#pragma once

#include "glass-pass.h"

/* The terms of a problem, each after its operands. Their memory serves one problem after another.
 */
typedef struct {
  GPtrArray *terms; /* those past n_terms are spare */
  guint n_terms;
  guint n_probed;
  double probe_budget; /* in bits */
} GlassProgram;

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

/* Works out the terms up to @term roughly, before any pass, and returns @term if that makes it a
 * fraction. For where the terms to add depend on a value, as the unit of a power does. */
const fmpq *glass_program_probe (GlassProgram *self, GlassTerm *term);

/* For each term up to @whole, whether a proof about @whole has to look at it. Free the array. */
gboolean *glass_program_find_parts (const GlassProgram *self, const GlassTerm *whole);

/* Works out what is still open on the way to @root. FALSE if @pass stops. */
gboolean glass_program_run (GlassProgram *self, GlassTerm *root, GlassPass *pass);
