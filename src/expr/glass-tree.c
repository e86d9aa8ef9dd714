#include "glass-tree.h"

gboolean
glass_arithmetic_read_word (GlassArithmetic *self, const char *name)
{
  const char *rest = name + (*name == 'u');
  guint64 size;

  if (!g_str_has_prefix (rest, "int") ||
      !g_ascii_string_to_unsigned (rest + strlen ("int"), 10, 8, 64, &size, NULL) ||
      (size & (size - 1)) != 0)
    return FALSE;

  self->word_size = size;
  self->is_signed = rest == name;
  return TRUE;
}

GlassTree *
glass_tree_new (void)
{
  GlassTree *self = g_new (GlassTree, 1);

  self->nodes = g_array_sized_new (FALSE, FALSE, sizeof (GlassNode), 16);
  self->texts = g_string_new (NULL);
  self->depth = 0;
  return self;
}

GlassTree *
glass_tree_copy (const GlassTree *self)
{
  GlassTree copy = {
    g_array_copy (self->nodes),
    g_string_new_len (self->texts->str, (gssize) self->texts->len),
    self->depth,
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
glass_tree_free (GlassTree *self)
{
  g_array_unref (self->nodes);
  g_string_free (self->texts, TRUE);
  g_free (self);
}

void
glass_tree_reset (GlassTree *self)
{
  g_array_set_size (self->nodes, 0);
  g_string_truncate (self->texts, 0);
  self->depth = 0;
}

void
glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position, const char *text)
{
  GlassNode node = { op, n_operands, position, self->texts->len };

  if (text != NULL)
    g_string_append_len (self->texts, text, strlen (text) + 1);
  g_array_append_val (self->nodes, node);
  self->depth += 1 - n_operands;
}

void
glass_tree_append_place (GlassTree *self, GlassOp op, guint position, guint place)
{
  char text[16] = "";
  char *digit = text + sizeof text - 1;

  /* A total has a place for each line, and printf() would take most of its time. */
  do
    *--digit = (char) ('0' + place % 10);
  while ((place /= 10) > 0);
  glass_tree_append (self, op, 0, position, digit);
}

gboolean
glass_tree_equal (const GlassTree *a, const GlassTree *b)
{
  return a->nodes->len == b->nodes->len && g_string_equal (a->texts, b->texts) &&
         memcmp (a->nodes->data, b->nodes->data, a->nodes->len * sizeof (GlassNode)) == 0;
}

struct _GlassPackedTree {
  guint n_nodes;
  guint texts_size;
  GlassNode nodes[]; /* the texts follow */
};

GlassPackedTree *
glass_tree_pack (const GlassTree *self)
{
  gsize nodes_size = self->nodes->len * sizeof (GlassNode);
  GlassPackedTree *packed = g_malloc (sizeof *packed + nodes_size + self->texts->len);

  *packed = (GlassPackedTree){ self->nodes->len, self->texts->len };
  memcpy (packed->nodes, self->nodes->data, nodes_size);
  memcpy (packed->nodes + packed->n_nodes, self->texts->str, packed->texts_size);
  return packed;
}

void
glass_tree_unpack (GlassTree *self, const GlassPackedTree *packed)
{
  glass_tree_reset (self);
  g_array_append_vals (self->nodes, packed->nodes, packed->n_nodes);
  g_string_append_len (self->texts, (const char *) (packed->nodes + packed->n_nodes),
                       packed->texts_size);
  self->depth = 1;
}
