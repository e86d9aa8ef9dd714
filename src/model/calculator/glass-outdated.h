#pragma once

#include "glass-expression.h"

/* While quitting, an expression may get no result. Later input must not use the values that the
 * result would have replaced: ans, and the variable if the expression defines one. */

/* Abandons @expression, unsets ans, and adds the variable's old value to @outdated. */
void glass_outdated_give_up (GPtrArray *outdated, GlassExpression *expression,
                             GlassSession *session);

/* Makes @expression fail, and returns FALSE, if it uses a value in @outdated, which may be NULL. */
gboolean glass_outdated_check (const GPtrArray *outdated, GlassExpression *expression);
