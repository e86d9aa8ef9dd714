#pragma once

#include <glib.h>

/* The value behind a result's digits, such as 1/3 behind 0.333333333333. This is what ans, the
 * memory, a name and a row of the history carry into later expressions, with its unit and its
 * kind. It outlives the worker that computed it. Immutable and reference-counted. */
typedef struct _GlassTrueValue GlassTrueValue;

GlassTrueValue *glass_true_value_ref (GlassTrueValue *self);
void glass_true_value_unref (GlassTrueValue *self);

/* The number as "5/4" or "12", if it is a positive fraction of modest length; or NULL. */
char *glass_true_value_dup_fraction (const GlassTrueValue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTrueValue, glass_true_value_unref)
