#pragma once

#include "glass-sheet.h"

/* A sheet as plain text, with its results in a column. */

/* The width in a terminal at which results begin, so that they clear all but very long lines. */
guint glass_sheet_measure_column (GlassSheet *self);

/* Appends the text of @line, and then @result, if it is not NULL, from @column on. */
void glass_line_result_list (const GlassLineResult *line, guint column, const char *result,
                             GString *out);
