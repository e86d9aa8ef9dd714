#pragma once

#include <gtk/gtk.h>

#include "glass-frame.h"

/* Draws a frame without GL: a frosted slab and keys, and a liquid with a flat surface. */
void glass_flat_snapshot (GtkSnapshot *snapshot, const GlassFrame *frame);

#define GLASS_FLAT_MAX_STOPS (2 + GLASS_BANDS)

/* The scenery's colours as one gradient down the window, without its shapes. Returns how many
 * @stops it has. */
guint glass_flat_get_scenery_stops (const GlassScenery *scenery, GskColorStop *stops);

static inline GdkRGBA
glass_color_to_rgba (GlassColor color, float alpha)
{
  return (GdkRGBA){ color.red, color.green, color.blue, alpha };
}
