#pragma once

#include "glass-error.h"
#include "glass-term.h"

/* A question that no ball can answer with yes: is this term exactly that value? */
typedef struct {
  GlassTerm *term; /* NULL if there is no question */
  GlassExact value;
  const char *message; /* untranslated: why there is no answer if the question stays open */
  gboolean is_refuted; /* a proof has said no */
} GlassQuestion;

/* One attempt at a sum, at one precision. It stops at the first term that it cannot do, with an
 * error that is proven, with a question, or with neither if more precision is all that is lacking.
 */
typedef struct {
  slong precision;
  GlassBudget budget;
  slong wanted_bits; /* extra precision that the sizes of the numbers would justify */
  GlassQuestion question;
  GError *error;
  guint position; /* of the term being done */
} GlassPass;

/* An operation, in the three ways in which it can be done. */
struct _GlassRule {
  /* Whether the operands are certainly in its domain; may be NULL. */
  gboolean (*check) (GlassPass *pass, GlassTerm *term);

  /* Sets term->exact if it can, or term->same_as; the operands need not be exact. */
  gboolean (*exact) (GlassPass *pass, GlassTerm *term);

  /* Sets term->ball; may be NULL if the exact way never fails but for size. */
  gboolean (*ball) (GlassPass *pass, GlassTerm *term);

  /* For Calcium; may be NULL. @b is NULL for a function of one value. */
  void (*symbol) (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context);

  const GlassRule *inverse;
  const char *outside; /* untranslated: what to say outside its domain */
  gconstpointer data;  /* for its own functions */
};

void glass_pass_init (GlassPass *self);
void glass_pass_clear (GlassPass *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassPass, glass_pass_clear)

/* Works out @term, whose operands are done. */
gboolean glass_pass_do_term (GlassPass *self, GlassTerm *term);

/* The rest is for rules. Those that stop the pass return FALSE. */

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
