#pragma once

#include "glass-pass.h"

/* The terms of a problem, each after its operands. Their memory serves one problem after another.
 */
typedef struct {
  GPtrArray *terms; /* those past n_terms are spare */
  guint n_terms;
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

/* For each term up to @whole, whether a proof about @whole has to look at it. Free the array. */
gboolean *glass_program_find_parts (const GlassProgram *self, const GlassTerm *whole);

/* Works out what is still open on the way to @root. FALSE if @pass stops. */
gboolean glass_program_run (GlassProgram *self, GlassTerm *root, GlassPass *pass);
