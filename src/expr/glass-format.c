#include "config.h"

#include "glass-format.h"

#include <glib/gi18n-lib.h>

#include "glass-radix.h"

#define MINUS_SIGN 0x2212

static gboolean
starts_group (gsize digits_left, const GlassLocale *locale)
{
  if (locale->group_mark == 0 || digits_left < locale->first_group)
    return FALSE;
  if (digits_left == locale->first_group)
    return TRUE;
  return locale->other_groups > 0 &&
         (digits_left - locale->first_group) % locale->other_groups == 0;
}

/* Returns the end of the run of digits at @digits. */
static const char *
append_grouped (GString *text, const char *digits, const GlassLocale *locale)
{
  gsize length = strspn (digits, "0123456789");

  for (gsize i = 0; i < length; i++) {
    if (i > 0 && starts_group (length - i, locale))
      g_string_append_unichar (text, locale->group_mark);
    g_string_append_c (text, digits[i]);
  }
  return digits + length;
}

static char *
localize (const char *plain, const GlassLocale *locale, gunichar minus)
{
  GString *text = g_string_sized_new (strlen (plain) + 8);
  gboolean in_whole_part = glass_radix_of (plain + (*plain == '-')) == 10;
  gboolean is_decimal = in_whole_part;

  while (*plain != '\0') {
    if (in_whole_part && g_ascii_isdigit (*plain)) {
      plain = append_grouped (text, plain, locale);
      continue;
    }

    if (*plain == '.' || *plain == 'e')
      in_whole_part = FALSE;
    else if ((*plain == '+' || *plain == '-') && text->len > 0 && plain[-1] != 'e')
      in_whole_part = is_decimal; /* an imaginary part begins */

    if (*plain == '.')
      g_string_append_unichar (text, locale->decimal_mark);
    else if (*plain == '-')
      g_string_append_unichar (text, minus);
    else
      g_string_append_c (text, *plain);
    plain++;
  }
  return g_string_free (text, FALSE);
}

char *
glass_format_show (const char *plain, const GlassLocale *locale)
{
  return localize (plain, locale, MINUS_SIGN);
}

char *
glass_format_copy (const char *plain, const GlassLocale *locale)
{
  GlassLocale ungrouped = { .decimal_mark = locale->decimal_mark };

  return localize (plain, &ungrouped, '-');
}

char *
glass_format_zero_note (int power)
{
  g_autofree char *bound = g_strdup_printf ("1e%d", power);

  return g_strdup_printf (_ ("Smaller than %s; not proven zero"), bound);
}

static char *
show_end (const char *end, const GlassLocale *locale)
{
  if (g_str_has_suffix (end, "inf"))
    return g_strdup (*end == '-' ? "−∞" : "∞");
  return glass_format_show (end, locale);
}

char *
glass_format_searched (const char *ranges, const GlassLocale *locale)
{
  g_auto (GStrv) list = g_strsplit (ranges, " ", -1);
  g_autoptr (GString) shown = g_string_new (NULL);

  if (g_str_equal (ranges, GLASS_SEARCHED_REALS))
    return g_strdup (_ ("Only real solutions were sought"));

  for (char **range = list; *range != NULL; range++) {
    g_auto (GStrv) ends = g_strsplit (*range, "..", 2);
    g_autofree char *low = ends[0] != NULL ? show_end (ends[0], locale) : NULL;
    g_autofree char *high = low != NULL && ends[1] != NULL ? show_end (ends[1], locale) : NULL;

    g_string_append (shown, shown->len > 0 ? "; " : "");
    if (high != NULL)
      /* Translators: a range of numbers, which follows "Searched only from". */
      g_string_append_printf (shown, _ ("%1$s to %2$s"), low, high);
  }
  /* Translators: %s is one range or more, such as "−900 to 900". */
  return shown->len > 0 ? g_strdup_printf (_ ("Searched only from %s"), shown->str) : g_strdup ("");
}
