#pragma once

#include "glass-problem.h"

/* Turns expressions into certain digits: exactly where it can, else with balls at rising precision,
 * and with a proof where no ball can decide. It keeps no deadline and can run out of memory, so it
 * is meant for a process that can be killed. */
typedef struct _GlassEngine GlassEngine;

/* Called before and after each proof, which is the part most likely to stall. */
typedef void (*GlassProofFunc) (gboolean proving, gpointer user_data);

GlassEngine *glass_engine_new (GlassProofFunc on_proof, gpointer user_data);
void glass_engine_free (GlassEngine *self);

/* The solution lasts until the next call. NULL with no error means that an encoding was not enough:
 * ask again, with the steps that led to each inexact encoding in its place. */
const GlassSolution *glass_engine_solve (GlassEngine *self, const GlassProblem *problem,
                                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassEngine, glass_engine_free)
