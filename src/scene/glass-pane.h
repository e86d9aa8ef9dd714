#pragma once

#include "glass-layout.h"
#include "glass-window-size.h"

/* Where the frosted pane that holds the history goes, and how the glass makes way for it. */
typedef struct {
  GlassPaneKind kind;
  graphene_rect_t bounds; /* in the window */
} GlassPane;

/* Gives the pane for a window with this @layout, and moves and shrinks @layout to go with it.
 * @opening runs from 0, where the pane is just out of sight, to 1. */
GlassPane glass_pane_open (graphene_size_t window, GlassLayout *layout, float opening);
