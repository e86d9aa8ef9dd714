#include "glass-exchange.h"

#include <stdlib.h>

#include "glass-calendar.h"

#define BANK "bank="
#define OWN "own="
#define DAY_LENGTH 10
#define JULIAN_1970 719163

static guint32
get_older (guint32 a, guint32 b)
{
  return a == 0 || b == 0 ? MAX (a, b) : MIN (a, b);
}

void
glass_rate_origin_merge (GlassRateOrigin *self, GlassRateOrigin other)
{
  self->bank_day = get_older (self->bank_day, other.bank_day);
  self->own_day = get_older (self->own_day, other.own_day);
}

char *
glass_day_to_string (guint32 day)
{
  return glass_day_to_iso ((gint64) day - JULIAN_1970);
}

guint32
glass_day_read (const char *text)
{
  for (guint i = 0; i < DAY_LENGTH; i++)
    if (i == 4 || i == 7 ? text[i] != '-' : !g_ascii_isdigit (text[i]))
      return 0;

  GDateYear year = strtoul (text, NULL, 10);
  GDateMonth month = strtoul (text + 5, NULL, 10);
  GDateDay day = 10 * g_ascii_digit_value (text[8]) + g_ascii_digit_value (text[9]);
  if (!g_date_valid_dmy (day, month, year))
    return 0;

  g_autoptr (GDate) date = g_date_new_dmy (day, month, year);
  return g_date_get_julian (date);
}

static void
write_day (GString *out, const char *label, guint32 day)
{
  g_autofree char *text = glass_day_to_string (day);

  g_string_append (g_string_append (out, label), text);
}

void
glass_rate_origin_write (GString *out, GlassRateOrigin self)
{
  if (self.bank_day != 0)
    write_day (out, BANK, self.bank_day);
  if (self.own_day != 0)
    write_day (out, self.bank_day != 0 ? "," OWN : OWN, self.own_day);
}

static const char *
read_day (const char *text, const char *label, guint32 *day)
{
  *day = g_str_has_prefix (text, label) ? glass_day_read (text + strlen (label)) : 0;
  return *day != 0 ? text + strlen (label) + DAY_LENGTH : text;
}

const char *
glass_rate_origin_read (GlassRateOrigin *self, const char *text)
{
  text = read_day (text, BANK, &self->bank_day);
  text = read_day (text, self->bank_day != 0 ? "," OWN : OWN, &self->own_day);
  return glass_rate_origin_is_set (*self) ? text : NULL;
}

void
glass_exchange_write (GString *rates, const GlassCurrency *from, const GlassCurrency *to,
                      const char *factor, GlassRateOrigin origin)
{
  g_string_append_printf (rates, "%s>%s=%s,", from->row.symbol, to->row.symbol, factor);
  glass_rate_origin_write (rates, origin);
  g_string_append_c (rates, ';');
}

gboolean
glass_exchange_is_factor (const char *text)
{
  for (;; text++) {
    const char *start = text;

    text += strspn (text, "0123456789");
    if (text > start && *text == '.' && g_ascii_isdigit (text[1]))
      text += 1 + strspn (text + 1, "0123456789");
    if (start + strspn (start, "0.") >= text)
      return FALSE;
    if (*text != '*' && *text != '/')
      return *text == '\0';
  }
}

char *
glass_exchange_find (const char *rates, const GlassCurrency *from, const GlassCurrency *to,
                     GlassRateOrigin *origin)
{
  g_autofree char *pair = g_strdup_printf ("%s>%s=", from->row.symbol, to->row.symbol);
  const char *start = strstr (rates, pair);
  const char *end = start != NULL ? strchr (start, ',') : NULL;

  if (end == NULL || glass_rate_origin_read (origin, end + 1) == NULL)
    return NULL;

  start += strlen (pair);
  g_autofree char *factor = g_strndup (start, end - start);
  return glass_exchange_is_factor (factor) ? g_steal_pointer (&factor) : NULL;
}
