// Outlines about the origin.

struct Edge {
  float dist;   // negative inside
  vec2 outward; // a unit vector, or zero in the very middle
};

Edge
rounded_box (vec2 p, vec2 half_size, float radius)
{
  vec2 past = max (abs (p) - half_size + radius, 0.0);
  float span = length (past);
  return Edge (span - radius, past * sign (p) / max (span, 1e-4));
}

// A box whose corners are |x|³ + |y|³ = r³. Their curvature starts from nothing, so a bevel shows
// no crease where they meet the sides. The distance is exact on the sides, and first-order in the
// corners.
Edge
smooth_box (vec2 p, vec2 half_size, float radius)
{
  vec2 inner = abs (p) - half_size + radius;
  vec2 past = max (inner, 1e-3);
  vec2 slope = past * past;
  float steepness = inversesqrt (dot (slope, slope));
  // ∛(x³ + y³) to a thousandth, from a bound on each side: pow () costs software GL far more.
  float span = mix (inversesqrt (steepness), dot (slope, past) * steepness, 0.316);
  float deeper = min (max (inner.x, inner.y), 0.0);
  return Edge ((span - radius) * span * span * steepness + deeper, slope * steepness * sign (p));
}

Edge
slab_edge (vec2 local)
{
  return smooth_box (local, slab_half, slab_corner);
}

Edge
lens_edge (vec2 from_centre, vec2 half_size)
{
  return rounded_box (from_centre, half_size, min (half_size.x, half_size.y));
}

// 1 on the edge, 0 one bevel further in.
float
nearness (Edge edge, float bevel_width)
{
  return saturate (1.0 + edge.dist / bevel_width);
}
