#pragma once

#include "glass-preview.h"
#include "glass-tape.h"

/* Turns the expression and its preview into what the user sees and copies. It changes neither. */
typedef struct _GlassView GlassView;

/* All that it is given must outlive the view. */
GlassView *glass_view_new (const GlassSession *session, GlassExpression *expression,
                           const GlassPreview *preview, const GlassTape *tape);
void glass_view_free (GlassView *self);

/* Makes a new readout, with these three members, and returns whether it differs from the last. */
gboolean glass_view_update (GlassView *self, gboolean busy, gboolean second, gboolean has_memory);

/* The number and its other form change places in the next readouts, until the value changes. */
void glass_view_swap_forms (GlassView *self);

const GlassReadout *glass_view_get_readout (const GlassView *self);

/* The readout shows only part of a long expression. This maps a byte index into that part to one
 * into the whole written line. */
gsize glass_view_find_in_line (const GlassView *self, gsize index);

/* Text for the clipboard, or NULL if there is no selection, or no value. */
char *glass_view_dup_selection (const GlassView *self);
char *glass_view_dup_value (const GlassView *self);
