#pragma once

#include "glass-line.h"

/* These append words for a screen reader, with a space first if @out is not empty. */

/* The tokens of @line in @range. Of a long sum, only those around the byte @index of the writing.
 */
void glass_speak_sum (GString *out, const GlassLine *line, GlassRange range, gsize index);

/* A number as it is shown, such as "−1.5e+20". */
void glass_speak_number (GString *out, const char *shown);

/* What @word is called in words, or NULL if it speaks for itself. */
const char *glass_speak_word (const GlassWord *word);
