// The pane with its shadow or, with WHOLE, the small target that stands for the pane.

#include "common.glsl"

out vec2 from_centre;

void
main ()
{
  vec2 corner = quad_corner (gl_VertexID);

#ifdef WHOLE
  from_centre = corner * pane.zw;
  gl_Position = vec4 (corner, 0.0, 1.0);
#else
  from_centre = corner * (pane.zw + PANE_SHADOW_WIDTH);
  gl_Position = place_in_window (pane.xy + from_centre);
#endif
}
