#pragma once

#include "glass-layout.h"
#include "glass-readout.h"

/* Which key each place of the layout holds. */

#define GLASS_KEY_PAGES 4

typedef struct {
  gboolean is_programmer;
  gboolean is_paged; /* as in the compact layout */
  int page;
} GlassKeyFaces;

/* The key at @index. It changes with 2nd, and Clear can become Delete. */
const GlassKey *glass_key_faces_get (const GlassKeyFaces *self, int index,
                                     const GlassReadout *readout);

/* Whether @key is at @index, as its normal or its 2nd function. */
gboolean glass_key_faces_has (const GlassKeyFaces *self, int index, const GlassKey *key);
