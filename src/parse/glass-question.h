#pragma once

#include "glass-scanner-private.h"

/* Scans the words of the two questions that have a word at each end of their operands:
 * "what % of 80 is 20" and "30 is 20% of what". */
gboolean glass_question_scan (Scanner *self);
