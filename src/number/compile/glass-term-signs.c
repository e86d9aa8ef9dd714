#include "config.h"

#include "glass-term-signs.h"

#include "glass-root-search.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>

#define FIRST_PRECISION 64
#define PROOF_PRECISION 1024
#define LAST_PRECISION 16384

/* Raises the precision until @term has a value and, if @needs_sign, a sign. */
static gboolean
settle (GlassBuilder *self, GlassTerm *term, slong precision, gboolean needs_sign)
{
  GlassProgram *program = self->program;
  g_auto (GlassPass) pass;
  GLASS_LOCAL (fmpq, zero);

  for (glass_program_begin_trial (program, &pass, precision); self->error == NULL;) {
    pass.question.term = NULL;
    if (glass_program_run (program, term, &pass)) {
      if (!needs_sign || term->is_exact || !arb_contains_zero (term->ball))
        return TRUE;
      glass_pass_ask (&pass, term, zero, NULL);
    }

    if (pass.error != NULL) {
      self->error = g_steal_pointer (&pass.error);
    } else if (pass.precision != PROOF_PRECISION || pass.question.term == NULL ||
               pass.question.term->is_exact || !program->settle (&pass, program->settle_data)) {
      if (pass.precision >= LAST_PRECISION)
        break;
      pass.precision = pass.precision < PROOF_PRECISION ? MIN (4 * pass.precision, PROOF_PRECISION)
                                                        : 4 * pass.precision;
    }
  }
  return FALSE;
}

static void
fail_undecided (GlassBuilder *self)
{
  glass_builder_fail (self, GLASS_ERROR_UNDECIDED,
                      _ ("Cannot tell whether a part of the equation is zero"));
}

gboolean
glass_builder_evaluate (GlassBuilder *self, GlassTerm *term, slong precision)
{
  if (!settle (self, term, precision, FALSE))
    fail_undecided (self);
  return self->error == NULL;
}

int
glass_builder_find_sign (GlassBuilder *self, GlassTerm *term, gboolean *is_unsure)
{
  if (settle (self, term, FIRST_PRECISION, TRUE))
    return term->is_exact ? fmpq_sgn (term->exact.scale) : arf_sgn (arb_midref (term->ball));

  *is_unsure = TRUE;
  return 0;
}

int
glass_builder_need_sign (GlassBuilder *self, GlassTerm *term)
{
  gboolean is_unsure = FALSE;
  int sign = glass_builder_find_sign (self, term, &is_unsure);

  if (is_unsure)
    fail_undecided (self);
  return sign;
}

const fmpq *
glass_builder_find_fraction (GlassBuilder *self, GlassTerm *term, gboolean *is_unsure)
{
  GlassTerm *guess = glass_builder_add_fraction (self, 0, 1);
  gboolean has_no_proof = FALSE;

  if (glass_builder_evaluate (self, term, GLASS_SEARCH_PRECISION) && !term->is_exact &&
      glass_guess_fraction (guess->exact.scale, term->ball) &&
      glass_builder_find_sign (self, glass_builder_apply (self, &glass_rule_subtract, term, guess),
                               &has_no_proof) == 0 &&
      !has_no_proof)
    glass_term_set_value (term, guess);

  if (is_unsure != NULL)
    *is_unsure |= has_no_proof;
  return glass_term_get_rational (term);
}

GlassTerm *
glass_builder_add_ball (const GlassBuilder *self, const arb_t ball)
{
  GlassTerm *term = glass_builder_apply (self, NULL, NULL, NULL);

  term->is_exact = FALSE;
  term->is_fixed = TRUE;
  arb_set (term->ball, ball);
  return term;
}

GlassTerm *
glass_builder_add_exact (const GlassBuilder *self, const GlassExact *exact)
{
  GlassTerm *term = glass_builder_apply (self, NULL, NULL, NULL);

  glass_exact_set (&term->exact, exact);
  return term;
}
