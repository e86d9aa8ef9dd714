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

/* What is known of an amount's line. */
typedef enum {
  GLASS_AMOUNT_USES_TOTAL = 1 << 0, /* as in "Tip: total × 15%" */
  GLASS_AMOUNT_HAS_NAME = 1 << 1,   /* it defines or uses one, so it may be a step and no item */
} GlassAmountFlags;

/* Which amounts a total would cover. All zero at the top of a sheet. */
typedef struct {
  GlassAmounts block;    /* back to a blank line, a heading or a total */
  GlassAmounts previous; /* those of the last total */
  GlassAmounts subtotal; /* those that "subtotal" stands for within a sum */
  guint subtotal_first;  /* the block, back to a subtotal too */
  guint grand_first;     /* back to a grand total */
  guint own_end;         /* after the last amount that does not come from a total */

  guint is_previous_near : 1;  /* no blank line or heading has come since the last total */
  guint has_subtotal_line : 1; /* @subtotal is that of a line, and further amounts do not move it */
  guint follows_untotalled : 1; /* a blank line parts the block from items that are in no total */
  guint has_item : 1;           /* the block has an amount with no flags */
  guint has_other : 1;          /* and one with flags */
  guint has_stray : 1;          /* from @grand_first on, an amount with flags is in no total */
} GlassBlock;

/* Goes past a blank line or a heading. */
void glass_block_break (GlassBlock *self, gboolean is_heading);

/* Goes past a line that has a result. @amounts is an array of borrowed GlassAmount, which may still
 * have those of lines below. @role is the line's own. */
void glass_block_pass (GlassBlock *self, GPtrArray *amounts, GlassAmount *amount,
                       GlassTotalKind role, GlassAmountFlags flags);

/* The amounts for a word of @kind. @is_alone is whether the word is all of its line's sum. Returns
 * an empty range, with an error at @position, if there are none or they are in doubt. */
GlassAmounts glass_block_cover (const GlassBlock *self, GlassTotalKind kind, gboolean is_alone,
                                guint position, GError **error);

/* A warning for a line that says "total" here, if its writer may expect it to cover more; or NULL.
 */
const char *glass_block_get_warning (const GlassBlock *self);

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
