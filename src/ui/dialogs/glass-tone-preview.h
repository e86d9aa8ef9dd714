#pragma once

#include <gtk/gtk.h>

#include "glass-tone.h"

#define GLASS_PREVIEW_WIDTH 88
#define GLASS_PREVIEW_HEIGHT 124

/* Draws thumbnails of the calculator with the app's own renderer, sharing one GL context. */
typedef struct _GlassTonePreviewer GlassTonePreviewer;

GlassTonePreviewer *glass_tone_previewer_new (GdkDisplay *display);
void glass_tone_previewer_free (GlassTonePreviewer *self);

/* If @other is not NULL, the right half of the thumbnail shows that tone. */
GdkPaintable *glass_tone_previewer_draw (GlassTonePreviewer *self, const GlassTone *tone,
                                         const GlassTone *other);
