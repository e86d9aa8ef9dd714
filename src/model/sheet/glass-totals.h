#pragma once

#include "glass-line-words.h"

/* Keeps the amounts above a line, and makes the cells for its "total" and "average". */

/* A line's amount, as totals see it. It stays with the line, so that its cells are used again. */
typedef struct {
  GlassSheetCell *cell; /* borrowed */
  GlassCellSite site;
  GlassSheetCell *chunk; /* the sum of the chunk of amounts that ends with this one, if needed */
  gboolean is_chunk_current;
} GlassAmount;

/* Amounts by their place among all those of the sheet. */
typedef struct {
  guint first;
  guint end;
} GlassAmounts;

/* Which amounts a total would cover. All zero at the top of a sheet. */
typedef struct {
  GlassAmounts block;        /* back to a blank line, a heading or a total */
  guint subtotal_first;      /* back to a subtotal too */
  GlassAmounts previous;     /* those of the last total */
  gboolean is_previous_near; /* no blank line or heading has come since */
  gboolean has_own_amount;   /* the block has an amount that does not come from a total */
} GlassBlock;

void glass_block_break (GlassBlock *self);

/* Goes past a line that has a result. @amounts is an array of borrowed GlassAmount, which may still
 * have those of lines below. @role is the line's own, and @uses_total whether it has such a word.
 */
void glass_block_pass (GlassBlock *self, GPtrArray *amounts, GlassAmount *amount,
                       GlassTotalKind role, gboolean uses_total);

/* The amounts for a word of @kind. @is_alone is whether the word is all of its line's sum. */
GlassAmounts glass_block_cover (const GlassBlock *self, GlassTotalKind kind, gboolean is_alone);

/* The cells behind one such word. */
typedef struct {
  GlassSheetCell *sum;
  GlassSheetCell *average;
} GlassTotal;

/* Updates @self for the line at @site, and returns the cell with its value. @covered is not empty.
 */
GlassSheetCell *glass_total_update (GlassTotal *self, GlassTotalKind kind, GPtrArray *amounts,
                                    GlassAmounts covered, GlassCellQueue *queue,
                                    GlassCellSite site);
void glass_total_clear (GlassTotal *self);
