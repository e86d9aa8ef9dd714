// A local rectangle with its corners cut (8 vertices), or the ring between two (18 vertices).

#include "common.glsl"

uniform vec4 outer; // left, top, right, bottom
uniform vec4 inner;
uniform vec2 cuts; // of the outer and of the inner one
uniform bool ring;

out vec2 local;
out vec2 at; // in the window

const int CLOCKWISE[9] = int[9] (0, 1, 3, 5, 7, 6, 4, 2, 0);

void
main ()
{
  if (!ring)
    local = octagon_corner (gl_VertexID, outer, cuts.x);
  else if ((gl_VertexID & 1) == 0)
    local = octagon_corner (CLOCKWISE[gl_VertexID >> 1], outer, cuts.x);
  else
    local = octagon_corner (CLOCKWISE[gl_VertexID >> 1], inner, cuts.y);
  at = slab_centre + turn (local);
  gl_Position = place (local);
}
