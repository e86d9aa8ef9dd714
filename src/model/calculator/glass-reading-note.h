#pragma once

#include "glass-expression.h"

/* Says how @expression was read, where people would disagree: "Read as (8 ÷ 2) × (1 + 3)". Returns
 * "" if nothing needs saying. */
char *glass_reading_note_write (GlassExpression *expression, const GlassSession *session);
