// A local rectangle (4 vertices), or the ring between two (10 vertices).

#include "common.glsl"

uniform vec4 outer; // left, top, right, bottom
uniform vec4 inner;
uniform bool ring;

out vec2 local;
out vec2 at; // in the window

void
main ()
{
  int around = (gl_VertexID >> 1) & 3;
  vec2 corner = quad_corner (ring ? around ^ (around >> 1) : gl_VertexID);
  vec4 box = ring && (gl_VertexID & 1) == 1 ? inner : outer;

  local = mix (box.xy, box.zw, greaterThan (corner, vec2 (0.0)));
  at = slab_centre + turn (local);
  gl_Position = place (local);
}
