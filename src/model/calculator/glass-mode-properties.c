#include "config.h"

#include "glass-mode-properties.h"

#include <glib/gi18n-lib.h>

#define SMALLEST_WORD 8
#define LARGEST_WORD 64

#define FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

enum {
  PROP_ANGLE = 1,
  PROP_PROGRAMMER,
  PROP_BASE,
  PROP_WORD_SIZE,
  PROP_SIGNED,
  PROP_COMPLEX,
  N_PROPS
};

void
glass_modes_install_properties (GObjectClass *klass)
{
  GParamSpec *properties[N_PROPS] = {
    [PROP_ANGLE] = g_param_spec_string ("angle", NULL, NULL, "deg", FLAGS),
    [PROP_PROGRAMMER] = g_param_spec_boolean ("programmer", NULL, NULL, FALSE, FLAGS),
    [PROP_BASE] = g_param_spec_uint ("base", NULL, NULL, 0, G_MAXUINT, 10, FLAGS),
    [PROP_WORD_SIZE] = g_param_spec_uint ("word-size", NULL, NULL, 0, G_MAXUINT, 0, FLAGS),
    [PROP_SIGNED] = g_param_spec_boolean ("signed", NULL, NULL, TRUE, FLAGS),
    [PROP_COMPLEX] = g_param_spec_boolean ("complex", NULL, NULL, FALSE, FLAGS),
  };

  for (guint id = PROP_ANGLE; id < N_PROPS; id++)
    g_object_class_install_property (klass, id, properties[id]);
}

void
glass_modes_get_property (const GlassModes *self, guint id, GValue *value)
{
  if (id == PROP_ANGLE)
    g_value_set_static_string (value, self->angle == GLASS_ANGLE_RADIANS ? "rad" : "deg");
  else if (id == PROP_BASE || id == PROP_WORD_SIZE)
    g_value_set_uint (value, id == PROP_BASE ? self->base : self->word_size);
  else
    g_value_set_boolean (value, id == PROP_PROGRAMMER ? self->programmer
                                : id == PROP_SIGNED   ? self->is_signed
                                                      : self->is_complex);
}

static guint
get_next_size (guint size)
{
  return size == 0 ? LARGEST_WORD : size > SMALLEST_WORD ? size / 2 : 0;
}

static gboolean
is_word_size (guint wanted)
{
  guint size = LARGEST_WORD;

  while (size != wanted && size != 0)
    size = get_next_size (size);
  return size == wanted;
}

static gboolean
is_base (guint base)
{
  return base == 2 || base == 8 || base == 10 || base == 16;
}

gboolean
glass_modes_set_property (GlassModes *self, guint id, const GValue *value)
{
  GlassModes before = *self;

  if (id == PROP_ANGLE)
    self->angle = g_strcmp0 (g_value_get_string (value), "rad") == 0 ? GLASS_ANGLE_RADIANS
                                                                     : GLASS_ANGLE_DEGREES;
  else if (id == PROP_PROGRAMMER)
    self->programmer = g_value_get_boolean (value);
  else if (id == PROP_SIGNED)
    self->is_signed = g_value_get_boolean (value);
  else if (id == PROP_COMPLEX)
    self->is_complex = g_value_get_boolean (value);
  else if (id == PROP_BASE && is_base (g_value_get_uint (value)))
    self->base = g_value_get_uint (value);
  else if (id == PROP_WORD_SIZE && is_word_size (g_value_get_uint (value)))
    self->word_size = g_value_get_uint (value);
  return memcmp (&before, self, sizeof before) != 0;
}

gboolean
glass_modes_press (const GlassModes *self, const GlassKey *key, gpointer owner)
{
  if (key->entry == GLASS_ENTRY_ANGLE)
    g_object_set (owner, "angle", self->angle == GLASS_ANGLE_DEGREES ? "rad" : "deg", NULL);
  else if (key->entry == GLASS_ENTRY_BASE)
    g_object_set (owner, "base", glass_key_get_base (key), NULL);
  else if (key->entry == GLASS_ENTRY_WORD_SIZE)
    g_object_set (owner, "word-size", get_next_size (self->word_size), NULL);
  else if (key->entry == GLASS_ENTRY_SIGNED)
    g_object_set (owner, "signed", !self->is_signed, NULL);
  else
    return FALSE;
  return TRUE;
}

const char *
glass_modes_switch_angle (const GlassModes *self, const char *angle, gpointer owner)
{
  gboolean is_in_degrees = self->angle == GLASS_ANGLE_DEGREES;

  if (angle == NULL || g_str_equal (angle, is_in_degrees ? "deg" : "rad"))
    return NULL;

  g_object_set (owner, "angle", angle, NULL);
  return is_in_degrees ? _ ("Switched to radians") : _ ("Switched to degrees");
}
