// The liquid, over the empty slab. It is seen a little from above, so its surface shows as a pale
// band between its near and its far edge. With HIGH, the part that reaches the display's text.
// With DEEP, the part too far down for any of the surface to show.

#include "common.glsl"
#include "shape.glsl"
#include "tank.glsl"

in vec2 local;
in vec2 at;
out vec4 color;

// Like a sine with a period of 1, for a fraction of the work.
vec2
wave (vec2 x)
{
  vec2 saw = fract (x) - 0.5;
  return saw * (16.0 * abs (saw) - 8.0);
}

// Shafts of light that the surface gathers: brightest where two drifting waves cancel.
float
shimmer (float depth, float slope)
{
  float x = local.x - 0.35 * depth + 30.0 * slope;
  vec2 waves = wave (vec2 (0.0068, 0.0109) * x + vec2 (0.0012, -0.0021) * depth +
                     vec2 (0.13, -0.17) * seconds);
  float shaft = square (square (1.0 - 0.25 * square (waves.x + waves.y)));
  return 0.95 + 0.11 * shaft * decay (depth / 420.0);
}

void
main ()
{
  vec4 surface = surface_at (local.x);
  float depth = local.y - surface.x;
  float wall_distance = tank_distance (local);

  vec3 body = mix (liquid_top.rgb, liquid_deep.rgb, smoothstep (-10.0, 130.0, depth));
  body *= shimmer (max (depth, 0.0), surface.y);
#ifndef DEEP
  body += 0.14 * liquid_top.rgb * fade (1.0, SURFACE_DEPTH, depth);
#endif
  // Against the glass it is seen through more of itself.
  body *= mix (vec3 (1.0), 0.55 + 0.45 * liquid_deep.rgb, decay (-wall_distance / 22.0));

  vec4 c = vec4 (body, 1.0) * liquid_opacity;

#ifndef DEEP
  float under_near = depth * inversesqrt (1.0 + surface.y * surface.y);
  float under_far = (local.y - surface.z) * inversesqrt (1.0 + surface.w * surface.w);
  vec4 top = vec4 (0.25 + 0.75 * liquid_top.rgb, 1.0) * (0.62 * liquid_opacity);
  top.rgb += 0.16 * fade (0.0, 1.5, under_far);
  c = mix (top * coverage (-under_far), c, coverage (-under_near));

  // The meniscus: a bright line, with a dark one under it that keeps it distinct on a pale wall.
  c.rgb += 0.5 * fade (0.0, 1.3, abs (under_near));
  c.rgb -= 0.10 * (1.0 - 0.7 * liquid_deep.rgb) * fade (0.0, 2.0, abs (under_near - 2.4));
#endif

#ifdef HIGH
  c.rgb = c.a * legible (c.rgb / max (c.a, 1e-3), ink_guard, behind_display (local));
#endif

  c.rgb += c.a * grain (gl_FragCoord.xy);
  color = c * coverage (wall_distance);
}
