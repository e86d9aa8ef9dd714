#pragma once

#include "glass-expression.h"

/* The buttons that each take one of several solutions. There is room for only a few, so they are
 * those round zero. */

/* Their labels, or NULL unless @answer has several solutions. */
GStrv glass_solution_offers_list (const GlassAnswer *answer, const GlassLocale *locale);

/* Makes the solution of button number @index ans, and the start of a new expression. */
void glass_solution_offers_take (GlassExpression *expression, GlassSession *session, guint index);
