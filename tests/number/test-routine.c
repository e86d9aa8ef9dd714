/* One compiled function, run again and again on real numbers, complex balls and power series. */

#include "../read-tree.h"
#include "glass-compiler.h"
#include "glass-run.h"
#include "glass-series-run.h"

#include <string.h>

#define PRECISION 128

typedef struct {
  GlassProgram program;
  GlassPass pass;
  GlassRun real;
  GlassSeriesRun series;
} Function;

/* A derivative is the simplest expression that has a routine. */
static void
function_init (Function *self, const char *body)
{
  g_autofree char *text = g_strdup_printf ("derivative(%s; x = 1)", body);
  g_autoptr (GlassTree) tree = read_tree (text, strlen (text), &GLASS_LOCALE_PLAIN, FALSE, NULL);
  GlassStep step = {
    NULL, (gpointer) tree->nodes->data, tree->nodes->len, tree->texts->str, GLASS_ANGLE_RADIANS,
  };
  GlassCompiler *compiler = glass_compiler_new ();
  GlassValue value;

  glass_program_init (&self->program);
  glass_program_reset (&self->program);
  g_assert_true (glass_compiler_compile (compiler, &self->program, &step, NULL, &value, NULL));
  glass_compiler_free (compiler);

  GlassTerm *owner = value.number.re;
  while (owner->routine == NULL)
    owner = owner->a;

  glass_pass_init (&self->pass);
  self->pass.precision = PRECISION;
  self->pass.budget = (GlassBudget){ 1 << 16, 1 << 16, 1 << 24 };
  g_assert_true (glass_program_run (&self->program, owner->a, &self->pass));

  glass_run_init (&self->real, &self->program, owner, owner->a->b);
  glass_series_run_init (&self->series, owner->routine);
  glass_series_run_capture_terms (&self->series, owner->a->b, PRECISION);
}

static void
function_clear (Function *self)
{
  glass_series_run_clear (&self->series);
  glass_run_clear (&self->real);
  glass_pass_clear (&self->pass);
  glass_program_clear (&self->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Function, function_clear)

static GlassRunResult
run_at (Function *self, double middle, double radius)
{
  GlassTerm *x = glass_run_get_variable (&self->real, 0);

  arb_set_d (x->ball, middle);
  mag_set_d (arb_radref (x->ball), radius);
  x->is_exact = glass_exact_set_point (&x->exact, x->ball);
  x->ball_precision = 0;
  g_clear_error (&self->pass.error);
  return glass_run_evaluate (&self->real, &self->pass);
}

/* The series of the function around @point, or NULL. */
static const acb_poly_struct *
expand_at (Function *self, const acb_t point, slong length)
{
  GlassSeries *x = glass_series_run_get_variable (&self->series, 0);

  acb_poly_set_acb (x->value, point);
  acb_poly_set_coeff_si (x->value, 1, length > 1);
  return glass_series_run_evaluate (&self->series, length, PRECISION)
           ? glass_series_run_get_output (&self->series, 0)->value
           : NULL;
}

static void
test_goes_on_after_no_value (void)
{
  g_auto (Function) f;

  function_init (&f, "12 / sqrt(x)");
  g_assert_cmpint (run_at (&f, 4, 0), ==, GLASS_RUN_HAS_VALUE);
  g_assert_true (glass_term_is_si (glass_run_get_output (&f.real, 0), 6));
  g_assert_cmpint (run_at (&f, 0, 0), ==, GLASS_RUN_NO_VALUE);
  g_assert_error (f.pass.error, GLASS_ERROR, GLASS_ERROR_DIVISION_BY_ZERO);
  g_assert_cmpint (run_at (&f, -2, 1), ==, GLASS_RUN_NO_VALUE);
  g_assert_cmpint (run_at (&f, 0, 1), ==, GLASS_RUN_UNSURE);

  g_assert_cmpint (run_at (&f, 9, 0.5), ==, GLASS_RUN_HAS_VALUE);
  g_assert_false (glass_run_get_output (&f.real, 0)->is_exact);
  g_assert_true (arb_contains_si (glass_run_get_output (&f.real, 0)->ball, 4));
  g_assert_cmpint (run_at (&f, 16, 0), ==, GLASS_RUN_HAS_VALUE);
  g_assert_true (glass_term_is_si (glass_run_get_output (&f.real, 0), 3));
}

static void
test_complex_balls (void)
{
  static const struct {
    const char *body;
    void (*function) (acb_t, const acb_t, slong);
  } rows[] = {
    { "sqrt(x)", acb_sqrt },   { "1 / x", acb_inv },      { "exp(x)", acb_exp },
    { "ln(x)", acb_log },      { "sin(x)", acb_sin },     { "cot(x)", acb_cot },
    { "tanh(x)", acb_tanh },   { "asin(x)", acb_asin },   { "acos(x)", acb_acos },
    { "atan(x)", acb_atan },   { "asinh(x)", acb_asinh }, { "acosh(x)", acb_acosh },
    { "atanh(x)", acb_atanh }, { "gamma(x)", acb_gamma }, { "erf(x)", acb_hypgeom_erf },
  };
  GLASS_LOCAL (acb, point);
  GLASS_LOCAL (acb, expected);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Function) f;

    function_init (&f, rows[i].body);
    for (int j = 1; j <= 8; j++) {
      acb_set_d_d (point, 0.375 * j, j % 2 == 0 ? 2.5 / j : -0.25 * j);
      rows[i].function (expected, point, PRECISION);

      const acb_poly_struct *value = expand_at (&f, point, 1);
      g_assert_nonnull (value);
      g_assert_true (acb_overlaps (value->coeffs, expected));
      g_assert_cmpint (acb_rel_accuracy_bits (value->coeffs), >, PRECISION - 30);
    }
  }
}

static void
test_not_analytic (void)
{
  static const struct {
    const char *body;
    double re, im;
  } rows[] = {
    { "ln(x)", -1, 0 },    { "sqrt(x)", 0, 0 }, { "1 / x", 0, 0 },     { "abs(x)", 0, 1 },
    { "floor(x)", 2, 1 },  { "atan(x)", 0, 2 }, { "asin(x)", 2, 0 },   { "acosh(x)", -2, 0 },
    { "min(x; 1)", 1, 1 }, { "x mod 2", 4, 0 }, { "gamma(x)", -1, 0 }, { "round(x)", -0.5, 0 },
  };
  GLASS_LOCAL (acb, point);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Function) f;

    function_init (&f, rows[i].body);
    acb_set_d_d (point, rows[i].re, rows[i].im);
    mag_set_d (arb_radref (acb_realref (point)), 1e-9);
    mag_set_d (arb_radref (acb_imagref (point)), 1e-9);
    g_assert_null (expand_at (&f, point, 1));
  }
}

/* The coefficients of 1 / (1 − x − x²) are the Fibonacci numbers. */
static void
test_long_series (void)
{
  g_auto (Function) f;
  GLASS_LOCAL (acb, zero);
  GLASS_LOCAL (fmpz, number);

  function_init (&f, "1 / (1 - x - x^2)");

  const acb_poly_struct *series = expand_at (&f, zero, 30);
  g_assert_cmpint (acb_poly_length (series), ==, 30);
  for (slong i = 0; i < 30; i++) {
    fmpz_fib_ui (number, i + 1);
    g_assert_true (acb_contains_fmpz (&series->coeffs[i], number));
    g_assert_cmpint (acb_rel_accuracy_bits (&series->coeffs[i]), >, PRECISION / 2);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/routine/goes-on-after-no-value", test_goes_on_after_no_value);
  g_test_add_func ("/routine/complex-balls", test_complex_balls);
  g_test_add_func ("/routine/not-analytic", test_not_analytic);
  g_test_add_func ("/routine/long-series", test_long_series);

  int status = g_test_run ();
  flint_cleanup_master ();
  return status;
}
