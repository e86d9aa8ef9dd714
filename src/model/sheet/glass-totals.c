#include "glass-totals.h"

/* A long total adds the sums of chunks. An edit then adds up one chunk again, and no request is so
 * large that writing it would stall the window. */
#define CHUNK 256

void
glass_block_break (GlassBlock *self)
{
  self->block.first = self->subtotal_first = self->block.end;
  self->is_previous_near = self->has_own_amount = FALSE;
}

void
glass_block_pass (GlassBlock *self, GPtrArray *amounts, GlassAmount *amount, GlassTotalKind role,
                  gboolean uses_total)
{
  if (role == GLASS_TOTAL_NONE) {
    g_ptr_array_set_size (amounts, (int) self->block.end++);
    g_ptr_array_add (amounts, amount);
    amount->is_chunk_current = FALSE;
    self->has_own_amount |= !uses_total;
  } else if (role == GLASS_TOTAL_SUBTOTAL) {
    self->subtotal_first = self->block.end;
  } else if (role == GLASS_TOTAL_SUM && self->block.first < self->block.end) {
    self->previous = self->block;
    glass_block_break (self);
    self->is_previous_near = TRUE;
  }
}

GlassAmounts
glass_block_cover (const GlassBlock *self, GlassTotalKind kind, gboolean is_alone)
{
  /* Below a total, "Tip: total × 15%" and then "total + ans" both mean that total. */
  if (is_alone ? self->block.first == self->block.end && self->is_previous_near
               : !self->has_own_amount && self->previous.first < self->previous.end)
    return self->previous;
  if (kind == GLASS_TOTAL_SUBTOTAL && is_alone && self->subtotal_first < self->block.end)
    return (GlassAmounts){ self->subtotal_first, self->block.end };
  return self->block;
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
