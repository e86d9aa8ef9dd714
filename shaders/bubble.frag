// A bright rim around a faint fill, with a spark on the side of the light.

#include "common.glsl"

in vec2 from_centre;
flat in vec2 bubble;
out vec4 color;

void
main ()
{
  float dist = length (from_centre) - bubble.x;
  float rim = fade (0.0, 1.3, abs (dist)) * (0.42 + 0.16 * from_centre.y / bubble.x);
  float spark = fade (0.1, 0.42, length (from_centre / bubble.x + 0.36));
  float white = rim + 0.6 * spark + 0.10 * coverage (dist);

  color = vec4 (vec3 (white), 0.45 * white) * bubble.y;
}
