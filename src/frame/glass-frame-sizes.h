/* Read as C and as GLSL. */
#ifndef GLASS_FRAME_SIZES_H
#define GLASS_FRAME_SIZES_H

#define GLASS_MAX_LENSES 54
#define GLASS_MAX_BUBBLES 12
#define GLASS_COLUMNS 64
#define GLASS_BANDS 5
#define GLASS_LENS_STYLES 5

/* How far the tank's wall lies inside the slab's edge. */
#define GLASS_TANK_WALL 8.0f
#define GLASS_PANE_CORNER 22.0f

#endif
