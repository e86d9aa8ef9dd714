/* The exact form and the digits of the value on the display. */

#include "glass-error.h"
#include "model-support.h"

typedef struct {
  gboolean is_done;
  GlassDetails *details;
  GError *error;
} Outcome;

static void
outcome_clear (Outcome *self)
{
  g_clear_pointer (&self->details, glass_details_free);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

static void
details_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  Outcome *outcome = user_data;

  outcome->details =
    glass_calculator_details_finish (GLASS_CALCULATOR (calculator), result, &outcome->error);
  outcome->is_done = TRUE;
}

static void
await (const Outcome *outcome)
{
  while (!outcome->is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_details (void)
{
  static const char *const rows[][2] = {
    { "", "= 0" },
    { "1/3=", "1/3 ≈ 0,33333333333333333333" },
    { "sqrt(8)", "2√2 ≈ 2,8284271247461900976" },
    { "0-pi/4=", "−π/4 ≈ -0,78539816339744830962" },
    { "(pi/4) m=", "(π/4) m ≈ 0,78539816339744830962 m" },
    { "ln(2)=*3=", "≈ 2,0794415416798359283" },
    { "1234567*1000", "= 1234567000" },
    { "1/0=", "division-by-zero" },
    { "2+si", "syntax" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Outcome) outcome = { 0 };

    play (calculator, "{clear}");
    play_without_settling (calculator, rows[i][0]);
    glass_calculator_details_async (calculator, 20, NULL, details_cb, &outcome);
    await (&outcome);

    const GlassDetails *details = outcome.details;
    g_autofree char *got = details == NULL
                             ? g_strdup (glass_error_get_name (outcome.error))
                             : g_strjoin (" ", details->form != NULL ? details->form : "",
                                          details->exact ? "=" : "≈", details->digits, NULL);
    expect_row (rows[i][0], g_strchug (got), rows[i][1]);
  }
}

static void
test_most_digits (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_auto (Outcome) outcome = { 0 };

  play (calculator, "pi=");
  glass_calculator_details_async (calculator, G_MAXUINT, NULL, details_cb, &outcome);
  await (&outcome);
  g_assert_cmpuint (strlen (outcome.details->digits), ==, GLASS_FORMAT_MAX_DIGITS + 1);
  g_assert_true (g_str_has_suffix (outcome.details->digits, "549362465"));
}

static void
test_slow_details (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Outcome) slow = { 0 }, next = { 0 };

  play (calculator, "gamma(sqrt(2))=");
  glass_calculator_details_async (calculator, GLASS_FORMAT_MAX_DIGITS, cancellable, details_cb,
                                  &slow);
  g_assert_cmpstr (play (calculator, "2+3=")->number, ==, "5");
  g_assert_false (slow.is_done);

  g_cancellable_cancel (cancellable);
  glass_calculator_details_async (calculator, 20, NULL, details_cb, &next);
  await (&slow);
  await (&next);
  g_assert_error (slow.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpstr (next.details->digits, ==, "5");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/details/forms", test_details);
  g_test_add_func ("/details/most-digits", test_most_digits);
  g_test_add_func ("/details/slow", test_slow_details);
  return g_test_run ();
}
