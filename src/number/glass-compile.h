#pragma once

#include "glass-problem.h"
#include "glass-program.h"

/* Adds the sum of @step to @program, spelling each operation in the rules there are, and returns
 * its root. @earlier has the root of each earlier step. @stack is scratch space. */
GlassTerm *glass_compile (GlassProgram *program, const GlassStep *step, GlassTerm *const *earlier,
                          GPtrArray *stack);
