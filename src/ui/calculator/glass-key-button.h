#pragma once

#include <gtk/gtk.h>

#include "glass-key.h"

/* A key's label and hit area. Its lens is drawn beneath it, on the canvas. */
#define GLASS_TYPE_KEY_BUTTON (glass_key_button_get_type ())
G_DECLARE_FINAL_TYPE (GlassKeyButton, glass_key_button, GLASS, KEY_BUTTON, GtkButton)

GlassKeyButton *glass_key_button_new (const GlassKey *key);

void glass_key_button_set_key (GlassKeyButton *self, const GlassKey *key);

/* Shows @markup in place of the key's own label. */
void glass_key_button_set_markup (GlassKeyButton *self, const char *markup);

/* For a switch that is on, or the operator that the sum ends on. */
void glass_key_button_set_lit (GlassKeyButton *self, gboolean lit);

/* Sizes the label for a key whose side is @side pixels. */
void glass_key_button_set_side (GlassKeyButton *self, float side);

/* Stretches the label alone: the button's bounds are its lens's, which is squashed separately. */
void glass_key_button_set_squash (GlassKeyButton *self, graphene_size_t squash);
