// The whole target, which stands for the window and a margin around it.

#include "common.glsl"

out vec2 at;

void
main ()
{
  vec2 corner = quad_corner (gl_VertexID);

  at = view / 2.0 + corner * (view / 2.0 + STUDIO_MARGIN);
  gl_Position = vec4 (corner, 0.0, 1.0);
}
