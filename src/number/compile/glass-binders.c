#include "config.h"

#include "glass-binders.h"

#include "glass-calculus.h"
#include "glass-complex-functions.h"
#include "glass-equations.h"
#include "glass-quantity.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

static GlassValue
plain (GlassTerm *term)
{
  return (GlassValue){ { term } };
}

static GlassTerm *
need_bound (GlassBuilder *builder, const GlassValue *bound)
{
  if (bound->unit.n_parts > 0)
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("A range has to begin and end on whole numbers"));
  return glass_complex_need_real (builder, bound->number);
}

/* How many numbers the range has, if that is known already and is from 1 to @most; or else 0. */
static guint
count_short_range (GlassBuilder *builder, GlassTerm *first, GlassTerm *last, guint most)
{
  GLASS_LOCAL (fmpz, difference);

  PROBE (first);
  PROBE (last);
  if (glass_term_get_integer (first) == NULL || glass_term_get_integer (last) == NULL)
    return 0;

  fmpz_sub (difference, glass_term_get_integer (last), glass_term_get_integer (first));
  return fmpz_sgn (difference) >= 0 && fmpz_cmp_ui (difference, most) < 0
           ? fmpz_get_ui (difference) + 1
           : 0;
}

static GlassValue
write_out (GlassBuilder *builder, GlassOp op, GlassTerm *first, guint count, const GlassBody *body)
{
  GlassValue result = body->compile (plain (first), body->user_data);

  for (guint i = 1; i < count && builder->error == NULL; i++) {
    GlassValue next = body->compile (plain (ADD (first, WHOLE (i))), body->user_data);

    result = glass_quantity_combine (builder, op, result, next);
  }
  return result;
}

static GlassValue
build_loop (GlassBuilder *builder, GlassOp op, GlassTerm *first, GlassTerm *last,
            const GlassBody *body)
{
  GlassTerm *counter = glass_builder_add_variable (builder);
  GlassValue item = body->compile (plain (counter), body->user_data);
  GlassComplex so_far = { glass_builder_add_variable (builder) };

  if (item.number.im != NULL)
    so_far.im = glass_builder_add_variable (builder);

  GlassComplex next = glass_complex_apply (builder, op, so_far, item.number);
  GlassTerm *const *arguments = TERMS (first, last, WHOLE (op == GLASS_OP_MULTIPLY));
  GlassTerm *const *variables = TERMS (counter, so_far.re, so_far.im);
  GlassTerm *const *outputs = TERMS (next.re, next.im);
  GlassComplex total = {
    glass_builder_apply_routine (builder, &glass_rule_loop_re, arguments, variables, outputs),
  };

  if (next.im != NULL)
    total.im =
      glass_builder_apply_routine (builder, &glass_rule_loop_im, arguments, variables, outputs);

  /* The loop has only numbers. A sum is what two items make, and a product has a power of one. */
  item.number = (GlassComplex){ WHOLE (1) };
  if (op == GLASS_OP_ADD) {
    item = glass_quantity_combine (builder, op, item, item);
    item.number = total;
    return item;
  }
  if (item.unit.n_parts == 0)
    return (GlassValue){ total };

  GlassTerm *count = APPLY (max, ADD (SUBTRACT (last, first), WHOLE (1)), WHOLE (0));
  item = glass_quantity_combine (builder, GLASS_OP_POWER, item, plain (count));
  return glass_quantity_combine (builder, op, (GlassValue){ total }, item);
}

/* A proof cannot look into a loop, so a short range is written out as a + b + c instead. */
static GlassValue
fold_range (GlassBuilder *builder, GlassOp op, const GlassValue *bounds, const GlassBody *body)
{
  GlassTerm *first = need_bound (builder, &bounds[0]), *last = need_bound (builder, &bounds[1]);
  guint count = count_short_range (builder, first, last, body->max_copies);

  return count > 0 ? write_out (builder, op, first, count, body)
                   : build_loop (builder, op, first, last, body);
}

/* Applies a @rule of glass-calculus.h to each part of a @value that depends on @x. */
static GlassComplex
apply_to_parts (GlassBuilder *builder, const GlassRule *rule, GlassTerm *const *arguments,
                GlassTerm *x, GlassComplex value)
{
  GlassComplex result = {
    glass_builder_apply_routine (builder, rule, arguments, TERMS (x), TERMS (value.re)),
  };

  if (value.im != NULL)
    result.im = glass_builder_apply_routine (builder, rule, arguments, TERMS (x), TERMS (value.im));
  return result;
}

/* The sum from @first on, upwards or, if @direction is -1, downwards. */
static GlassValue
sum_without_end (GlassBuilder *builder, GlassTerm *first, int direction, const GlassBody *body)
{
  GlassTerm *const *start = TERMS (direction > 0 ? first : NEGATE (first));
  GlassTerm *counter = glass_builder_add_variable (builder);
  GlassValue item =
    body->compile (plain (direction > 0 ? counter : NEGATE (counter)), body->user_data);
  GlassComplex total =
    apply_to_parts (builder, &glass_rule_infinite_sum, start, counter, item.number);

  item.number = (GlassComplex){ WHOLE (1) };
  item = glass_quantity_combine (builder, GLASS_OP_ADD, item, item);
  item.number = total;
  return item;
}

static GlassValue
sum_over (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  gint8 from = bounds[0].infinity, to = bounds[1].infinity;

  if (from == 0 && to == 0)
    return fold_range (builder, GLASS_OP_ADD, bounds, body);
  if (from > 0 || to < 0)
    return plain (WHOLE (0));
  if (from == 0 || to == 0)
    return sum_without_end (builder, need_bound (builder, &bounds[from != 0]), from + to, body);

  GlassValue below = sum_without_end (builder, WHOLE (-1), -1, body);
  GlassValue above = sum_without_end (builder, WHOLE (0), 1, body);
  return glass_quantity_combine (builder, GLASS_OP_ADD, below, above);
}

static GlassValue
product_over (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  return fold_range (builder, GLASS_OP_MULTIPLY, bounds, body);
}

/* A step of 1 in @value. For a reading in °C, its unit is that of a difference. */
static GlassValue
step_of (GlassBuilder *builder, GlassValue value)
{
  return (GlassValue){ { WHOLE (1) },
                       glass_quantity_combine (builder, GLASS_OP_SUBTRACT, value, value).unit };
}

static GlassValue
derivative (GlassBuilder *builder, const GlassValue *point, const GlassBody *body)
{
  GlassTerm *const *at = TERMS (glass_complex_need_real (builder, point->number));
  GlassTerm *x = glass_builder_add_variable (builder);
  GlassValue variable = *point;

  variable.number = (GlassComplex){ x };
  variable.target = (GlassTarget){ 0 };

  GlassValue value = body->compile (variable, body->user_data);
  GlassValue rise = step_of (builder, value);

  rise.number = apply_to_parts (builder, &glass_rule_derivative, at, x, value.number);
  return glass_quantity_combine (builder, GLASS_OP_DIVIDE, rise, step_of (builder, variable));
}

static GlassValue
integral (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  GlassValue limits[] = { bounds[0], bounds[1] };
  GlassValue variable = glass_binder_align_range (builder, limits);
  GlassTerm *const *arguments = TERMS (glass_complex_need_real (builder, limits[0].number),
                                       glass_complex_need_real (builder, limits[1].number),
                                       WHOLE (bounds[0].infinity), WHOLE (bounds[1].infinity));
  GlassTerm *x = glass_builder_add_variable (builder);

  variable.number.re = x;

  GlassValue value = body->compile (variable, body->user_data);
  GlassValue height = {
    apply_to_parts (builder, &glass_rule_integral, arguments, x, value.number),
    value.unit,
  };
  return glass_quantity_combine (builder, GLASS_OP_MULTIPLY, height, step_of (builder, variable));
}

static const struct {
  GlassValue (*apply) (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body);
} binders[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define BINDER(function) .apply = (function),
#include "glass-function-table.h"
};

GlassValue
glass_binder_apply (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  return binders[builder->node->op].apply (builder, bounds, body);
}
