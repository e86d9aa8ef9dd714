#pragma once

#include "glass-expression.h"

/* How the expression on the display defines or deletes a name in its @session. */

/* Handles a typed "=". If the text before the cursor is "rent" or "f(x)", the "=" begins a
 * definition: it goes into the text, and this returns TRUE. */
gboolean glass_definition_input_begin (GlassExpression *expression, const GlassSession *session);

/* Handles a digit typed right after "=". A typed "e=" shows the constant, but "e=0.8" tries to
 * define it, so the "=" goes back into the text and the error can say why that is refused. */
void glass_definition_input_resume (GlassExpression *expression, const GlassSession *session);

/* If @paste is a definition, it replaces the text, and this returns TRUE. */
gboolean glass_definition_input_paste (GlassExpression *expression, const GlassPaste *paste);

/* Whether a variable can be called @spelling. */
gboolean glass_definition_input_check_name (const char *spelling, GError **error);

/* For Name the Result: turns "2+3" into "spelling = 2+3", or its result into "spelling = 5". */
void glass_definition_input_prepend (GlassExpression *expression, const char *spelling);

/* Prepares a definition for =. A bare "rent =" only asks for the value, so it becomes "rent". If
 * there is no room for another name, the expression fails, and this returns FALSE. */
gboolean glass_definition_input_prepare (GlassExpression *expression, const GlassSession *session);

/* If the finished text defines a function, defines it and clears the text. Returns a notice for the
 * user, or NULL if the text is no such definition. */
char *glass_definition_input_define_function (GlassExpression *expression, GlassSession *session);

/* If the committed text defines a variable, defines it. Returns a notice for the user, or NULL. */
char *glass_definition_input_define_variable (GlassExpression *expression, GlassSession *session);

void glass_definition_input_remove (GlassExpression *expression, GlassSession *session,
                                    const char *spelling);

/* On Enter, makes "2x" into "y = 2x". Until then, its x could have been a times sign. */
void glass_definition_input_complete_curve (GlassExpression *expression,
                                            const GlassSession *session);
