#pragma once

#include "glass-printer.h"

/* Works out the sheet in the file at @path, or in standard input for "-", and prints its lines. It
 * has the names, the modes and the format of @session. Fails if the file cannot be read. */
gboolean glass_sheet_command_run (const char *path, const GlassSession *session,
                                  GlassPrinter *printer, GError **error);
