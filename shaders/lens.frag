// A key: the slab and its liquid, through a lens.

#include "common.glsl"
#include "shape.glsl"
#include "material.glsl"

uniform sampler2D source;

in vec2 from_centre;
in vec2 inside_at;
flat in vec2 half_size;
flat in vec4 state; // press, glow, tint, smoke
flat in vec3 to_light;
flat in vec2 guard;
out vec4 color;

vec3
beneath (vec2 offset, float blur)
{
  return textureLod (source, min (inside_at + turn (offset) * inside_map.xy, inside_end), 0.0).rgb;
}

#ifdef FROSTED
#define PASSES 2
#else
#define PASSES 1
#endif
#include "refract.glsl"

void
main ()
{
  float radius = min (half_size.x, half_size.y);
  Edge edge = lens_edge (from_centre, half_size);
  vec3 c = refracted (lens_sight (from_centre, edge, radius, state.x));
  float out_from_middle = 1.0 + edge.dist / radius;

  // Tinted glass glows where the light leaves it, and is deepest where the light goes in.
  float leaving = -dot (edge.outward, to_light.xy) * out_from_middle;
  // Under dark ink it stays bright over a dark picture, or legible () would wash it out to tan.
  float seen = dot (c, vec3 (0.333));
  vec3 stained = tint.rgb * max (0.52 + 0.62 * seen, guard.x * (1.12 - 0.3 * seen));
  stained += (0.16 * leaving + 0.05 - 0.12 * square (out_from_middle)) * tint.rgb * (1.35 - tint.rgb) * 2.0;
  c = mix (c, stained, tint.a * state.z);

  c -= 0.07 * state.w * c;
  c += (0.16 * (1.0 - state.z) * (1.0 - 0.75 * darkness) + (0.18 * state.x + 0.42 * state.y) * (1.0 - 0.65 * darkness)) *
       (1.0 - c);

  // The lens is denser where the label needs it, and highlights keep off light ink.
  c = legible (c, guard, 1.0 - 0.8 * smoothstep (0.70, 1.0, out_from_middle));
  vec2 from_label = from_centre * vec2 (1.0, 1.35) / half_size;
  float off_label = smoothstep (0.49, 0.76, dot (from_label, from_label));
  vec4 light_on_top = lens_gleam (edge, radius, to_light) * max (off_label, guard.x);

  c = c * (1.0 - light_on_top.a) + light_on_top.rgb;

  color = vec4 (c, 1.0) * coverage (edge.dist);
}
