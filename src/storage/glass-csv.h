#pragma once

#include "glass-answer.h"

/* Writes CSV for a spreadsheet that is set to a given locale. @ending follows the cell. */

GString *glass_csv_new (void);
const char *glass_csv_get_separator (const GlassLocale *locale);

/* The cell stays text, even if it looks like a formula. */
void glass_csv_append_text (GString *csv, const char *text, const char *ending);

/* A result takes three cells: its number, whether that is exact, and its unit. A result that
 * is not a plain number, such as a date, is text in the first. */
void glass_csv_append_result_titles (GString *csv, const char *separator, const char *ending);
void glass_csv_append_result (GString *csv, const GlassAnswer *result, const GlassLocale *locale,
                              const char *ending);
