#pragma once

#include "glass-layout.h"

/* Where the frosted pane that holds the history goes, and how the glass makes way for it. */
typedef enum {
  GLASS_PANE_DOCKED, /* beside the glass */
  GLASS_PANE_BOTTOM, /* a sheet over the keys */
  GLASS_PANE_SIDE,   /* a sheet over the mode's block */
} GlassPaneKind;

typedef struct {
  GlassPaneKind kind;
  graphene_rect_t bounds; /* in the window */
} GlassPane;

/* The share of its width that a slab keeps when the pane is open. */
float glass_pane_get_slab_scale (graphene_size_t window, float slab_width);

/* Gives the pane for a window with this @layout, and moves and shrinks @layout to go with it.
 * @opening runs from 0, where the pane is just out of sight, to 1. */
GlassPane glass_pane_open (graphene_size_t window, GlassLayout *layout, float opening);
