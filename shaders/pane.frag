// The frosted pane: its frost, a polished edge and a soft shadow.

#include "common.glsl"
#include "shape.glsl"

uniform sampler2D source;

in vec2 from_centre;
out vec4 color;

void
main ()
{
  Edge edge = rounded_box (from_centre, pane.zw, GLASS_PANE_CORNER);
  vec3 c = texture (source, 0.5 + 0.5 * from_centre / pane.zw).rgb;
  float facing = square (dot (edge.outward, vec2 (0.6, 0.8)));
  float outline = fade (0.5, 1.8, -edge.dist);
  float bevel_light = decay (-edge.dist / 18.0) * facing;
  float shade = mix (1.0, 2.2, darkness) * (0.16 + 0.07 * edge.outward.y) * decay (edge.dist / PANE_SHADOW_WIDTH);

  c += mix (1.0, 0.35, darkness) * (outline * (0.12 + 0.35 * facing) + 0.07 * bevel_light);
  color = mix (shadow (shade), vec4 (c + grain (gl_FragCoord.xy), 1.0), coverage (edge.dist));
}
