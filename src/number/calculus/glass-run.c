#include "glass-run.h"

/* A rule asks about two operands or two edges at most, and then about its own value. */
#define MAX_QUESTIONS 3

void
glass_run_init (GlassRun *self, GlassProgram *program, const GlassTerm *owner,
                const GlassTerm *captured)
{
  const GlassRoutine *routine = owner->routine;
  GlassTerm **slots = g_new (GlassTerm *, routine->n_inputs + routine->n_instructions);
  GlassTerm **next = slots;

  *self = (GlassRun){ routine, program, program->n_terms, slots };
  for (guint i = 0; i < routine->n_variables; i++) {
    *next = glass_program_add (program, NULL, NULL, NULL);
    glass_exact_set_si (&(*next++)->exact, 0, 1);
  }
  for (; captured != NULL; captured = captured->b)
    *next++ = captured->a;

  for (guint i = 0; i < routine->n_instructions; i++) {
    const GlassInstruction *instruction = &routine->instructions[i];
    GlassTerm *b = instruction->b != GLASS_NO_SLOT ? slots[instruction->b] : NULL;
    GlassTerm *term = glass_program_add (program, instruction->rule, slots[instruction->a], b);

    term->angle = instruction->angle;
    term->routine = instruction->routine;

    /* The terms of an earlier step have lost their positions. */
    term->position = owner->position != 0 ? instruction->position : 0;
    *next++ = term;
  }
}

void
glass_run_clear (GlassRun *self)
{
  self->program->n_terms = self->first_term;
  g_free (self->slots);
}

/* The terms of a run are gone before its pass ends, so a proof about one cannot wait until then. */
static gboolean
do_term (GlassPass *pass, GlassTerm *term)
{
  for (guint i = 0; !glass_pass_do_term (pass, term); i++) {
    gboolean is_settled = i < MAX_QUESTIONS && pass->question.term != NULL &&
                          !pass->question.term->is_exact && pass->settle != NULL &&
                          pass->settle (pass, pass->settle_data);

    pass->question.term = NULL;
    if (!is_settled)
      return FALSE;

    pass->question.message = NULL;
    if (term->is_exact)
      break;
  }
  return TRUE;
}

gboolean
glass_run_step (GlassRun *self, GlassPass *pass, guint slot)
{
  GlassTerm *term = self->slots[slot];

  term->is_exact = FALSE;
  term->ball_precision = 0;
  return do_term (pass, term);
}

GlassRunResult
glass_run_evaluate (GlassRun *self, GlassPass *pass)
{
  pass->n_repeated += self->routine->n_instructions;
  for (guint i = self->routine->n_inputs; i < glass_routine_count_slots (self->routine); i++)
    if (!glass_run_step (self, pass, i))
      return pass->error != NULL ? GLASS_RUN_NO_VALUE : GLASS_RUN_UNSURE;
  return GLASS_RUN_HAS_VALUE;
}
