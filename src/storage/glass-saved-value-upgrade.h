#pragma once

#include "glass-answer.h"

/* Makes an answer of a value that version 0.1 saved. That had no type, and its number, full text
 * and form in @fields each end on their unit. NULL if the unit is not known. */
GlassAnswer *glass_saved_value_upgrade (const GlassAnswer *fields);
