#pragma once

#include "glass-builder.h"
#include "glass-root-set.h"
#include "glass-smooth-roots.h"

/* The terms that stand for functions and their roots. */

/* Returns a term that holds the function from @variables to @outputs as its routine. Its own value
 * means nothing. Both arrays end with NULL. */
GlassTerm *glass_builder_add_function (GlassBuilder *builder, GlassTerm *const *variables,
                                       GlassTerm *const *outputs);

/* The list of the terms that such a @function captures, or NULL. */
static inline GlassTerm *
glass_function_get_captured (const GlassTerm *function)
{
  return function->a->b;
}

/* The term in each slot of @function that is captured, and NULL in the others. Free the array. */
GlassTerm **glass_function_list_constants (const GlassTerm *function);

/* Applies a @rule of glass-calculus.h to its @arguments and to @function. */
GlassTerm *glass_function_apply (GlassBuilder *builder, const GlassTerm *function,
                                 const GlassRule *rule, GlassTerm *const *arguments);

GlassTerm *glass_function_add_root (GlassBuilder *builder, const GlassTerm *function,
                                    const GlassBigInterval *bracket, guint order);

/* Adds the real roots of @function to @set by a search, from @low to @high; those are NULL if
 * infinite. Fails if the function is zero over a whole stretch. */
void glass_function_search (GlassBuilder *builder, const GlassTerm *function, GlassTerm *low,
                            GlassTerm *high, GlassRootSet *set);
