#pragma once

#include "glass-snapshot.h"

/* Beyond either limit the oldest steps are forgotten, but the latest step never is. */
#define GLASS_UNDO_MAX_STEPS 1000
#define GLASS_UNDO_MAX_SIZE ((gsize) 16 << 20)

/* The states before and after the present one, for undo and redo. */
typedef struct _GlassUndo GlassUndo;

GlassUndo *glass_undo_new (void);
void glass_undo_free (GlassUndo *self);

/* Takes over @state as the present state. That adds an undo step, unless only the cursor has moved.
 */
void glass_undo_record (GlassUndo *self, GlassSnapshot *state);

/* Replaces the present state without adding a step. The text must not have changed. */
void glass_undo_amend (GlassUndo *self, GlassSnapshot *state);

/* Undoes one step, or redoes one if @forward. Returns the state there, or NULL if there is no step.
 */
const GlassSnapshot *glass_undo_travel (GlassUndo *self, gboolean forward);
