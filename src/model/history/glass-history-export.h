#pragma once

#include "glass-row.h"

/* Both take an array of GlassRow, oldest first, and may run on any thread. */

/* CSV for a spreadsheet that is set to @locale, oldest row first. */
char *glass_history_export_csv (const GPtrArray *rows, const GlassLocale *locale);

/* The JSON array of D-Bus's GetHistory, newest row first. */
char *glass_history_export_json (const GPtrArray *rows);
