/* A result that is carried on, by any route, behaves as its own text would in that place. */

#include "storage-support.h"

#define N_CASES 120

/* Where the value goes in a context. */
#define HOLE "@"

/* Each is one operand, and N stands for a random number. */
static const char *const values[] = {
  "N",           "N%",          "-N%",          "ln(N)%",        "N°",
  "atan(N)",     "(N° + 5°)",   "$N",           "(N € / 7)",     "(N £ * ln(2))",
  "($N / $7)",   "($N/h)",      "(N%/12)",      "(N km)",        "(N °C)",
  "(N °C to K)", "(N K - 1 K)", "(-N °C to K)", "(N m/s / 2 m)", "(ln(N) °C to K)",
};

static const char *const contexts[] = {
  "86.4 + @",      "100 - @",     "@ + 10%",   "5% + @",     "50 + (@)", "80 * (1 + @)",
  "3 km + @",      "€5 + @",      "$5 * @",    "max(@; £3)", "sin(@)",   "@ to rad",
  "2 * @ to turn", "exp(@ / 50)", "30 °C - @", "30 °C + @",  "@ to °C",  "@ to rpm",
};

typedef enum { ANS, MEMORY, NAME, ARGUMENT, ROW, N_ROUTES } Route;

static char *
fill (const char *pattern, const char *hole, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (pattern, hole, -1);

  return g_strjoinv (text, parts);
}

static void
restart (Instance *app, Desk *desk)
{
  quit (app);
  start (app, desk);
}

/* Commits what has been entered. */
static char *
finish (Instance *app)
{
  const GError *error = play (app->calculator, "{equals}")->error;

  return error != NULL ? g_strconcat ("error:", glass_error_get_name (error), NULL)
                       : dup_copied (app->calculator);
}

static void
commit (Instance *app, const char *text)
{
  g_assert_true (glass_calculator_replace (app->calculator, text, NULL));
  g_assert_null (play (app->calculator, "{equals}")->error);
}

static void
put_away (Instance *app, Route route, const char *value, const char *context)
{
  g_autofree char *body = fill (context, HOLE, "p");
  g_autofree char *text = route == NAME       ? g_strconcat ("kept = ", value, NULL)
                          : route == ARGUMENT ? g_strconcat ("f(p) = ", body, NULL)
                                              : g_strdup (value);

  commit (app, text);
  if (route == MEMORY)
    play (app->calculator, "{mc}{m-plus}");
  if (route == ROW)
    commit (app, "1 + 1");
}

static char *
carry (Instance *app, Route route, const char *value, const char *context)
{
  if (route == MEMORY || route == ROW) {
    g_auto (GStrv) sides = g_strsplit (context, HOLE, 2);

    play (app->calculator, "{clear}");
    play (app->calculator, sides[0]);
    if (route == MEMORY)
      play (app->calculator, "{mr}");
    else
      glass_calculator_reuse_result (app->calculator, get_row (app, 1));
    play (app->calculator, sides[1]);
    return finish (app);
  }

  g_autofree char *text = route == ARGUMENT ? g_strconcat ("f(", value, ")", NULL)
                                            : fill (context, HOLE, route == ANS ? "ans" : "kept");
  return work_out (app->calculator, text);
}

static void
test_as_its_own_text (Desk *desk, gconstpointer unused)
{
  const char *seed = g_getenv ("GLASS_TEST_SEED");
  const char *count = g_getenv ("GLASS_TEST_SUMS");
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed != NULL ? atoi (seed) : 1);
  g_auto (Instance) app;

  start (&app, desk);
  for (int i = 0; i < (count != NULL ? atoi (count) : N_CASES); i++) {
    g_autofree char *number =
      g_strdup_printf ("%d.%d", g_rand_int_range (rand, 2, 250), g_rand_int_range (rand, 1, 100));
    g_autofree char *value =
      fill (values[g_rand_int_range (rand, 0, G_N_ELEMENTS (values))], "N", number);
    const char *context = contexts[g_rand_int_range (rand, 0, G_N_ELEMENTS (contexts))];
    g_autofree char *own = fill (context, HOLE, value);
    Route route = i % N_ROUTES;

    put_away (&app, route, value, context);
    if (g_rand_boolean (rand))
      restart (&app, desk);
    if (g_rand_boolean (rand))
      play (app.calculator, "{angle}");

    g_autofree char *carried = carry (&app, route, value, context);
    g_autofree char *expected = work_out (app.calculator, own);
    g_autofree char *name = g_strdup_printf ("%s, by route %d", own, route);
    expect_row (name, carried, expected);
  }
}

/* The expression line is truthful, and a copy of it gives the same result. */
static void
test_shown_in_an_expression (void)
{
  static const struct {
    const char *script, *line, *number, *note;
  } rows[] = {
    { "18%={m-plus}86.40+{mr}", "86.40 + 18%", "101.952", "Read as 18% of 86.40" },
    { "-18%={m-plus}100+{mr}", "100 + −18%", "82", "Read as −18% of 100" },
    { "18%=+2%", "18% + 2%", "0.2", "" },
    { "tip=18%=fee=3=2*(50+tip+fee)", "2 × (50 + tip + fee)", "124", "Read as tip of 50" },
    { "tip=18%=f(p)=100+p=1+f(tip)", "1 + f(tip)", "119", "" },
    { "30°={angle}*2", "30° × 2", "1.0471975512", "" },
    { "$1200-$1250=*2", "−$50.00 × 2", "−$100.00", "" },
    { "5 EUR=+1", "€5.00 + 1", "€6.00", "" },
    { "$20/h=*8 h", "$20.00/h × 8 h", "$160.00", "" },
    { "300 K-290 K= to °C", "10 ΔK to °C", "10 Δ°C", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
    const GlassReadout *readout = play (calculator, rows[i].script);

    expect_row (rows[i].script, readout->expression, rows[i].line);
    expect_row (rows[i].script, readout->number, rows[i].number);
    expect_row (rows[i].script, readout->note, rows[i].note);

    glass_calculator_select_all (calculator);
    settle (calculator);

    g_autofree char *copy = glass_calculator_dup_selection (calculator);
    g_assert_true (glass_calculator_replace (calculator, copy, NULL));
    expect_row (copy, settle (calculator)->number, rows[i].number);
  }
}

static void
test_angle_keeps_its_unit_on_the_display (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "a=30°={angle}");
  glass_calculator_set_format (calculator, &(GlassFormat){ GLASS_NOTATION_FIXED, 12, 1 });
  g_assert_cmpstr (settle (calculator)->number, ==, "30.0");
  g_assert_cmpstr (play (calculator, "sin(a){equals}")->number, ==, "0.5");
  g_assert_cmpstr (play (calculator, "asin(1)=+")->expression, ==, "1.6 rad +");
}

/* An angle's number depends on the mode, so a row that uses one has to say which mode it was. */
static void
test_row_names_the_angle_mode (Desk *desk, gconstpointer unused)
{
  g_auto (Instance) app;

  start (&app, desk);
  play (app.calculator, "a=30°={angle}*2=a+1=*2=");
  g_assert_null (glass_row_get_angle (get_row (&app, 0)));
  g_assert_cmpstr (glass_row_get_angle (get_row (&app, 1)), ==, "rad");
  g_assert_cmpstr (glass_row_get_angle (get_row (&app, 2)), ==, "rad");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  desk_add_test ("/carried/as-its-own-text", test_as_its_own_text);
  desk_add_test ("/carried/row-names-the-angle-mode", test_row_names_the_angle_mode);
  g_test_add_func ("/carried/shown-in-an-expression", test_shown_in_an_expression);
  g_test_add_func ("/carried/angle-keeps-its-unit-on-the-display",
                   test_angle_keeps_its_unit_on_the_display);
  return g_test_run ();
}
