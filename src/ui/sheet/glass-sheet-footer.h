#pragma once

#include "glass-sheet-buffer.h"

/* The foot of the page, which is to the cursor's line what the display is to the keypad: its result
 * in large, or its error with a button for each reading, or for each way to get a missing rate. The
 * buttons activate sheet.copy-result and sheet.take-reading. */
#define GLASS_TYPE_SHEET_FOOTER (glass_sheet_footer_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetFooter, glass_sheet_footer, GLASS, SHEET_FOOTER, GtkBox)

/* A low page has no room for the large result. */
void glass_sheet_footer_set_low (GlassSheetFooter *self, gboolean is_low);

/* @rates, which may be NULL, is shown unless the line has a note of its own. */
void glass_sheet_footer_show (GlassSheetFooter *self, GlassSheet *sheet,
                              const GlassLineResult *result, const char *rates);

/* The result or the error in words, for a screen reader; or NULL. */
char *glass_line_result_speak (const GlassLineResult *self, const GlassLocale *locale);
