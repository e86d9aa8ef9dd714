#include "glass-plot.h"

#include <math.h>
#include <string.h>

gboolean
glass_plot_side_is_usable (GlassInterval side)
{
  double size = MAX (fabs (side.low), fabs (side.high));

  return size < 1e100 && glass_interval_get_width (side) > MAX (1e-11 * size, 1e-100);
}

GlassTree *
glass_plot_request_attach (const GlassPlotRequest *self, const GlassTree *tree)
{
  GlassTree *copy = glass_tree_copy (tree);
  GlassNode *root = &g_array_index (copy->nodes, GlassNode, copy->nodes->len - 1);
  g_autofree char *bytes = g_base64_encode ((const guchar *) self, sizeof *self);
  g_autofree char *text = g_strconcat (glass_tree_get_text (tree, root), " ", bytes, NULL);

  root->text = copy->texts->len;
  g_string_append_len (copy->texts, text, strlen (text) + 1);
  return copy;
}

gboolean
glass_plot_request_read (GlassPlotRequest *self, const char *text, GlassPlotKind *kind)
{
  const char *space = strchr (text, ' ');
  gsize size = 0;
  g_autofree guchar *bytes = space != NULL ? g_base64_decode (space + 1, &size) : NULL;

  if (size != sizeof *self)
    return FALSE;

  memcpy (self, bytes, size);
  *kind = g_str_has_prefix (text, GLASS_PLOT_AREA)       ? GLASS_PLOT_OF_INTEGRAL
          : g_str_has_prefix (text, GLASS_PLOT_EQUATION) ? GLASS_PLOT_OF_EQUATION
                                                         : GLASS_PLOT_OF_CURVES;
  return TRUE;
}
