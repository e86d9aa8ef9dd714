#include "glass-sum.h"

#include <string.h>

/* Carrying on costs the same however long the chain of sums behind a value is, as only its summary
 * is sent. The chain is there for when the worker needs more than that. */
struct _GlassHeld {
  grefcount references;
  GlassSum *sum;
  GlassHeld *next_to_free;
  char summary[];
};

GlassSum *
glass_sum_new (const GlassTree *tree, GlassAngle angle, GlassArithmetic arithmetic,
               GlassHeld *const *held, guint n_held)
{
  gsize nodes_size = tree->nodes->len * sizeof (GlassNode);
  GlassSum *self = g_malloc (sizeof *self + n_held * sizeof *held + nodes_size + tree->texts->len);

  self->step = (GlassWireStep){ tree->nodes->len, tree->texts->len, n_held, angle, arithmetic };
  self->nodes = memcpy (self->held + n_held, tree->nodes->data, nodes_size);
  self->texts = memcpy (self->nodes + tree->nodes->len, tree->texts->str, tree->texts->len);
  memset (self->held, 0, n_held * sizeof *held);

  /* A value that is offered and not used must not lengthen the chain. */
  for (guint i = 0; n_held > 0 && i < self->step.n_nodes; i++) {
    if (self->nodes[i].op == GLASS_OP_HELD) {
      guint64 place = g_ascii_strtoull (self->texts + self->nodes[i].text, NULL, 10);

      g_assert (place < n_held && held[place] != NULL);
      if (self->held[place] == NULL)
        self->held[place] = glass_held_ref (held[place]);
    }
  }
  return self;
}

/* Chains can be too long to free by recursion. */
void
glass_sum_free (GlassSum *self)
{
  GlassHeld *unused = NULL;

  for (;;) {
    for (guint i = 0; self != NULL && i < self->step.n_held; i++) {
      GlassHeld *held = self->held[i];

      if (held != NULL && g_ref_count_dec (&held->references)) {
        held->next_to_free = unused;
        unused = held;
      }
    }
    g_free (self);
    if (unused == NULL)
      return;

    GlassHeld *next = unused->next_to_free;
    self = unused->sum;
    g_free (unused);
    unused = next;
  }
}

GlassHeld *
glass_held_new (const char *summary, GlassSum *sum)
{
  gsize size = strlen (summary) + 1;
  GlassHeld *self = g_malloc (sizeof *self + size);

  g_ref_count_init (&self->references);
  self->sum = sum;
  memcpy (self->summary, summary, size);
  return self;
}

const char *
glass_held_get_summary (const GlassHeld *self)
{
  return self->summary;
}

const GlassSum *
glass_held_get_sum (const GlassHeld *self)
{
  return self->sum;
}

GlassHeld *
glass_held_ref (GlassHeld *self)
{
  g_ref_count_inc (&self->references);
  return self;
}

void
glass_held_unref (GlassHeld *self)
{
  if (g_ref_count_dec (&self->references)) {
    glass_sum_free (self->sum);
    g_free (self);
  }
}

/* @steps gives the step of each held value, which has been written. */
static void
write_step (const GlassSum *self, GHashTable *steps, GString *buffer)
{
  g_autofree guint32 *places = g_new (guint32, self->step.n_held);

  for (guint i = 0; i < self->step.n_held; i++)
    places[i] = GPOINTER_TO_UINT (g_hash_table_lookup (steps, self->held[i]));

  glass_wire_put (buffer, &self->step, sizeof self->step);
  glass_wire_put (buffer, self->nodes, self->step.n_nodes * sizeof (GlassNode));
  glass_wire_put (buffer, self->texts, self->step.texts_size);
  glass_wire_put (buffer, places, self->step.n_held * sizeof *places);
}

/* Returns whether @self needs any value that is not written yet. */
static gboolean
push_unwritten (const GlassSum *self, GHashTable *steps, GPtrArray *stack)
{
  guint before = stack->len;

  for (guint i = 0; i < self->step.n_held; i++) {
    if (self->held[i] != NULL && !g_hash_table_contains (steps, self->held[i]))
      g_ptr_array_add (stack, self->held[i]);
  }
  return stack->len > before;
}

static void
write_held (const GlassSum *self, gboolean history, GHashTable *steps, GString *buffer)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  push_unwritten (self, steps, stack);
  while (stack->len > 0) {
    GlassHeld *held = g_ptr_array_index (stack, stack->len - 1);
    const GlassSum *sum = history || *held->summary == '\0' ? held->sum : NULL;

    if (sum != NULL && push_unwritten (sum, steps, stack))
      continue;

    g_ptr_array_set_size (stack, stack->len - 1);
    if (g_hash_table_contains (steps, held))
      continue;

    if (sum != NULL) {
      write_step (sum, steps, buffer);
    } else {
      glass_wire_put (buffer, &(GlassWireStep){ 0 }, sizeof (GlassWireStep));
      glass_wire_put_text (buffer, held->summary);
    }
    g_hash_table_insert (steps, held, GUINT_TO_POINTER (g_hash_table_size (steps)));
  }
}

guint
glass_sum_write (const GlassSum *self, gboolean history, GString *buffer)
{
  if (self->step.n_held == 0) {
    write_step (self, NULL, buffer);
    return 1;
  }

  g_autoptr (GHashTable) steps = g_hash_table_new (NULL, NULL);
  write_held (self, history, steps, buffer);
  write_step (self, steps, buffer);
  return g_hash_table_size (steps) + 1;
}
