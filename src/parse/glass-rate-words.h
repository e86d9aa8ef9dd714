#pragma once

#include "glass-scanner-private.h"

/* Words whose neighbours show that they divide, as in "500 mL in 4 h", or multiply, as in
 * "75 mL/h for 12 h" and "12 studs at $3.85". */

gboolean glass_rate_words_scan (Scanner *self);

/* Asks whether a whole text such as "3 mi in 24 min" is a pace or a speed. */
void glass_rate_words_finish (Scanner *self);
