// Prism's ribbon of colour, which fills the tank's air space.

#include "common.glsl"
#include "shape.glsl"
#include "tank.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

// Linear sRGB to the cube roots of the cone responses. OKLab is a linear map of these (Ottosson,
// 2020), so mixing them is mixing in OKLab.
const mat3 TO_CONES = mat3 (0.4122215, 0.2119035, 0.0883025, 0.5363325, 0.6806995, 0.2817188,
                            0.0514460, 0.1073970, 0.6299787);
const mat3 FROM_CONES = mat3 (4.0767417, -1.2684380, -0.0041961, -3.3077116, 2.6097574, -0.7034186,
                              0.2309699, -0.3413194, 1.7076147);
#define STOP(r, g, b) pow (TO_CONES * (vec3 (r, g, b) * vec3 (r, g, b)), vec3 (1.0 / 3.0))

const vec3 VIOLET = STOP (0.42, 0.16, 0.96);
const vec3 BLUE = STOP (0.12, 0.40, 1.0);
const vec3 MAGENTA = STOP (0.98, 0.20, 0.62);
const vec3 CORAL = STOP (1.0, 0.40, 0.36);

// 1 at `peak`, easing to 0 this far to either side.
float
hump (float peak, float reach, float x)
{
  return fade (0.0, reach, abs (x - peak));
}

vec3
band (float cycle)
{
  vec3 cones = mix (VIOLET, BLUE, hump (0.19, 0.19, cycle));
  cones = mix (cones, MAGENTA, fade (0.12, 0.31, abs (cycle - 0.69)));
  cones = mix (cones, CORAL, hump (0.70, 0.12, cycle));
  return sqrt (max (FROM_CONES * (cones * cones * cones), 0.0));
}

void
main ()
{
  float fold = sin (0.011 * local.x - 0.007 * local.y + 0.3 * seconds);
  vec3 c = band (fract (dot (local, vec2 (0.62, 0.78)) / 350.0 + 0.11 * fold - seconds / 40.0));
  float behind_text = behind_display (local);

  // It is pale behind the display, whose smaller text is not at full strength.
  c = legible (mix (c * (0.97 + 0.05 * fold), vec3 (1.0), 0.5 * behind_text), ink_guard, behind_text);

  float shown = coverage (local.y - surface_at (local.x).x) * coverage (tank_distance (local));

  color = vec4 (c + grain (gl_FragCoord.xy), 1.0) * (0.96 * ribbon_opacity * shown);
}
