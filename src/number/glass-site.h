#pragma once

#include "glass-problem.h"
#include "glass-program.h"

/* The place in a sum that terms are being added for. */
typedef struct {
  GlassProgram *program;
  const GlassStep *step;
  const GlassNode *node;
  gboolean is_complex; /* a function with no real value takes its complex one */
  GError *error;       /* the first; terms added after it are never worked out */
} GlassSite;

static inline GlassTerm *
glass_site_apply (const GlassSite *self, const GlassRule *rule, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *term = glass_program_add (self->program, rule, a, b);

  term->angle = self->step->angle;
  term->position = self->node->position;
  return term;
}

static inline GlassTerm *
glass_site_add_fraction (const GlassSite *self, slong numerator, ulong denominator)
{
  GlassTerm *term = glass_site_apply (self, NULL, NULL, NULL);

  glass_exact_set_si (&term->exact, numerator, denominator);
  return term;
}

#define glass_site_fail(self, code, ...)                                                           \
  glass_set_error ((self)->error == NULL ? &(self)->error : NULL, code, (self)->node->position,    \
                   __VA_ARGS__)
