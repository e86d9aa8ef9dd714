#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Applies the builder's node as glass_quantity_apply() does, and keeps track of the form in which
 * the result is to be shown: that of its operands, as in 1:30 × 2, or one that "to" asks for. */
void glass_forms_apply (GlassBuilder *builder, GlassValue *operands);

/* The writing that a result of @operands follows. */
GlassWriting glass_forms_find_writing (const GlassValue *operands, guint n_operands);

/* Gives @result that writing, if it suits its unit. */
void glass_forms_follow (GlassValue *result, GlassWriting writing);
