// The photographer's studio: a wall that curves into the floor, two lamps, and a partition whose
// edge gives the glass something to bend.

#include "common.glsl"
#include "shape.glsl"

in vec2 at;
out vec4 color;

float
lamp (vec2 share, vec2 centre, vec2 radii)
{
  vec2 away = (share - centre) / radii;
  return exp (-dot (away, away));
}

void
main ()
{
  vec2 share = at / view;
  float floored = smoothstep (0.30, 0.95, share.y);
  vec3 c = mix (wall.rgb, ground.rgb, floored);

  vec3 lamps = vec3 (0.08) * lamp (share, vec2 (0.16, 0.30), vec2 (0.34, 0.55)) +
               vec3 (0.05, 0.05, 0.06) * lamp (share, vec2 (0.88, 0.16), vec2 (0.30, 0.32));
  c += lamps * mix (1.0, 0.45, darkness);
  c += vec3 (0.005, 0.005, 0.008) * (1.0 - floored) * (1.0 + sin (3.0 * share.x));

  // The partition fades into the floor, so only its top corners are round.
  float top = slab_home.y - 1.35 * slab_half.y;
  vec2 from_foot = at - vec2 (slab_home.x - 1.05 * slab_half.x, view.y);
  float dist = rounded_box (from_foot, vec2 (0.95 * slab_half.x, view.y - top), 0.55 * slab_half.x).dist;
  float covered = fade (-6.0, 22.0, dist) * fade (0.58, 0.70, share.y);
  c *= mix (1.0, partition_shade, covered);
  c += mix (0.05, 0.06, darkness) * covered * bell (max (dist + 4.0, 0.0) / 10.0);

  float cove = bell ((share.y - 0.62) / 0.06) * (0.6 + 0.4 * share.x);
  c -= vec3 (0.035, 0.035, 0.03) * cove * mix (1.0, 0.3, darkness);

  color = vec4 (c + grain (gl_FragCoord.xy) / 1.5, 1.0);
}
