#include "glass-routine.h"

#include "glass-rules.h"

typedef enum { VARIES = 1 << 0, IS_COPIED = 1 << 1 } Mark;

typedef struct {
  guint first;       /* the index of the first variable; no term before it varies */
  guint8 *marks;     /* of each term from there on */
  GHashTable *slots; /* of the terms that have one */
  GPtrArray *captured;
} Extraction;

static gboolean
has_mark (const Extraction *self, const GlassTerm *term, Mark mark)
{
  return term != NULL && term->index >= self->first &&
         (self->marks[term->index - self->first] & mark) != 0;
}

static void
add_slot (Extraction *self, GlassTerm *term)
{
  g_hash_table_insert (self->slots, term, GUINT_TO_POINTER (g_hash_table_size (self->slots)));
}

static guint
get_slot (const Extraction *self, const GlassTerm *term)
{
  return term != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->slots, term)) : GLASS_NO_SLOT;
}

/* Notes that the routine needs @term. A list has no value to capture, so it is always copied. */
static void
use (Extraction *self, GlassTerm *term)
{
  if (term == NULL || g_hash_table_contains (self->slots, term))
    return;

  if (has_mark (self, term, VARIES) || term->rule == &glass_rule_list) {
    self->marks[term->index - self->first] |= IS_COPIED;
  } else {
    add_slot (self, term);
    g_ptr_array_add (self->captured, term);
  }
}

const GlassRoutine *
glass_routine_extract (GlassProgram *program, GlassTerm *const *variables,
                       GlassTerm *const *outputs, GPtrArray *captured)
{
  guint first = variables[0]->index, end = program->n_terms;
  g_autofree guint8 *marks = g_new0 (guint8, end - first);
  g_autoptr (GHashTable) slots = g_hash_table_new (NULL, NULL);
  Extraction self = { first, marks, slots, captured };
  GlassRoutine head = { 0 };

  for (; variables[head.n_variables] != NULL; head.n_variables++) {
    marks[variables[head.n_variables]->index - first] = VARIES;
    add_slot (&self, variables[head.n_variables]);
  }
  for (guint i = first; i < end; i++) {
    const GlassTerm *term = glass_program_get_term (program, i);

    if (has_mark (&self, term->a, VARIES) || has_mark (&self, term->b, VARIES))
      marks[i - first] = VARIES;
  }

  for (; outputs[head.n_outputs] != NULL; head.n_outputs++)
    use (&self, outputs[head.n_outputs]);
  for (guint i = end; i-- > first;) {
    const GlassTerm *term = glass_program_get_term (program, i);

    if (has_mark (&self, term, IS_COPIED)) {
      use (&self, term->a);
      use (&self, term->b);
      head.n_instructions++;
    }
  }
  head.n_inputs = g_hash_table_size (slots);

  GlassRoutine *routine = g_malloc (sizeof head + head.n_instructions * sizeof (GlassInstruction));
  GlassInstruction *next = routine->instructions;

  *routine = head;
  for (guint i = first; i < end; i++) {
    GlassTerm *term = glass_program_get_term (program, i);

    if (has_mark (&self, term, IS_COPIED)) {
      add_slot (&self, term);
      *next++ = (GlassInstruction){
        term->rule,
        get_slot (&self, term->a),
        get_slot (&self, term->b),
        term->angle,
        term->position,
        term->routine,
      };
    }
  }
  for (guint i = 0; i < head.n_outputs; i++)
    routine->outputs[i] = get_slot (&self, outputs[i]);

  g_ptr_array_add (program->routines, routine);
  return routine;
}
