#pragma once

#include "glass-problem.h"
#include "glass-value.h"

/* Makes @solution, which has the imaginary part of @value, the whole of it. @real has the rest. */
void glass_complex_text_join (GlassSolution *solution, const GlassSolution *real,
                              const GlassValue *value);
