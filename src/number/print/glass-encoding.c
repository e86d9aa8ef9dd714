#include "glass-encoding.h"

#include <string.h>

/* Each use of a result copies its encoding, so a longer exact value is encoded as a ball. */
#define MAX_EXACT_BITS (1 << 16)

/* Longer integers are quicker to write and read in hexadecimal. */
#define MAX_DECIMAL_BITS 128

#define IMAGINARY_MARK ";i "
#define UNIT_MARK ";unit "
#define RATES_MARK ";rates "
#define DEGREES_MARK ";angle deg"
#define RADIANS_MARK ";angle rad"
#define WRITING_MARK ";written "
#define SPAN_MARK ";since"
#define MONTHS_MARK ";months"
#define READING_MARK ";reading"
#define LOST_LENGTH_MARK ";lost-length"
#define ESTIMATE_MARK ";estimate"

static const struct {
  const char *name;
  gboolean has_degree;
  gboolean has_argument;
} factors[] = {
  [GLASS_FACTOR_PI] = { " pi", TRUE, FALSE },
  [GLASS_FACTOR_ROOT] = { " root", TRUE, TRUE },
  [GLASS_FACTOR_SINE] = { " sin", FALSE, TRUE },
  [GLASS_FACTOR_TANGENT] = { " tan", FALSE, TRUE },
};

static void
write_integer (GString *encoding, const char *before, const fmpz_t number)
{
  gboolean is_long = fmpz_bits (number) > MAX_DECIMAL_BITS;

  g_string_append (encoding, before);
  gsize digits = encoding->len + (fmpz_sgn (number) < 0);
  glass_fmpz_append (encoding, number, is_long ? 16 : 10);
  if (is_long)
    g_string_insert (encoding, digits, "0x");
}

static void
write_fraction (GString *encoding, const char *before, const fmpq_t number)
{
  write_integer (encoding, before, fmpq_numref (number));
  if (!glass_fmpq_is_integer (number))
    write_integer (encoding, "/", fmpq_denref (number));
}

static void
write_arf (GString *encoding, const arf_t number)
{
  GLASS_LOCAL (fmpz, mantissa);
  GLASS_LOCAL (fmpz, exponent);

  arf_get_fmpz_2exp (mantissa, exponent, number);
  write_integer (encoding, " ", mantissa);
  write_integer (encoding, " ", exponent);
}

static void
write_exact (GString *encoding, const GlassExact *exact)
{
  write_fraction (encoding, "", exact->scale);
  if (exact->factor == GLASS_FACTOR_ONE)
    return;

  g_string_append (encoding, factors[exact->factor].name);
  if (factors[exact->factor].has_degree)
    g_string_append_printf (encoding, " %ld", (long) exact->degree);
  if (factors[exact->factor].has_argument)
    write_fraction (encoding, " ", exact->argument);
}

gboolean
glass_encoding_write_part (GString *encoding, const GlassTerm *term, slong precision)
{
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arf, radius);

  g_string_append (encoding, encoding->len > 0 ? IMAGINARY_MARK : "");
  if (term->is_exact && glass_fmpq_bits (term->exact.scale) <= MAX_EXACT_BITS &&
      (term->exact.factor == GLASS_FACTOR_ONE ||
       glass_fmpq_bits (term->exact.argument) <= MAX_EXACT_BITS)) {
    write_exact (encoding, &term->exact);
    return TRUE;
  }

  if (term->is_exact)
    glass_exact_get_ball (&term->exact, ball, precision);
  else
    arb_set_round (ball, term->ball, precision);
  arf_set_mag (radius, arb_radref (ball));

  g_string_append (encoding, "ball");
  write_arf (encoding, arb_midref (ball));
  write_arf (encoding, radius);
  return FALSE;
}

void
glass_encoding_write_end (GString *encoding, const GlassValue *value, gboolean is_estimate,
                          const GlassBallHistory *history)
{
  if (value->unit.n_parts > 0) {
    g_autofree char *symbol = glass_unit_to_string (&value->unit);

    g_string_append_printf (encoding, UNIT_MARK "%s", symbol);
  }
  if (glass_rate_origin_is_set (value->rates))
    glass_rate_origin_write (g_string_append (encoding, RATES_MARK), value->rates);
  if (value->kind == GLASS_KIND_ANGLE)
    g_string_append (encoding, value->angle == GLASS_ANGLE_DEGREES ? DEGREES_MARK : RADIANS_MARK);
  else if (value->kind != GLASS_KIND_NUMBER)
    g_string_append (g_string_append_c (encoding, ';'), glass_kind_get_name (value->kind));
  if (value->is_reading)
    g_string_append (encoding, READING_MARK);
  if (value->has_lost_length)
    g_string_append (encoding, LOST_LENGTH_MARK);
  if (value->writing != GLASS_WRITING_PLAIN)
    g_string_append_printf (encoding, WRITING_MARK "%s", glass_writing_get_name (value->writing));
  if (value->is_span)
    g_string_append_printf (encoding, SPAN_MARK " %d", value->span_start);
  if (value->n_months != 0)
    g_string_append_printf (encoding, MONTHS_MARK " %d", value->n_months);
  if (is_estimate)
    g_string_append (encoding, ESTIMATE_MARK);
  if (history != NULL)
    g_string_append_printf (encoding, GLASS_ENCODING_HISTORY " %ld %ld %ld",
                            (long) history->precision, (long) history->n_terms,
                            (long) history->n_redone);
}

/* Each of these moves @cursor past what it reads. */

static gboolean
skip (const char **cursor, const char *text)
{
  gboolean is_there = g_str_has_prefix (*cursor, text);

  *cursor += is_there ? strlen (text) : 0;
  return is_there;
}

static gboolean
read_integer (const char **cursor, const char *before, fmpz_t number)
{
  if (!skip (cursor, before))
    return FALSE;

  gboolean is_negative = skip (cursor, "-");
  gboolean is_hex = skip (cursor, "0x");
  gsize length = strspn (*cursor, is_hex ? "0123456789abcdef" : "0123456789");
  g_autofree char *digits = g_strndup (*cursor, length);

  *cursor += length;
  if (length == 0 || fmpz_set_str (number, digits, is_hex ? 16 : 10) != 0)
    return FALSE;
  if (is_negative)
    fmpz_neg (number, number);
  return TRUE;
}

static gboolean
read_small (const char **cursor, slong *value)
{
  GLASS_LOCAL (fmpz, number);

  if (!read_integer (cursor, " ", number) || fmpz_bits (number) > 30)
    return FALSE;
  *value = fmpz_get_si (number);
  return TRUE;
}

static gboolean
read_fraction (const char **cursor, const char *before, fmpq_t number)
{
  fmpz_one (fmpq_denref (number));
  return read_integer (cursor, before, fmpq_numref (number)) &&
         (**cursor != '/' || read_integer (cursor, "/", fmpq_denref (number))) &&
         fmpz_sgn (fmpq_denref (number)) > 0;
}

static gboolean
read_exact (const char **cursor, GlassExact *exact)
{
  exact->factor = GLASS_FACTOR_ONE;
  exact->degree = 0;
  fmpq_zero (exact->argument);
  if (!read_fraction (cursor, "", exact->scale))
    return FALSE;

  for (GlassFactor factor = GLASS_FACTOR_PI; factor < G_N_ELEMENTS (factors); factor++) {
    if (!skip (cursor, factors[factor].name))
      continue;

    exact->factor = factor;
    return (!factors[factor].has_degree || read_small (cursor, &exact->degree)) &&
           (!factors[factor].has_argument ||
            (read_fraction (cursor, " ", exact->argument) && fmpq_sgn (exact->argument) > 0)) &&
           (factor != GLASS_FACTOR_ROOT || exact->degree >= 2);
  }
  return TRUE;
}

static gboolean
read_arf (const char **cursor, arf_t number)
{
  GLASS_LOCAL (fmpz, mantissa);
  GLASS_LOCAL (fmpz, exponent);

  if (!read_integer (cursor, " ", mantissa) || !read_integer (cursor, " ", exponent))
    return FALSE;
  arf_set_fmpz_2exp (number, mantissa, exponent);
  return TRUE;
}

static gboolean
read_term (const char **cursor, GlassProgram *program, GlassTerm **added)
{
  GlassTerm *term = *added = glass_program_add (program, NULL, NULL, NULL);
  GLASS_LOCAL (arf, radius);

  term->is_fixed = skip (cursor, "ball");
  term->is_exact = !term->is_fixed;
  if (term->is_exact)
    return read_exact (cursor, &term->exact);
  if (!read_arf (cursor, arb_midref (term->ball)) || !read_arf (cursor, radius))
    return FALSE;

  arf_get_mag (arb_radref (term->ball), radius);
  return TRUE;
}

static gboolean
read_unit (const char **cursor, GlassUnit *unit)
{
  g_autofree char *symbol = g_strndup (*cursor, strcspn (*cursor, ";"));

  *cursor += strlen (symbol);
  return glass_unit_from_string (unit, symbol);
}

static gboolean
read_rates (const char **cursor, GlassRateOrigin *origin)
{
  *cursor = glass_rate_origin_read (origin, *cursor);
  return *cursor != NULL;
}

static gboolean
read_form (const char **cursor, GlassValue *value)
{
  slong span_start = 0, n_months = 0;

  if (skip (cursor, WRITING_MARK))
    while (!skip (cursor, glass_writing_get_name (value->writing)))
      if (++value->writing == GLASS_N_WRITINGS)
        return FALSE;

  value->is_span = skip (cursor, SPAN_MARK);
  if ((value->is_span && !read_small (cursor, &span_start)) ||
      (skip (cursor, MONTHS_MARK) && !read_small (cursor, &n_months)))
    return FALSE;
  value->span_start = (gint32) span_start;
  value->n_months = (gint32) n_months;
  return TRUE;
}

static gboolean
read_meaning (const char **cursor, GlassValue *value)
{
  if ((skip (cursor, UNIT_MARK) && !read_unit (cursor, &value->unit)) ||
      (skip (cursor, RATES_MARK) && !read_rates (cursor, &value->rates)))
    return FALSE;

  gboolean is_in_radians = skip (cursor, RADIANS_MARK);
  value->angle = is_in_radians ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  if (is_in_radians || skip (cursor, DEGREES_MARK))
    value->kind = GLASS_KIND_ANGLE;
  for (GlassKind kind = 0; value->kind == GLASS_KIND_NUMBER && kind < GLASS_N_KINDS; kind++)
    if (**cursor == ';' && g_str_has_prefix (*cursor + 1, glass_kind_get_name (kind)) &&
        skip (cursor, ";") && skip (cursor, glass_kind_get_name (kind)))
      value->kind = kind;
  value->is_reading = skip (cursor, READING_MARK);
  value->has_lost_length = skip (cursor, LOST_LENGTH_MARK);
  return read_form (cursor, value);
}

gboolean
glass_encoding_read (const char *encoding, GlassProgram *program, GlassValue *value,
                     GlassBallHistory *history)
{
  *value = (GlassValue){ { NULL } };
  if (!read_term (&encoding, program, &value->number.re) ||
      (skip (&encoding, IMAGINARY_MARK) && !read_term (&encoding, program, &value->number.im)) ||
      (*encoding != '\0' && !read_meaning (&encoding, value)))
    return FALSE;
  program->has_estimate |= skip (&encoding, ESTIMATE_MARK);
  if (skip (&encoding, GLASS_ENCODING_HISTORY) &&
      !(read_small (&encoding, &history->precision) && read_small (&encoding, &history->n_terms) &&
        read_small (&encoding, &history->n_redone)))
    return FALSE;
  return *encoding == '\0';
}
