#include "glass-derivation.h"

#include <string.h>

/* Normally only the encoding is sent to the worker, so using ans costs the same after ten thousand
 * steps as after one. The derivation is sent only if the worker needs more digits. */
struct _GlassTrueValue {
  grefcount references;
  GlassDerivation *derivation;
  GlassTrueValue *next_to_free;
  guint n_steps; /* while a request is written: its steps up to and with this value's; else 0 */
  char encoding[];
};

GlassDerivation *
glass_derivation_new (const GlassTree *tree, GlassAngle angle, GlassArithmetic arithmetic,
                      GlassTrueValue *const *held, guint n_held)
{
  gsize nodes_size = tree->nodes->len * sizeof (GlassNode);
  GlassDerivation *self =
    g_malloc (sizeof *self + n_held * sizeof *held + nodes_size + tree->texts->len);

  self->step = (GlassWireStep){ tree->nodes->len, tree->texts->len, n_held, angle, arithmetic };
  self->nodes = memcpy (self->held + n_held, tree->nodes->data, nodes_size);
  self->texts = memcpy (self->nodes + tree->nodes->len, tree->texts->str, tree->texts->len);
  memset (self->held, 0, n_held * sizeof *held);

  /* Keep only the values that the tree refers to: an unused ans must not make the chain longer. */
  for (guint i = 0; n_held > 0 && i < self->step.n_nodes; i++) {
    if (self->nodes[i].op == GLASS_OP_HELD) {
      guint64 place = g_ascii_strtoull (self->texts + self->nodes[i].text, NULL, 10);

      g_assert (place < n_held && held[place] != NULL);
      if (self->held[place] == NULL)
        self->held[place] = glass_true_value_ref (held[place]);
    }
  }
  return self;
}

GlassDerivation *
glass_derivation_choose (const GlassDerivation *self, guint index)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  const GlassNode *root = &self->nodes[self->step.n_nodes - 1];
  guint n_rates = root->op == GLASS_OP_RATES;

  g_string_append_len (tree->texts, self->texts, self->step.texts_size);
  g_array_append_vals (tree->nodes, self->nodes, self->step.n_nodes - n_rates);
  glass_tree_append_place (tree, GLASS_OP_SOLUTION, 0, index);
  g_array_index (tree->nodes, GlassNode, tree->nodes->len - 1).n_operands = 1;
  g_array_append_vals (tree->nodes, root, n_rates);
  return glass_derivation_new (tree, self->step.angle, self->step.arithmetic, self->held,
                               self->step.n_held);
}

/* Chains can be too long to free by recursion. */
void
glass_derivation_free (GlassDerivation *self)
{
  GlassTrueValue *unused = NULL;

  for (;;) {
    for (guint i = 0; self != NULL && i < self->step.n_held; i++) {
      GlassTrueValue *held = self->held[i];

      if (held != NULL && g_ref_count_dec (&held->references)) {
        held->next_to_free = unused;
        unused = held;
      }
    }
    g_free (self);
    if (unused == NULL)
      return;

    GlassTrueValue *next = unused->next_to_free;
    self = unused->derivation;
    g_free (unused);
    unused = next;
  }
}

GlassTrueValue *
glass_true_value_new (const char *encoding, GlassDerivation *derivation)
{
  gsize size = strlen (encoding) + 1;
  GlassTrueValue *self = g_malloc (sizeof *self + size);

  g_ref_count_init (&self->references);
  self->derivation = derivation;
  self->n_steps = 0;
  memcpy (self->encoding, encoding, size);
  return self;
}

const char *
glass_true_value_get_encoding (const GlassTrueValue *self)
{
  return self->encoding;
}

char *
glass_true_value_dup_fraction (const GlassTrueValue *self)
{
  g_autofree char *number = g_strndup (self->encoding, strcspn (self->encoding, ";"));

  return glass_exchange_is_factor (number) ? g_steal_pointer (&number) : NULL;
}

const GlassDerivation *
glass_true_value_get_derivation (const GlassTrueValue *self)
{
  return self->derivation;
}

GlassTrueValue *
glass_true_value_ref (GlassTrueValue *self)
{
  g_ref_count_inc (&self->references);
  return self;
}

void
glass_true_value_unref (GlassTrueValue *self)
{
  if (g_ref_count_dec (&self->references)) {
    glass_derivation_free (self->derivation);
    g_free (self);
  }
}

/* The earlier values of @self have been written already. */
static void
write_step (const GlassDerivation *self, GString *buffer)
{
  g_autofree guint32 *places = g_new (guint32, self->step.n_held);

  for (guint i = 0; i < self->step.n_held; i++)
    places[i] = self->held[i] != NULL ? self->held[i]->n_steps - 1 : 0;

  glass_wire_put (buffer, &self->step, sizeof self->step);
  glass_wire_put (buffer, self->nodes, self->step.n_nodes * sizeof (GlassNode));
  glass_wire_put (buffer, self->texts, self->step.texts_size);
  glass_wire_put (buffer, places, self->step.n_held * sizeof *places);
}

/* Pushes the earlier values of @self that are not written yet. Returns whether there were any. */
static gboolean
push_unwritten (const GlassDerivation *self, GPtrArray *stack)
{
  guint before = stack->len;

  for (guint i = 0; i < self->step.n_held; i++) {
    if (self->held[i] != NULL && self->held[i]->n_steps == 0)
      g_ptr_array_add (stack, self->held[i]);
  }
  return stack->len > before;
}

static void
write_held (const GlassDerivation *self, gboolean history, GPtrArray *written, GString *buffer)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_sized_new (self->step.n_held);

  push_unwritten (self, stack);
  while (stack->len > 0) {
    GlassTrueValue *held = g_ptr_array_index (stack, stack->len - 1);
    const GlassDerivation *derivation =
      history || *held->encoding == '\0' ? held->derivation : NULL;

    if (derivation != NULL && push_unwritten (derivation, stack))
      continue;

    g_ptr_array_steal_index (stack, stack->len - 1);
    if (held->n_steps > 0)
      continue;

    if (derivation != NULL) {
      write_step (derivation, buffer);
    } else {
      glass_wire_put (buffer, &(GlassWireStep){ 0 }, sizeof (GlassWireStep));
      glass_wire_put_text (buffer, held->encoding);
    }
    g_ptr_array_add (written, held);
    held->n_steps = written->len;
  }
}

guint
glass_derivation_write (const GlassDerivation *self, gboolean history, GString *buffer)
{
  if (self->step.n_held == 0) {
    write_step (self, buffer);
    return 1;
  }

  g_autoptr (GPtrArray) written = g_ptr_array_sized_new (self->step.n_held);
  write_held (self, history, written, buffer);
  write_step (self, buffer);
  for (guint i = 0; i < written->len; i++)
    ((GlassTrueValue *) written->pdata[i])->n_steps = 0;
  return written->len + 1;
}
