/* The calculator as an object: its signals, its queue and its limits. */

#include "glass-error.h"
#include "glass-glyph.h"
#include "model-support.h"

/* Takes the worker far longer than any test waits for it, once SLOW_FORMAT is set. */
#define SLOW_SUM "gamma(sqrt(2))"
#define SLOW_FORMAT ((GlassFormat){ GLASS_NOTATION_AUTOMATIC, GLASS_FORMAT_MAX_DIGITS })

static void
count_cb (guint *count)
{
  ++*count;
}

static void
log_key_cb (GString *log, const GlassKey *key)
{
  g_string_append_printf (log, "%s ", key->name);
}

static void
test_flags (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  const GlassReadout *readout = glass_calculator_get_readout (calculator);

  g_assert_false (readout->in_progress);

  play (calculator, "1-100*");
  g_assert_true (readout->in_progress && readout->negative && !readout->committed);
  g_assert_true (readout->lit_operator == glass_key_find ("multiply"));
  g_assert_cmpfloat_with_epsilon (readout->magnitude, 2, 1e-6);

  /* On the way to another number, the liquid stays where it was. */
  play (calculator, "1/0");
  g_assert_null (readout->lit_operator);
  g_assert_true (readout->negative);
  g_assert_cmpfloat_with_epsilon (readout->magnitude, 2, 1e-6);

  play (calculator, "=");
  g_assert_error (readout->error, GLASS_ERROR, GLASS_ERROR_DIVISION_BY_ZERO);
  g_assert_true (readout->in_progress);

  play (calculator, "{clear}1/3=");
  g_assert_true (readout->committed && readout->approximate && !readout->in_progress);

  play (calculator, "*3{m-plus}{second}");
  g_assert_true (!readout->approximate && readout->has_memory && readout->second);

  play (calculator, "{mc}{second}{clear}");
  g_assert_true (!readout->has_memory && !readout->second && readout->magnitude == 0);
}

static void
test_signals (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GString) pressed = g_string_new (NULL);
  g_autofree char *angle = NULL;
  guint n_changes = 0, n_angles = 0;

  g_signal_connect_swapped (calculator, "changed", G_CALLBACK (count_cb), &n_changes);
  g_signal_connect_swapped (calculator, "notify::angle", G_CALLBACK (count_cb), &n_angles);
  g_signal_connect_swapped (calculator, "pressed", G_CALLBACK (log_key_cb), pressed);

  play (calculator, "{clear}{mc}");
  g_assert_cmpuint (n_changes, ==, 0);
  play (calculator, "1.5×pi=");
  g_assert_cmpuint (n_changes, >, 0);
  g_assert_cmpstr (pressed->str, ==, "clear mc 1 point 5 multiply equals ");

  g_object_set (calculator, "angle", "deg", NULL);
  g_assert_cmpuint (n_angles, ==, 0);
  play (calculator, "{angle}");
  g_object_get (calculator, "angle", &angle, NULL);
  g_assert_cmpstr (angle, ==, "rad");
  g_assert_cmpuint (n_angles, ==, 1);
}

static void
test_notices (void)
{
  static const char *const rows[][2] = {
    { "<1+2>", "" },
    { "<5\n5>", "Added up 2 cells." },
    { "mean(<5\n5>", "Pasted 2 cells." },
    { "<Amount\n5>", "Pasted 1 cell. Skipped the heading “Amount”." },
    { "<1\t2\t4>", "Added up 3 cells." },
    { "<0.1\n0.2\n0.3>",
      "Added up 3 cells. The last equals the sum of the rest, so it may be a total." },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GString) notice = g_string_new (NULL);

  g_signal_connect_swapped (calculator, "notice", G_CALLBACK (g_string_append), notice);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    g_string_truncate (notice, 0);
    play (calculator, rows[i][0]);
    expect_row (rows[i][0], notice->str, rows[i][1]);
  }
}

static void
test_cells_as_arguments (void)
{
  static const char *const rows[][2] = {
    { "mean(<12\n15\n-3>=", "8" }, { "max(<1\t7\t2>)+1=", "8" },  { "median((1+8);<1\n2>)=", "2" },
    { "max(2*<1\n2>=", "6" },      { "max(1;sqrt(<7\n9>=", "4" }, { "round(<1,25\n1,5>=", "3" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    play (calculator, rows[i][0]);
    expect_row (rows[i][0], glass_calculator_get_readout (calculator)->number, rows[i][1]);
  }
}

static void
test_keys_wait_for_a_paste (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  const GlassReadout *readout = glass_calculator_get_readout (calculator);

  play (calculator, "2*");
  glass_calculator_expect_paste (calculator);
  glass_calculator_type (calculator, "+1");
  glass_calculator_paste (calculator, "34", NULL);
  play (calculator, "=");
  g_assert_cmpstr (readout->number, ==, "69");

  /* They are not lost if there is no text, or if it never comes. */
  glass_calculator_expect_paste (calculator);
  glass_calculator_type (calculator, "+1");
  glass_calculator_paste (calculator, NULL, NULL);
  glass_calculator_expect_paste (calculator);
  play (calculator, "=");
  g_assert_cmpstr (readout->number, ==, "70");
}

static void
test_function_is_not_redefined (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "rate=5%=");
  g_assert_nonnull (
    strstr (glass_calculator_get_readout (calculator)->expression, "“rate” is built in"));
}

static void
test_copy (void)
{
  static const char *const rows[][2] = {
    { "", "0" },
    { "1234,5-9999", "-8764,5" },
    { "2^64=", "18446744073709551616" },
    { "1/0", NULL },
    { "1/0=", NULL },
    { "12 34", NULL },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    play (calculator, rows[i][0]);

    g_autofree char *text = dup_copied (calculator);
    expect_row (rows[i][0], text, rows[i][1]);
  }
}

static void
test_format (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "2/3=");
  glass_calculator_set_format (calculator, &(GlassFormat){ GLASS_NOTATION_AUTOMATIC, 20 });
  g_assert_cmpstr (settle (calculator)->number, ==, "0.66666666666666666667");

  glass_calculator_set_format (calculator, &(GlassFormat){ GLASS_NOTATION_FRACTION, 12 });
  g_assert_cmpstr (play (calculator, "^2")->number, ==, "4/9");
  g_assert_cmpstr (settle (calculator)->expression, ==, "(2/3)^2");
}

static void
test_refused_paste (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GError) error = NULL;

  play (calculator, "$5+");
  g_assert_false (glass_calculator_paste (calculator, "€", &error));
  g_assert_error (error, GLASS_ERROR, GLASS_ERROR_SYNTAX);
  g_assert_cmpstr (settle (calculator)->expression, ==, "$5 +");
  g_assert_false (glass_calculator_replace (calculator, "*2", NULL));
  g_assert_cmpstr (play (calculator, "{undo}")->expression, ==, "$5 +");

  g_assert_true (glass_calculator_replace (calculator, "€5", NULL));
  g_assert_cmpstr (settle (calculator)->expression, ==, "€5");
}

static void
test_refused_script (void)
{
  g_autofree char *too_long = g_strnfill (GLASS_MAX_TEXT_LENGTH + 1, '1');
  const char *const texts[] = { "12 apples", "apples",     "2+",     "2024-02-31", "",
                                "1\n2\nx y", "1\t2\n3\t4", "1+\xff", "\ufffc",     too_long };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (texts); i++) {
    gboolean (*enter) (GlassCalculator *, const char *, GError **) =
      i % 2 == 0 ? glass_calculator_replace : glass_calculator_paste_for_script;
    g_autoptr (GError) error = NULL;

    play (calculator, "100+50=");
    g_assert_false (enter (calculator, texts[i / 2], &error));
    g_assert_error (settle (calculator)->error, GLASS_ERROR, error->code);
    g_assert_cmpstr (play (calculator, "{equals}={m-plus}")->expression, ==, error->message);
    g_assert_false (settle (calculator)->has_memory);
    g_assert_cmpstr (play (calculator, "{undo}")->expression, ==, "100 + 50 =");
  }

  glass_calculator_replace (calculator, "2+3@", NULL);
  g_assert_cmpstr (play (calculator, "{delete}=")->number, ==, "5");
  glass_calculator_replace (calculator, "2+3@", NULL);
  g_assert_cmpstr (play (calculator, "6*7=")->number, ==, "42");
}

static GlassCalculator *
start_slow_sum (void)
{
  GlassCalculator *calculator = glass_calculator_new (&english);

  glass_calculator_set_format (calculator, &SLOW_FORMAT);
  glass_calculator_type (calculator, SLOW_SUM "=");
  return calculator;
}

static void
wait_until_busy (GlassCalculator *calculator)
{
  while (!glass_calculator_get_readout (calculator)->busy)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_cancel (void)
{
  g_autoptr (GlassCalculator) calculator = start_slow_sum ();

  wait_until_busy (calculator);

  const GlassReadout *readout = play (calculator, "{cancel}");
  g_assert_null (dup_copied (calculator));
  g_assert_false (readout->busy);
  g_assert_cmpstr (readout->expression, ==, SLOW_SUM);
  g_assert_cmpstr (readout->number, ==, "…");
  g_assert_cmpstr (play (calculator, "{clear}2+2=")->number, ==, "4");
}

static void
test_input_waits_its_turn (void)
{
  g_autoptr (GlassCalculator) calculator = start_slow_sum ();

  wait_until_busy (calculator);
  glass_calculator_type (calculator, "2*");
  g_assert_true (glass_calculator_paste (calculator, "3+4", NULL));
  g_assert_cmpstr (glass_calculator_get_readout (calculator)->expression, ==, SLOW_SUM);
  g_assert_cmpstr (play (calculator, "{cancel}=")->expression, ==, "2 × (3 + 4) =");
}

static void
test_refusal_waits_its_turn (void)
{
  g_autoptr (GlassCalculator) calculator = start_slow_sum ();

  wait_until_busy (calculator);
  glass_calculator_type (calculator, "100+50=");
  glass_calculator_replace (calculator, "12 apples", NULL);

  const GlassReadout *readout = play (calculator, "{equals}{cancel}");
  g_assert_error (readout->error, GLASS_ERROR, GLASS_ERROR_SYNTAX);
  g_assert_cmpstr (readout->note, ==, "12 apples");
}

static void
test_early_clear (void)
{
  g_autoptr (GlassCalculator) calculator = start_slow_sum ();

  g_assert_cmpstr (play (calculator, "{cancel}2+2=")->number, ==, "4");
}

static void
test_finalize_while_busy (void)
{
  GlassCalculator *calculator = start_slow_sum ();

  glass_calculator_paste (calculator, "1", NULL);
  g_assert_finalize_object (calculator);
}

static gboolean
draw_cb (gpointer user_data)
{
  return --*(guint *) user_data > 0;
}

/* As on a machine where the next frame is always due. */
static void
test_takes_turns_with_frames (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autofree char *terms = repeat_text ("1+", 10000);
  guint frames_left = 100;
  guint frames = g_idle_add_full (G_PRIORITY_HIGH_IDLE + 20, draw_cb, &frames_left, NULL);

  glass_calculator_type (calculator, terms);
  while (!glass_calculator_get_readout (calculator)->in_progress)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (frames_left, >, 0);
  g_source_remove (frames);
}

static void
test_held_delete (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "12+345{left}{left}");
  for (guint i = 0; i < 5; i++)
    glass_calculator_hold (calculator, glass_key_find ("delete-forward"));
  g_assert_cmpstr (settle (calculator)->expression, ==, "12 + 3");
}

static void
test_long_sum (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autofree char *terms = repeat_text ("1.5+", 100000);
  g_autofree char *cells = repeat_text ("1,234.56\n", 100000);
  g_autofree char *too_long = g_strnfill (GLASS_MAX_TEXT_LENGTH + 1, '1');
  g_autofree char *too_deep = g_strnfill (1001, '(');

  play (calculator, terms);
  const GlassReadout *readout = play (calculator, "=");
  g_assert_cmpstr (readout->number, ==, "150,000");
  g_assert_true (g_str_has_prefix (readout->expression, "…"));
  g_assert_true (g_str_has_suffix (readout->expression, "1.5 + 1.5 ="));
  g_assert_cmpuint (strlen (readout->expression), <, 1000);

  g_autofree char *total = work_out (calculator, cells);
  g_assert_cmpstr (total, ==, "123456000");

  g_assert_error (play (calculator, too_long)->error, GLASS_ERROR, GLASS_ERROR_LIMIT);
  play (calculator, too_deep);
  g_assert_error (play (calculator, "1")->error, GLASS_ERROR, GLASS_ERROR_LIMIT);
}

static void
test_long_chain (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autofree char *steps = repeat_text ("/7=+1=-1=*7=", 2000);
  g_autofree char *repeats = g_strnfill (2000, '=');

  play (calculator, "20=");
  const GlassReadout *readout = play (calculator, steps);
  g_assert_cmpstr (readout->number, ==, "20");
  g_assert_false (readout->approximate);

  play (calculator, "+0.1");
  g_assert_cmpstr (play (calculator, repeats)->number, ==, "220");
}

static void
evaluated_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  *(char **) user_data = glass_calculator_evaluate_finish (GLASS_CALCULATOR (calculator), result);
}

static void
test_evaluate (void)
{
  static const char *const rows[][2] = {
    { "1,234+ans", "\"1239\"" },
    { "1/0", "\"division-by-zero\"" },
    { "2+", "\"syntax\"" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&german);

  play (calculator, "2+3=7*");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *json = NULL;

    glass_calculator_evaluate_async (calculator, rows[i][0], evaluated_cb, &json);
    while (json == NULL)
      g_main_context_iteration (NULL, TRUE);
    expect_row (rows[i][0], strstr (json, rows[i][1]) != NULL ? rows[i][1] : json, rows[i][1]);
  }
  g_assert_cmpstr (play (calculator, "ans")->number, ==, "35");
}

/* Every key in any order, with the real worker behind it. */
static void
test_random_keys (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 3000; i++) {
    const GlassKey *key = glass_key_get_nth (g_rand_int_range (rand, 0, i % 2 ? 20 : 64));

    if (key != NULL)
      glass_calculator_press (calculator, key);
    if (i % 10 == 0)
      play (calculator, "{cancel}");
  }
  g_assert_cmpstr (play (calculator, "{cancel}{clear}6*7=")->number, ==, "42");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/calculator/flags", test_flags);
  g_test_add_func ("/calculator/signals", test_signals);
  g_test_add_func ("/calculator/notices", test_notices);
  g_test_add_func ("/calculator/cells-as-arguments", test_cells_as_arguments);
  g_test_add_func ("/calculator/keys-wait-for-a-paste", test_keys_wait_for_a_paste);
  g_test_add_func ("/calculator/function-is-not-redefined", test_function_is_not_redefined);
  g_test_add_func ("/calculator/copy", test_copy);
  g_test_add_func ("/calculator/format", test_format);
  g_test_add_func ("/calculator/refused-paste", test_refused_paste);
  g_test_add_func ("/calculator/refused-script", test_refused_script);
  g_test_add_func ("/calculator/refusal-waits-its-turn", test_refusal_waits_its_turn);
  g_test_add_func ("/calculator/cancel", test_cancel);
  g_test_add_func ("/calculator/input-waits-its-turn", test_input_waits_its_turn);
  g_test_add_func ("/calculator/early-clear", test_early_clear);
  g_test_add_func ("/calculator/finalize-while-busy", test_finalize_while_busy);
  g_test_add_func ("/calculator/frames", test_takes_turns_with_frames);
  g_test_add_func ("/calculator/held-delete", test_held_delete);
  g_test_add_func ("/calculator/long-sum", test_long_sum);
  g_test_add_func ("/calculator/long-chain", test_long_chain);
  g_test_add_func ("/calculator/evaluate", test_evaluate);
  g_test_add_func ("/calculator/random-keys", test_random_keys);
  return g_test_run ();
}
