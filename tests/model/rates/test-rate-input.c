#include "glass-catalogue.h"
#include "glass-rate-input.h"
#include "model-support.h"

static void
give_rates (GlassCalculator *calculator, const char *day, const char *dollars)
{
  g_autofree char *xml = g_strdup_printf (
    "<gesmes:Envelope><Cube time='%s'><Cube currency='USD' rate='%s'/></Cube></gesmes:Envelope>",
    day, dollars);
  g_autoptr (GlassRates) rates = glass_rates_new_from_xml (xml, strlen (xml), NULL);

  glass_rate_input_set_rates (calculator, rates);
  settle (calculator);
}

static void
check_shown (GlassCalculator *calculator, const char *script, const char *expected)
{
  const GlassReadout *readout = settle (calculator);
  g_autofree char *shown =
    g_strconcat (glass_readout_get_line (readout), " | ", readout->number, NULL);

  expect_row (script, shown, expected);
}

static void
test_own_rate (void)
{
  static const struct {
    const GlassLocale *locale;
    const char *sum, *pair, *then, *shown;
  } rows[] = {
    { &english, "10 eur to usd\n", "EUR USD", "1.25\n", "10 EUR to USD = | $12.50" },
    { &english, "10 eur to usd", "EUR USD", "1.25\n", "10 EUR to USD | $12.50" },
    { &english, "$5+€5{equals}", "EUR USD", "{1}{point}{2}{equals}", "$5 + €5 = | $11.00" },
    { &english, "€8\nans to usd\n", "EUR USD", "5/4\n", "€8.00 to USD = | $10.00" },
    { &english, "€8\n+$1\n", "USD EUR", "2\n", "€8.00 + $1 = | €10.00" },
    { &german, "1,5 eur to usd\n", "EUR USD", "0,5\n", "1,5 EUR to USD = | 0,75 $" },

    /* A mistake can be put right, but clearing gives up. */
    { &english, "10 eur to usd\n", "EUR USD", "0\n{delete}2\n", "10 EUR to USD = | $20.00" },
    { &english, "10 eur to usd\n", "EUR USD", "{clear}2+2\n", "2 + 2 = | 4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (rows[i].locale);

    expect_row (rows[i].sum, play (calculator, rows[i].sum)->wanted_rate, rows[i].pair);
    glass_rate_input_begin (calculator, rows[i].pair);
    g_assert_cmpstr (settle (calculator)->wanted_rate, ==, "");
    play (calculator, rows[i].then);
    check_shown (calculator, rows[i].then, rows[i].shown);
  }
}

static void
test_new_rates (void)
{
  static const char *const rows[][2] = {
    { "10 eur to usd", "10 EUR to USD | $20.00" },
    { "10 eur to usd\n", "10 EUR to USD = | $20.00" },
    { "$5+€5\n", "$5 + €5 = | $15.00" },
    { "x=$1\nx=x+€1\n", "x = x + €1 | $2.50" },
    { "€2 to usd\n*2\n", "$3.00 × 2 = | $6.00" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

    give_rates (calculator, "2026-07-06", "1.5");
    g_assert_true (play (calculator, rows[i][0])->has_bank_rate);
    give_rates (calculator, "2026-07-07", "2");
    check_shown (calculator, rows[i][0], rows[i][1]);
  }
}

static void
test_completion (void)
{
  static const char *const rows[][2] = {
    { "100 usd to eu", "EUR" }, { "100 usd to swi", "CHF" }, { "$5 to af", "AFN" },
    { "$5 to gb", "GBP" },      { "100 jp", "JPY" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");

    GStrv offers = play (calculator, rows[i][0])->offers;
    expect_row (rows[i][0], offers != NULL ? offers[0] : "", rows[i][1]);
  }
  glass_calculator_take_offer (calculator, 0);
  g_assert_cmpstr (settle (calculator)->number, ==, "¥100");
}

static void
test_catalogue (void)
{
  static const char *const rows[][2] = { { "euros", "EUR" }, { "£", "GBP" }, { "afn", "AFN" } };
  g_autoptr (GArray) topics = glass_catalogue_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GPtrArray) found = glass_catalogue_search (topics, rows[i][0]);

    expect_row (rows[i][0], ((GlassTopic *) found->pdata[0])->spelling, rows[i][1]);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/rates/own", test_own_rate);
  g_test_add_func ("/rates/new", test_new_rates);
  g_test_add_func ("/rates/completion", test_completion);
  g_test_add_func ("/rates/catalogue", test_catalogue);
  return g_test_run ();
}
