#pragma once

#include "glass-frame.h"

/* Keys are numbered in reading order: first the main block, then the mode's. */
#define GLASS_MAIN_KEYS 19
#define GLASS_N_KEYS GLASS_MAX_LENSES

#define GLASS_MIN_WIDTH 360
#define GLASS_MIN_HEIGHT 294
#define GLASS_TIGHT_MARGIN 8
#define GLASS_CONTROLS_HEIGHT 40 /* the strip at the top that the window's own buttons float in */

typedef enum {
  GLASS_MODE_BASIC,
  GLASS_MODE_SCIENTIFIC,
  GLASS_MODE_PROGRAMMER,
  GLASS_MODE_SHEET,
} GlassMode;

typedef enum {
  GLASS_LAYOUT_BASIC,
  GLASS_LAYOUT_WIDE,
  GLASS_LAYOUT_TALL,
  GLASS_LAYOUT_PAGE, /* no keys: the slab holds a sheet */
} GlassLayoutKind;

typedef struct {
  graphene_rect_t bounds; /* from the slab's top left corner */
  float presence;         /* 0 for a key that the layout lacks, 1 for one that it has */
} GlassKeyPlace;

/* Where everything rests. All lengths are whole pixels, which keeps text sharp, except in a mix of
 * two layouts. */
typedef struct {
  GlassLayoutKind kind;
  float key; /* the side of a key, which sets all other lengths */
  float padding;
  float display_height;
  float register_height; /* the foot of the display, for the bases and bits of programmer mode */
  float pool;            /* the depth of liquid under its lowest level, unless it has drained */
  float page;            /* 1 for a page, and 0 for keys */
  graphene_rect_t slab;  /* in the window */
  GlassKeyPlace keys[GLASS_N_KEYS];

  /* From the slab's top left corner; all zero without a graph. */
  graphene_rect_t graph;      /* its tank */
  graphene_size_t graph_size; /* of that tank when it is fully open */
  graphene_point_t keypad;    /* where the display begins, right of the tank or below it */
} GlassLayout;

void glass_layout_init (GlassLayout *self, int width, int height, GlassMode mode);

/* A key that only one of the two has grows from nothing, or shrinks to it. */
void glass_layout_mix (GlassLayout *self, const GlassLayout *from, const GlassLayout *to,
                       float share);

/* Scales every length. The slab's top left corner stays where it is. */
void glass_layout_scale (GlassLayout *self, float scale);

/* A key's bounds, shrunk about their middle by how little of it there is. */
graphene_rect_t glass_layout_get_key_bounds (const GlassLayout *self, int index);

GlassLensStyle glass_layout_get_key_style (int index);

/* How wide a window of this height must be for @mode's block, to keep keys of this size or as
 * nearly so as its height allows. */
int glass_layout_get_extended_width (float key, int height, GlassMode mode);
