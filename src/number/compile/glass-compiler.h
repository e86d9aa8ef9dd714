#pragma once

#include "glass-problem.h"
#include "glass-program.h"
#include "glass-root-set.h"

/* Turns expressions into terms: operations on real numbers, with no units or functions left. */
typedef struct _GlassCompiler GlassCompiler;

GlassCompiler *glass_compiler_new (void);
void glass_compiler_free (GlassCompiler *self);

/* Adds the terms of @step to @program and sets @value. @earlier has the values of the steps before
 * it. Only errors that need no arithmetic are found here, such as units that do not match. */
gboolean glass_compiler_compile (GlassCompiler *self, GlassProgram *program, const GlassStep *step,
                                 const GlassValue *earlier, GlassValue *value, GError **error);

/* The roots of the step that was compiled last, if that is an equation; or NULL. */
GlassRootSet *glass_compiler_get_roots (const GlassCompiler *self);
