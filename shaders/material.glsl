// All that differs between bubble and solid glass: where a point looks, the light on its rim, and
// the slab's shadow. Each is built once for either material.

struct Sight {
  vec2 shift;   // the same for all colours
  vec2 outward; // the direction of `reach`
  vec3 reach;   // of red, green and blue
  float scatter;
};

// Light on a surface, as a premultiplied layer over it.
vec4
gleam (float added, float darkened)
{
  return vec4 (vec3 (added), 0.0) + shadow (darkened);
}

#ifdef SOLID

// The top falls to the rim along a quarter ellipse. Gives the sine and cosine of its slope, and
// its height.
vec3
solid_surface (Edge edge, float size)
{
  float near = nearness (edge, max (size * bevel, 1.0));
  float rise = sqrt (1.0 - near * near);
  vec2 slope = normalize (vec2 (thickness * near, bevel * rise + 1e-4));
  return vec3 (slope, size * thickness * rise);
}

// Snell's law: a ray straight in meets the top at θ, goes on at θ′ where sin θ = index × sin θ′,
// and lands height × tan (θ − θ′) further in.
Sight
solid_sight (Edge edge, float size)
{
  vec3 top = solid_surface (edge, size);
  vec3 sine = top.x / max (refraction_index + dispersion * vec3 (-1.0, 0.0, 1.0), 1.0);
  vec3 cosine = sqrt (max (1.0 - sine * sine, 0.0));
  vec3 tangent = (top.x * cosine - top.y * sine) / (top.y * cosine + top.x * sine);
  float scatter = FROST_SCATTER * frost * top.z;
  return Sight (vec2 (0.0), edge.outward, -top.z * tangent, scatter * step (0.35, scatter));
}

vec4
solid_gleam (Edge edge, float size, vec3 to_light)
{
  vec3 top = solid_surface (edge, size);
  vec3 normal = vec3 (top.x * edge.outward, top.y);
  float fresnel = 0.10 * (1.0 - normal.z) * square (1.0 - normal.z);
  float aligned = max (dot (normal, normalize (to_light + vec3 (0.0, 0.0, 1.0))), 1e-3);
  // The flat top would mirror a light above it as one white sheet, and hide the ink.
  float highlight = 0.85 * pow (aligned, 140.0) * smoothstep (0.02, 0.2, top.x);
  // The polished edge itself, without which clear glass has no outline on a plain wall.
  float outline = fade (0.0, 1.6, -edge.dist);
  float facing = dot (edge.outward, to_light.xy);
  return gleam (fresnel + highlight + outline * (0.10 + 0.9 * facing * facing),
                fresnel + 0.26 * outline + 0.14 * square (1.0 - normal.z));
}

// A bevel wider than the corner would crease on the diagonal, so it turns on a rounder one.
Edge
bevel_edge (vec2 local, Edge edge)
{
  return Edge (edge.dist, smooth_box (local, slab_half, max (slab_corner, 1.3 * bevel)).outward);
}

Sight
slab_sight (vec2 local, Edge edge)
{
  return solid_sight (bevel_edge (local, edge), 1.0);
}

Sight
lens_sight (vec2 from_centre, Edge edge, float radius, float press)
{
  Sight sight = solid_sight (edge, radius / SOLID_LENS_SIZE);
  sight.shift = -0.12 * press * from_centre;
  return sight;
}

vec4
slab_gleam (vec2 local, Edge edge)
{
  // With the light infinitely far off, a whole side would flash at once, like a neon tube.
  vec3 to_light = normalize (vec3 (light - 0.3 * local, light_height));
  return solid_gleam (bevel_edge (local, edge), 1.0, to_light);
}

vec4
lens_gleam (Edge edge, float radius, vec3 to_light)
{
  return solid_gleam (edge, radius / SOLID_LENS_SIZE, normalize (vec3 (light, light_height)));
}

float
slab_shadow (vec2 local)
{
  vec2 offset = -14.0 * light_ray.xy;
  float dist = rounded_box (local - offset, slab_half, max (slab_corner / CORNER_STRETCH, 12.0)).dist;
  return 0.28 * fade (-12.0, 34.0, dist);
}

#else

Sight
slab_sight (vec2 local, Edge edge)
{
  float reach = 1.6 * BUBBLE_SLAB_BEVEL * square (nearness (edge, BUBBLE_SLAB_BEVEL));
  return Sight (vec2 (0.0), edge.outward, reach * vec3 (0.92, 1.0, 1.10), 0.0);
}

Sight
lens_sight (vec2 from_centre, Edge edge, float radius, float press)
{
  float width = BUBBLE_LENS_BEVEL * radius;
  float near = nearness (edge, width);
  float reach = BUBBLE_LENS_REACH * width * near * near * (1.0 + BUBBLE_LENS_PRESSED_REACH * press);
  vec3 split = 1.0 + vec3 (-0.12, 0.0, 0.14) * smoothstep (0.32, 0.5, near);
  return Sight (-(0.22 + 0.12 * press) * from_centre, edge.outward, reach * split, 0.0);
}

vec4
slab_gleam (vec2 local, Edge edge)
{
  vec2 to_light = light - local;
  float facing = dot (edge.outward, to_light) * inversesqrt (dot (to_light, to_light) + 3600.0);
  float toward = max (facing, 0.0), away = max (-facing, 0.0);
  float depth = -edge.dist;
  float outline = fade (0.0, 2.2, depth);
  float band = (1.0 - outline) * decay (depth / SLAB_GLINT_WIDTH);
  // The tank's wall, seen edge on.
  float wall_line = fade (0.0, 1.2, abs (depth - GLASS_TANK_WALL));
  float added = outline * (0.05 + 0.6 * toward + 0.3 * away * away) +
                band * (0.42 * toward + 0.16 * away) +
                wall_line * (0.035 + 0.10 * away);
  return gleam (added, 0.15 * outline);
}

vec4
lens_gleam (Edge edge, float radius, vec3 to_light)
{
  float near = nearness (edge, BUBBLE_LENS_BEVEL * radius);
  float facing = dot (edge.outward, to_light.xy) * inversesqrt (1.05 - to_light.z * to_light.z);
  float toward = square (max (facing, 0.0)), away = square (max (-facing, 0.0));
  float outline = fade (0.4, 1.7, -edge.dist);
  float rim = square (square (near));

  // The studio's soft box, mirrored as an arc that tapers at both ends.
  float arc = saturate (toward * toward * 1.25 - 0.42 - square ((near - 0.76) * 7.5));
  // Light that entered on the lit side gathers on the far one.
  float pool = away * near * near * (1.0 - 0.6 * rim);

  float added = outline * (0.06 + 0.62 * toward + 0.42 * away) + 0.62 * arc + 0.30 * pool;
  float darkened = 0.30 * outline * (1.0 - toward - away) + rim * 0.15 * (1.0 - away);
  return gleam (added * (1.0 - 0.15 * darkness), darkened);
}

float
slab_shadow (vec2 local)
{
  vec2 half_size = slab_half * vec2 (0.97, 0.985);
  return 0.20 * fade (-26.0, 80.0, rounded_box (local - vec2 (12.0, 34.0), half_size, slab_corner).dist);
}

#endif
