#include "glass-conventions.h"

#include <string.h>

#include "glass-currency.h"

#define OPENING "// glass-calc:"

static const char *const date_orders[] = {
  [GLASS_DATE_ORDER_UNKNOWN] = "ask",
  [GLASS_DATE_ORDER_DAY] = "day-first",
  [GLASS_DATE_ORDER_MONTH] = "month-first",
};

void
glass_conventions_set_decimal_mark (GlassConventions *self, gunichar mark)
{
  if ((self->locale.decimal_mark == ',') == (mark == ','))
    return;

  self->locale.decimal_mark = mark;
  if (self->locale.group_mark == mark)
    self->locale.group_mark = mark == ',' ? '.' : ',';
}

void
glass_conventions_make_plain (GlassConventions *self)
{
  glass_conventions_set_decimal_mark (self, '.');
  self->locale.region = GLASS_REGION_US;
  *self->locale.currency = '\0';
  self->locale.date_order = GLASS_DATE_ORDER_UNKNOWN;
  self->angle = GLASS_ANGLE_DEGREES;
}

static void
read_setting (GlassConventions *self, const char *key, const char *value)
{
  if (g_str_equal (key, "decimal"))
    glass_conventions_set_decimal_mark (self, g_str_equal (value, "comma") ? ',' : '.');
  else if (g_str_equal (key, "angle"))
    self->angle = g_str_equal (value, "rad") ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  else if (g_str_equal (key, "currency"))
    g_strlcpy (self->locale.currency, glass_currency_find (value) != NULL ? value : "",
               sizeof self->locale.currency);
  else if (g_str_equal (key, "measures"))
    self->locale.region = g_str_equal (value, "imperial") ? GLASS_REGION_IMPERIAL : GLASS_REGION_US;

  for (guint i = 0; g_str_equal (key, "dates") && i < G_N_ELEMENTS (date_orders); i++)
    if (g_str_equal (value, date_orders[i]))
      self->locale.date_order = i;
}

void
glass_conventions_write (const GlassConventions *self, GString *out)
{
  g_string_append_printf (
    out, OPENING " decimal=%s angle=%s measures=%s currency=%s dates=%s\n",
    self->locale.decimal_mark == ',' ? "comma" : "point",
    self->angle == GLASS_ANGLE_RADIANS ? "rad" : "deg",
    self->locale.region == GLASS_REGION_IMPERIAL ? "imperial" : "us",
    glass_currency_find (self->locale.currency) != NULL ? self->locale.currency : "none",
    date_orders[self->locale.date_order]);
}

/* The mark of the numbers that end like prices, 3,50 or 1,400.5, if they all have the same one; or
 * 0. Those in brackets may be arguments, and those with the mark twice may be dates. */
static char
guess_decimal_mark (const char *text, const char *end)
{
  char found = 0;
  int depth = 0;

  for (const char *p = text; p < end; p++) {
    depth = *p == '\n' ? 0 : depth + (*p == '(') - (*p == ')');
    if (!g_ascii_isdigit (*p) || depth > 0)
      continue;

    const char *start = p, *mark = NULL;
    for (; p + 1 < end && (g_ascii_isdigit (p[1]) ||
                           ((p[1] == '.' || p[1] == ',') && p + 2 < end && g_ascii_isdigit (p[2])));
         p++)
      mark = g_ascii_isdigit (p[1]) ? mark : p + 1;

    if (mark == NULL || p - mark > 2 || memchr (start, *mark, mark - start) != NULL)
      continue;
    if (found != 0 && found != *mark)
      return 0;
    found = *mark;
  }
  return found;
}

gsize
glass_conventions_read (GlassConventions *self, const char *text, gsize length)
{
  if (length < strlen (OPENING) || memcmp (text, OPENING, strlen (OPENING)) != 0) {
    char mark = guess_decimal_mark (text, text + length);

    if (mark != 0)
      glass_conventions_set_decimal_mark (self, mark);
    return 0;
  }

  const char *end = memchr (text, '\n', length);
  gsize size = end != NULL ? (gsize) (end + 1 - text) : length;
  g_autofree char *line = g_strndup (text, size);
  g_auto (GStrv) settings = g_strsplit_set (line, " \t\n", -1);

  for (char **setting = settings; *setting != NULL; setting++) {
    char *equals = strchr (*setting, '=');

    if (equals != NULL) {
      *equals = '\0';
      read_setting (self, *setting, equals + 1);
    }
  }
  return size;
}
