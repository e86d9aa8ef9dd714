// The tank, and the liquid's surface in it.

// From wall to wall: the local y and the slope of the surface's near edge, then of its far edge.
uniform highp sampler2D source;

vec4
surface_at (float x)
{
  float half_width = slab_half.x - 0.5 * tank_inset - GLASS_TANK_WALL;
  float along = saturate (0.5 + 0.5 * (x - 0.5 * tank_inset) / half_width) * float (SURFACE_TEXELS - 1);
  float nearest = floor (along + 0.5);
  vec4 surface = texelFetch (source, ivec2 (nearest, 0), 0);

  surface.xz += surface.yw * (along - nearest) * half_width * (2.0 / float (SURFACE_TEXELS - 1));
  return surface;
}

// Negative inside the tank.
float
tank_distance (vec2 local)
{
  vec2 shift = vec2 (0.5 * tank_inset, 0.0);

  return smooth_box (local - shift, slab_half - shift, slab_corner).dist + GLASS_TANK_WALL;
}
