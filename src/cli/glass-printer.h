#pragma once

#include "glass-script.h"
#include "glass-sheet.h"

/* Prints what came of each line of a script: one line on standard output, and any messages on
 * standard error. */
typedef struct _GlassPrinter GlassPrinter;

/* @counts_lines is whether a message says "line 2", for a stream, or "sum 2", for an argument. */
GlassPrinter *glass_printer_new (gboolean prints_json, gboolean counts_lines);
void glass_printer_free (GlassPrinter *self);

/* For glass_script_new(), with the printer as the user data. */
extern const GlassScriptHooks glass_printer_hooks;

/* Prints line @number of a sheet, with its result from @column on. */
void glass_printer_print_sheet_line (GlassPrinter *self, guint number, const GlassLineResult *line,
                                     guint column);

/* Whether any line printed so far was an error. */
gboolean glass_printer_has_errors (const GlassPrinter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassPrinter, glass_printer_free)
