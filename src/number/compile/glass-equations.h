#pragma once

#include "glass-body.h"

/* The binder for solve(). Sets builder->roots unless it fails, and returns the first of them. The
 * roots are told apart here, once; each pass then only narrows them. */
GlassValue glass_solve (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body);
