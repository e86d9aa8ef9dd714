#pragma once

#include "glass-expression.h"
#include "glass-readout.h"

/* Fills in the offers of @readout: solutions to take, conversions or completions. @value is that of
 * @expression, or NULL. */
void glass_view_offers_show (GlassExpression *expression, const GlassLocale *locale,
                             const GlassAnswer *value, GlassReadout *readout);
