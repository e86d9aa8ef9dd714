#include "glass-notation.h"

#include <string.h>

#define MAX_EXPONENT_DIGITS 100
#define MAX_FORM_DIGITS 40

/* Exponent form begins below 10⁻⁷, and at 10¹² unless more digits than that are shown. */
#define MIN_PLAIN_POWER (-7)
#define PLAIN_DIGITS 12

static guint
count_significant (const GlassFormat *format)
{
  /* With fewer, 123456 would have to be padded to 100e+3. */
  guint least = format->notation == GLASS_NOTATION_ENGINEERING ? 3 : 1;

  return CLAMP (format->digits, least, GLASS_FORMAT_MAX_DIGITS);
}

static guint
count_decimals (const GlassFormat *format)
{
  return MIN (format->decimals, GLASS_FORMAT_MAX_DIGITS);
}

static guint
count_plain (const GlassFormat *format)
{
  return MAX (count_significant (format), PLAIN_DIGITS);
}

guint
glass_notation_count_digits (const GlassFormat *format)
{
  if (format->notation == GLASS_NOTATION_FIXED)
    return count_plain (format) + count_decimals (format);
  return count_significant (format);
}

GlassRounding
glass_notation_round (GlassDecimal *decimal, const GlassReal *real, const GlassFormat *format,
                      guint extra)
{
  /* Close to the limit this rounds both ways, for the digits to decide which one holds. */
  if (format->notation == GLASS_NOTATION_FIXED &&
      glass_real_estimate_log10 (real) < count_plain (format) + 1) {
    guint decimals = count_decimals (format) + extra;
    GlassRounding rounding = glass_decimal_round_fixed (decimal, real, decimals);

    if (rounding == GLASS_ROUNDING_TOO_WIDE ||
        !glass_decimal_is_longer (decimal, count_plain (format) + decimals))
      return rounding;
  }
  return glass_decimal_round (decimal, real, count_significant (format) + extra);
}

static void
insert_zeros (GString *text, gsize position, gsize count)
{
  gsize moved = text->len - position;

  g_string_set_size (text, text->len + count);
  memmove (text->str + position + count, text->str + position, moved);
  memset (text->str + position, '0', count);
}

/* Puts the point after @n_before of the digits that run from @start to the end of @text. */
static void
place_point (GString *text, gsize start, slong n_before)
{
  slong length = text->len - start;

  if (n_before <= 0) {
    insert_zeros (text, start, 1 - n_before);
    g_string_insert_c (text, start + 1, '.');
  } else if (n_before < length) {
    g_string_insert_c (text, start + n_before, '.');
  } else {
    insert_zeros (text, text->len, n_before - length);
  }
}

static void
drop_zeros (GString *text, gsize start)
{
  gsize end = text->len;

  while (end > start + 1 && text->str[end - 1] == '0')
    end--;
  g_string_truncate (text, end);
}

/* Returns where the digits start. */
static gsize
write_digits (GString *text, const GlassDecimal *decimal)
{
  if (decimal->negative && !fmpz_is_zero (decimal->digits))
    g_string_append_c (text, '-');

  gsize start = text->len;
  glass_fmpz_append (text, decimal->digits, 10);
  return start;
}

static gboolean
is_plain (const fmpz_t power, GlassRounding rounding, const GlassFormat *format)
{
  /* Only the zeros of an exact number may fill the places that were not worked out. */
  slong places =
    rounding == GLASS_ROUNDING_EXACT ? count_plain (format) : count_significant (format);

  if (format->notation == GLASS_NOTATION_SCIENTIFIC ||
      format->notation == GLASS_NOTATION_ENGINEERING)
    return FALSE;
  return fmpz_cmp_si (power, MIN_PLAIN_POWER) >= 0 && fmpz_cmp_si (power, places) < 0;
}

gboolean
glass_notation_write (GString *text, const GlassDecimal *decimal, GlassRounding rounding,
                      const GlassFormat *format, GlassNumberShape *shape)
{
  gsize start = write_digits (text, decimal);
  GLASS_LOCAL (fmpz, power);

  fmpz_add_ui (power, decimal->exponent, text->len - start - 1);
  gboolean is_fixed =
    format->notation == GLASS_NOTATION_FIXED && fmpz_cmp_ui (power, count_plain (format)) < 0;

  if (!is_fixed && rounding != GLASS_ROUNDING_LOOKS_EXACT)
    drop_zeros (text, start);
  if (is_fixed || fmpz_is_zero (decimal->digits) || is_plain (power, rounding, format)) {
    place_point (text, start, fmpz_get_si (power) + 1);
    *shape = GLASS_NUMBER_DECIMAL;
    return TRUE;
  }

  *shape = GLASS_NUMBER_EXPONENT;
  ulong shift = format->notation == GLASS_NOTATION_ENGINEERING ? fmpz_fdiv_ui (power, 3) : 0;
  fmpz_sub_ui (power, power, shift);
  place_point (text, start, 1 + shift);
  g_string_append (text, fmpz_sgn (power) < 0 ? "e-" : "e+");

  start = text->len;
  fmpz_abs (power, power);
  glass_fmpz_append (text, power, 10);
  return text->len - start <= MAX_EXPONENT_DIGITS;
}

/* The decimals after which 1 / @denominator ends, or -1 if it never does. */
static slong
count_ending_decimals (const fmpz_t denominator)
{
  slong twos = fmpz_val2 (denominator);
  GLASS_LOCAL (fmpz, rest);
  GLASS_LOCAL (fmpz, five);

  fmpz_set_ui (five, 5);
  fmpz_fdiv_q_2exp (rest, denominator, twos);
  slong fives = fmpz_remove (rest, rest, five);
  return fmpz_is_one (rest) ? MAX (twos, fives) : -1;
}

gboolean
glass_notation_write_whole (GString *text, const fmpq_t value)
{
  if (glass_fmpq_bits (value) > 4L * GLASS_MAX_WHOLE_DIGITS)
    return FALSE;

  slong decimals = glass_fmpq_is_integer (value) ? 0 : count_ending_decimals (fmpq_denref (value));
  if (decimals < 0 || decimals > GLASS_MAX_WHOLE_DIGITS)
    return FALSE;

  g_auto (GlassDecimal) decimal;
  glass_decimal_init (&decimal);
  glass_decimal_round_fixed (&decimal, &(GlassReal){ value }, decimals);
  if (glass_decimal_is_longer (&decimal, GLASS_MAX_WHOLE_DIGITS))
    return FALSE;

  gsize start = write_digits (text, &decimal);
  place_point (text, start, (slong) (text->len - start) - decimals);
  return TRUE;
}

static gboolean
is_short (const fmpq_t value, guint digits)
{
  GLASS_LOCAL (fmpz, limit);

  glass_fmpz_set_power_of_ten (limit, digits);
  return fmpz_cmpabs (fmpq_numref (value), limit) < 0 && fmpz_cmp (fmpq_denref (value), limit) < 0;
}

gboolean
glass_notation_write_fraction (GString *text, const fmpq_t value, guint digits)
{
  if (glass_fmpq_is_integer (value) || !is_short (value, digits))
    return FALSE;

  glass_fmpz_append (text, fmpq_numref (value), 10);
  g_string_append_c (text, '/');
  glass_fmpz_append (text, fmpq_denref (value), 10);
  return TRUE;
}

static const char *
get_symbol (const GlassExact *value)
{
  static const char *const powers_of_pi[] = { NULL, "π", "π²", "π³" };
  static const char *const roots[] = { NULL, NULL, "√", "∛" };

  if (value->degree < 0 || value->degree > 3)
    return NULL;
  if (value->factor == GLASS_FACTOR_ROOT && glass_fmpq_is_integer (value->argument) &&
      is_short (value->argument, MAX_FORM_DIGITS))
    return roots[value->degree];
  return value->factor == GLASS_FACTOR_PI ? powers_of_pi[value->degree] : NULL;
}

gboolean
glass_notation_write_form (GString *text, const GlassExact *value)
{
  const fmpz *above = fmpq_numref (value->scale);

  if (value->factor == GLASS_FACTOR_ONE)
    return glass_notation_write_fraction (text, value->scale, MAX_FORM_DIGITS);

  const char *symbol = get_symbol (value);
  if (symbol == NULL || !is_short (value->scale, MAX_FORM_DIGITS))
    return FALSE;

  if (!fmpz_is_pm1 (above))
    glass_fmpz_append (text, above, 10);
  else if (fmpz_sgn (above) < 0)
    g_string_append_c (text, '-');

  g_string_append (text, symbol);
  if (value->factor == GLASS_FACTOR_ROOT)
    glass_fmpz_append (text, fmpq_numref (value->argument), 10);

  if (!glass_fmpq_is_integer (value->scale)) {
    g_string_append_c (text, '/');
    glass_fmpz_append (text, fmpq_denref (value->scale), 10);
  }
  return TRUE;
}
