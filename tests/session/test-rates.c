#include "glass-exchange.h"
#include "glass-rates.h"

#define HEAD "<?xml version='1.0'?><gesmes:Envelope><Cube>"
#define TAIL "</Cube></gesmes:Envelope>"
#define DAY(date, rates) "<Cube time='" date "'>" rates "</Cube>"
#define USD(rate) "<Cube currency='USD' rate='" rate "'/>"
#define FILE_WITH(rates)                                                                           \
  HEAD DAY ("2026-07-06", rates)                                                                   \
  TAIL

static const char sound[] = FILE_WITH (USD ("1.1415") "<Cube currency='QQQ' rate='2'/>");

static void
test_sound (void)
{
  g_autoptr (GlassRates) rates = glass_rates_new_from_xml (sound, strlen (sound), NULL);
  g_autofree char *day = glass_day_to_string (glass_rates_get_day (rates));

  g_assert_cmpstr (day, ==, "2026-07-06");
  g_assert_cmpstr (glass_rates_lookup (rates, glass_currency_find ("USD")), ==, "1.1415");
  g_assert_null (glass_rates_lookup (rates, glass_currency_find ("GBP")));
}

static void
expect_error (const char *xml, gsize length, GlassRatesError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (glass_rates_new_from_xml (xml, length, &error));
  g_assert_error (error, GLASS_RATES_ERROR, (int) code);
}

static void
test_refused (void)
{
  static const struct {
    const char *xml;
    GlassRatesError code;
  } rows[] = {
    { "", GLASS_RATES_ERROR_EMPTY },
    { "<!DOCTYPE html><html><body><h1>502 Bad Gateway</h1><hr></body>",
      GLASS_RATES_ERROR_NOT_RATES },
    { "{\"USD\": 1.14}", GLASS_RATES_ERROR_NOT_RATES },
    { "\xff\xfe<", GLASS_RATES_ERROR_NOT_RATES },
    { FILE_WITH (""), GLASS_RATES_ERROR_NOT_RATES },
    { FILE_WITH (USD ("0.000")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("-1.1")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("1,14")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("N/A")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("1/2")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("1.14151415141514151415141514")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH (USD ("1.1") USD ("1.2")), GLASS_RATES_ERROR_BAD_RATE },
    { FILE_WITH ("<Cube currency='USD'/>"), GLASS_RATES_ERROR_BAD_RATE },
    { HEAD USD ("1.1") TAIL, GLASS_RATES_ERROR_BAD_DATE },
    { HEAD DAY ("2026-02-30", USD ("1.1")) TAIL, GLASS_RATES_ERROR_BAD_DATE },
    { HEAD DAY ("1970-01-01", USD ("1.1")) TAIL, GLASS_RATES_ERROR_BAD_DATE },
    { HEAD DAY ("6 Jul 2026", USD ("1.1")) TAIL, GLASS_RATES_ERROR_BAD_DATE },
    { HEAD DAY ("2026-07-06", "") DAY ("2026-07-03", USD ("1.1")) TAIL,
      GLASS_RATES_ERROR_BAD_DATE },
  };
  g_autofree char *huge = g_strnfill (GLASS_RATES_MAX_SIZE + 1, ' ');

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    expect_error (rows[i].xml, strlen (rows[i].xml), rows[i].code);
  expect_error (huge, strlen (huge), GLASS_RATES_ERROR_TOO_LARGE);
  for (gsize length = strlen (HEAD); length < strlen (sound); length++)
    expect_error (sound, length, GLASS_RATES_ERROR_DAMAGED);
}

/* glass_currency_find() searches by halves. */
static void
test_currencies_are_sorted (void)
{
  for (guint i = 1; i < GLASS_N_CURRENCIES; i++)
    g_assert_cmpstr (glass_currencies[i - 1].row.symbol, <, glass_currencies[i].row.symbol);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rates/sound", test_sound);
  g_test_add_func ("/rates/refused", test_refused);
  g_test_add_func ("/rates/currencies-are-sorted", test_currencies_are_sorted);
  return g_test_run ();
}
