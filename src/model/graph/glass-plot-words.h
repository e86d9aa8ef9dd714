#pragma once

#include "glass-locale.h"
#include "glass-plot.h"

/* The numbers and the notable points of a graph, as text for people. */

/* @value to at most @digits significant digits. */
char *glass_plot_write_number (double value, int digits, const GlassLocale *locale);

/* "x = 90°" or "y ≈ 0.841471 m", with only digits that are certain. @axis is 'x' or 'y'. */
char *glass_plot_write_place (const GlassPlot *plot, const GlassPlotMark *mark, char axis,
                              const GlassLocale *locale);

/* "Maximum" or "Solution"; NULL for a point that is not notable. */
const char *glass_plot_name_mark (const GlassPlot *plot, const GlassPlotMark *mark);

/* "Maximum at x ≈ 90°, y ≈ 1" */
char *glass_plot_describe_mark (const GlassPlot *plot, const GlassPlotMark *mark,
                                const GlassLocale *locale);

/* The range of the graph and its notable points, in one line of sentences. */
char *glass_plot_describe (const GlassPlot *plot, const GlassLocale *locale);
