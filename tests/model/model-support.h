#pragma once

#include "glass-calculator.h"
#include "text-support.h"

/* Runs the main loop until all input has been worked out, and returns the readout. */
const GlassReadout *settle (GlassCalculator *calculator);
void start_settling (GlassCalculator *calculator, gboolean *settled);

/* Plays @script, as play_script() reads it. Settles before each {clear}, and at the end.
 * {cancel} is Clear without that wait. */
const GlassReadout *play (GlassCalculator *calculator, const char *script);
void play_without_settling (GlassCalculator *calculator, const char *script);

/* The copied result of pasting @text and pressing =, or "error:" and the name of the code. */
char *work_out (GlassCalculator *calculator, const char *text);

/* The lines of the file at @path, from the folder of these tests, in which Meson runs them. */
GStrv read_lines (const char *path);

/* Undoes \n, \r, \t and \uXXXX. */
char *unescape (const char *text);

/* Removes @folder and the files in it, if it is there. */
void remove_folder (const char *folder);

/* What Copy puts on the clipboard, or NULL. */
char *dup_copied (GlassCalculator *calculator);
