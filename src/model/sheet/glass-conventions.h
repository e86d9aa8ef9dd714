#pragma once

#include "glass-locale.h"
#include "glass-tree.h"

/* The settings that decide what a sheet's text means. A sheet keeps those that it was written with,
 * in a comment on the first line of its file, and so means the same in every locale:
 *
 *     // glass-calc: decimal=comma angle=deg measures=imperial currency=EUR dates=day-first */
typedef struct {
  GlassLocale locale;
  GlassAngle angle;
} GlassConventions;

/* If @text begins with such a line, sets what it records and returns the length of the line with
 * its end. Otherwise returns 0, and only sets a decimal mark that the numbers in @text make plain.
 */
gsize glass_conventions_read (GlassConventions *self, const char *text, gsize length);

/* Appends the line, with its end. */
void glass_conventions_write (const GlassConventions *self, GString *out);

/* Sets those of the command line, but keeps the way that digits are grouped. */
void glass_conventions_make_plain (GlassConventions *self);

/* Also changes the group mark, if it would clash. */
void glass_conventions_set_decimal_mark (GlassConventions *self, gunichar mark);
