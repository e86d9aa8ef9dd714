#pragma once

#include "glass-tree.h"

/* The settings that can change the value of an expression. */
typedef struct {
  GlassAngle angle;
  gboolean programmer; /* the next three apply only while this is on */
  guint base;          /* in which the window takes digits and shows results: 2, 8, 10 or 16 */
  guint word_size;     /* in bits; 0 for unbounded */
  gboolean is_signed;
  gboolean is_complex;
} GlassModes;

#define GLASS_MODES_DEFAULT ((GlassModes){ .base = 10, .is_signed = TRUE })

static inline guint
glass_modes_get_base (const GlassModes *self)
{
  return self->programmer ? self->base : 10;
}

static inline GlassArithmetic
glass_modes_get_arithmetic (const GlassModes *self)
{
  guint size = self->programmer ? self->word_size : 0;

  return (GlassArithmetic){ size, size > 0 && self->is_signed, self->is_complex };
}
