#pragma once

#include "glass-printer.h"

/* Draws the graph of @text as an SVG file at @path, and prints the outcome as that of sum @number.
 * FALSE only if the file cannot be written. */
gboolean glass_plot_command_run (const char *path, const char *text, guint number,
                                 GlassSession *session, GlassPrinter *printer, GError **error);
