#include "glass-distance-field.h"

#include <math.h>

/* Returns whether @stroke is the nearest so far to any pixel of @column. */
static gboolean
measure_column (GlassDistanceField *self, const GlassStroke *stroke, int column)
{
  float x = column + 0.5f - stroke->x0, run = stroke->x1 - stroke->x0,
        rise = stroke->y1 - stroke->y0;
  float inverse = 1 / (run * run + rise * rise + 1e-9f);
  float from = 0, to = 1; /* the part of the stroke that is within reach */
  gboolean is_nearest = FALSE;

  if (run > 0) {
    from = CLAMP ((x - self->reach) / run, 0, 1);
    to = CLAMP ((x + self->reach) / run, 0, 1);
  }

  int first = MAX (stroke->y0 + MIN (from * rise, to * rise) - self->reach, 0);
  int last = MIN (stroke->y0 + MAX (from * rise, to * rise) + self->reach, self->height - 1);

  for (int row = first; row <= last; row++) {
    GlassOffset *offset = &self->offsets[row * self->width + column];
    float y = row + 0.5f - stroke->y0, along = (x * run + y * rise) * inverse;

    along = CLAMP (along, 0, 1);

    float across = x - along * run, down = y - along * rise;
    if (across * across + down * down < offset->squared) {
      *offset = (GlassOffset){ across, down, across * across + down * down };
      is_nearest = TRUE;
    }
  }
  return is_nearest;
}

/* Once another stroke is nearer to all of a column, it is so to the columns beyond that too. */
static void
measure_beside (GlassDistanceField *self, const GlassStroke *stroke, int column, int direction)
{
  for (int i = 0; i <= self->reach; i++, column += direction)
    if (column >= 0 && column < self->width && !measure_column (self, stroke, column) && i > 1)
      return;
}

gboolean
glass_distance_field_measure (GlassDistanceField *self, const GlassChart *chart,
                              const GArray *strokes, gboolean is_unsure, float reach)
{
  const GlassStroke *all = (gpointer) strokes->data;
  gsize count = (gsize) chart->width * chart->height;
  guint first = 0;

  while (first < strokes->len && all[first].is_unsure != is_unsure)
    first++;
  if (first == strokes->len)
    return FALSE;

  *self = (GlassDistanceField){ g_renew (GlassOffset, self->offsets, count), chart->width,
                                chart->height, reach };
  for (gsize i = 0; i < count; i++)
    self->offsets[i].squared = reach * reach;

  /* The strokes' own columns come first, which keeps the second round short in a solid band. */
  for (int round = 0; round < 2; round++) {
    for (const GlassStroke *stroke = all + first; stroke < all + strokes->len; stroke++) {
      int left = floorf (stroke->x0), right = floorf (stroke->x1);

      if (stroke->is_unsure != is_unsure)
        continue;
      for (int column = MAX (left, 0); round == 0 && column <= MIN (right, self->width - 1);
           column++)
        measure_column (self, stroke, column);
      if (round == 1) {
        measure_beside (self, stroke, left - 1, -1);
        measure_beside (self, stroke, right + 1, 1);
      }
    }
  }
  return TRUE;
}

void
glass_distance_field_clear (GlassDistanceField *self)
{
  g_clear_pointer (&self->offsets, g_free);
}
