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
    { { "asin(0.6)" }, { "ans-asin(0.6)*180/pi", .angle = GLASS_ANGLE_RADIANS } },
    "0" },
  { "more-digits",
    { { "exp(1)" }, { "(ans*1e200) mod 1", .digits = 20 } },
    "≈0.15738341879307021541" },
  { "long-integer", { { "20000!" }, { "ans+5" }, { "ans mod 1000" } }, "5" },
  { "proven-zero", { { "ln(8)/ln(2)-3" }, { "1/ans" } }, "division-by-zero" },
  { "unproven-zero-is-not-zero", { { UNPROVEN }, { "1/ans" } }, "undecided" },
  { "small-is-not-lost", { { "exp(-5000)" }, { "ans+1" }, { "ans-1" } }, "≈3.36969414831e-2172" },
  { "exact-steps", { { "0" }, { "ans+1/3", 10000 }, { "ans*3" } }, "10000" },
  { "growing-fraction", { { "1" }, { "ans*1.01", 10000 }, { "ans/1.01^10000" } }, "1" },
  { "inexact-steps", { { "ln(2)" }, { "ans+1", 10000 }, { "ans-10000-ln(2)" } }, "0" },
  { "fixed-point", { { "1" }, { "cos(ans)", 10000, GLASS_ANGLE_RADIANS } }, "≈0.739085133215" },
  { "chaos", { { "sin(1)" }, { "3.9*ans*(1-ans)", 3000 } }, "≈0.936077888122" },
  { "unproven-steps", { { "1+" UNPROVEN }, { "ans+1", 10000 } }, "≈10001.0000000" },
};

static void
test_chain (gconstpointer data)
{
  const Chain *chain = data;
  g_autoptr (GlassClient) client = glass_client_new ();
  g_autoptr (GlassHeld) ans = NULL;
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
      g_clear_pointer (&ans, glass_held_unref);
      g_free (last);

      if (outcome.answer == NULL) {
        last = g_strdup (glass_error_get_name (outcome.error));
      } else {
        last = g_strconcat (outcome.answer->exact ? "" : "≈", outcome.answer->text, NULL);
        ans = glass_held_ref (outcome.answer->held);
      }
    }
  }
  g_assert_cmpstr (last, ==, chain->last);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (chains); i++) {
    g_autofree char *path = g_strconcat ("/held/", chains[i].name, NULL);

    g_test_add_data_func (path, &chains[i], test_chain);
  }
  return g_test_run ();
}
