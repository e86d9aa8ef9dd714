#include "config.h"

#include "glass-money-text.h"

#include <glib/gi18n-lib.h>

#define DIGITS "0123456789"

void
glass_money_text_write_prefix (GString *out, const char *sign)
{
  g_string_append (out, sign);
  if (g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (sign + strlen (sign)))))
    g_string_append_c (out, ' ');
}

void
glass_money_text_write (GString *out, const char *number, const GlassCurrency *currency,
                        const GlassLocale *locale)
{
  g_autoptr (GString) sign = g_string_new (NULL);
  gsize minus_length = strcspn (number, DIGITS);

  glass_currency_write_sign (sign, currency, locale->currency);
  if (g_str_equal (sign->str, "¢")) {
    g_string_append (g_string_append (out, number), sign->str);
  } else if (locale->puts_currency_last) {
    g_string_append_printf (out, "%s %s", number, sign->str);
  } else {
    g_string_append_len (out, number, (gssize) minus_length);
    glass_money_text_write_prefix (out, sign->str);
    if (locale->puts_space_in_price && out->str[out->len - 1] != ' ')
      g_string_append_c (out, ' ');
    g_string_append (out, number + minus_length);
  }
}

char *
glass_money_text_pad (const char *plain, const GlassCurrency *currency, const GlassLocale *locale)
{
  const char *digits = plain + (*plain == '-');
  gsize n_whole = strspn (digits, DIGITS);

  if (currency->habit == '\0' || (gunichar) currency->habit == locale->decimal_mark ||
      *digits == '0' || n_whole > 3 || digits[n_whole] != '.' ||
      strspn (digits + n_whole + 1, DIGITS) != 3 || digits[n_whole + 4] != '\0')
    return NULL;
  return g_strconcat (plain, "0", NULL);
}

static char *
show_day (guint32 day)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  g_autoptr (GDateTime) time = g_date_time_new_utc (g_date_get_year (date), g_date_get_month (date),
                                                    g_date_get_day (date), 0, 0, 0);

  /* Translators: the day of an exchange rate, as g_date_time_format() takes it. */
  return g_date_time_format (time, _ ("%-d %b %Y"));
}

/* Each format takes one date. */
static char *
describe (GlassRateOrigin origin, const char *bank, const char *own, const char *both)
{
  if (!glass_rate_origin_is_set (origin))
    return NULL;

  g_autofree char *day = show_day (origin.bank_day != 0 ? origin.bank_day : origin.own_day);
  GString *text = g_string_new (origin.bank_day == 0 ? own : origin.own_day == 0 ? bank : both);
  g_string_replace (text, "%s", day, 1);
  return g_string_free (text, FALSE);
}

char *
glass_rate_origin_describe (GlassRateOrigin origin)
{
  /* Translators: in these three, %s is the date of an exchange rate. */
  return describe (origin, _ ("European Central Bank, %s"), _ ("Your own rate, %s"),
                   _ ("Your own rate and European Central Bank, %s"));
}

char *
glass_rate_origin_describe_briefly (GlassRateOrigin origin)
{
  /* Translators: ECB is the European Central Bank, and %s is the date of an exchange rate. */
  return describe (origin, _ ("ECB, %s"), _ ("Own rate, %s"), _ ("Own rate, ECB, %s"));
}
