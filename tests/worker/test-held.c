#include "glass-saved-value.h"
#include "worker-support.h"

#define UNPROVEN "(gamma(1/3)*gamma(2/3)-2pi/sqrt(3))"

typedef struct {
  const char *sum;
  guint times; /* 0 counts as once */
  GlassAngle angle;
  guint digits; /* 0 counts as 12 */
} Step;

/* Each step carries on from the one before. The long ones were checked with mpmath. */
typedef struct {
  const char *name;
  Step steps[4];
  const char *last; /* with ≈ unless it is exact, or the name of the error */
} Chain;

static const Chain chains[] = {
  { "fraction", { { "20/7" }, { "ans*7" } }, "20" },
  { "root", { { "sqrt(2)" }, { "ans*ans" } }, "2" },
  { "proof", { { "ln(2)" }, { "ans*3" }, { "exp(ans)" } }, "8" },
  { "inverse", { { "sin(9)" }, { "cos(ans)" }, { "acos(ans)" }, { "asin(ans)" } }, "9" },
  { "angle-unit-changes",
    { { "asin(0.6)" }, { "ans-asin(0.6)", .angle = GLASS_ANGLE_RADIANS } },
    "0" },
  { "more-digits",
    { { "exp(1)" }, { "(ans*1e200) mod 1", .digits = 20 } },
    "≈0.15738341879307021541" },
  { "long-integer", { { "20000!" }, { "ans+5" }, { "ans mod 1000" } }, "5" },
  { "proven-zero", { { "ln(8)/ln(2)-3" }, { "1/ans" } }, "division-by-zero" },
  { "unproven-zero-is-not-zero", { { UNPROVEN }, { "1/ans" } }, "undecided" },
  { "small-is-not-lost", { { "exp(-5000)" }, { "ans+1" }, { "ans-1" } }, "≈3.36969414831e-2172" },
  { "sine", { { "sin(1)" }, { "asin(ans)" } }, "1" },
  { "tangent", { { "-tan(1)/7" }, { "atan(7ans)" } }, "-1" },
  { "pi", { { "2^200/pi^2" }, { "ans*pi^2/2^199" } }, "2" },
  { "list", { { "max(ln(2); 0.1; 1e-3)" }, { "ans+ans" }, { "exp(ans)" } }, "4" },
  { "unit", { { "1 km to mi" }, { "ans/3 h" }, { "ans*3 to km/h" } }, "1 km/h" },
  { "unit-in-steps", { { "ln(2) fl oz" }, { "ans to mL" }, { "exp(ans/1 fl oz)" } }, "2" },
  { "difference", { { "300 K - 290 K" }, { "ans to °F" } }, "18 Δ°F" },
  { "complex", { { "(1+i)/(3 V)" }, { "(3ans)^2" } }, "2i V⁻²" },
  { "complex-steps", { { "ln(2)+i" }, { "ans*i" }, { "exp(im(ans))" } }, "2" },
  { "base", { { "0xFF to bin" }, { "factor(ans)" }, { "ans*ln(0x2)" }, { "ans/ln(2)" } }, "255" },
  { "short-steps", { { "ln(2)" }, { "ans+1", 100 }, { "ans-100-ln(2)" } }, "0" },
};

static const Chain long_chains[] = {
  { "exact-steps", { { "0" }, { "ans+1/3", 10000 }, { "ans*3" } }, "10000" },
  { "growing-fraction", { { "1" }, { "ans*1.01", 10000 }, { "ans/1.01^10000" } }, "1" },
  { "inexact-steps", { { "ln(2)" }, { "ans+1", 10000 }, { "ans-10000-ln(2)" } }, "0" },
  { "fixed-point", { { "1" }, { "cos(ans)", 10000, GLASS_ANGLE_RADIANS } }, "≈0.739085133215" },
  { "chaos", { { "sin(1)" }, { "3.9*ans*(1-ans)", 3000 } }, "≈0.936077888122" },
  { "unproven-steps", { { "1+" UNPROVEN }, { "ans+1", 10000 } }, "≈10001.0000000" },
};

/* These are too long to save, so only a ball is left of them. */
static const Chain cut_chains[] = {
  { "digits", { { "ln(2)" }, { "ans+1", 2000 }, { "ans-2000" } }, "≈0.69314718056" },
  { "zero", { { "ln(2)" }, { "ans+1", 2000 }, { "ans-2000-ln(2)" } }, "≈0" },
  { "divisor", { { "ln(2)" }, { "ans+1", 2000 }, { "1/(ans-2000-ln(2))" } }, "undecided" },
  { "more-digits", { { "ln(2)" }, { "ans+1", 2000 }, { "ans", .digits = 500 } }, "limit" },
};

/* What a restart leaves of @answer. */
static GlassTrueValue *
save_and_restore (const GlassAnswer *answer)
{
  g_autoptr (JsonNode) saved = glass_answer_to_json (answer);
  g_autofree char *text = json_to_string (saved, FALSE);
  g_autoptr (JsonNode) parsed = json_from_string (text, NULL);
  g_autoptr (GlassAnswer) restored = glass_answer_from_json (parsed, NULL);
  g_autoptr (JsonNode) again = glass_answer_to_json (restored);

  g_assert_cmpuint (strlen (text), <, 8192);
  g_assert_true (json_node_equal (saved, again));
  g_assert_cmpstr (restored->text, ==, answer->text);
  g_assert_cmpstr (restored->full, ==, answer->full);
  g_assert_cmpstr (restored->unit, ==, answer->unit);
  g_assert_cmpstr (restored->form, ==, answer->form);
  g_assert_cmpstr (restored->note, ==, answer->note);
  g_assert_cmpint (restored->exact, ==, answer->exact);
  g_assert_cmpint (restored->negative, ==, answer->negative);
  return glass_true_value_ref (restored->held);
}

static void
run_chain (const Chain *chain, gboolean restarts)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_autoptr (GlassTrueValue) ans = NULL;
  g_autofree char *last = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (chain->steps) && chain->steps[i].sum != NULL; i++) {
    const Step *step = &chain->steps[i];
    GlassRequest request = {
      .angle = step->angle,
      .format.digits = step->digits > 0 ? step->digits : 12,
      .effort = GLASS_EFFORT_COMMIT,
    };

    for (guint n = 0; n < MAX (step->times, 1); n++) {
      g_auto (Outcome) outcome = { 0 };

      submit_text (client, step->sum, ans, request, &outcome);
      glass_client_wait (client, outcome.id, -1);
      g_clear_pointer (&ans, glass_true_value_unref);
      g_free (last);

      if (outcome.answer == NULL) {
        last = g_strdup (glass_error_get_name (outcome.error));
      } else {
        last = g_strconcat (outcome.answer->exact ? "" : "≈", outcome.answer->text, NULL);
        ans = restarts && n + 1 >= step->times ? save_and_restore (outcome.answer)
                                               : glass_true_value_ref (outcome.answer->held);
      }
    }
  }
  g_assert_cmpstr (last, ==, chain->last);
}

static void
test_chain (gconstpointer data)
{
  run_chain (data, FALSE);
}

static void
test_saved_chain (gconstpointer data)
{
  run_chain (data, TRUE);
}

static void
add_chains (const char *prefix, const Chain *rows, gsize n_rows, GTestDataFunc test)
{
  for (gsize i = 0; i < n_rows; i++) {
    g_autofree char *path = g_strconcat (prefix, rows[i].name, NULL);

    g_test_add_data_func (path, &rows[i], test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  add_chains ("/held/", chains, G_N_ELEMENTS (chains), test_chain);
  add_chains ("/held/", long_chains, G_N_ELEMENTS (long_chains), test_chain);
  add_chains ("/saved/", chains, G_N_ELEMENTS (chains), test_saved_chain);
  add_chains ("/saved/cut/", cut_chains, G_N_ELEMENTS (cut_chains), test_saved_chain);
  return g_test_run ();
}
