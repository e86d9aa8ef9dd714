#include "glass-currency.h"

/* Any other Unicode currency symbol is accepted too, with no usual decimal mark. */
static const GlassCurrency currencies[] = {
  { "$", '.' },   { "£", '.' },   { "¥", '.' },   { "₹", '.' },   { "₩", '.' },   { "₪", '.' },
  { "฿", '.' },   { "₱", '.' },   { "₦", '.' },   { "¢", '.' },   { "円", '.' },  { "元", '.' },
  { "US$", '.' }, { "CA$", '.' }, { "AU$", '.' }, { "NZ$", '.' }, { "HK$", '.' }, { "A$", '.' },
  { "C$", '.' },  { "USD", '.' }, { "GBP", '.' }, { "JPY", '.' }, { "CNY", '.' }, { "INR", '.' },
  { "CAD", '.' }, { "AUD", '.' }, { "CHF", '.' }, { "€", ',' },   { "₽", ',' }, { "₺", ',' },
  { "₴", ',' },   { "₫", ',' },   { "R$", ',' },  { "zł", ',' },  { "Kč", ',' },  { "kr", ',' },
  { "EUR", ',' }, { "BRL", ',' }, { "PLN", ',' }, { "SEK", ',' }, { "NOK", ',' }, { "DKK", ',' },
};

/* The signs that each currency is written with. */
static const struct {
  const char *code;
  const char *sign;
} signs[] = {
  { "USD", "$" },  { "USD", "US$" }, { "CAD", "$" },  { "CAD", "CA$" }, { "CAD", "C$" },
  { "AUD", "$" },  { "AUD", "AU$" }, { "AUD", "A$" }, { "NZD", "$" },   { "NZD", "NZ$" },
  { "HKD", "$" },  { "HKD", "HK$" }, { "GBP", "£" },  { "EUR", "€" },   { "JPY", "¥" },
  { "JPY", "円" }, { "CNY", "¥" },   { "CNY", "元" }, { "INR", "₹" },   { "BRL", "R$" },
  { "PLN", "zł" }, { "SEK", "kr" },  { "NOK", "kr" }, { "DKK", "kr" },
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

static gboolean
is_code_for (const char *code, const char *sign)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_equal (signs[i].code, code) && g_str_equal (signs[i].sign, sign))
      return TRUE;
  return FALSE;
}

gboolean
glass_currency_is_code_for (const GlassCurrency *code, const GlassCurrency *sign)
{
  return is_code_for (code->sign, sign->sign);
}

const char *
glass_currency_unify (const char *a, const char *b)
{
  if (g_str_equal (a, b) || is_code_for (a, b))
    return a;
  if (is_code_for (b, a))
    return b;

  /* "US$" says more than "$". */
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_equal (signs[i].sign, a) && is_code_for (signs[i].code, b))
      return strlen (a) >= strlen (b) ? a : b;
  return NULL;
}

gboolean
glass_currency_is_named (GlassSpan word)
{
  /* The codes of ISO 4217, and then common short forms and names. */
  static const char names[] =
    " aed afn all amd ang aoa ars aud awg azn bam bbd bdt bgn bhd bif bmd bnd bob brl bsd btn bwp"
    " byn bzd cad cdf chf clp cny cop crc cup cve czk djf dkk dop dzd egp ern etb eur fjd fkp gbp"
    " gel ghs gip gmd gnf gtq gyd hkd hnl htg huf idr ils inr iqd irr isk jmd jod jpy kes kgs khr"
    " kmf kpw krw kwd kyd kzt lak lbp lkr lrd lsl lyd mad mdl mga mkd mmk mnt mop mru mur mvr mwk"
    " mxn myr mzn nad ngn nio nok npr nzd omr pab pen pgk php pkr pln pyg qar ron rsd rub rwf sar"
    " sbd scr sdg sek sgd shp sle sos srd ssp stn syp szl thb tjs tmt tnd top try ttd twd tzs uah"
    " ugx usd uyu uzs ves vnd vuv wst xaf xcd xcg xof xpf yer zar zmw zwg"
    " r rs rp rm rmb fr sfr ft lei dh dhs sr tk tl ksh tsh ush cfa nis btc eth"
    " dollar euro pound yen yuan won rupee rupiah ringgit baht peso real franc lira rand naira"
    " shilling dinar dirham riyal rouble ruble krona krone kroner kronor forint zloty ";
  GlassCurrency currency;

  if (glass_currency_match (word.start, &currency) == word.end)
    return TRUE;

  word.end -= word.end[-1].c == '.';
  g_autofree char *quoted = glass_span_quote (word);
  g_autofree char *lower = g_ascii_strdown (quoted, -1);
  gboolean is_plural = strlen (lower) > 4 && g_str_has_suffix (lower, "s");
  g_autofree char *spaced = g_strdup_printf (" %.*s ", (int) strlen (lower) - is_plural, lower);
  return strchr (lower, ' ') == NULL && strstr (names, spaced) != NULL;
}
