#pragma once

#include "glass-jet.h"

/* The interval rules that use the C library's functions. */

gboolean glass_interval_apply_wave (const GlassOperands *in, GlassJet *out); /* sin, cos */
gboolean glass_interval_apply_tangent (const GlassOperands *in, GlassJet *out);

/* The functions of one operand that only rise or only fall, and cosh. */
gboolean glass_interval_has_function (const GlassRule *rule);
gboolean glass_interval_apply_function (const GlassOperands *in, GlassJet *out);

/* @a is not negative. */
GlassInterval glass_interval_log (GlassInterval a);
