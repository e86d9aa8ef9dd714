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
