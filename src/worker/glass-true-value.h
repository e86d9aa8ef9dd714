#pragma once

#include <glib.h>

/* The value behind a result's digits, such as 1/3 behind 0.333333333333. This is what ans, the
 * memory, a name and a row of the history carry into later expressions, with its unit, kind and
 * currency. It outlives the worker that computed it. Immutable and reference-counted. */
typedef struct _GlassTrueValue GlassTrueValue;

GlassTrueValue *glass_true_value_ref (GlassTrueValue *self);
void glass_true_value_unref (GlassTrueValue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTrueValue, glass_true_value_unref)
