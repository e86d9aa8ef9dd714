#pragma once

#include "glass-calculator.h"
#include "glass-key-button.h"
#include "glass-scene.h"

/* The widgets on the glass: the display and the keys. It covers the window, and lays them out where
 * the scene has the slab; the pointer finds it only there.
 *
 * Signals:
 *   laid-out ()      the keys have new allocations
 *   keys-changed ()  one was hovered, held or let go
 */
#define GLASS_TYPE_SLAB (glass_slab_get_type ())
G_DECLARE_FINAL_TYPE (GlassSlab, glass_slab, GLASS, SLAB, GtkWidget)

/* Both must outlive it. */
GlassSlab *glass_slab_new (GlassCalculator *calculator, const GlassScene *scene);

/* By the layout's numbers. NULL for a key that no layout has shown yet. */
GlassKeyButton *glass_slab_get_button (GlassSlab *self, int index);

/* The number of the button that stands for @key on either of its faces, or −1. */
int glass_slab_find_key (GlassSlab *self, const GlassKey *key);

/* Gives the keys the faces of the scene's mode. */
void glass_slab_follow_mode (GlassSlab *self);

/* Writes the buttons' allocations and states into @lenses. */
void glass_slab_read_lenses (GlassSlab *self, GlassLensState lenses[GLASS_N_KEYS]);

/* Squashes each label as far as the scene has squashed its lens. */
void glass_slab_follow_lenses (GlassSlab *self);

GtkWidget *glass_slab_get_display (GlassSlab *self);
