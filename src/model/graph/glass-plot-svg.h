#pragma once

#include "glass-locale.h"
#include "glass-plot.h"

#define GLASS_SVG_WIDTH 1000
#define GLASS_SVG_HEIGHT 625

/* An SVG document that shows @plot. */
char *glass_plot_write_svg (const GlassPlot *plot, const GlassLocale *locale);
