#pragma once

#include "glass-series.h"

/* The series of an integral that is inside another, or inside a derivative or an equation. */
gboolean glass_integral_series (GlassSeries *self, slong length, slong precision);
