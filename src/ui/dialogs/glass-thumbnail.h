#pragma once

#include <gtk/gtk.h>

#include "glass-frame.h"

#define GLASS_THUMBNAIL_WIDTH 70
#define GLASS_THUMBNAIL_HEIGHT 104

/* Draws thumbnails of the calculator with the app's own renderer, sharing one GL context. */
typedef struct _GlassThumbnailer GlassThumbnailer;

GlassThumbnailer *glass_thumbnailer_new (GdkDisplay *display);
void glass_thumbnailer_free (GlassThumbnailer *self);

/* The scenery alone. */
GdkPaintable *glass_thumbnailer_draw_scenery (GlassThumbnailer *self, const GlassPalette *palette);

/* If @other is not NULL, the right half of the thumbnail has those colours. */
GdkPaintable *glass_thumbnailer_draw (GlassThumbnailer *self, const GlassPalette *palette,
                                      const GlassPalette *other);
