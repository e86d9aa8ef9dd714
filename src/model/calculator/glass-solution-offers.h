#pragma once

#include "glass-expression.h"
#include "glass-math.h"

/* How the display shows several solutions, and lets the user take one. It has room for only ten, so
 * of more it shows those round zero. */

/* The number line for @answer, which has several solutions. */
char *glass_solution_offers_show (const GlassAnswer *answer, const GlassLocale *locale);

/* The same line, with a GLASS_SPAN_SOLUTION for each. */
GlassMath *glass_solution_offers_typeset (const GlassAnswer *answer, const GlassLocale *locale);

/* The labels of a button for each; NULL if there are too many for that. */
GStrv glass_solution_offers_list (const GlassAnswer *answer, const GlassLocale *locale);

/* Makes the shown solution number @index ans, and the start of a new expression. */
void glass_solution_offers_take (GlassExpression *expression, GlassSession *session, guint index);
