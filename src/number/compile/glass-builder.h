#pragma once

#include "glass-problem.h"
#include "glass-program.h"
#include "glass-root-set.h"

/* Adds terms to a program, for one node of an expression at a time. */
typedef struct {
  GlassProgram *program;
  const GlassStep *step;
  const GlassNode *node;
  const char *texts;   /* those that the node's text is in */
  guint position;      /* where to report an error */
  gboolean is_complex; /* a function with no real value takes its complex one */
  gboolean has_i;      /* the step has a complex number in it, whatever the mode */
  const char *rates;   /* the step's exchange rates; see glass-exchange.h */
  GlassRateOrigin rates_used;
  const GlassValue *earlier; /* the values of the steps before this one */
  GlassRootSet *roots;       /* of the last equation, until the compiler takes them */
  GError *error;             /* the first; terms added after it are never worked out */
} GlassBuilder;

static inline gboolean
glass_builder_is_version_1 (const GlassBuilder *self)
{
  return self->step->arithmetic.is_version_1;
}

static inline GlassTerm *
glass_builder_apply (const GlassBuilder *self, const GlassRule *rule, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *term = glass_program_add (self->program, rule, a, b);

  term->angle = self->step->angle;
  term->position = self->position;
  return term;
}

static inline GlassTerm *
glass_builder_add_fraction (const GlassBuilder *self, slong numerator, ulong denominator)
{
  GlassTerm *term = glass_builder_apply (self, NULL, NULL, NULL);

  glass_exact_set_si (&term->exact, numerator, denominator);
  return term;
}

/* A term that stands for any number, until glass_builder_apply_routine() takes it. */
GlassTerm *glass_builder_add_variable (const GlassBuilder *self);

/* The arrays of terms that these three take end with NULL. */
GlassTerm *glass_builder_prepend (const GlassBuilder *self, GlassTerm *const *items,
                                  GlassTerm *list);
GlassTerm *glass_builder_add_list (const GlassBuilder *self, GlassTerm *const *items);

/* Applies a @rule of glass-calculus.h to its @arguments, and to the function that leads from
 * @variables to @outputs. */
GlassTerm *glass_builder_apply_routine (const GlassBuilder *self, const GlassRule *rule,
                                        GlassTerm *const *arguments, GlassTerm *const *variables,
                                        GlassTerm *const *outputs);

#define glass_builder_fail(self, code, ...)                                                        \
  glass_set_error ((self)->error == NULL ? &(self)->error : NULL, code, (self)->position,          \
                   __VA_ARGS__)
