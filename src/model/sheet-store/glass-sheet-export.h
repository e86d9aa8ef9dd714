#pragma once

#include "glass-sheet.h"

/* A sheet with its results, for other programs. Every line must have its result. */

/* The results stand in a column of comments, so that the text is a sheet again. */
GString *glass_sheet_export_text (GlassSheet *self);

/* Takes those comments off @text, as they would go stale. */
void glass_sheet_export_strip_results (GString *text);

/* One row for each line, for a spreadsheet that is set to @locale. */
GString *glass_sheet_export_csv (GlassSheet *self, const GlassLocale *locale);

/* The result as the window shows it, with "≈" if it is rounded. */
char *glass_sheet_show_answer (GlassSheet *self, const GlassAnswer *answer);

/* What there is to say about a line besides its value: its error, a warning, or the source and date
 * of the exchange rate that it used. NULL if there is nothing. */
char *glass_line_result_dup_note (const GlassLineResult *self);

/* The last of those alone, or NULL. */
char *glass_line_result_describe_rates (const GlassLineResult *self);
