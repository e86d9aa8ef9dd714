#pragma once

#include "glass-expression.h"

/* The base in which to write @value, that of @expression, once a bit of it is flipped: the one that
 * the expression converts to, or else that of its first number. */
guint glass_bit_flip_find_base (GlassExpression *expression, const GlassAnswer *value);
