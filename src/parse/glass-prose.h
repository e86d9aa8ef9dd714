#pragma once

#include "glass-scanner-private.h"

/* Takes the word of English that comes next, if it has a meaning where it stands: "of" after a
 * percentage, or "plus" after an operand. None is reserved, so each can still be a name. Or takes
 * one of C's signs for bits, in a text that has a number in another base. */
gboolean glass_prose_scan (Scanner *self);
