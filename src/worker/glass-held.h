#pragma once

#include <glib.h>

/* A result to carry on from: ans, the memory, a row of history. It stands for the true value, not
 * for the digits that were shown, and no later change of angle unit or of worker affects it.
 * Immutable and reference-counted. */
typedef struct _GlassHeld GlassHeld;

GlassHeld *glass_held_ref (GlassHeld *self);
void glass_held_unref (GlassHeld *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassHeld, glass_held_unref)
