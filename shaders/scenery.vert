// The whole target, which stands for the window.

#include "common.glsl"

out vec2 at;

void
main ()
{
  vec2 corner = quad_corner (gl_VertexID);

  at = view * (0.5 + 0.5 * corner);
  gl_Position = vec4 (corner, 0.0, 1.0);
}
