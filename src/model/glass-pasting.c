#include "glass-pasting.h"

#include "glass-naming.h"

/* With two cells, a last one that equals the rest is only a number that comes twice. */
#define MIN_CELLS_WITH_TOTAL 3

void
glass_column_clear (GlassColumn *self)
{
  g_free (self->heading);
  g_clear_pointer (&self->difference, glass_tree_free);
  *self = (GlassColumn){ 0 };
}

char *
glass_column_describe (const GlassColumn *self, const GlassAnswer *difference)
{
  gboolean is_total =
    difference != NULL && difference->exact && g_str_equal (difference->full, "0");

  return glass_readout_describe_cells (self->n_cells, self->are_listed, self->heading, is_total);
}

/* It may take the tree out of @paste. */
static void
fill_column (GlassColumn *column, GlassPaste *paste, gboolean are_listed)
{
  *column = (GlassColumn){ paste->cells->len, are_listed, g_strdup (paste->heading) };
  if (column->n_cells < MIN_CELLS_WITH_TOTAL || paste->uses_answer || paste->values != NULL)
    return;

  GArray *nodes = paste->tree->nodes;
  g_array_index (nodes, GlassNode, nodes->len - 1).op = GLASS_OP_SUBTRACT;
  column->difference = g_steal_pointer (&paste->tree);
}

gboolean
glass_pasting_take (GlassPad *pad, const char *text, gboolean replaces, GlassColumn *column,
                    GError **error)
{
  GlassReadFlags flags =
    (pad->result != NULL ? GLASS_READ_HAS_ANSWER : 0) | (replaces ? 0 : GLASS_READ_MAY_CARRY_ON);
  g_autoptr (GlassPaste) paste =
    glass_paste_read_with_names (text, strlen (text), glass_slate_get_locale (pad->slate), flags,
                                 glass_slate_get_names (pad->slate), error);

  glass_column_clear (column);
  if (paste == NULL || glass_naming_paste (pad, paste))
    return paste != NULL;

  gboolean are_listed = paste->cells->len > 1 && !replaces && pad->phase == GLASS_PHASE_EDITING &&
                        glass_editor_takes_list (pad->sum);
  if (!glass_pad_paste (pad, paste, replaces, error))
    return FALSE;

  if (paste->cells->len > 1 || paste->heading != NULL)
    fill_column (column, paste, are_listed);
  return TRUE;
}
