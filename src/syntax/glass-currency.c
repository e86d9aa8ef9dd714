#include "glass-currency.h"

#include "glass-word.h"

/* Any other character that Unicode calls a currency symbol counts too, with no habit. */
static const GlassCurrency currencies[] = {
  { "$", '.' },   { "£", '.' },   { "¥", '.' },   { "₹", '.' },   { "₩", '.' },   { "₪", '.' },
  { "฿", '.' },   { "₱", '.' },   { "₦", '.' },   { "¢", '.' },   { "円", '.' },  { "元", '.' },
  { "US$", '.' }, { "CA$", '.' }, { "AU$", '.' }, { "NZ$", '.' }, { "HK$", '.' }, { "A$", '.' },
  { "C$", '.' },  { "USD", '.' }, { "GBP", '.' }, { "JPY", '.' }, { "CNY", '.' }, { "INR", '.' },
  { "CAD", '.' }, { "AUD", '.' }, { "CHF", '.' }, { "€", ',' },   { "₽", ',' }, { "₺", ',' },
  { "₴", ',' },   { "₫", ',' },   { "R$", ',' },  { "zł", ',' },  { "Kč", ',' },  { "kr", ',' },
  { "EUR", ',' }, { "BRL", ',' }, { "PLN", ',' }, { "SEK", ',' }, { "NOK", ',' }, { "DKK", ',' },
};

const GlassGlyph *
glass_currency_match (const GlassGlyph *start, GlassCurrency *currency)
{
  for (gsize i = 0; i < G_N_ELEMENTS (currencies); i++) {
    const char *p = currencies[i].sign;
    const GlassGlyph *end = start;

    for (; *p != '\0' && g_utf8_get_char (p) == end->c; p = g_utf8_next_char (p))
      end++;
    if (*p == '\0' && !(glass_char_is_letter (end[-1].c) && glass_char_is_letter (end->c))) {
      *currency = currencies[i];
      return end;
    }
  }

  if (g_unichar_type (start->c) != G_UNICODE_CURRENCY_SYMBOL)
    return NULL;
  *currency = (GlassCurrency){ 0 };
  g_unichar_to_utf8 (start->c, currency->sign);
  return start + 1;
}

gboolean
glass_currency_is_code_for (const GlassCurrency *code, const GlassCurrency *sign)
{
  static const char *const pairs[][2] = {
    { "USD", "$" }, { "CAD", "$" }, { "AUD", "$" }, { "GBP", "£" },  { "EUR", "€" },
    { "JPY", "¥" }, { "CNY", "¥" }, { "INR", "₹" }, { "BRL", "R$" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (pairs[i][0], code->sign) && g_str_equal (pairs[i][1], sign->sign))
      return TRUE;
  return FALSE;
}
