#include "glass-graph-style.h"

static const GlassColor white = { 1, 1, 1, 1 }, black = { 0, 0, 0, 1 };

/* Below the axis. These are warmer than the keypad's coral, which would be an alarm at this size.
 */
static const GlassLiquidColors light_coral = { { 1, .76, .64 },
                                               { 1, .50, .46 },
                                               { .93, .33, .28, 1 } };
static const GlassLiquidColors dark_coral = { { 1, .58, .44 },
                                              { .72, .17, .33 },
                                              { 1, .88, .82, 1 } };

/* For the curves after the first: amber, violet and green. A warm liquid takes blue for amber. */
static const GlassColor further_lines[] = { { 1, .62, .06, 1 },
                                            { .66, .38, 1, 1 },
                                            { .05, .74, .48, 1 } };
static const GlassColor cool_line = { .12, .52, 1, 1 };

/* Raises the weaker channels to a power, which makes a colour purer and no darker. */
static GlassColor
enrich (GlassColor color, float share)
{
  float most = MAX (MAX (color.red, color.green), MAX (color.blue, 0.01f));
  GlassColor pure = { color.red * color.red / most, color.green * color.green / most,
                      color.blue * color.blue / most };

  return glass_color_blend (color, pure, share);
}

static GlassColor
make_line (GlassColor color, const GlassGraphStyle *style)
{
  float share = style->is_high_contrast ? 0.45f : 0.08f;

  return glass_color_blend (color, style->is_dark ? white : black, share + 0.12f * style->is_dark);
}

/* Under the keys a liquid is seen through their lenses. On its own it needs more colour. */
static GlassLiquidColors
make_liquid (const GlassPalette *palette, const GlassGraphStyle *style)
{
  GlassColor top = palette->liquid_top, deep = palette->liquid_deep;
  GlassLiquidColors liquid = { glass_color_blend (top, white, 0.1f),
                               glass_color_blend (deep, top, 0.1f),
                               glass_color_blend (top, white, 0.72f) };

  /* Enriched, amber would turn as red as the coral. */
  if (!style->is_dark && deep.red > deep.blue)
    liquid =
      (GlassLiquidColors){ top, glass_color_blend (deep, top, 0.45f), make_line (deep, style) };
  else if (!style->is_dark)
    liquid =
      (GlassLiquidColors){ enrich (glass_color_blend (top, deep, 0.3f), 1), enrich (deep, 0.9f),
                           make_line (enrich (enrich (deep, 1), 0.4f), style) };
  liquid.top.alpha = style->is_high_contrast ? 0.3f : 0.88f;
  liquid.line.alpha = 1;
  return liquid;
}

GlassGraphStyle
glass_graph_style_make (const GlassPalette *palette, float scale, gboolean is_high_contrast)
{
  gboolean is_dark = glass_color_is_light (palette->ink);
  GlassGraphStyle style = {
    .ink = palette->ink,
    .paper = is_dark ? black : white,
    .scale = scale,
    .glow = is_high_contrast ? 0
            : is_dark        ? 0.4f
                             : 0.22f,
    .is_dark = is_dark,
    .is_high_contrast = is_high_contrast,
  };

  style.above = make_liquid (palette, &style);
  style.below = is_dark ? dark_coral : light_coral;
  style.below.top.alpha = style.above.top.alpha;
  if (is_high_contrast)
    style.below.line = make_line (style.below.line, &style);

  style.lines[0] = style.above.line;
  for (int i = 1; i < GLASS_MAX_CURVES; i++)
    style.lines[i] = make_line (further_lines[i - 1], &style);
  if (palette->liquid_deep.red > palette->liquid_deep.blue)
    style.lines[1] = make_line (cool_line, &style);
  return style;
}
