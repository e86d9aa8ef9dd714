/* What every layer knows about the frame. Read as C and as GLSL, so the members go from the widest
 * to the narrowest, where C and std140 agree. "Local" is from the slab's centre, turning with it.
 */

vec4 lens_box[GLASS_MAX_LENSES];   /* local centre, half size */
vec4 lens_state[GLASS_MAX_LENSES]; /* press, glow, focus, style */
vec4 bubbles[GLASS_MAX_BUBBLES];   /* local centre, radius, opacity */

vec4 sky;
vec4 horizon;
vec4 bands[GLASS_BANDS];
vec4 key_tints[GLASS_LENS_STYLES];
vec4 key_guards[GLASS_LENS_STYLES]; /* the first two members, as ink_guard */
vec4 liquid_top;
vec4 liquid_deep;

vec4 backdrop_map; /* window to texture: scale, then offset */
vec4 inside_map;   /* the same */
vec4 light_ray;    /* the unit vector from the slab's centre to the light, in the window */
vec4 pane;         /* centre in the window, half size */

vec2 ink_guard; /* for legible () */
vec2 view;
vec2 slab_centre;
vec2 slab_half;
vec2 slab_turn;  /* cosine and sine of the lean */
vec2 light;      /* local */
vec2 inside_end; /* the last texture coordinates that hold anything */

float scale; /* device pixels in a logical one */
float slab_corner;
float slab_padding;
float display_bottom; /* local */
float tank_inset;
float light_height;
float darkness;
float liquid_opacity;
float ribbon_opacity;
float seconds;
float backdrop_texels; /* in a logical pixel */

float thickness;
float bevel;
float refraction_index;
float dispersion;
float frost;
