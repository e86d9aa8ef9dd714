// All that lies outside the slab's face: the backdrop, the shadow, the caustic and the thick side.

#include "common.glsl"
#include "shape.glsl"
#include "backdrop.glsl"
#include "material.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

// Light that has crossed the liquid lands below the slab: its colour in the middle, fraying into
// a rainbow.
vec3
caustic (vec3 c)
{
  float across = local.x / slab_half.x - 0.15;
  float below = (local.y - slab_half.y - 34.0) / 22.0;
  float pool = bell (below) * fade (0.2, 1.1, abs (across));
  vec3 rainbow = 0.5 + 0.5 * cos (6.2831853 * (0.8 * across + vec3 (0.0, 0.33, 0.67)));
  vec3 filtered = c * (0.80 + 0.29 * liquid_deep.rgb) + liquid_top.rgb * 0.10 * darkness;

  return mix (c, filtered + mix (0.04, 0.02, darkness) * rainbow, pool);
}

void
main ()
{
  vec3 bare = backdrop (at, 0.0);
  vec4 shade = shadow (slab_shadow (local));
  vec3 c = caustic (bare * (1.0 - shade.a) + shade.rgb);

  // Its thickness shows along the foot alone, where light gathers in the polished edge.
  float side = slab_edge (local - vec2 (0.0, 4.0)).dist;
  vec3 through_side = bare * mix (0.55 + 0.35 * bare, vec3 (0.9), darkness) + mix (0.30, 0.16, darkness) * fade (0.0, 1.4, -side);

  c = mix (c, through_side, coverage (side));

  color = vec4 (c + grain (gl_FragCoord.xy), 1.0);
}
