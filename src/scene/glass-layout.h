#pragma once

#include "glass-keypad.h"

/* The least size of the window. Upright, it is designed for 280 × 400 and more. */
#define GLASS_MIN_WIDTH 280
#define GLASS_MIN_HEIGHT 294

/* What a layout is made for. */
typedef struct {
  graphene_size_t window;
  GlassMode mode;
  gboolean has_graph;
  float taken_left, taken_right; /* the width that a docked pane takes at each side */
  float text_scale;              /* more than 1 for large text */
} GlassLayoutRequest;

/* Where everything rests. All lengths are whole pixels, which keeps text sharp, except in a mix of
 * two layouts. */
typedef struct {
  GlassLayoutKind kind;
  float key;            /* the height of a digit's key */
  float padding;        /* between the slab's edge and the keys */
  float display_height; /* from the slab's top to the first row of keys */
  float tank_inset;     /* the width at the slab's left that the liquid leaves to a graph */
  float pool;           /* the depth of liquid under its lowest level, unless it has drained */
  float page;           /* 1 for a page, and 0 for keys */
  graphene_rect_t slab; /* in the window */

  /* From the slab's top left corner. What the layout lacks has no height. */
  graphene_rect_t bar;
  graphene_rect_t display; /* or the page */
  graphene_rect_t bit_panel;
  graphene_rect_t graph;
  graphene_size_t graph_size; /* when the graph is fully open */
  GlassKeyPlace keys[GLASS_N_KEYS];
} GlassLayout;

void glass_layout_init (GlassLayout *self, const GlassLayoutRequest *request);

/* Whether the window is so large that basic mode has the functions too. Its own four columns would
 * be three times as long as they are high. */
gboolean glass_layout_is_large (graphene_size_t window);

/* The space between the edge of a window of this size and the glass. */
float glass_layout_get_margin (graphene_size_t window);

/* How wide the window must be for the functions to stand beside the main block of the basic layout,
 * without moving it. */
int glass_layout_get_extended_width (graphene_size_t window);

/* Where a toast of @size goes, in the window. It is clear of the keys, and as far as there is room
 * also of the result and the bar. */
graphene_rect_t glass_layout_place_toast (const GlassLayout *self, graphene_size_t size);

/* A key that only one of the two has grows from nothing, or shrinks to it. */
void glass_layout_mix (GlassLayout *self, const GlassLayout *from, const GlassLayout *to,
                       float share);

/* A key's bounds, shrunk about their middle by how little of it there is. */
graphene_rect_t glass_layout_get_key_bounds (const GlassLayout *self, int index);
