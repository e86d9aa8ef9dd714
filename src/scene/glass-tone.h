#pragma once

#include "glass-frame.h"

/* A colour scheme. */
typedef struct {
  const char *name;       /* public: a value of the tone setting */
  const char *title;      /* untranslated */
  GlassColor wall, floor; /* of the studio, in place of the scenery's sky and horizon */
  GlassPalette palette;   /* a key's ink that is left out is the display's */
} GlassTone;

/* NULL past the last tone. */
const GlassTone *glass_tone_get_nth (guint index);

/* NULL if no tone has this name. */
const GlassTone *glass_tone_find (const char *name);

/* The tone that "auto" stands for. */
const GlassTone *glass_tone_get_default (gboolean dark);

/* Over a picture it is the picture, not the tone, that makes the ink light or dark. */
GlassPalette glass_tone_get_palette (const GlassTone *self, GlassBackdropKind backdrop);

/* Gives the scenery the hue of the desktop's @accent. For blue it stays as it is. */
void glass_palette_follow_accent (GlassPalette *self, GlassColor accent);

GlassPalette glass_palette_mix (const GlassPalette *from, const GlassPalette *to, float share);

/* Turns the liquid coral, for a value below zero, and grey, for an error, by these shares. */
void glass_palette_dye (GlassPalette *self, float coral, float grey);
