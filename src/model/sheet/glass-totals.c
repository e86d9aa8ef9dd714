#include "config.h"

#include "glass-totals.h"

#include <glib/gi18n-lib.h>

/* A long total adds the sums of chunks. An edit then adds up one chunk again, and no request is so
 * large that writing it would stall the window. */
#define CHUNK 256

static gboolean
is_empty (GlassAmounts amounts)
{
  return amounts.first == amounts.end;
}

static gboolean
has_own_amount (const GlassBlock *self)
{
  return self->own_end > self->block.first;
}

static void
start_block (GlassBlock *self)
{
  self->block.first = self->subtotal_first = self->block.end;
  self->has_item = self->has_other = FALSE;
}

void
glass_block_break (GlassBlock *self, gboolean is_heading)
{
  self->has_stray |= self->has_other;
  if (is_heading || !is_empty (self->block))
    self->follows_untotalled = !is_heading && self->has_item;
  self->is_previous_near = FALSE;
  start_block (self);
}

/* The amounts of a line that says "subtotal". With only a discount on the last subtotal since then,
 * it carries that one on. */
static GlassAmounts
cover_subtotal_line (const GlassBlock *self)
{
  gboolean carries_on =
    self->subtotal_first > self->block.first && self->own_end <= self->subtotal_first;

  if (self->subtotal_first == self->block.end)
    return self->block;
  return (GlassAmounts){ carries_on ? MAX (self->subtotal.first, self->block.first)
                                    : self->subtotal_first,
                         self->block.end };
}

static void
pass_amount (GlassBlock *self, GlassAmountFlags flags)
{
  self->block.end++;
  self->has_item |= flags == 0;
  self->has_other |= flags != 0;
  if (flags & GLASS_AMOUNT_USES_TOTAL)
    return;

  /* A tax and a tip are both on the same subtotal, so neither moves it. */
  self->has_subtotal_line &= has_own_amount (self);
  self->own_end = self->block.end;
  if (!self->has_subtotal_line)
    self->subtotal = self->block;
}

void
glass_block_pass (GlassBlock *self, GPtrArray *amounts, GlassAmount *amount, GlassTotalKind role,
                  GlassAmountFlags flags)
{
  if (role == GLASS_TOTAL_NONE) {
    g_ptr_array_set_size (amounts, (int) self->block.end);
    g_ptr_array_add (amounts, amount);
    amount->is_chunk_current = FALSE;
    pass_amount (self, flags);
  } else if (role == GLASS_TOTAL_SUBTOTAL && !is_empty (self->block)) {
    self->subtotal = cover_subtotal_line (self);
    self->subtotal_first = self->block.end;
    self->has_subtotal_line = TRUE;
  } else if (role == GLASS_TOTAL_SUM || role == GLASS_TOTAL_GRAND) {
    GlassAmounts covered = { role == GLASS_TOTAL_SUM ? self->block.first : self->grand_first,
                             self->block.end };

    if (is_empty (covered))
      return;
    if (role == GLASS_TOTAL_GRAND) {
      self->grand_first = self->block.end;
      self->has_stray = FALSE;
    }
    self->previous = covered;
    self->is_previous_near = TRUE;
    self->follows_untotalled = FALSE;
    start_block (self);
  }
}

static GlassAmounts
cover (const GlassBlock *self, GlassTotalKind kind, gboolean is_alone)
{
  if (kind == GLASS_TOTAL_GRAND && self->grand_first < self->block.end)
    return (GlassAmounts){ self->grand_first, self->block.end };
  if (kind == GLASS_TOTAL_SUBTOTAL && !is_alone)
    return self->subtotal;

  /* Below a total, "Tip: total × 15%" and then "total + ans" both mean that total. */
  if (is_alone ? is_empty (self->block) && self->is_previous_near
               : !has_own_amount (self) && !is_empty (self->previous))
    return self->previous;
  return kind == GLASS_TOTAL_SUBTOTAL ? cover_subtotal_line (self) : self->block;
}

GlassAmounts
glass_block_cover (const GlassBlock *self, GlassTotalKind kind, gboolean is_alone, guint position,
                   GError **error)
{
  GlassAmounts covered = cover (self, kind, is_alone);

  if (is_empty (covered))
    glass_set_error (error, GLASS_ERROR_DOMAIN, position,
                     _ ("There are no amounts between here and the blank line or heading above"));
  else if (kind == GLASS_TOTAL_GRAND && self->has_stray)
    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, position,
                     _ ("Some lines above may not belong in a grand total. Name each total, as in "
                        "“food = total”, and add the names"));
  else
    return covered;
  return (GlassAmounts){ 0 };
}

const char *
glass_block_get_warning (const GlassBlock *self)
{
  gboolean is_single = self->block.end - self->block.first == 1;

  if (self->is_previous_near && !is_empty (self->block) && (is_single || !has_own_amount (self)))
    return _ ("This counts only what is below the last total; “grand total” counts that too");
  if (self->follows_untotalled && is_single)
    return _ ("This counts only what is below the blank line; “grand total” counts the rest too");
  return NULL;
}

static void
put_sum (GlassSheetCell **place, GPtrArray *amounts, GlassAmounts covered, GlassCellQueue *queue,
         GlassCellSite site)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, TRUE, sizeof (GlassCellInput));
  gboolean has_chunks = covered.end - covered.first > CHUNK;

  g_array_set_size (terms, 1);
  for (guint i = covered.first; i < covered.end; i++) {
    GlassSheetCell *cell = ((GlassAmount *) amounts->pdata[i])->cell;
    GlassAmount *last = has_chunks && i % CHUNK == 0 && i + CHUNK <= covered.end
                          ? amounts->pdata[i + CHUNK - 1]
                          : NULL;

    /* Totals share a chunk, so it has to be added at the same exchange rates for all. */
    if (last != NULL && last->site.rate == site.rate) {
      if (!last->is_chunk_current || !glass_sheet_cell_holds (last->chunk, site.rate))
        put_sum (&last->chunk, amounts, (GlassAmounts){ i, i + CHUNK }, queue, site);
      last->is_chunk_current = TRUE;
      cell = last->chunk;
      i += CHUNK - 1;
    }
    g_array_append_vals (terms, &GLASS_CELL_INPUT (cell, NULL), 1);
  }
  glass_cell_queue_put_sum (queue, place, site, (GlassCellInput *) (gpointer) terms->data,
                            terms->len);
}

GlassSheetCell *
glass_total_update (GlassTotal *self, GlassTotalKind kind, GPtrArray *amounts, GlassAmounts covered,
                    GlassCellQueue *queue, GlassCellSite site)
{
  put_sum (&self->sum, amounts, covered, queue, site);
  if (kind != GLASS_TOTAL_AVERAGE)
    return self->sum;

  g_autofree char *count = g_strdup_printf ("%u", covered.end - covered.first);
  const GlassCellInput inputs[] = { { NULL }, GLASS_CELL_INPUT (self->sum, NULL) };
  g_autoptr (GlassTree) tree = glass_tree_new ();

  glass_tree_append_place (tree, GLASS_OP_HELD, 0, 1);
  glass_tree_append (tree, GLASS_OP_NUMBER, 0, 0, count);
  glass_tree_append (tree, GLASS_OP_DIVIDE, 2, 0, NULL);
  glass_cell_queue_put_tree (queue, &self->average, site, tree, NULL, inputs,
                             G_N_ELEMENTS (inputs));
  return self->average;
}

void
glass_total_clear (GlassTotal *self)
{
  g_clear_pointer (&self->sum, glass_sheet_cell_free);
  g_clear_pointer (&self->average, glass_sheet_cell_free);
}
