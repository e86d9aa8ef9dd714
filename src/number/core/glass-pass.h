#pragma once

#include "glass-error.h"
#include "glass-series.h"

/* Is this term exactly that value? A ball can show that it is not, but never that it is. */
typedef struct {
  GlassTerm *term; /* NULL if there is no question that a proof could answer */
  GlassExact value;
  const char *message; /* untranslated: why there is no answer if the question stays open */
  gboolean is_refuted; /* a proof has said no */
} GlassQuestion;

typedef struct _GlassPass GlassPass;
typedef struct _GlassProgram GlassProgram;

/* One evaluation of an expression, at one precision. It stops at the first term that it cannot
 * work out: with a proven error, with a question, or with neither if it only lacks precision. */
struct _GlassPass {
  GlassProgram *program;
  slong precision;
  GlassBudget budget;
  slong wanted_bits; /* extra precision that the sizes of the numbers would justify */
  GlassQuestion question;
  GError *error;
  guint position;    /* of the term being done */
  double n_repeated; /* instructions of routines, so far */

  /* More bits cost an integral far more than they cost other terms. So it aims only a little beyond
   * the digits, and digits that look exact are then shown without a search for a proof. */
  slong digit_bits; /* that the result is to show; 0 while compiling */
  gboolean is_costly;

  gboolean keeps_operands; /* the compiler may yet give them more users */

  /* Tries to prove the answer to the question. NULL in a quick pass. */
  gboolean (*settle) (GlassPass *pass, gpointer data);
  gpointer settle_data;
};

/* All that is known about one operation on real numbers. */
struct _GlassRule {
  /* Whether the operands are certainly in its domain; may be NULL. */
  gboolean (*check) (GlassPass *pass, GlassTerm *term);

  /* Sets term->exact if it can, or term->same_as; the operands need not be exact. */
  gboolean (*exact) (GlassPass *pass, GlassTerm *term);

  /* Sets term->ball; may be NULL if exact() fails only for numbers that are too large. */
  gboolean (*ball) (GlassPass *pass, GlassTerm *term);

  /* For proofs with Calcium; may be NULL. @b is NULL for a function of one value. */
  void (*symbol) (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context);

  const GlassRule *inverse;
  const char *outside; /* untranslated: what to say outside its domain */

  /* Sets self->value to a power series of @length terms, or returns FALSE unless the operation is
   * analytic all over its operands' balls. At a pole, a ball that is not finite does as well.
   * NULL if it never is analytic. */
  gboolean (*series) (GlassSeries *self, slong length, slong precision);

  /* In place of exact() and ball(), for a rule that learns only as it works whether the value is
   * exact. Sets term->is_exact and the value. */
  gboolean (*evaluate) (GlassPass *pass, GlassTerm *term);
  gconstpointer data; /* for the rule's own functions */

  const GlassRule *complement; /* gives 1 minus its value, from the same operands; may be NULL */
};

void glass_pass_init (GlassPass *self);

/* A pass like @outer, without proofs, whose errors and questions do not stop @outer. */
void glass_pass_init_trial (GlassPass *self, const GlassPass *outer);
void glass_pass_clear (GlassPass *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassPass, glass_pass_clear)

/* Works out @term, whose operands are done. */
gboolean glass_pass_do_term (GlassPass *self, GlassTerm *term);

/* The functions below are for rules. Each returns FALSE if it stops the pass. */

arb_srcptr glass_pass_get_ball (GlassPass *self, GlassTerm *term);
void glass_pass_want_bits (GlassPass *self, slong bits);

gboolean glass_pass_fail (GlassPass *self, GlassError code, const char *message);
gboolean glass_pass_fail_outside (GlassPass *self, const GlassTerm *term);
gboolean glass_pass_fail_size (GlassPass *self, int exponent_sign);
gboolean glass_pass_ask (GlassPass *self, GlassTerm *term, const fmpq_t value, const char *message);

/* Finds the sign of @term − @value, or asks with @message. */
gboolean glass_pass_compare (GlassPass *self, GlassTerm *term, slong value, const char *message,
                             int *sign);

/* Checks that operand a of @term lies on @side (1 or -1) of @edge, or on it if @closed. */
gboolean glass_pass_check_edge (GlassPass *self, GlassTerm *term, int side, slong edge,
                                gboolean closed);
gboolean glass_pass_check_divisor (GlassPass *self, GlassTerm *divisor);

/* Checks that @operand of @term is exactly an integer. */
gboolean glass_pass_check_integer (GlassPass *self, GlassTerm *term, GlassTerm *operand);

/* Checks that e to the power of @exponent is of a size that can be worked with. */
gboolean glass_pass_check_exponent (GlassPass *self, const arb_t exponent);
