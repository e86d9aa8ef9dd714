// A key: the slab and its liquid, through a lens.

#include "common.glsl"
#include "shape.glsl"
#include "material.glsl"

uniform sampler2D source;

in vec2 from_centre;
in vec2 inside_at;
flat in vec2 half_size;
flat in vec3 state; // press, glow, focus
flat in vec4 tint;
flat in vec3 to_light;
flat in vec2 guard;
flat in vec2 label; // its half size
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
  Sight sight = lens_sight (from_centre, edge, radius, state.x);
  float out_from_middle = 1.0 + edge.dist / radius;

  // In focus, all of the label's ground shows one point, so no line can cross it.
  vec2 from_label = from_centre / label;
  float off_label = dot (from_label, from_label);
  float focus = abs (state.z) * fade (0.9, 2.2, sqrt (off_label));

  sight.shift = mix (sight.shift, vec2 (0.0, sign (state.z) * FOCUS_DEPTH) - from_centre, focus);
  sight.reach *= 1.0 - focus;
  sight.scatter *= 1.0 - focus;

  // Tinted glass shows what is behind it in shades of its own colour. It is deepest at the rim,
  // where light crosses the most of it, and glows where the light leaves.
  vec3 c = refracted (sight);
  float detail = dot (c, vec3 (0.15, 0.7, 0.15)) - mix (0.78, 0.26, darkness);
  float leaving = -dot (edge.outward, to_light.xy) * out_from_middle;
  float pale = 1.3 * detail + 0.20 * leaving + 0.08 - 0.16 * square (square (out_from_middle));

  c = mix (c, tint.rgb + tint.rgb * (1.03 - tint.rgb) * 2.4 * pale, tint.a);
  c += (0.18 * state.x + 0.42 * state.y) * (1.0 - 0.65 * darkness) * (1.0 - c);

  // The lens is denser where the label needs it, and highlights keep off light ink.
  c = legible (c, guard, 1.0 - 0.8 * smoothstep (0.70, 1.0, out_from_middle));
  vec4 light_on_top = lens_gleam (edge, radius, to_light) * max (smoothstep (1.5, 2.2, off_label), guard.x);

  c = c * (1.0 - light_on_top.a) + light_on_top.rgb;

  color = vec4 (c, 1.0) * coverage (edge.dist);
}
