#include "config.h"

#include "glass-binders.h"

#include "glass-complex-functions.h"
#include "glass-conversion.h"
#include "glass-plotter.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* Gives the @count values the unit of the first that has one, and writes that unit into @name. Zero
 * and infinity need none. Returns that first value. */
static GlassValue
align_units (GlassBuilder *builder, GlassValue *values, guint count,
             char name[GLASS_PLOT_UNIT_SIZE])
{
  guint first = 0;

  while (first < count && !glass_value_has_unit (&values[first]))
    first++;
  if (first == count)
    return values[count - 1];

  GlassUnit shown = glass_unit_get_shown (&values[first].unit);
  g_autofree char *text = glass_unit_to_string (&shown);

  if (strlen (text) < GLASS_PLOT_UNIT_SIZE)
    g_strlcpy (name, text, GLASS_PLOT_UNIT_SIZE);
  for (guint i = 0; i < count; i++)
    if (i != first && values[i].infinity == 0 &&
        (glass_value_has_unit (&values[i]) || !glass_term_is_si (values[i].number.re, 0)))
      glass_convert (builder, &values[i], values[first].unit);
  return values[first];
}

static GlassValue
add_variable (GlassBuilder *builder, GlassPlotJob *job, const GlassValue *bounds, guint n_bounds,
              GPtrArray *needed)
{
  GlassValue variable = { 0 };

  if (n_bounds == 2) {
    GlassValue ends[2] = { bounds[0], bounds[1] };
    GlassValue model = align_units (builder, ends, 2, job->head.x_unit);

    variable.unit = model.unit;
    variable.is_reading = model.is_reading;
    if (model.kind == GLASS_KIND_ANGLE && builder->step->angle == GLASS_ANGLE_DEGREES)
      job->head.scale = GLASS_PLOT_SCALE_DEGREES;

    for (int i = 0; i < 2; i++) {
      job->infinities[i] = ends[i].infinity;
      if (ends[i].infinity == 0) {
        GlassTerm *end = glass_complex_need_real (builder, ends[i].number);

        job->bounds[i] = end;
        g_ptr_array_add (needed, end);
      }
    }
  }
  variable.number.re = glass_builder_add_variable (builder);
  return variable;
}

static void
add_curve (GlassBuilder *builder, GlassPlotJob *job, GlassTerm *x, GlassTerm *y, GPtrArray *needed)
{
  GlassTerm *curve = glass_builder_apply_routine (builder, &glass_rule_curve, TERMS (WHOLE (0)),
                                                  TERMS (x), TERMS (y));

  job->curves[job->n_curves++] = curve;
  g_ptr_array_add (needed, curve);
}

GlassValue
glass_bind_plot (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  GlassPlotJob *job = glass_plot_job_new (builder->program);

  /* Only a caller that can show a graph asks for one. To any other, the 0 would be a result. */
  if (!glass_plot_request_read (&job->request, builder->texts + builder->node->text,
                                &job->head.kind) ||
      body->n_values > GLASS_MAX_CURVES) {
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN, _ ("A graph has no single value"));
    return (GlassValue){ { WHOLE (0) } };
  }

  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  g_autofree GlassValue *variables = g_new (GlassValue, body->n_variables);
  GlassValue values[GLASS_MAX_CURVES];
  GlassTerm *heights[GLASS_MAX_CURVES];

  job->head.n_curves = body->n_values;
  variables[0] = add_variable (builder, job, bounds, body->n_bounds, needed);
  for (guint i = 1; i < body->n_variables; i++)
    variables[i] = variables[0];

  /* A graph is of real numbers. Complex mode would only add parts that are known to be zero. */
  builder->is_complex &= !builder->step->arithmetic.is_complex;
  body->compile_all (variables, values, body->user_data);
  align_units (builder, values, body->n_values, job->head.y_unit);

  GlassTerm *x = variables[0].number.re;
  for (guint i = 0; i < body->n_values; i++) {
    heights[i] = glass_complex_need_real (builder, values[i].number);
    add_curve (builder, job, x, heights[i], needed);
  }
  for (guint later = 1; later < body->n_values; later++)
    for (guint i = 0; i < later; i++)
      add_curve (builder, job, x, SUBTRACT (heights[i], heights[later]), needed);

  g_ptr_array_add (needed, NULL);
  return (GlassValue){ { glass_builder_apply (
    builder, &job->rule, glass_builder_add_list (builder, (GlassTerm **) needed->pdata), NULL) } };
}
