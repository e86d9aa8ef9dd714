#pragma once

#include "glass-tokens.h"

/* Splits text pasted from a spreadsheet into cells, and tells labels from amounts. */

/* A non-empty cell. */
typedef struct {
  GlassSpan text; /* without surrounding spaces */
  guint line;     /* from 1 */
  guint column;
} GlassCell;

/* Splits @text at line ends and tabs. Appends to @cells, an array of GlassCell. */
void glass_cells_split (GlassSpan text, GArray *cells);

/* Whether @text is safe to skip as a column heading: it contains no amount, and is not a
 * placeholder for a missing amount, such as "N/A". */
gboolean glass_cell_is_label (GlassSpan text);

/* Returns the first cell that shows @cells to have several rows and several columns, or NULL. */
const GlassCell *glass_cells_find_table (const GlassCell *cells, guint n_cells);

/* Whether @text calls a built-in function or one of the user-defined functions of @tokens. Such a
 * cell is a formula, so its words are not remarks. */
gboolean glass_cell_has_call (GlassSpan text, const GlassTokens *tokens);
