#pragma once

#include "glass-frame.h"

/* The arrangement and the sizes of the keys. Lengths are in pixels. */

/* Keys are numbered block by block, each in reading order: the main block, the slim row of basic
 * mode, the functions of the other modes, and the key that turns their pages. */
#define GLASS_MAIN_KEYS 19
#define GLASS_SLIM_KEYS 4
#define GLASS_FUNCTION_KEYS 30
#define GLASS_PAGED_KEYS 9 /* the function keys that a compact layout has */
#define GLASS_FIRST_FUNCTION_KEY (GLASS_MAIN_KEYS + GLASS_SLIM_KEYS)
#define GLASS_PAGER_KEY (GLASS_FIRST_FUNCTION_KEY + GLASS_FUNCTION_KEYS)
#define GLASS_N_KEYS (GLASS_PAGER_KEY + 1)

G_STATIC_ASSERT (GLASS_N_KEYS <= GLASS_MAX_LENSES);

typedef enum {
  GLASS_MODE_BASIC,
  GLASS_MODE_SCIENTIFIC,
  GLASS_MODE_PROGRAMMER,
  GLASS_MODE_SHEET,
} GlassMode;

typedef enum {
  GLASS_LAYOUT_BASIC,   /* the slim row above the main block */
  GLASS_LAYOUT_WIDE,    /* the functions to its right */
  GLASS_LAYOUT_TALL,    /* the functions above it */
  GLASS_LAYOUT_COMPACT, /* two columns of functions to its right, a page at a time */
  GLASS_LAYOUT_PAGE,    /* no keys: the slab holds a sheet */
} GlassLayoutKind;

typedef struct {
  graphene_rect_t bounds;
  float presence; /* 0 for a key that the layout lacks, 1 for one that it has */
} GlassKeyPlace;

/* The space that the keys share with the display above them. */
typedef struct {
  graphene_rect_t bounds;
  float least_display; /* the height that the keys must leave */
} GlassKeypadRoom;

typedef struct {
  GlassLayoutKind kind;
  float key; /* the height of a digit's key */
  float top;
  GlassKeyPlace keys[GLASS_N_KEYS];
} GlassKeypad;

/* The keys span the width of @room, and stand on its bottom edge. */
void glass_keypad_init (GlassKeypad *self, const GlassKeypadRoom *room, GlassMode mode);

/* The width at which a wide keypad has the same main block as a basic one has in @room. */
float glass_keypad_get_extended_width (const GlassKeypadRoom *room);

GlassLensStyle glass_keypad_get_key_style (int index);
