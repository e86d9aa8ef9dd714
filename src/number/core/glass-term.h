#pragma once

#include "glass-exact.h"
#include "glass-tree.h"

typedef struct _GlassRoutine GlassRoutine;
typedef struct _GlassRule GlassRule;
typedef struct _GlassTerm GlassTerm;

/* One operation on real numbers, and what is known of its value: either the exact value, which is
 * final, or a ball (a midpoint and an error bound), which each pass works out again. */
struct _GlassTerm {
  const GlassRule *rule; /* NULL for a given value */
  GlassTerm *a;
  GlassTerm *b;                /* NULL for a function of one value */
  const GlassRoutine *routine; /* for a rule that evaluates one */
  GlassAngle angle;
  guint position;
  guint index; /* in its program */
  guint n_users;

  gboolean is_exact;
  gboolean is_fixed;    /* the ball was given, and no pass can narrow it */
  gboolean is_variable; /* it has a value only in the routine that is made from its users */
  gboolean is_needed;
  gboolean is_probed;   /* a probe has shown that it has a value */
  slong ball_precision; /* of the ball around an exact value; 0 before there is one */

  /* Found by a pass, for use by a proof or by the terms that use this one. */
  GlassTerm *same_as;     /* a simpler term with the same value, or NULL */
  gboolean is_invertible; /* the inverse function of this value is operand a */
  int a_sign;

  /* These must come last: they keep their memory when the term is cleared for reuse. */
  GlassExact exact;
  arb_t ball;
};

static inline gboolean
glass_term_has_value (const GlassTerm *self)
{
  return self->rule == NULL ? !self->is_variable : self->is_probed;
}

static inline void
glass_term_set_value (GlassTerm *self, const GlassTerm *other)
{
  self->is_exact = other->is_exact;
  self->ball_precision = 0;
  if (other->is_exact)
    glass_exact_set (&self->exact, &other->exact);
  else
    arb_set (self->ball, other->ball);
}

/* Unlike a pass's own ball, that of an exact value has as many bits as the caller needs. */
static inline void
glass_term_get_ball (arb_t ball, const GlassTerm *self, slong precision)
{
  if (self->is_exact)
    glass_exact_get_ball (&self->exact, ball, precision);
  else
    arb_set (ball, self->ball);
}

static inline const fmpq *
glass_term_get_rational (const GlassTerm *self)
{
  return self->is_exact && self->exact.factor == GLASS_FACTOR_ONE ? self->exact.scale : NULL;
}

static inline const fmpz *
glass_term_get_integer (const GlassTerm *self)
{
  const fmpq *rational = glass_term_get_rational (self);

  return rational != NULL && glass_fmpq_is_integer (rational) ? fmpq_numref (rational) : NULL;
}

static inline gboolean
glass_term_is_si (const GlassTerm *self, slong value)
{
  const fmpz *integer = glass_term_get_integer (self);

  return integer != NULL && fmpz_equal_si (integer, value);
}

static inline GlassTerm *
glass_term_get_simplest (GlassTerm *self)
{
  return self->same_as != NULL ? self->same_as : self;
}
