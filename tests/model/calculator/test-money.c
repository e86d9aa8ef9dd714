#include "storage-support.h"

static const GlassLocale canadian = { '.', ',', 3, 3, .currency = "CAD" };
static const GlassLocale swedish = { ',', 0x202f, 3, 3, .currency = "SEK", TRUE, TRUE };
static const GlassLocale chinese = { '.', ',', 3, 3, .currency = "CNY" };

static char *
describe (const GlassReadout *readout)
{
  if (readout->error != NULL)
    return g_strconcat ("error:", glass_error_get_name (readout->error), NULL);
  return g_strconcat (readout->expression, readout->approximate ? " ≈ " : " → ", readout->number,
                      NULL);
}

static void
test_shown (void)
{
  static const struct {
    const GlassLocale *locale;
    const char *script;
    const char *shown;
  } rows[] = {
    { &english, "$1400+$340+$64.5", "$1,400 + $340 + $64.5 → $1,804.50" },
    { &english, "$100/3", "$100 ÷ 3 ≈ $33.33" },
    { &english, "$100/3=*3", "$33.3333333333 × 3 → $100.00" },
    { &english, "$2.675", "$2.675 ≈ $2.68" },
    { &english, "$1.00499999999999999", "$1.00499999999999999 ≈ $1.00" },
    { &english, "$0.999", "$0.999 ≈ $1.00" },
    { &english, "$1/300", "$1 ÷ 300 ≈ $0.0033" },
    { &english, "$1-$1", "$1 − $1 → $0.00" },
    { &english, "$10*ln(2)", "$10 × ln(2) ≈ $6.93" },
    { &english, "$123456789012345.67", "$123,456,789,012,345.67 → $123,456,789,012,345.67" },
    { &english, "$1e30", "$1e30 → $1e+30" },
    { &english, "5 euros-7", "5 EUR − 7 → −€2.00" },
    { &english, "¥1000/3", "¥1,000 ÷ 3 ≈ ¥333" },
    { &english, "1 KWD/3", "1 KWD ÷ 3 ≈ KWD 0.333" },
    { &english, "CHF 50*2", "CHF 50 × 2 → CHF 100.00" },
    { &english, "US$5+C$1=", "error:dimension" },
    { &english, "$3.49/450 g", "$3.49 ÷ 450 g ≈ $0.00776/g" },
    { &english, "$3.459/gal", "$3.459/gal → $3.459/gal" },
    { &english, "$3.49/450 g to $/kg", "$3.49 ÷ 450 g to USD/kg ≈ $7.76/kg" },
    { &english, "30 km/$5", "30 km ÷ $5 → 6 km/USD" },
    { &english, "$100=+15%", "$100.00 + 15% → $115.00" },
    { &english, "1 EUR=1.1415 USD=", "1 EUR = 1.1415 USD → $1.1415" },
    { &english, "€1=$1.25=100 usd to eur", "100 USD to EUR → €80.00" },
    { &english, "100 JPY=0.6 USD=$3=to yen", "$3.00 to JPY → ¥500" },
    { &english, "£1=$2=$10=to pounds", "$10.00 to pounds → £5.00" },
    { &english, "1 EUR=2 USD={undo}{clear}€1 to $=", "error:no-rate" },
    { &german, "1234,5 €*2", "1.234,5 € × 2 → 2.469,00 €" },
    { &german, "-50 €/h", "−50 €/h → −50,00 €/h" },
    { &canadian, "$5+5 CAD+5 dollars", "$5 + 5 CAD + 5 CAD → $15.00" },
    { &canadian, "5 USD", "5 USD → US$5.00" },
    { &canadian, "<$5>+<C$5>", "$5 + $5 → $10.00" },
    { &swedish, "5 kr+5 SEK", "5 kr + 5 SEK → 10,00 kr" },
    { &swedish, "5 NOK", "5 NOK → 5,00 NOK" },
    { &chinese, "¥5+5 yuan", "¥5 + 5 CNY → ¥10.00" },
    { &chinese, "5 yen", "5 JPY → JP¥5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (rows[i].locale);
    g_autofree char *shown = describe (play (calculator, rows[i].script));

    expect_row (rows[i].script, shown, rows[i].shown);
  }
}

/* Adding nothing in the same currency shows that the text was read as that currency. */
static void
expect_read_back (GlassCalculator *calculator, const char *text, const char *code,
                  const char *copied)
{
  g_autofree char *sum = g_strdup_printf ("%s + 0 %s", text, code);
  g_autofree char *again = work_out (calculator, sum);

  expect_row (text, again, copied);
}

static void
test_reads_back (void)
{
  static const char *const others[] = {
    "1125 EUR/1000 L", "-1125 USD/1000 kg", "2 EUR/(kg h)", "1234567 JPY", "5 kr", "50¢", "¤5",
  };
  const GlassLocale *locales[] = { &english, &german, &french, &swiss, &swedish, &chinese };

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (locales[i]);

    for (guint j = 0; j < GLASS_N_CURRENCIES; j++) {
      const GlassCurrency *currency = &glass_currencies[j];
      g_autofree char *sum = g_strdup_printf ("0 - 1234567 %s", currency->row.symbol);

      /* The rest differ from these only in their letters. */
      if (i > 0 && currency->signs == NULL && currency->shared_sign == NULL && !currency->is_word)
        continue;

      g_autofree char *copied = work_out (calculator, sum);
      g_autofree char *shown = g_strdup (settle (calculator)->number);
      g_assert_nonnull (strstr (copied, "1234567"));
      expect_read_back (calculator, copied, currency->row.symbol, copied);
      expect_read_back (calculator, shown, currency->row.symbol, copied);
    }

    for (gsize j = 0; j < G_N_ELEMENTS (others); j++) {
      g_autofree char *copied = work_out (calculator, others[j]);
      g_autofree char *shown = g_strdup (settle (calculator)->number);
      g_autofree char *from_copy = work_out (calculator, copied);
      g_autofree char *from_display = work_out (calculator, shown);

      g_assert_false (g_str_has_prefix (copied, "error:"));
      expect_row (copied, from_copy, copied);
      expect_row (shown, from_display, copied);
    }
  }
}

static void
test_rate_is_kept (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  start (&app, desk);
  play (app.calculator, "1 EUR=1.25 USD=€8*ln(2) to USD=");
  quit (&app);

  start (&app, desk);
  g_assert_true (has_name (&app, "1 EUR to USD"));
  g_assert_cmpstr (play (app.calculator, "{clear}$5 to EUR")->number, ==, "€4.00");
  g_assert_true (g_str_has_prefix (settle (app.calculator)->note, "Your own rate, "));

  /* The row keeps the rate that it used, even where its digits are worked out again. */
  play (app.calculator, "{clear}1 USD=0.5 EUR=");
  g_assert_false (has_name (&app, "1 EUR to USD"));
  g_assert_true (g_str_has_prefix (glass_row_get_rate (get_row (&app, 1)), "Own rate, "));
  play (app.calculator, "{clear}");
  glass_calculator_reuse_result (app.calculator, get_row (&app, 1));
  g_assert_cmpstr (play (app.calculator, "/ln(2)=")->number, ==, "$10.00");

  glass_calculator_forget_name (app.calculator, "1 USD to EUR");
  g_assert_error (play (app.calculator, "{clear}$5 to EUR=")->error, GLASS_ERROR,
                  GLASS_ERROR_NO_RATE);
  g_assert_cmpstr (glass_error_get_wanted_rate (settle (app.calculator)->error), ==, "USD EUR");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/money/shown", test_shown);
  g_test_add_func ("/money/reads-back", test_reads_back);
  desk_add_test ("/money/rate-is-kept", test_rate_is_kept);
  return g_test_run ();
}
