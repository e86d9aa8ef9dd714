#include "glass-separation-bound.h"

#include "glass-rules.h"

#include <math.h>

/* The bound is that of Burnikel, Funke, Mehlhorn, Schirra and Schmitt. Each value is U / L for two
 * algebraic integers, whose conjugates are at most u and l in size. If it lies in a field of degree
 * D and is not zero, the norm of U is at least 1, so |U / L| ≥ 1 / (u^(D − 1) × l). */

#define MAX_BITS 100000
#define MAX_ORDER (1 << 24)

/* Covers the rounding of the logarithms many times over. */
#define SAFETY 1.01

/* log2 u and log2 l, neither below 0. */
typedef struct {
  double above;
  double below;
} Height;

/* A field that holds all the values: the real part of the cyclotomic field of this order, extended
 * by real roots whose degrees multiply to root_degree. */
typedef struct {
  ulong order;
  double root_degree;
} Field;

static Height
multiply (Height a, Height b)
{
  return (Height){ a.above + b.above, a.below + b.below };
}

static Height
invert (Height a)
{
  return (Height){ a.below, a.above };
}

static Height
add (Height a, Height b)
{
  double left = a.above + b.below;
  double right = a.below + b.above;

  return (Height){ MAX (left, right) + log2 (1 + exp2 (-fabs (left - right))), a.below + b.below };
}

static Height
take_root (Height a, double degree, Field *field)
{
  field->root_degree *= degree;
  return (Height){ (a.above + (degree - 1) * a.below) / degree, a.below };
}

static double
measure_integer (const fmpz_t integer)
{
  return fmpz_is_pm1 (integer) ? 0 : fmpz_bits (integer);
}

static Height
measure_fraction (const fmpq_t value)
{
  return (Height){ measure_integer (fmpq_numref (value)), measure_integer (fmpq_denref (value)) };
}

static gboolean
measure_exact (const GlassExact *value, Height *height, Field *field)
{
  *height = measure_fraction (value->scale);

  if (value->factor == GLASS_FACTOR_ROOT)
    *height =
      multiply (*height, take_root (measure_fraction (value->argument), value->degree, field));
  if (value->factor != GLASS_FACTOR_SINE && value->factor != GLASS_FACTOR_TANGENT)
    return value->factor != GLASS_FACTOR_PI;

  /* Twice the sine or cosine of π p / q is the sum of two roots of unity of order 4 q. */
  if (fmpz_cmp_ui (fmpq_denref (value->argument), MAX_ORDER) > 0)
    return FALSE;

  ulong order = 4 * fmpz_get_ui (fmpq_denref (value->argument));
  guint64 joint = (guint64) (field->order / n_gcd (field->order, order)) * order;

  field->order = joint;
  *height = multiply (*height, (Height){ 1, 1 });
  return joint <= MAX_ORDER;
}

static gboolean
measure_power (const GlassTerm *term, Height base, Height *height, Field *field)
{
  const fmpq *exponent = glass_term_get_rational (term->b);

  if (exponent == NULL || glass_fmpq_bits (exponent) > 16)
    return FALSE;

  double times = fabs (fmpz_get_d (fmpq_numref (exponent)));
  Height root = take_root (base, fmpz_get_d (fmpq_denref (exponent)), field);

  *height = (Height){ times * root.above, times * root.below };
  if (fmpq_sgn (exponent) < 0)
    *height = invert (*height);
  return TRUE;
}

/* Returns FALSE unless @term is made only of algebraic operations. */
static gboolean
measure (const GlassTerm *term, Height *heights, Field *field)
{
  const GlassRule *rule = term->rule;
  Height *height = &heights[term->index];

  if (term->is_exact)
    return measure_exact (&term->exact, height, field);
  if (rule == NULL)
    return FALSE;

  Height a = heights[term->a->index];
  Height b = term->b != NULL ? heights[term->b->index] : a;

  if (term->same_as != NULL)
    *height = heights[term->same_as->index];
  else if (rule == &glass_rule_negate || rule == &glass_rule_abs)
    *height = a;
  else if (rule == &glass_rule_add || rule == &glass_rule_subtract)
    *height = add (a, b);
  else if (rule == &glass_rule_multiply)
    *height = multiply (a, b);
  else if (rule == &glass_rule_divide)
    *height = multiply (a, invert (b));
  else if (rule == &glass_rule_power || rule == &glass_rule_root)
    return measure_power (term, a, height, field);
  else
    return FALSE;
  return TRUE;
}

/* Returns n such that the term and the value are either equal, or differ by more than 2^−n. */
static double
get_separation_bits (const GlassProgram *program, const GlassQuestion *question)
{
  const GlassTerm *whole = question->term;
  g_autofree gboolean *is_part = glass_program_find_parts (program, whole);
  g_autofree Height *heights = g_new0 (Height, whole->index + 1);
  Field field = { 4, 1 };
  Height value;

  if (!measure_exact (&question->value, &value, &field))
    return INFINITY;
  for (guint i = 0; i <= whole->index; i++) {
    if (is_part[i] && !measure (glass_program_get_term (program, i), heights, &field))
      return INFINITY;
  }

  Height difference = add (heights[whole->index], value);
  double degree = (double) n_euler_phi (field.order) / 2 * field.root_degree;
  return SAFETY * ((degree - 1) * difference.above + difference.below) + 1;
}

gboolean
glass_settle_by_separation (const GlassProgram *program, const GlassQuestion *question,
                            GlassPass *pass)
{
  GlassTerm *term = question->term;
  double bits = get_separation_bits (program, question);
  GLASS_LOCAL (arb, difference);

  if (!(bits <= MAX_BITS))
    return FALSE;

  glass_exact_get_ball (&question->value, difference, pass->precision);
  arb_sub (difference, term->ball, difference, pass->precision);
  if ((double) glass_arb_bits (difference) > -bits) {
    glass_pass_want_bits (pass, (slong) bits);
    return FALSE;
  }

  glass_exact_set (&term->exact, &question->value);
  term->is_exact = TRUE;
  return TRUE;
}
