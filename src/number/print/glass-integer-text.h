#pragma once

#include "glass-problem.h"
#include "glass-term.h"

/* Appends the digits of @integer's absolute value in @base, with capital letters. */
void glass_integer_text_append_digits (GString *text, const fmpz_t integer, guint base);

/* Replaces the text of @solution by @integer as @op shows it: in a base, or as prime factors. */
gboolean glass_integer_text_write (GlassSolution *solution, const GlassTerm *integer, GlassOp op,
                                   guint word_size, GError **error);
