// The frame, and the few formulas that all layers share. Lengths are logical pixels, y down.
// Every layer writes premultiplied colour: alpha alone darkens, and colour alone adds light.

#include "sizes.h"

layout (std140) uniform Frame
{
#include "uniforms.h"
};

#define saturate(x) clamp (x, 0.0, 1.0)

// 1 up to `from`, easing to 0 at `to`.
float
fade (float from, float to, float x)
{
  return 1.0 - smoothstep (from, to, x);
}

float
bell (float x)
{
  return exp (-x * x);
}

float
square (float x)
{
  return x * x;
}

// Within a tenth of e^(−3x), and unlike it quite gone at x = 1, so that its geometry can end there.
float
decay (float x)
{
  float left = saturate (1.0 - x);
  return left * left * mix (0.3, 1.0, left * left);
}

// How much of a device pixel lies inside an edge that is this far off.
float
coverage (float dist)
{
  return saturate (0.5 - dist * scale);
}

// A local direction as a direction in the window.
vec2
turn (vec2 v)
{
  return slab_turn.x * v + slab_turn.y * vec2 (-v.y, v.x);
}

vec4
place_in_window (vec2 at)
{
  return vec4 ((at / view - 0.5) * vec2 (2.0, -2.0), 0.0, 1.0);
}

vec4
place (vec2 local)
{
  return place_in_window (slab_centre + turn (local));
}

// The corners of a square of side 2, in the order of a triangle strip.
vec2
quad_corner (int vertex)
{
  return vec2 (vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// The same for a box (left, top, right, bottom) with its corners cut off: four rows of two.
vec2
octagon_corner (int vertex, vec4 box, float cut)
{
  int row = vertex >> 1;
  vec2 inset = row == 0 || row == 3 ? vec2 (cut, 0.0) : vec2 (0.0, cut);
  return mix (box.xy + inset, box.zw - inset, bvec2 ((vertex & 1) == 1, row > 1));
}

// Evenly spread over 0 to 1 in any small patch of pixels: Roberts's R2 sequence.
float
noise (vec2 pixel)
{
  return fract (dot (pixel, vec2 (0.7548777, 0.5698403)));
}

// Hides the steps of 8-bit colour.
float
grain (vec2 pixel)
{
  return (noise (pixel) - 0.5) * (1.5 / 255.0);
}

// A layer that darkens. In daylight it takes the sky's blue, as black would dirty pale colours.
vec4
shadow (float strength)
{
  return strength * vec4 (vec3 (0.16, 0.14, 0.50) * (1.0 - darkness), 1.0);
}

// Brightness on the display's scale, taking its gamma as 2.
float
brightness (vec3 color)
{
  return sqrt (dot (color * color, vec3 (0.2126, 0.7152, 0.0722)));
}

// Moves a colour toward white or black (guard.x) until it has the brightness (guard.y) that ink
// needs behind it.
vec3
legible (vec3 color, vec2 guard, float need)
{
  vec3 shown = saturate (color);
  float away = abs (guard.x - brightness (shown));
  float short_by = saturate (1.0 - abs (guard.x - guard.y) / (away + 1e-4));
  return mix (shown, vec3 (guard.x), short_by * need);
}

// How much a place on the slab lies behind the display's text.
float
behind_display (vec2 local)
{
  vec2 inside = vec2 (slab_half.x - abs (local.x), slab_half.y + local.y);
  vec2 past_margin = smoothstep (0.0, 1.35 * slab_padding, inside);
  return past_margin.x * past_margin.y *
         fade (display_bottom, display_bottom + DISPLAY_GUARD_FADE, local.y);
}
