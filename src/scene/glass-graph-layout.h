#pragma once

#include "glass-layout.h"

/* Makes room in @layout for a graph's tank: beside the keys in a wide window, and above them in a
 * narrow one. The slab grows to the window's margins, and the keys keep their arrangement. */
void glass_layout_add_graph (GlassLayout *layout, int width, int height);
