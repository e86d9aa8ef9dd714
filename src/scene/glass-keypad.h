#pragma once

#include "glass-layout.h"

/* The arrangement and the sizes of the keys, for glass-layout.c. Lengths are in pixels. */

/* The space that the keys share with the display above them. */
typedef struct {
  graphene_rect_t bounds;
  float least_display; /* the height that the keys must leave */
} GlassKeypadRoom;

/* Sets the kind, the keys, @key and @display_height of @layout. The keys span the room's width, and
 * stand on its bottom edge. */
void glass_keypad_place (GlassLayout *layout, const GlassKeypadRoom *room, GlassMode mode);

/* The width at which a wide keypad has the same main block as a basic one has in @room. */
float glass_keypad_get_extended_width (const GlassKeypadRoom *room);
