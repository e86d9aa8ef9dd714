// A lens's contact shadow. It thins with a lens that shrinks to nothing.

#include "common.glsl"
#include "shape.glsl"

in vec2 from_centre;
flat in vec2 half_size;
out vec4 color;

void
main ()
{
  float dist = lens_edge (from_centre, half_size).dist;
  float shade = 0.20 * decay ((dist + 1.0) / (LENS_SHADOW_WIDTH + 1.0));

  color = shadow (shade * saturate (half_size.y / 12.0));
}
