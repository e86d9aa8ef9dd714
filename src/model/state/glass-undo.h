#pragma once

#include "glass-snapshot.h"

/* The oldest steps are forgotten past either of these; the latest never is. */
#define GLASS_UNDO_MAX_STEPS 1000
#define GLASS_UNDO_MAX_SIZE ((gsize) 16 << 20)

/* The states before and after the present one. Of each text it keeps only what differs from the
 * next. */
typedef struct _GlassUndo GlassUndo;

GlassUndo *glass_undo_new (void);
void glass_undo_free (GlassUndo *self);

/* Takes over @state as the present one. That is a step, unless only the cursor has moved. */
void glass_undo_record (GlassUndo *self, GlassSnapshot *state);

/* The same, but never a step. The text must not have changed. */
void glass_undo_amend (GlassUndo *self, GlassSnapshot *state);

/* Takes a step and returns the state there, or NULL if there is none. */
const GlassSnapshot *glass_undo_travel (GlassUndo *self, gboolean forward);
