#pragma once

#include "glass-chart.h"

/* The shape of one curve on a chart, in pixels: its line, and the liquid between it and the axis.
 * The plot may be of another view than the chart, as it is during a drag. */

typedef struct {
  float x0, y0, x1, y1; /* x0 ≤ x1 */
  gboolean is_unsure;
} GlassStroke;

/* What a column of pixels holds. Where there is no liquid, both are at the axis. */
typedef struct {
  float top, bottom;
  float line; /* the middle of the curve, or NAN if there is none */
} GlassFill;

typedef struct {
  GArray *strokes;
  GlassFill *fills; /* for each column of pixels */
  float axis;
} GlassOutline;

/* Moves a curve in one column of pixels, while the liquid is in motion: to y × scale + shift. */
typedef struct {
  float scale, shift;
} GlassWarp;

typedef struct {
  const GlassWarp *columns; /* one more than the chart is wide */
  GlassWarp axis;
} GlassWarps;

/* With no @warps, the curve is as it is. */
void glass_outline_init (GlassOutline *self, const GlassPlot *plot, guint curve,
                         const GlassChart *chart, const GlassWarps *warps);
void glass_outline_clear (GlassOutline *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassOutline, glass_outline_clear)
