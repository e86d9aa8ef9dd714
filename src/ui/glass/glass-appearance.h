#pragma once

#include <gio/gio.h>

#include "glass-renderer.h"
#include "glass-tone.h"

#define GLASS_TONE_AUTO "auto"

/* What the settings and the desktop say that the glass looks like. It keeps the text on the glass
 * in the matching ink.
 *
 * Signals:
 *   changed ()
 *   notice (const char *text)  a backdrop could not be used
 */
#define GLASS_TYPE_APPEARANCE (glass_appearance_get_type ())
G_DECLARE_FINAL_TYPE (GlassAppearance, glass_appearance, GLASS, APPEARANCE, GObject)

GlassAppearance *glass_appearance_new (GSettings *settings);

/* Whether @name is a tone's, or "auto". */
gboolean glass_appearance_knows_tone (const char *name);

/* The last known name that the tone setting had. */
const char *glass_appearance_get_tone_name (GlassAppearance *self);

GlassPalette glass_appearance_get_palette (GlassAppearance *self);
GlassMaterial glass_appearance_get_material (GlassAppearance *self);

/* NULL for the studio. */
const GlassPicture *glass_appearance_get_picture (GlassAppearance *self);

/* Asks for @file as the backdrop; the setting goes back if it cannot be used. */
void glass_appearance_choose_backdrop (GlassAppearance *self, GFile *file);
