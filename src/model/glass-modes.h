#pragma once

#include <glib-object.h>

#include "glass-key.h"
#include "glass-tree.h"

/* The settings that bear on the value of a sum. They are the properties of a calculator. */
typedef struct {
  GlassAngle angle;
  gboolean programmer;
  guint word_size;
  gboolean is_signed;
  gboolean is_complex;
} GlassModes;

#define GLASS_MODES_DEFAULT ((GlassModes){ .is_signed = TRUE })

void glass_modes_install_properties (GObjectClass *klass);
void glass_modes_get_property (const GlassModes *self, guint id, GValue *value);

/* Returns whether that changed anything. A word size that there is not changes nothing. */
gboolean glass_modes_set_property (GlassModes *self, guint id, const GValue *value);

/* If @key is the switch for a property of @owner, sets that to its next value. */
gboolean glass_modes_press (const GlassModes *self, const GlassKey *key, gpointer owner);

/* Sets the angle property of @owner to @angle, unless that is NULL. Returns what to tell the user,
 * or NULL if nothing has changed. */
const char *glass_modes_switch_angle (const GlassModes *self, const char *angle, gpointer owner);

GlassArithmetic glass_modes_get_arithmetic (const GlassModes *self);
