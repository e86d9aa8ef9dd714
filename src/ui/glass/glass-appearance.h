#pragma once

#include <gio/gio.h>

#include "glass-renderer.h"
#include "glass-tone.h"

#define GLASS_TONE_AUTO "auto"

/* Combines the settings and the desktop's style into the look of the glass: its tone (colour
 * scheme), material and backdrop. It also keeps the CSS text colours ("ink") in step.
 *
 * Signals:
 *   changed ()
 *   notice (const char *text)  a backdrop could not be used
 */
#define GLASS_TYPE_APPEARANCE (glass_appearance_get_type ())
G_DECLARE_FINAL_TYPE (GlassAppearance, glass_appearance, GLASS, APPEARANCE, GObject)

GlassAppearance *glass_appearance_new (GSettings *settings);

/* Whether @name is the name of a tone, or "auto". */
gboolean glass_appearance_knows_tone (const char *name);

/* The most recent valid value of the tone setting. */
const char *glass_appearance_get_tone_name (GlassAppearance *self);

/* A @tone of NULL follows the desktop: light or dark, and its accent colour. */
GlassPalette glass_appearance_make_palette (const GlassTone *tone, GlassBackdropKind backdrop);

GlassPalette glass_appearance_get_palette (GlassAppearance *self);
GlassMaterial glass_appearance_get_material (GlassAppearance *self);

/* The user's backdrop picture, or NULL for the scenery. */
const GlassPicture *glass_appearance_get_picture (GlassAppearance *self);

/* Sets a copy of @file as the backdrop. Nothing changes if the file cannot be used. */
void glass_appearance_choose_backdrop (GlassAppearance *self, GFile *file);
