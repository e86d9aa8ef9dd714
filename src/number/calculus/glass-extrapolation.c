#include "glass-extrapolation.h"

#include "glass-asymptote.h"

/* Three estimates in a row have to agree. */
#define N_ESTIMATES 3

#define MAX_ORDER 40

typedef struct {
  arb_ptr limit;
  arb_srcptr last_sum;
  int sign; /* that the last terms all have, or 0 */
  slong precision;
} Best;

/* Takes @estimates for the limit if they agree better than any before. These methods also give a
 * divergent series a value, such as −1 for 1 + 2 + 4 + …, but the rest then has the wrong sign. */
static void
consider (Best *best, arb_srcptr estimates)
{
  GLASS_LOCAL (arb, limit);
  GLASS_LOCAL (arb, rest);

  arb_set (limit, &estimates[N_ESTIMATES - 1]);
  for (guint i = 0; i < N_ESTIMATES - 1; i++) {
    arb_sub (rest, &estimates[i], &estimates[N_ESTIMATES - 1], best->precision);
    arb_mul_2exp_si (rest, rest, 3);
    arb_add_error (limit, rest);
  }

  arb_sub (rest, limit, best->last_sum, best->precision);
  arb_mul_si (rest, rest, best->sign, best->precision);
  if (arb_is_finite (limit) && !arb_is_negative (rest) &&
      mag_cmp (arb_radref (limit), arb_radref (best->limit)) < 0)
    arb_swap (best->limit, limit);
}

/* Wynn's epsilon algorithm, for a sum of geometric series. Its even columns hold the estimates. */
static void
try_epsilon (Best *best, arb_srcptr sums, slong n)
{
  arb_ptr storage = _arb_vec_init (2 * n), column = storage, before = storage + n;
  GLASS_LOCAL (arb, step);

  _arb_vec_set (column, sums, n);
  for (slong length = n; length >= N_ESTIMATES; length--) {
    if ((n - length) % 2 == 0)
      consider (best, column + length - N_ESTIMATES);

    for (slong i = 0; i < length - 1; i++) {
      arb_sub (step, &column[i + 1], &column[i], best->precision);
      arb_inv (step, step, best->precision);
      arb_add (&before[i], &before[i + 1], step, best->precision);
    }

    arb_ptr next = before;
    before = column;
    column = next;
  }
  _arb_vec_clear (storage, 2 * n);
}

/* Levin's u transform, for terms that shrink as a power of their index k. It takes the rest of the
 * series to be k times the last term times a polynomial in 1/k, which differences then remove. */
static void
transform (arb_t estimate, arb_srcptr sums, slong order, slong first_index, slong precision)
{
  GLASS_LOCAL (arb, divisor);
  GLASS_LOCAL (arb, weight);
  GLASS_LOCAL (arb, factor);

  arb_zero (estimate);
  for (slong j = 0; j <= order; j++) {
    arb_sub (factor, &sums[j], &sums[j - 1], precision);
    arb_mul_si (factor, factor, j % 2 == 0 ? first_index + j : -first_index - j, precision);
    arb_ui_pow_ui (weight, first_index + j, order - 1, precision);
    arb_div (weight, weight, factor, precision);
    arb_bin_uiui (factor, order, j, precision);
    arb_mul (weight, weight, factor, precision);

    arb_sub (factor, &sums[j], &sums[order], precision);
    arb_addmul (estimate, weight, factor, precision);
    arb_add (divisor, divisor, weight, precision);
  }
  arb_div (estimate, estimate, divisor, precision);
  arb_add (estimate, estimate, &sums[order], precision);
}

/* Here the three estimates differ in their order, as one more term would hardly change them. */
static void
try_levin (Best *best, arb_srcptr sums, slong n, slong first_index)
{
  arb_ptr estimates = _arb_vec_init (MAX_ORDER);

  for (slong order = 1; order <= MIN (n - 2, MAX_ORDER); order++) {
    slong first = n - 1 - order;

    transform (&estimates[order - 1], sums + first, order, first_index + first, best->precision);
    if (order >= N_ESTIMATES)
      consider (best, estimates + order - N_ESTIMATES);
  }
  _arb_vec_clear (estimates, MAX_ORDER);
}

/* Richardson's method, for terms that go as k⁻ᵖ. The rest after m terms is then a series in m¹⁻ᵖ,
 * m⁻ᵖ and so on, and each sum removes one of those, where Wynn's algorithm needs two. Terms with
 * a factor of ln k have each power twice. */
static void
try_richardson (Best *best, arb_srcptr sums, slong n, const fmpq_t power, gboolean has_log)
{
  arb_ptr column = _arb_vec_init (n);
  GLASS_LOCAL (fmpq, exponent);
  GLASS_LOCAL (arb, ratio);
  GLASS_LOCAL (arb, divisor);
  GLASS_LOCAL (arb, step);

  fmpq_set_si (exponent, has_log ? 1 - GLASS_LOG_ROOT : -GLASS_LOG_ROOT, GLASS_LOG_ROOT);
  fmpq_add (exponent, exponent, power);
  arb_set_ui (ratio, 2);
  arb_pow_fmpq (ratio, ratio, exponent, best->precision);
  _arb_vec_set (column, sums, n);

  for (slong length = n - 1; length >= N_ESTIMATES; length--) {
    arb_sub_ui (divisor, ratio, 1, best->precision);
    for (slong i = 0; i < length; i++) {
      arb_sub (step, &column[i + 1], &column[i], best->precision);
      arb_div (step, step, divisor, best->precision);
      arb_add (&column[i], &column[i + 1], step, best->precision);
    }
    consider (best, column + length - N_ESTIMATES);
    arb_mul_2exp_si (ratio, ratio, !has_log || (n - length) % 2 == 0);
  }
  _arb_vec_clear (column, n);
}

void
glass_extrapolate (arb_t limit, arb_srcptr sums, slong n, slong first_index, const fmpq *power,
                   slong precision)
{
  Best best = { limit, &sums[n - 1], .precision = precision };
  slong n_terms = MIN ((n - 1) / 2, 4) * 2;
  int n_positive = 0, n_negative = 0;
  GLASS_LOCAL (arb, term);
  GLASS_LOCAL (mag, size);
  GLASS_LOCAL (mag, earlier);
  GLASS_LOCAL (mag, later);

  for (slong i = 0; i < n_terms; i++) {
    gboolean is_later = i < n_terms / 2;
    mag_ptr largest = is_later ? later : earlier;

    arb_sub (term, &sums[n - 1 - i], &sums[n - 2 - i], precision);
    arb_get_mag_lower (size, term);
    mag_max (largest, largest, size);
    n_positive += arb_is_positive (term);
    n_negative += arb_is_negative (term);
  }
  best.sign = (n_positive == n_terms) - (n_negative == n_terms);

  arb_zero_pm_inf (limit);
  mag_mul_2exp_si (size, later, -20);
  mag_add (later, later, size);
  if (n_terms == 0 || mag_cmp (later, earlier) > 0)
    return;

  try_epsilon (&best, sums + MAX (n - MAX_ORDER, 0), MIN (n, MAX_ORDER));
  try_levin (&best, sums, n, first_index);
  if (power != NULL) {
    try_richardson (&best, sums, n, power, FALSE);
    try_richardson (&best, sums, n, power, TRUE);
  }
}
