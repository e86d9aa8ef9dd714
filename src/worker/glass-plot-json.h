#pragma once

#include "glass-plot.h"

/* Appends the members that describe @plot to a JSON object, each after a comma. docs/graphs.md has
 * the format. */
void glass_json_append_plot (GString *json, const GlassPlot *plot);
