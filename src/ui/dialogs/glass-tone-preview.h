#pragma once

#include <gtk/gtk.h>

#include "glass-tone.h"

#define GLASS_PREVIEW_WIDTH 88
#define GLASS_PREVIEW_HEIGHT 124

/* Draws small pictures of the calculator with the app's own renderer, in one GL context for all. */
typedef struct _GlassTonePreviewer GlassTonePreviewer;

GlassTonePreviewer *glass_tone_previewer_new (GdkDisplay *display);
void glass_tone_previewer_free (GlassTonePreviewer *self);

/* With an @other tone, the right half shows that one. */
GdkPaintable *glass_tone_previewer_draw (GlassTonePreviewer *self, const GlassTone *tone,
                                         const GlassTone *other);
