#pragma once

#include "glass-row.h"

/* Both take an array of GlassRow, oldest first, and may run on any thread. */

/* A table for a spreadsheet that is set to @locale, oldest first. */
char *glass_history_export_csv (const GPtrArray *rows, const GlassLocale *locale);

/* The array that scripts get, newest first. */
char *glass_history_export_json (const GPtrArray *rows);
