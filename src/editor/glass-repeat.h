#pragma once

#include "glass-buffer.h"
#include "glass-value-type.h"

/* Carrying on from a result. */

/* Replaces the expression with its last operation, applied to the held @value: "2 + 3" becomes
 * "value + 3". If there is no such operation, it returns FALSE and does not take @value. */
gboolean glass_repeat_last_operation (GlassBuffer *buffer, gpointer value);

/* Whether @text, typed straight after a result of @kind, has turned out to begin with an operator,
 * as "to km", "<< 2" and "of 80" do. */
gboolean glass_text_is_late_operator (const char *text, const GlassLocale *locale,
                                      const GlassNames *names, GlassKind kind);
