#pragma once

#include <glib.h>

typedef enum {
  GLASS_NOTATION_AUTOMATIC,
  GLASS_NOTATION_FIXED,
  GLASS_NOTATION_SCIENTIFIC,
  GLASS_NOTATION_ENGINEERING,
  GLASS_NOTATION_FRACTION,
} GlassNotation;

/* How the user wants values shown. */
typedef struct {
  GlassNotation notation;
  guint digits;   /* significant ones */
  guint decimals; /* in fixed notation */
} GlassFormat;

#define GLASS_FORMAT_DEFAULT ((GlassFormat){ GLASS_NOTATION_AUTOMATIC, 12, 2 })
