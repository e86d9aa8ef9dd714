#pragma once

#include "glass-expression.h"

/* The base in which the window shows the value of an expression. It is the first of these: the base
 * that the expression converts to, the chosen base if that is not ten, and the base of the first
 * operand that is not decimal. */

/* Returns @answer, the value of @expression as the worker gave it, in that base. */
GlassAnswer *glass_result_base_apply (GlassExpression *expression, const GlassSession *session,
                                      GlassAnswer *answer);

/* Whether it takes a conversion such as "to dec" to show the value in @base, which is the chosen
 * one. FALSE in mid-expression, where the user changes the base to enter the next number. */
gboolean glass_result_base_needs_conversion (GlassExpression *expression,
                                             const GlassSession *session, guint base);

/* Shows the result of @expression, if it has one, as @word holds it. If it does not fit and
 * @may_wrap, it becomes the expression: in 8 bits, the preview of 300 is then 44. */
void glass_result_base_fit_word (GlassExpression *expression, GlassArithmetic word,
                                 gboolean may_wrap);
