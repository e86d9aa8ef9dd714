// The backdrop through the empty slab. With MIDDLE, the part inside the bevel, which bends nothing.

#include "common.glsl"
#include "shape.glsl"
#include "backdrop.glsl"
#include "material.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

// Behind the display, a picture's detail would fight with the text.
float display_blur;

vec3
beneath (vec2 offset, float blur)
{
  return backdrop (at + turn (offset), max (blur, display_blur));
}

#ifdef SOLID
#define PASSES 2
#else
#define PASSES 1
#endif
#include "refract.glsl"

void
main ()
{
  float behind_text = behind_display (local);

  display_blur = 9.0 * behind_text * behind_text;

#ifdef MIDDLE
  Edge edge = Edge (-1e4, vec2 (0.0));
#else
  Edge edge = slab_edge (local);
#endif

#if defined(MIDDLE) && !defined(FROSTED)
  vec3 c = beneath (vec2 (0.0), 0.0);
#else
  vec3 c = refracted (slab_sight (local, edge));
#endif

  c = 0.95 * c + mix (vec3 (0.035, 0.04, 0.05), vec3 (0.012, 0.016, 0.03), darkness);

  // The face mirrors a window of the studio, as a slanting sheen across its top.
  float slant = (local.y + slab_half.y + 0.45 * (local.x + slab_half.x)) / (slab_half.y + slab_half.x);
  c += mix (0.025, 0.045, darkness) * fade (-0.1, 0.75, slant);

  // Text wants a calm ground, so the scenery fades toward its horizon there.
  c = mix (c, horizon.rgb, horizon.a * behind_text * smoothstep (0.25, 0.40, at.y / view.y));
  c = legible (c, ink_guard, behind_text);
  color = vec4 (c + grain (gl_FragCoord.xy), 1.0) * coverage (edge.dist);
}
