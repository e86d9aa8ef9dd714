#pragma once

#include "glass-flint.h"

/* Every factor except GLASS_FACTOR_ONE is positive, and known to be irrational. */
typedef enum {
  GLASS_FACTOR_ONE,
  GLASS_FACTOR_PI,      /* π to the power of degree */
  GLASS_FACTOR_ROOT,    /* the degree-th root of argument */
  GLASS_FACTOR_SINE,    /* sin (π × argument), with argument between 0 and 1/2 */
  GLASS_FACTOR_TANGENT, /* tan (π × argument), likewise */
} GlassFactor;

/* A number known exactly: a fraction times one factor. There is no general algebra here, so an
 * operation returns FALSE when its result has no such form. The result must not be one of the
 * operands. */
typedef struct {
  fmpq_t scale;
  GlassFactor factor;
  fmpq_t argument;
  slong degree;
} GlassExact;

/* What exact arithmetic may cost. GMP cannot recover from a number that is too large, so sizes are
 * estimated first, and an operation that costs too much is done on balls instead. */
typedef struct {
  double size;      /* bits in one integer */
  double reduction; /* bits in the smaller of two integers whose common factor is sought */
  double total;     /* bits still to be spent, over all operations */
  gboolean refused;
} GlassBudget;

/* Most expressions need no long exact numbers, so those are allowed only once balls have failed. */
#define GLASS_THRIFTY_BUDGET ((GlassBudget){ 1 << 17, 1 << 16, 1 << 28 })

gboolean glass_budget_spend (GlassBudget *self, double size, double reduction);

void glass_exact_init (GlassExact *self);
void glass_exact_clear (GlassExact *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassExact, glass_exact_clear)

void glass_exact_set (GlassExact *self, const GlassExact *other);
void glass_exact_set_si (GlassExact *self, slong numerator, ulong denominator);
void glass_exact_set_fmpz (GlassExact *self, const fmpz_t value);
void glass_exact_set_fmpq (GlassExact *self, const fmpq_t value);

/* FALSE unless @ball is one number of a modest size, with no radius. */
gboolean glass_exact_set_point (GlassExact *self, const arb_t ball);

/* Gives @self the factor of @other, or of π, once its scale is set. */
void glass_exact_set_factor (GlassExact *self, const GlassExact *other);
void glass_exact_set_factor_pi (GlassExact *self);

gboolean glass_exact_has_same_factor (const GlassExact *self, const GlassExact *other);

gboolean glass_exact_add (GlassExact *self, const GlassExact *a, const GlassExact *b, int b_sign,
                          GlassBudget *budget);
gboolean glass_exact_multiply (GlassExact *self, const GlassExact *a, const GlassExact *b,
                               GlassBudget *budget);

/* @b is not zero. */
gboolean glass_exact_divide (GlassExact *self, const GlassExact *a, const GlassExact *b,
                             GlassBudget *budget);

/* The real power, which must exist. */
gboolean glass_exact_power (GlassExact *self, const GlassExact *base, const fmpq_t exponent,
                            GlassBudget *budget);

void glass_exact_get_ball (const GlassExact *self, arb_t ball, slong precision);
void glass_exact_get_symbol (const GlassExact *self, ca_t symbol, ca_ctx_t context);
