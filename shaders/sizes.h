/* Lengths that the shaders draw by and that the renderer plans by. Read as C and as GLSL. */
#ifndef GLASS_SHADER_SIZES_H
#define GLASS_SHADER_SIZES_H

#include "glass-frame-sizes.h"

/* The slab's corner is a superellipse, which needs this much more room to look as round. */
#define CORNER_STRETCH 1.42f

#define BUBBLE_SLAB_BEVEL 26.0f
#define BUBBLE_LENS_BEVEL 0.70f /* of the lens's smaller half size */
#define BUBBLE_LENS_REACH 1.35f /* in bevels */
#define BUBBLE_LENS_PRESSED_REACH 0.8f

/* The ellipse that holds a key's label, in radii of its lens: its half height, its most half width,
 * and the least room between it and the lens's ends. */
#define LABEL_HALF_HEIGHT 0.44f
#define LABEL_HALF_WIDTH 1.3f
#define LABEL_MARGIN 0.38f

/* How far from its middle a lens focuses, to be clear of the liquid's bright surface. */
#define FOCUS_DEPTH 9.0f

/* A solid lens with this half size is as thick as the slab; others are in proportion. */
#define SOLID_LENS_SIZE 64.0f
#define FROST_SCATTER 0.35f

#define DISPLAY_GUARD_FADE 30.0f /* how far below the display the glass is kept legible */
#define SLAB_GLINT_WIDTH 36.0f
#define LENS_SHADOW_WIDTH 14.0f
#define LENS_SHADOW_DROP 4.0f

#define PANE_SHADOW_WIDTH 22.0f
#define PANE_FROST_TAP 12.0f /* frost gathers 3 of these to each side */

#define SURFACE_TEXELS 512
#define SURFACE_DEPTH 14.0f /* how far below it the surface shows */
#define SURFACE_HALO 2.0f   /* how far above its surface the liquid draws */

#endif
