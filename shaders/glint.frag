// The light on the slab's rim. It is a layer of its own, so that a moving light redraws no more.

#include "common.glsl"
#include "shape.glsl"
#include "material.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

void
main ()
{
  Edge edge = slab_edge (local);

  // Light ink would be lost in it.
  float allowed = 1.0 - behind_display (local) * (1.0 - ink_guard.x);

  color = slab_gleam (local, edge) * (allowed * coverage (edge.dist));
}
