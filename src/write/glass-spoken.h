#pragma once

#include "glass-written-line.h"

/* Describes expressions and numbers in words for a screen reader. The functions that take @out
 * append to it, with a space first if it is not empty. */

/* Speaks the tokens of @line in @range. In a long expression, only those near byte @index of the
 * displayed text are spoken. */
void glass_speak_expression (GString *out, const GlassWrittenLine *line, GlassRange range,
                             gsize index);

/* A result, as the display shows it. */
void glass_speak_value (GString *out, GlassValueText value, const GlassLocale *locale);

/* The spoken name of @word, or NULL if it can be read out as written. */
const char *glass_speak_word (const GlassWord *word);
