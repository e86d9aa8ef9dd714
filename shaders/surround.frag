// All that lies outside the slab's face: the backdrop, the shadow and the thick side.

#include "common.glsl"
#include "shape.glsl"
#include "backdrop.glsl"
#include "material.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

void
main ()
{
  vec3 bare = backdrop (at, 0.0);
  vec4 shade = shadow (slab_shadow (local));
  vec3 c = bare * (1.0 - shade.a) + shade.rgb;

  // Its thickness shows along the foot alone, where light gathers in the polished edge.
  float side = slab_edge (local - vec2 (0.0, 4.0)).dist;
  vec3 through_side = bare * mix (0.55 + 0.35 * bare, vec3 (0.9), darkness) + mix (0.30, 0.16, darkness) * fade (0.0, 1.4, -side);

  c = mix (c, through_side, coverage (side));

  color = vec4 (c + grain (gl_FragCoord.xy), 1.0);
}
