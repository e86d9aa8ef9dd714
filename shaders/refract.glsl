// Gathers what a point sees through glass. The layer that includes this defines
// `vec3 beneath (vec2 offset, float blur)`, with a local offset, and PASSES.
//
// Four rays stand for red, yellow, cyan and blue. Each channel is the mean of two neighbours, set
// so that it lands just where its own index says; further passes fill the gaps between them. That
// gives a spectrum where three rays would give three ghosts.

const vec3 RAY_COLORS[4] =
  vec3[4] (vec3 (0.5, 0.0, 0.0), vec3 (0.5, 0.5, 0.0), vec3 (0.0, 0.5, 0.5), vec3 (0.0, 0.0, 0.5));

// A turn by the golden angle.
const mat2 SPIRAL = mat2 (-0.7373688, 0.6754904, -0.6754904, -0.7373688);

vec3
refracted (Sight sight)
{
  float gap = (sight.reach.b - sight.reach.r) / 4.0;
  vec2 inner = sight.reach.g + vec2 (-gap, gap);
  vec4 rays = vec4 (2.0 * sight.reach.r - inner.x, inner, 2.0 * sight.reach.b - inner.y);
  vec3 seen = vec3 (0.0);

#ifdef FROSTED
  // Frost spreads the rays over a disc, turned at each pixel so that no copies form. It also
  // blends their colours, which would otherwise speckle.
  float angle = 6.2831853 * noise (gl_FragCoord.xy);
  vec2 spoke = sight.scatter * vec2 (cos (angle), sin (angle));
  float blend = smoothstep (0.35, 2.5, sight.scatter);
#endif

  for (int pass = 0; pass < PASSES; pass++) {
    float between = gap * (float (2 * pass + 1) / float (PASSES) - 1.0);

    for (int ray = 0; ray < 4; ray++) {
      vec2 offset = sight.shift + sight.outward * (rays[ray] + between);
      vec3 weight = RAY_COLORS[ray];
#ifdef FROSTED
      spoke = SPIRAL * spoke;
      offset += spoke * sqrt ((float (4 * pass + ray) + 0.5) / float (4 * PASSES));
      weight = mix (weight, vec3 (0.25), blend);
#endif
      seen += weight * beneath (offset, sight.scatter);
    }
  }
  return seen / float (PASSES);
}
