// A small square for each bubble.

#include "common.glsl"

out vec2 from_centre;
flat out vec2 bubble; // radius, opacity

void
main ()
{
  vec4 this_one = bubbles[gl_InstanceID];

  bubble = this_one.zw;
  from_centre = quad_corner (gl_VertexID) * (this_one.z + SURFACE_HALO);
  gl_Position = place (this_one.xy + from_centre);
}
