#pragma once

#include "glass-calculator.h"
#include "glass-key-button.h"
#include "glass-scene.h"

/* The container for the display and the keys, which sit on the slab of glass. The widget covers
 * the whole window, but places its children, and takes pointer input, only where the scene has
 * the slab.
 *
 * Signals:
 *   laid-out ()      the keys have new allocations
 *   keys-changed ()  a key was hovered, pressed or released
 */
#define GLASS_TYPE_SLAB (glass_slab_get_type ())
G_DECLARE_FINAL_TYPE (GlassSlab, glass_slab, GLASS, SLAB, GtkWidget)

/* @calculator and @scene must outlive the widget. */
GlassSlab *glass_slab_new (GlassCalculator *calculator, const GlassScene *scene);

/* The transform from the slab's coordinates, whose origin is its top left corner, to the window's.
 */
GskTransform *glass_slab_dup_pose (GlassSlab *self);

/* @index is the key's index in the layout. Returns NULL if that key has never been shown. */
GlassKeyButton *glass_slab_get_button (GlassSlab *self, int index);

/* The index of the button that has @key as its normal or its 2nd function, or −1. */
int glass_slab_find_key (GlassSlab *self, const GlassKey *key);

/* Sets the widget shown in sheet mode. Call it once, before that mode is first set. */
void glass_slab_set_page (GlassSlab *self, GtkWidget *page);

/* Sets the widget that is shown while the scene's layout has room for a graph. Call it once. */
void glass_slab_set_graph (GlassSlab *self, GtkWidget *graph);

/* Assigns each button its key for the scene's current mode. */
void glass_slab_follow_mode (GlassSlab *self);

/* Writes the buttons' allocations and states into @lenses. */
void glass_slab_read_lenses (GlassSlab *self, GlassLensState lenses[GLASS_N_KEYS]);

/* Squashes each label as far as the scene has squashed its lens. */
void glass_slab_follow_lenses (GlassSlab *self);

/* The widget that typing goes to: the display, or in sheet mode the page. */
GtkWidget *glass_slab_get_display (GlassSlab *self);
