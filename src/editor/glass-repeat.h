#pragma once

#include "glass-buffer.h"

/* Replaces the expression with its last operation, applied to the held @value: "2 + 3" becomes
 * "value + 3". If there is no such operation, it returns FALSE and does not take @value. */
gboolean glass_repeat_last_operation (GlassBuffer *buffer, const GlassLocale *locale,
                                      gpointer value);
