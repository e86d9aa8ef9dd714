#include "glass-unknown-units.h"

#include "glass-quantity.h"
#include "glass-shorthand.h"

/* The quotients of all pairs of so many are tried. */
#define MAX_SOURCES 6
#define MAX_ROOT 4

static void
add (GArray *units, GlassUnit unit)
{
  GlassDimension dimension = glass_unit_get_dimension (&unit);

  for (guint i = 0; i < units->len; i++)
    if (glass_unit_has_dimension (&g_array_index (units, GlassUnit, i), &dimension))
      return;
  if (unit.n_parts > 0)
    g_array_append_val (units, unit);
}

/* Adds the unit of @a @op @b, if that has one. */
static void
add_result (GlassBuilder *builder, GArray *units, GlassOp op, GlassValue a, GlassValue b)
{
  GlassUnit unit = glass_quantity_combine (builder, op, a, b).unit;

  if (builder->error == NULL)
    add (units, unit);
  g_clear_error (&builder->error);
}

static void
add_quotient (GlassBuilder *builder, GArray *units, GlassUnit above, GlassUnit below,
              guint max_root)
{
  GlassValue quotient =
    glass_quantity_combine (builder, GLASS_OP_DIVIDE, (GlassValue){ { WHOLE (1) }, above },
                            (GlassValue){ { WHOLE (1) }, below });

  for (guint root = 1; root <= max_root; root++)
    add_result (builder, units, GLASS_OP_POWER, quotient, (GlassValue){ { FRACTION (1, root) } });
}

static GArray *
list_sources (const GlassBuilder *builder)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (GlassUnit));
  const GlassStep *step = builder->step;

  /* The side that is known tends to come last, and the answer should be in its unit. */
  for (guint i = step->n_nodes; i-- > 0 && units->len < MAX_SOURCES;) {
    const char *text = step->texts + step->nodes[i].text;
    GlassUnit unit;

    if (step->nodes[i].op == GLASS_OP_UNIT && glass_unit_from_string (&unit, text))
      add (units, unit);
    else if (step->nodes[i].op == GLASS_OP_HELD)
      add (units, builder->earlier[step->held[g_ascii_strtoull (text, NULL, 10)]].unit);
  }
  return units;
}

GArray *
glass_list_unknown_units (GlassBuilder *builder, const GlassValue *sides)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (GlassUnit));
  g_autoptr (GArray) array = list_sources (builder);
  const GlassUnit *sources = (gconstpointer) array->data;

  for (guint i = 0; sides != NULL && i < 2; i++)
    add_quotient (builder, units, sides[1 - i].unit, sides[i].unit, MAX_ROOT);
  for (guint i = 0; i < array->len; i++)
    add (units, sources[i]);
  for (guint i = 0; i < array->len; i++) {
    for (guint j = 0; j < sources[i].n_parts; j++) {
      GlassUnit part = { 1, { sources[i].parts[j] } };

      part.parts->power = 1;
      add (units, part);
    }
  }
  for (guint i = 0; i < array->len; i++)
    for (guint j = 0; j < array->len; j++)
      add_quotient (builder, units, sources[i], sources[j], 2);
  return units;
}
