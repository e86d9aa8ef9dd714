#include "glass-common-units.h"

#include <string.h>

/* Each prefix has a space after it. */
static const struct {
  const char *symbol;
  const char *prefixes;
} common[] = {
  { "m", "k c m μ n d " }, { "L", "m c d h μ " }, { "g", "k m μ " },
  { "s", "m μ n " },       { "N", "k " },         { "Pa", "h k M G " },
  { "bar", "m " },         { "J", "k M G " },     { "Wh", "k M G T " },
  { "cal", "k " },         { "eV", "k M G T " },  { "W", "m k M G " },
  { "A", "m μ " },         { "Ah", "m " },        { "V", "m k " },
  { "Ω", "k M " },         { "F", "μ n p " },     { "H", "m μ " },
  { "T", "m μ " },         { "Hz", "k M G " },    { "mol", "m μ " },
  { "bit", "k M G " },     { "bps", "k M G " },   { "B", "k M G T P Ki Mi Gi Ti " },
};

gboolean
glass_unit_is_common (const GlassUnitRow *row, const GlassPrefix *prefix)
{
  gsize length = strlen (prefix->symbol);

  if (length == 0 || !(row->prefixes & prefix->kind))
    return length == 0;

  for (gsize i = 0; i < G_N_ELEMENTS (common); i++) {
    if (*common[i].symbol != *row->symbol || !g_str_equal (common[i].symbol, row->symbol))
      continue;
    for (const char *p = common[i].prefixes; *p != '\0'; p = strchr (p, ' ') + 1)
      if (strncmp (p, prefix->symbol, length) == 0 && p[length] == ' ')
        return TRUE;
  }
  return FALSE;
}
