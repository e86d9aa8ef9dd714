#pragma once

#include "glass-tokens.h"

/* A cell of pasted text that has something in it. */
typedef struct {
  GlassSpan text; /* without the spaces round it */
  guint line;     /* from 1 */
  guint column;
} GlassCell;

/* Cuts @text at its line ends and tabs, into an array of GlassCell. */
GArray *glass_cells_split (GlassSpan text);

/* Whether @text could name a column without hiding an amount or standing for a missing one. */
gboolean glass_cell_is_label (GlassSpan text);

/* The first of @cells that makes them more than one row and more than one column, or NULL. */
const GlassCell *glass_cells_find_table (const GlassCell *cells, guint n_cells);

/* Whether @text calls a function, built in or among the names of @tokens. Such a cell is a formula,
 * whose words are no remarks. */
gboolean glass_cell_has_call (GlassSpan text, const GlassTokens *tokens);
