#include "glass-graph-motion.h"

#include <math.h>

void
glass_graph_motion_clear (GlassGraphMotion *self)
{
  for (int i = 0; i < GLASS_MAX_CURVES; i++)
    g_clear_pointer (&self->starts[i], g_free);
}

void
glass_graph_motion_restart (GlassGraphMotion *self, const GlassPlot *plot, const GlassChart *chart)
{
  GlassGraphMotion next = { self->liquid, .start_axis = NAN, chart->width };

  for (guint i = 0; plot != NULL && i < plot->n_curves; i++) {
    g_auto (GlassOutline) outline;

    glass_graph_motion_get_outline (self, plot, i, chart, 0, &outline);
    next.start_axis = outline.axis / chart->height;
    next.starts[i] = g_new (float, chart->width);
    for (int x = 0; x < chart->width; x++)
      next.starts[i][x] = outline.fills[x].line / chart->height;
  }

  glass_graph_motion_clear (self);
  *self = next;
  glass_graph_liquid_reshape (&self->liquid, plot == NULL);
}

void
glass_graph_motion_get_outline (const GlassGraphMotion *self, const GlassPlot *plot, guint curve,
                                const GlassChart *chart, float wave_scale, GlassOutline *outline)
{
  if (!glass_graph_liquid_is_moving (&self->liquid)) {
    glass_outline_init (outline, plot, curve, chart, NULL);
    return;
  }

  g_autofree GlassWarp *columns = g_new (GlassWarp, chart->width + 1);
  float axis = isnan (self->start_axis)
                 ? CLAMP (glass_chart_to_top (chart, 0) / chart->height, 0, 1)
                 : self->start_axis;
  float middle = glass_graph_liquid_get_share (&self->liquid, 0.5f);

  for (int x = 0; x <= chart->width; x++) {
    float across = (float) x / chart->width;
    float share = glass_graph_liquid_get_share (&self->liquid, across);
    float start = self->starts[curve] != NULL
                    ? self->starts[curve][MIN ((int) (across * self->width), self->width - 1)]
                    : NAN;
    float wave = curve == 0 ? wave_scale * glass_graph_liquid_get_wave (&self->liquid, across) : 0;

    columns[x] =
      (GlassWarp){ share, (1 - share) * (isnan (start) ? axis : start) * chart->height + wave };
  }
  glass_outline_init (outline, plot, curve, chart,
                      &(GlassWarps){ columns, { middle, (1 - middle) * axis * chart->height } });
}
