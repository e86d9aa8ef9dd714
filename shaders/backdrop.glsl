// The scenery or the user's picture, whichever is bound.

uniform sampler2D source;

// `blur` is a radius in logical pixels; only a picture has the detail to need it.
vec3
backdrop (vec2 at, float blur)
{
  float level = log2 (backdrop_texels * max (blur * 0.75, 1.0 / scale));
  return textureLod (source, at * backdrop_map.xy + backdrop_map.zw, level).rgb;
}
