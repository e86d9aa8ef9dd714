// The backdrop behind the pane, scattered until no shape is left, and washed so that text reads on it.

#include "common.glsl"
#include "backdrop.glsl"

in vec2 from_centre;
out vec4 color;

void
main ()
{
  vec4 sum = vec4 (0.0);

  for (int y = -3; y <= 3; y++) {
    for (int x = -3; x <= 3; x++) {
      vec3 seen = backdrop (pane.xy + from_centre + PANE_FROST_TAP * vec2 (x, y), PANE_FROST_TAP);

      sum += vec4 (seen, 1.0) * bell (length (vec2 (x, y)) / 2.6);
    }
  }

  vec3 washed = mix (sum.rgb / sum.a, mix (vec3 (1.0), vec3 (0.125, 0.125, 0.20), darkness), 0.74);

  color = vec4 (legible (washed, mix (vec2 (1.0, 0.80), vec2 (0.0, 0.25), darkness), 1.0), 1.0);
}
