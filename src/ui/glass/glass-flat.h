#pragma once

#include <gtk/gtk.h>

#include "glass-frame.h"

/* Draws a frame without GL: a frosted slab and keys, and a liquid with a flat surface. */
void glass_flat_snapshot (GtkSnapshot *snapshot, const GlassFrame *frame);

static inline GdkRGBA
glass_color_to_rgba (GlassColor color, float alpha)
{
  return (GdkRGBA){ color.red, color.green, color.blue, alpha };
}
