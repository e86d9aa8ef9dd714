#pragma once

#include "glass-layout.h"

/* Where the frosted pane that holds the history goes. */

typedef enum {
  GLASS_PANE_DOCKED, /* beside the glass */
  GLASS_PANE_BOTTOM, /* a sheet over the keys */
} GlassPaneKind;

typedef struct {
  GlassPaneKind kind;
  graphene_rect_t bounds; /* in the window */
} GlassPane;

/* The width that the open pane takes from the glass; 0 unless it docks. */
float glass_pane_get_taken_width (graphene_size_t window);

/* Whether the window has more room than the keys can use, so that the pane may as well be open. */
gboolean glass_pane_has_spare_room (graphene_size_t window);

/* @opening runs from 0, where the pane is just out of sight, to 1. It docks at the left, or at the
 * right if @is_mirrored. */
GlassPane glass_pane_place (graphene_size_t window, const GlassLayout *layout, float opening,
                            gboolean is_mirrored);
