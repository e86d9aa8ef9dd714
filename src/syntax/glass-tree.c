#include "glass-tree.h"

GlassTree *
glass_tree_new (void)
{
  GlassTree *self = g_new (GlassTree, 1);

  self->nodes = g_array_sized_new (FALSE, FALSE, sizeof (GlassNode), 16);
  self->texts = g_string_new (NULL);
  return self;
}

void
glass_tree_free (GlassTree *self)
{
  g_array_unref (self->nodes);
  g_string_free (self->texts, TRUE);
  g_free (self);
}

void
glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position, const char *text)
{
  GlassNode node = { op, n_operands, position, self->texts->len };

  if (text != NULL)
    g_string_append_len (self->texts, text, strlen (text) + 1);
  g_array_append_val (self->nodes, node);
}
