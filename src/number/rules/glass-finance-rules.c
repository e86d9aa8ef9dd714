/* The check that rate needs before it has an answer. */

#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* By Descartes' rule of signs, there is exactly one rate if the cash flows change sign once. */
static gboolean
direction_check (GlassPass *pass, GlassTerm *term)
{
  enum { PERIODS, FIRST, PAYMENT, LAST };
  const char *unsure = N_ ("Cannot tell whether the function has a value here");
  const GlassTerm *list = term->a;
  guint n_changes = 0;
  int longer, sign;

  if (!glass_pass_compare (pass, list->a, 1, unsure, &longer))
    return FALSE;

  /* With one period, there is no payment between the first flow and the last. */
  term->a_sign = 0;
  for (guint flow = FIRST; flow <= LAST; flow++) {
    list = list->b;
    if (!glass_pass_compare (pass, list->a, 0, unsure, &sign))
      return FALSE;
    if (sign != 0 && (flow != PAYMENT || longer > 0)) {
      n_changes += sign == -term->a_sign;
      term->a_sign = sign;
    }
  }
  return (longer >= 0 && n_changes == 1) || glass_pass_fail_outside (pass, term);
}

static gboolean
direction_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, -term->a_sign, 1);
  return TRUE;
}

const GlassRule glass_rule_first_flow = {
  direction_check,
  direction_exact,
  .outside = N_ ("No single rate fits: money paid out has to be negative, and received positive"),
};
