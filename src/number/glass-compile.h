#pragma once

#include "glass-problem.h"
#include "glass-program.h"
#include "glass-value.h"

/* Adds the sum of @step to @program, and sets @value to its root. @earlier has the value of each
 * earlier step. @stack is scratch space, of GlassValue. */
gboolean glass_compile (GlassProgram *program, const GlassStep *step, const GlassValue *earlier,
                        GArray *stack, GlassValue *value, GError **error);
