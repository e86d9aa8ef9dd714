#pragma once

#include <gtk/gtk.h>

#include "glass-readout.h"

/* A key's label and hit area. The key's glass shape (its lens) is drawn beneath it by
 * the canvas. */
#define GLASS_TYPE_KEY_BUTTON (glass_key_button_get_type ())
G_DECLARE_FINAL_TYPE (GlassKeyButton, glass_key_button, GLASS, KEY_BUTTON, GtkButton)

GlassKeyButton *glass_key_button_new (const GlassKey *key);

/* Makes the button act as @key. It is highlighted if it is a toggle that is on or the operator at
 * the end of the expression, and insensitive if it is a digit that the base lacks. */
void glass_key_button_show (GlassKeyButton *self, const GlassKey *key, const GlassReadout *readout);

/* Shows @markup in place of the key's own label. */
void glass_key_button_set_markup (GlassKeyButton *self, const char *markup);

/* Sizes the label for a key of @size. */
void glass_key_button_set_size (GlassKeyButton *self, graphene_size_t size);

/* Scales only the label. The lens takes its bounds from the button and is squashed separately. */
void glass_key_button_set_squash (GlassKeyButton *self, graphene_size_t squash);
