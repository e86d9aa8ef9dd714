#pragma once

#include "glass-tree.h"

/* The settings that can change the value of an expression. */
typedef struct {
  GlassAngle angle;
  gboolean programmer; /* the word size and @is_signed apply only while this is on */
  guint word_size;     /* in bits; 0 for unbounded */
  gboolean is_signed;
  gboolean is_complex;
} GlassModes;

#define GLASS_MODES_DEFAULT ((GlassModes){ .is_signed = TRUE })

static inline GlassArithmetic
glass_modes_get_arithmetic (const GlassModes *self)
{
  guint size = self->programmer ? self->word_size : 0;

  return (GlassArithmetic){ size, size > 0 && self->is_signed, self->is_complex };
}
