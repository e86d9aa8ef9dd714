// An octagon around each lens or, with SHADOW, around its shadow.

#include "common.glsl"

out vec2 from_centre;
flat out vec2 half_size;
#ifndef SHADOW
out vec2 inside_at; // where this point is in the layer beneath
flat out vec3 state;
flat out vec4 tint;
flat out vec3 to_light;
flat out vec2 guard;
flat out vec2 label;
#endif

// Each corner is cut as far as a circle allows.
vec2
outline (float margin)
{
  vec2 reach = half_size + margin;
  return octagon_corner (gl_VertexID, vec4 (-reach, reach), 0.585 * min (reach.x, reach.y));
}

void
main ()
{
  vec4 box = lens_box[gl_InstanceID];

  half_size = box.zw;
#ifdef SHADOW
  from_centre = outline (LENS_SHADOW_WIDTH);
  gl_Position = place (box.xy + from_centre + vec2 (0.0, LENS_SHADOW_DROP));
#else
  from_centre = outline (1.0);
  inside_at = (slab_centre + turn (box.xy + from_centre)) * inside_map.xy + inside_map.zw;
  int style = int (lens_state[gl_InstanceID].w);

  state = lens_state[gl_InstanceID].xyz;
  tint = key_tints[style];
  label = min (half_size.x, half_size.y) * vec2 (LABEL_HALF_WIDTH, LABEL_HALF_HEIGHT);
  label.x = min (label.x, half_size.x - LABEL_MARGIN * min (half_size.x, half_size.y));
  to_light = normalize (vec3 (light - box.xy, light_height));
  guard = key_guards[style].xy;
  gl_Position = place (box.xy + from_centre);
#endif
}
