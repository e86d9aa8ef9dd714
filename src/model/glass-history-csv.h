#pragma once

#include "glass-row.h"

/* A table of @rows, an array of GlassRow, for a spreadsheet that is set to @locale. */
GString *glass_history_csv_write (const GPtrArray *rows, const GlassLocale *locale);
