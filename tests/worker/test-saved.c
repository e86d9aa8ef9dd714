#include "glass-saved-value.h"
#include "worker-support.h"

/* What users have on disk. Rows may be added, but none may change. */
static const struct {
  const char *json, *sum, *result;
} stored[] = {
  { "{\"is\":\"31\",\"check\":\"5ca99ad5\"}", "ans+1", "32" },
  { "{\"about\":\"0.333333333333\",\"form\":\"1/3\",\"value\":\"1/3\",\"check\":\"8dbb2fd1\"}",
    "ans*3", "1" },
  { "{\"about\":\"2.82842712475\",\"form\":\"2√2\",\"value\":\"2 root 2 "
    "2\",\"check\":\"d37da595\"}",
    "ans^2", "8" },
  { "{\"about\":\"0.0174524064373\",\"value\":\"1 sin 1/180\",\"check\":\"ce517546\"}", "asin(ans)",
    "1" },
  { "{\"about\":\"0.785398163397\",\"form\":\"π/4\",\"value\":\"1/4 pi 1\",\"check\":\"81a979e4\"}",
    "pi/ans", "4" },
  { "{\"about\":\"2.07944154168\",\"value\":\"deg $0 3 multiply\",\"steps\":[\"deg 2 "
    "ln\"],\"check\":\"5da277c2\"}",
    "exp(ans)", "8" },
  { "{\"about\":\"1.5\",\"value\":\"ball 3 -1 1 -100\",\"check\":\"8a3ae3f0\"}", "floor(ans)",
    "1" },
  { "{\"about\":\"363.739375556\",\"value\":\"deg v2 1 100 variable argument:2 ln "
    "sum-over\",\"check\":\"09f5b07d\"}",
    "round(exp(ans) / 100!; 9)", "1" },

  /* Steps without "v2" keep the values that the rules of version 1 gave them. */
  { "{\"about\":\"10686474581500\",\"value\":\"deg 30 degrees exp\",\"check\":\"bcc93029\"}",
    "ln(ans)", "30" },
  { "{\"about\":\"1.68809179496\",\"value\":\"deg v2 30 degrees exp\",\"check\":\"8ce338d6\"}",
    "ln(ans)/pi*6", "1" },
  { "{\"about\":\"0.346573590280 kW\",\"value\":\"deg 10 unit:N·m 2 ln multiply 3000 unit:rpm "
    "multiply convert:kW\",\"check\":\"6ca1f2dd\"}",
    "ans/ln(2)", "0.5 kW" },
  { "{\"about\":\"20.6931471806 °C\",\"value\":\"deg 2 ln unit:K 20 unit:°C "
    "add\",\"check\":\"31dc63b0\"}",
    "ans - ln(2) * 1 ΔK", "20 °C" },
  { "{\"about\":\"-272.456852819 °C\",\"value\":\"deg 2 ln unit:K/W 1 unit:W multiply "
    "convert:°C\",\"check\":\"edd6c649\"}",
    "ans - ln(2) * 1 ΔK", "-273.15 °C" },
  { "{\"about\":\"69.3147180560 Hz\",\"value\":\"deg 2 ln unit:kW 10 unit:N·m "
    "divide\",\"check\":\"67c43dcd\"}",
    "ans/ln(2)", "100 Hz" },
  { "{\"about\":\"0.0069314718056\",\"value\":\"deg 2 ln percent\",\"check\":\"584a0536\"}",
    "(100 + ans - 100) / ln(2)", "0.01" },
  { "{\"about\":\"0.00762461898616\",\"value\":\"deg $0 10 percent add-share\",\"steps\":[\"deg 2 "
    "ln percent\"],\"check\":\"6e95f0c4\"}",
    "ans / ln(2)", "0.011" },

  /* Values with a type. */
  { "{\"is\":\"0.18\",\"value\":\"9/"
    "50;percentage\",\"shape\":\"decimal\",\"kind\":\"percentage\",\"percent\":\"18\","
    "\"magnitude\":\"0.07188\",\"check\":\"bc7c6f6c\"}",
    "100 + ans", "118" },
  { "{\"is\":\"30\",\"value\":\"30;angle "
    "deg\",\"shape\":\"decimal\",\"kind\":\"angle\",\"angle\":\"deg\",\"hex\":\"1E\",\"magnitude\":"
    "\"1.491\",\"check\":\"b0a41fad\"}",
    "ans to turn", "≈0.0833333333333 turn" },
  { "{\"is\":\"5\",\"value\":\"5;unit EUR/h;rates "
    "bank=2026-07-06\",\"shape\":\"decimal\",\"unit\":\"EUR/"
    "h\",\"rates\":\"bank=2026-07-06\",\"amount\":\"5.00\",\"magnitude\":\"0.7782\",\"check\":"
    "\"30b89082\"}",
    "ans * 2 h + €1", "11 EUR" },
  { "{\"is\":\"73.15\",\"value\":\"1463/20;unit "
    "K;reading\",\"shape\":\"decimal\",\"unit\":\"K\",\"magnitude\":\"1.87\",\"check\":"
    "\"126daffd\"}",
    "20 °C - ans", "220 Δ°C" },
};

/* The checks of these are right. */
static const char *const senseless[] = {
  "{\"about\":\"1\",\"value\":\"\",\"check\":\"00479cfa\"}",
  "{\"about\":\"1\",\"value\":\"deg\",\"check\":\"5bdd9d3f\"}",
  "{\"about\":\"1\",\"value\":\"deg 1 2\",\"check\":\"d2f77eba\"}",
  "{\"about\":\"1\",\"value\":\"deg add\",\"check\":\"b04296bc\"}",
  "{\"about\":\"1\",\"value\":\"deg $0\",\"check\":\"95557bbb\"}",
  "{\"about\":\"1\",\"value\":\"deg 1 frobnicate\",\"check\":\"aa135972\"}",
  "{\"about\":\"1\",\"value\":\"deg 1 sin/2\",\"check\":\"5182ec5f\"}",
  "{\"about\":\"1\",\"value\":\"deg 1 max/0\",\"check\":\"33f7d2d1\"}",
  "{\"about\":\"1\",\"value\":\"deg 1. ln\",\"check\":\"566d280a\"}",
  "{\"about\":\"1\",\"value\":\"deg 1e ln\",\"check\":\"64ece979\"}",
  "{\"about\":\"1\",\"value\":\"1/0\",\"check\":\"ba735636\"}",
  "{\"about\":\"1\",\"value\":\"1 root 0 2\",\"check\":\"2de01030\"}",
  "{\"about\":\"1\",\"value\":\"1 root 2 -2\",\"check\":\"7425f83d\"}",
  "{\"about\":\"1\",\"value\":\"ball 1\",\"check\":\"4b62c213\"}",
  "{\"about\":\"1\",\"value\":\"1 x\",\"check\":\"6d8d1425\"}",
  "{\"about\":\"1\",\"value\":\"deg v2 variable\",\"check\":\"d3d0d888\"}",
  "{\"about\":\"1\",\"value\":\"deg v2 1 2 3 4 sum-over\",\"check\":\"382afb65\"}",
  "{\"about\":\"1\",\"value\":\"deg v2 variable 1 add\",\"check\":\"18a5fdc1\"}",
  "{\"about\":\"1\",\"value\":\"deg v2 1 variable 2 3 sum-over\",\"check\":\"871c2149\"}",
  "null",
  "3",
  "[]",
  "{}",
  "{\"is\":3,\"steps\":[1,null],\"check\":{}}",
};

/* The result of @sum, in which ans is the value in @json; NULL if that is refused. */
static char *
carry_on (GlassClient *client, const char *json, const char *sum)
{
  g_autoptr (JsonNode) node = json_from_string (json, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassAnswer) answer = glass_answer_from_json (node, &error);
  GlassRequest request = { .format.digits = 12, .effort = GLASS_EFFORT_COMMIT };
  g_auto (Outcome) outcome = { 0 };

  if (answer != NULL) {
    submit_text (client, sum, answer->held, request, &outcome);
    glass_client_wait (client, outcome.id, -1);
  }
  if (outcome.answer != NULL)
    return g_strconcat (outcome.answer->exact ? "" : "≈", outcome.answer->text, NULL);

  g_assert_error ((error != NULL ? error : outcome.error), GLASS_ERROR, GLASS_ERROR_SYNTAX);
  return NULL;
}

static void
test_stored (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++) {
    g_autofree char *result = carry_on (client, stored[i].json, stored[i].sum);

    g_assert_cmpstr (result, ==, stored[i].result);
  }
}

/* A new result that carries on from an old step has to save each step under its own rules. */
static void
test_mixed_versions (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_autoptr (JsonNode) old = json_from_string (
    "{\"about\":\"10686474581500\",\"value\":\"deg 30 degrees exp\",\"check\":\"bcc93029\"}", NULL);
  g_autoptr (GlassAnswer) answer = glass_answer_from_json (old, NULL);
  GlassRequest request = { .format.digits = 12, .effort = GLASS_EFFORT_COMMIT };
  g_auto (Outcome) outcome = { 0 };

  submit_text (client, "ans * exp(180°)", answer->held, request, &outcome);
  glass_client_wait (client, outcome.id, -1);

  g_autoptr (JsonNode) saved = glass_answer_to_json (outcome.answer);
  g_autofree char *json = json_to_string (saved, FALSE);
  g_autofree char *result = carry_on (client, json, "round(ln(ans) - pi; 9)");
  g_assert_cmpstr (result, ==, "30");
}

static void
test_upgraded (void)
{
  static const struct {
    const char *json;
    GlassNumberShape shape;
    const char *number, *unit, *decimal, *hex;
  } rows[] = {
    { "{\"is\":\"180.34 cm\",\"value\":\"9017/50;unit cm\",\"check\":\"e7cba421\"}",
      GLASS_NUMBER_DECIMAL, "180.34", "cm", "180.34", NULL },
    { "{\"is\":\"(1+2i) V\",\"value\":\"1;i 2;unit V\",\"check\":\"bb7a11ee\"}",
      GLASS_NUMBER_COMPLEX, "(1+2i)", "V", "(1+2i)", NULL },
    { "{\"is\":\"-0xFF\",\"value\":\"-255\",\"check\":\"12530099\"}", GLASS_NUMBER_HEX, "-0xFF",
      NULL, "-255", "FF" },
    { "{\"is\":\"2³ × 5\",\"value\":\"40\",\"check\":\"bc53c3ed\"}", GLASS_NUMBER_FACTORS, "2³ × 5",
      NULL, "2³ × 5", NULL },
    { "{\"is\":\"-2/3\",\"check\":\"5d79aa67\"}", GLASS_NUMBER_FRACTION, "-2/3", NULL,
      "-0.666666666666667", NULL },
    { "{\"about\":\"1.09951162778e+12\",\"full\":\"1099511627776\",\"value\":\"1099511627776\","
      "\"check\":\"869fe51e\"}",
      GLASS_NUMBER_EXPONENT, "1.09951162778e+12", NULL, "1099511627776", "10000000000" },
    { "{\"about\":\"10686474581500\",\"value\":\"deg 30 degrees exp\",\"check\":\"bcc93029\"}",
      GLASS_NUMBER_DECIMAL, "10686474581500", NULL, "10686474581500", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (JsonNode) node = json_from_string (rows[i].json, NULL);

    /* The second time, it has been saved again with its type. */
    for (int round = 0; round < 2; round++) {
      g_autoptr (GlassAnswer) answer = glass_answer_from_json (node, NULL);

      g_assert_cmpint (answer->type.shape, ==, rows[i].shape);
      g_assert_cmpstr (answer->number, ==, rows[i].number);
      g_assert_cmpstr (answer->unit, ==, rows[i].unit);
      g_assert_cmpstr (answer->decimal, ==, rows[i].decimal);
      g_assert_cmpstr (answer->hex, ==, rows[i].hex);
      json_node_unref (node);
      node = glass_answer_to_json (answer);
    }
  }
}

static void
test_senseless (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (senseless); i++)
    g_assert_null (carry_on (client, senseless[i], "ans"));
}

static void
test_edited (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++) {
    g_autofree char *json = g_strdup (stored[i].json);

    for (char *p = json; *p != '\0'; p++) {
      char kept = *p;

      if (!g_ascii_isalnum (kept))
        continue;
      *p = kept == '7' ? '8' : '7';
      g_assert_null (carry_on (client, json, stored[i].sum));
      *p = kept;
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved/stored", test_stored);
  g_test_add_func ("/saved/mixed-versions", test_mixed_versions);
  g_test_add_func ("/saved/upgraded", test_upgraded);
  g_test_add_func ("/saved/senseless", test_senseless);
  g_test_add_func ("/saved/edited", test_edited);
  return g_test_run ();
}
