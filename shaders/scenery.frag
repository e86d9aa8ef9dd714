// What the glass stands in front of: a calm sky behind the display, and behind the keys shapes with
// crisp, lit edges for the lenses to bend. A macro picks the scenery.

#include "common.glsl"
#include "shape.glsl"

in vec2 at;
out vec4 color;

// The length that shapes are measured in, so that they keep their proportions in any window.
#define UNIT sqrt (view.x * view.y)

float
lamp (vec2 centre, vec2 radii)
{
  vec2 away = (at / view - centre) / radii;
  return exp (-dot (away, away));
}

// Lays a shape over `behind`. `depth` is how far inside its edge the point is. The shape is `lit` at
// that edge, and turns to `deep` further in.
vec3
lay (vec3 behind, float depth, vec3 lit, vec3 deep, float opacity)
{
  vec3 body = mix (lit, deep, smoothstep (0.0, 0.26 * UNIT, depth));
  vec3 light = mix (vec3 (1.0), 0.35 + lit, darkness);

  body = mix (behind, body, opacity);
  body = mix (body, light, 0.26 * decay (depth / (0.075 * UNIT)) + 0.30 * fade (0.6, 2.2, depth));
  behind *= mix (vec3 (1.0), mix (0.62 + 0.33 * deep, vec3 (0.5), darkness), 0.62 * decay (-depth / (0.11 * UNIT)));
  return mix (behind, body, coverage (-depth));
}

vec3
sky_color ()
{
  vec3 c = mix (sky.rgb, horizon.rgb, smoothstep (-0.05, 0.62, at.y / view.y + 0.10 * (at.x / view.x - 0.5)));
  return mix (c, mix (vec3 (1.0), bands[0].rgb, darkness), mix (0.35, 0.22, darkness) * lamp (vec2 (0.85, 0.46), vec2 (0.55, 0.20)));
}

// The colours of the shape in this place from the back. Along it, each leans toward the next.
vec3
lit_band (int i, float along)
{
  return mix (bands[i].rgb, bands[i + 1].rgb, 0.38 * along);
}

vec3
deep_band (int i, float along)
{
  return mix (bands[i].rgb, bands[i + 1].rgb, 0.45 + 0.4 * along) * mix (0.98, 0.62, darkness);
}

#if defined(WAVES)

// Height and rise as shares of the window's height, then the phase and the number of ripples.
const vec4 SWELLS[4] = vec4[4] (vec4 (0.440, 0.15, 2.4, 5.2), vec4 (0.560, 0.20, 4.7, 6.0),
                                vec4 (0.700, 0.10, 0.9, 5.6), vec4 (0.860, 0.14, 3.4, 4.6));

vec3
scenery ()
{
  vec3 c = sky_color ();
  float across = at.x / view.x, run = (at.x - 0.5 * view.x) / UNIT;

  for (int i = 0; i < 4; i++) {
    vec4 swell = SWELLS[i];
    float phase = swell.z + swell.w * run * 1.3;
    float edge = view.y * (swell.x - swell.y * (across - 0.5) + 0.036 * sin (phase));
    float slope = view.y * (0.047 * swell.w * cos (phase) / UNIT - swell.y / view.x);
    float along = (i & 1) == 0 ? 1.0 - across : across;

    c = lay (c, (at.y - edge) * inversesqrt (1.0 + slope * slope), lit_band (i, along), deep_band (i, along), 1.0);
  }
  return c;
}

#elif defined(ORBS)

// The centre as shares of the window, and the radius in units.
const vec3 BALLS[4] = vec3[4] (vec3 (0.86, 0.58, 0.33), vec3 (0.10, 0.66, 0.37),
                               vec3 (0.80, 0.93, 0.36), vec3 (0.20, 1.03, 0.30));

vec3
scenery ()
{
  vec3 c = sky_color ();

  for (int i = 0; i < 4; i++) {
    float radius = BALLS[i].z * min (UNIT, 0.85 * view.y);
    vec2 from_centre = at - BALLS[i].xy * view;
    float along = saturate (0.5 + 0.5 * dot (from_centre, vec2 (0.6, 0.8)) / radius);

    c = lay (c, radius - length (from_centre), lit_band (i, along), deep_band (i, along), 0.88);
  }
  return c;
}

#elif defined(PEAKS)

// A line of summits from −1 to 1, with a period of 1, and its slope.
vec2
zigzag (float x)
{
  float saw = fract (x) - 0.5, side = sqrt (saw * saw + 0.0004);
  return 4.0 * vec2 (side - 0.25, saw / side);
}

vec3
scenery ()
{
  vec3 c = sky_color ();
  float across = at.x / view.x, run = (at.x - 0.5 * view.x) / UNIT;
  vec3 sun = mix (vec3 (1.0, 0.97, 0.88), 0.3 + 0.7 * bands[0].rgb, darkness);

  c = mix (c, sun, 0.85 * coverage (distance (at, view * vec2 (0.68, 0.47)) - 0.105 * min (UNIT, view.y)));
  for (int i = 0; i < 4; i++) {
    float rank = float (i), width = 0.62 + 0.17 * rank;
    vec2 ridge = 0.048 * zigzag (run / width + 0.83 + 0.41 * rank) +
                 0.014 * vec2 (1.0, 2.7) * zigzag (2.7 * run / width + 0.3 * rank);
    float slope = view.y * ridge.y / (width * UNIT);
    float depth = at.y - view.y * (0.49 + 0.13 * rank + ridge.x);

    depth *= mix (inversesqrt (1.0 + slope * slope), 0.8, smoothstep (2.0, 9.0, abs (depth)));
    c = lay (c, depth, lit_band (i, across), deep_band (i, across), 1.0);
  }
  return c;
}

#else

// A photographer's studio: a wall that curves into the floor, two lamps, and an arched screen and a
// disc that stand on the floor.
vec3
prop (vec3 behind, float dist, float foot, float shade)
{
  vec3 body = mix (sky.rgb, horizon.rgb, 0.5) * shade;

  return lay (behind, min (-dist, foot - at.y), body, body * mix (0.94, 1.0, darkness), 1.0);
}

vec3
scenery ()
{
  vec3 c = mix (sky.rgb, horizon.rgb, smoothstep (0.30, 0.95, at.y / view.y));
  float size = min (UNIT, view.y);

  c += mix (1.0, 0.45, darkness) * (0.08 * lamp (vec2 (0.16, 0.22), vec2 (0.40, 0.45)) +
                                    0.05 * lamp (vec2 (0.88, 0.16), vec2 (0.30, 0.32)));
  c *= 1.0 - 0.06 * bell ((at.y / view.y - 0.74) / 0.07);

  vec2 arch = vec2 (0.24 * size, 0.42 * view.y);

  c = prop (c, rounded_box (at - view * vec2 (0.30, 0.84), arch, arch.x).dist, 0.84 * view.y,
            mix (0.84, 1.7, darkness));
  return prop (c, distance (at, vec2 (0.72 * view.x, 0.90 * view.y - 0.21 * size)) - 0.21 * size, view.y,
               mix (1.13, 1.25, darkness));
}

#endif

void
main ()
{
  color = vec4 (scenery () + grain (gl_FragCoord.xy) / 1.5, 1.0);
}
