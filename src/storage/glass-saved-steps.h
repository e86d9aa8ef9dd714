#pragma once

#include "glass-true-value.h"

/* A true value as lines of text that every later version can read: see docs/saved-values.md. */

/* One line if the value is exact, or if the expressions that led to it are too long to keep. */
GStrv glass_saved_steps_write (const GlassTrueValue *held);

/* NULL if @steps are not what the function above writes. */
GlassTrueValue *glass_saved_steps_read (const char *const *steps);
