#include "glass-proof.h"

/* A ball from Calcium cannot be narrowed later, so it is used only if it lost at most so many bits.
 */
#define MAX_LOST_BITS 2048

/* Returns FALSE if Calcium cannot hold some part of @whole as a number. */
static gboolean
translate (const GlassProgram *program, const GlassTerm *whole, ca_ptr symbols, ca_ctx_t context)
{
  g_autofree gboolean *is_part = glass_program_find_parts (program, whole);

  for (guint i = 0; i <= whole->index; i++) {
    const GlassTerm *term = glass_program_get_term (program, i);

    if (!is_part[i])
      continue;

    if (term->is_exact)
      glass_exact_get_symbol (&term->exact, &symbols[i], context);
    else if (term->same_as != NULL)
      ca_set (&symbols[i], &symbols[term->same_as->index], context);
    else if (term->rule != NULL && term->rule->symbol != NULL)
      term->rule->symbol (&symbols[i], &symbols[term->a->index],
                          term->b != NULL ? &symbols[term->b->index] : NULL, term, context);
    else
      return FALSE;

    if (ca_check_is_number (&symbols[i], context) != T_TRUE)
      return FALSE;
  }
  return TRUE;
}

static GlassVerdict
judge (const GlassQuestion *question, const ca_t symbol, slong precision, ca_ctx_t context)
{
  GlassTerm *term = question->term;
  GLASS_LOCAL (acb, enclosure);
  GLASS_LOCAL (arb, value);
  ca_t other;

  /* Calcium works in complex numbers, and has been seen to take another branch than Arb. */
  ca_get_acb_raw (enclosure, symbol, precision, context);
  if (!acb_is_finite (enclosure) || !arb_contains_zero (acb_imagref (enclosure)) ||
      !arb_overlaps (acb_realref (enclosure), term->ball))
    return GLASS_VERDICT_UNKNOWN;

  if (CA_IS_QQ (symbol, context)) {
    glass_exact_set_fmpq (&term->exact, CA_FMPQ (symbol));
    term->is_exact = TRUE;
    return GLASS_VERDICT_IMPROVED;
  }

  /* Calcium has simplified exp(−10⁶) + 1 − 1 to exp(−10⁶), so its ball may be narrower than ours.
   */
  glass_exact_get_ball (&question->value, value, precision);
  if (!arb_overlaps (acb_realref (enclosure), value)) {
    if (arb_rel_accuracy_bits (acb_realref (enclosure)) < precision - MAX_LOST_BITS)
      return GLASS_VERDICT_UNEQUAL;

    arb_swap (term->ball, acb_realref (enclosure));
    term->is_fixed = TRUE;
    return GLASS_VERDICT_IMPROVED;
  }

  ca_init (other, context);
  glass_exact_get_symbol (&question->value, other, context);
  truth_t is_equal = ca_check_equal (symbol, other, context);
  ca_clear (other, context);

  if (is_equal != T_TRUE)
    return is_equal == T_FALSE ? GLASS_VERDICT_UNEQUAL : GLASS_VERDICT_UNKNOWN;

  glass_exact_set (&term->exact, &question->value);
  term->is_exact = TRUE;
  return GLASS_VERDICT_IMPROVED;
}

GlassVerdict
glass_prove (const GlassProgram *program, const GlassQuestion *question, slong precision)
{
  guint n_symbols = question->term->index + 1;
  GlassVerdict verdict = GLASS_VERDICT_UNKNOWN;
  ca_ctx_t context;

  ca_ctx_init (context);
  ca_ptr symbols = _ca_vec_init (n_symbols, context);

  if (translate (program, question->term, symbols, context))
    verdict = judge (question, &symbols[question->term->index], precision, context);

  _ca_vec_clear (symbols, n_symbols, context);
  ca_ctx_clear (context);
  return verdict;
}
