#pragma once

#include "glass-held.h"

/* A held value as lines of text that every later version can read: see docs/saved-values.md. */

/* One line if the value is exact, or if the sums that led to it are too long to keep. */
GStrv glass_saved_steps_write (const GlassHeld *held);

/* NULL if @steps are not what the function above writes. */
GlassHeld *glass_saved_steps_read (const char *const *steps);
