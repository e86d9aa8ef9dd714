#include "glass-degree.h"

#include "glass-calculus.h"
#include "glass-rules.h"

/* The slots of a routine, as functions of a variable that may belong to a routine around it. */
typedef struct {
  const GlassRoutine *routine;
  guint *degrees;
  const GlassTerm **constants; /* the term behind each captured slot that has one */
} Slots;

static void
slots_init (Slots *self, const GlassRoutine *routine)
{
  guint n_slots = glass_routine_count_slots (routine);

  *self = (Slots){ routine, g_new0 (guint, n_slots), g_new0 (const GlassTerm *, n_slots) };
}

static void
slots_clear (Slots *self)
{
  g_free (self->degrees);
  g_free (self->constants);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Slots, slots_clear)

static void find_degrees (Slots *self, gboolean in_pieces);

static const GlassInstruction *
get_instruction (const GlassRoutine *routine, guint slot)
{
  return &routine->instructions[slot - routine->n_inputs];
}

/* With x = a + (b − a) u, the inner variable has the degree of its limits. */
static guint
find_degree_of_integral (const Slots *self, const GlassInstruction *integral)
{
  guint list = integral->a;
  g_auto (Slots) inner;

  slots_init (&inner, integral->routine);
  for (guint i = 0; list != GLASS_NO_SLOT; i++) {
    const GlassInstruction *link = get_instruction (self->routine, list);

    if (i < 2) {
      inner.degrees[0] = MAX (inner.degrees[0], self->degrees[link->a]);
    } else if (i >= 4) {
      inner.degrees[i - 3] = self->degrees[link->a];
      inner.constants[i - 3] = self->constants[link->a];
    } else if (!glass_term_is_si (self->constants[link->a], 0)) {
      return GLASS_NO_DEGREE;
    }
    list = link->b;
  }

  find_degrees (&inner, FALSE);
  return inner.degrees[inner.routine->outputs[0]] + inner.degrees[0];
}

static guint
find_degree (const Slots *self, const GlassInstruction *instruction, gboolean in_pieces)
{
  const GlassRule *rule = instruction->rule;
  guint a = self->degrees[instruction->a];
  guint b = instruction->b != GLASS_NO_SLOT ? self->degrees[instruction->b] : 0;
  guint higher = MAX (a, b);

  if (higher == 0 || higher == GLASS_NO_DEGREE || rule == &glass_rule_add ||
      rule == &glass_rule_subtract || rule == &glass_rule_negate || rule == &glass_rule_list ||
      rule == &glass_rule_first || (rule == &glass_rule_divide && b == 0))
    return higher;
  if (rule == &glass_rule_multiply)
    return a + b;
  if (rule == &glass_rule_integral)
    return find_degree_of_integral (self, instruction);

  if (rule == &glass_rule_power && self->constants[instruction->b] != NULL) {
    const fmpz *exponent = glass_term_get_integer (self->constants[instruction->b]);

    if (exponent != NULL && fmpz_sgn (exponent) > 0 &&
        fmpz_cmp_ui (exponent, GLASS_MAX_DEGREE) <= 0)
      return a * fmpz_get_ui (exponent);
  }

  if (!in_pieces || higher > 1)
    return GLASS_NO_DEGREE;
  if (rule == &glass_rule_abs || rule == &glass_rule_min || rule == &glass_rule_max ||
      (rule == &glass_rule_mod && b == 0))
    return 1;
  if (rule == &glass_rule_floor || rule == &glass_rule_round ||
      (rule == &glass_rule_signum && b == 0))
    return 0;
  return GLASS_NO_DEGREE;
}

static void
find_degrees (Slots *self, gboolean in_pieces)
{
  for (guint i = self->routine->n_inputs; i < glass_routine_count_slots (self->routine); i++) {
    guint degree = find_degree (self, get_instruction (self->routine, i), in_pieces);

    self->degrees[i] = MIN (degree, GLASS_NO_DEGREE);
  }
}

guint *
glass_run_find_degrees (const GlassRun *self, gboolean in_pieces)
{
  g_auto (Slots) slots;

  slots_init (&slots, self->routine);
  for (guint i = 0; i < self->routine->n_inputs; i++) {
    if (i < self->routine->n_variables)
      slots.degrees[i] = i == 0 ? 1 : GLASS_NO_DEGREE;
    else
      slots.constants[i] = self->slots[i];
  }
  find_degrees (&slots, in_pieces);
  return g_steal_pointer (&slots.degrees);
}

/* Parities multiply as these numbers do. */
typedef enum { ODD = -1, NEITHER, EVEN } Parity;

static const struct {
  const GlassRule *rule;
  Parity parity;
} parities[] = {
  { &glass_rule_negate, ODD }, { &glass_rule_abs, EVEN },  { &glass_rule_round, ODD },
  { &glass_rule_sin, ODD },    { &glass_rule_cos, EVEN },  { &glass_rule_tan, ODD },
  { &glass_rule_asin, ODD },   { &glass_rule_atan, ODD },  { &glass_rule_sinh, ODD },
  { &glass_rule_cosh, EVEN },  { &glass_rule_tanh, ODD },  { &glass_rule_asinh, ODD },
  { &glass_rule_atanh, ODD },  { &glass_rule_first, ODD },
};

static Parity
find_parity (const GlassRun *run, const GlassInstruction *instruction, const Parity *known)
{
  const GlassRule *rule = instruction->rule;
  Parity a = known[instruction->a];
  Parity b = instruction->b != GLASS_NO_SLOT ? known[instruction->b] : EVEN;

  if (a == EVEN && (b == EVEN || rule == &glass_rule_first))
    return EVEN;
  if (rule == &glass_rule_multiply || rule == &glass_rule_divide)
    return a * b;
  if (rule == &glass_rule_add || rule == &glass_rule_subtract) {
    if (instruction->b < run->routine->n_inputs && instruction->b > 0 &&
        glass_term_is_si (run->slots[instruction->b], 0))
      return a;
    return a == b ? a : NEITHER;
  }
  if (a != ODD)
    return NEITHER;

  if ((rule == &glass_rule_power || rule == &glass_rule_root) && b == EVEN &&
      instruction->b < run->routine->n_inputs) {
    const fmpq *exponent = glass_term_get_rational (run->slots[instruction->b]);

    if (exponent != NULL)
      return fmpz_is_odd (fmpq_numref (exponent)) ? ODD : EVEN;
  }
  for (guint i = 0; i < G_N_ELEMENTS (parities); i++)
    if (parities[i].rule == rule)
      return parities[i].parity;
  return NEITHER;
}

gboolean
glass_run_is_odd (const GlassRun *self)
{
  const GlassRoutine *routine = self->routine;
  g_autofree Parity *known = g_new0 (Parity, glass_routine_count_slots (routine));

  for (guint i = 0; i < glass_routine_count_slots (routine); i++) {
    if (i < routine->n_inputs)
      known[i] = i == 0 ? ODD : EVEN;
    else
      known[i] = find_parity (self, get_instruction (routine, i), known);
  }
  return known[routine->outputs[0]] == ODD;
}
