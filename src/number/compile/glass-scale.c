#include "glass-scale.h"

#include <string.h>

static void
multiply_by_pi (GlassExact *scale, slong times)
{
  scale->degree = (scale->factor == GLASS_FACTOR_PI ? scale->degree : 0) + times;
  scale->factor = scale->degree != 0 ? GLASS_FACTOR_PI : GLASS_FACTOR_ONE;
  fmpq_zero (scale->argument);
}

static void
multiply_by_power (GlassExact *scale, const fmpq_t base, slong times)
{
  GLASS_LOCAL (fmpq, power);

  fmpq_pow_si (power, base, times);
  fmpq_mul (scale->scale, scale->scale, power);
}

static const char *
read_decimal (fmpq_t number, const char *text)
{
  gboolean is_after_point = FALSE;

  fmpq_zero (number);
  for (; g_ascii_isdigit (*text) || *text == '.'; text++) {
    if (*text == '.') {
      is_after_point = TRUE;
      continue;
    }
    fmpz_mul_ui (fmpq_numref (number), fmpq_numref (number), 10);
    fmpz_add_ui (fmpq_numref (number), fmpq_numref (number), *text - '0');
    fmpz_mul_ui (fmpq_denref (number), fmpq_denref (number), is_after_point ? 10 : 1);
  }
  fmpq_canonicalise (number);
  return text;
}

void
glass_scale_by_factor (GlassExact *scale, const char *text, slong times)
{
  GLASS_LOCAL (fmpq, number);

  for (slong power = times;; power = *text++ == '/' ? -times : times) {
    if (g_str_has_prefix (text, "pi")) {
      multiply_by_pi (scale, power);
      text += strlen ("pi");
    } else {
      text = read_decimal (number, text);
      multiply_by_power (scale, number, power);
    }
    if (*text == '\0')
      return;
  }
}

void
glass_scale_read (GlassExact *scale, const char *text)
{
  glass_exact_set_si (scale, 1, 1);
  glass_scale_by_factor (scale, text, 1);
}

void
glass_scale_by_turns (GlassExact *scale, int times)
{
  glass_scale_by_factor (scale, "2*pi", times);
}

void
glass_scale_by_unit (GlassExact *scale, const GlassUnit *unit, int sign)
{
  GLASS_LOCAL (fmpq, base);

  for (guint i = 0; i < unit->n_parts; i++) {
    const GlassPrefix *prefix = &glass_prefixes[unit->parts[i].prefix];
    slong times = (slong) sign * unit->parts[i].power;

    glass_scale_by_factor (scale, glass_unit_part_get_row (unit->parts[i])->factor, times);
    fmpq_set_si (base, prefix->kind == GLASS_PREFIX_BINARY ? 2 : 10, 1);
    multiply_by_power (scale, base, times * prefix->exponent);
  }
}

/* Two parts that measure the same thing take the unit of the first: ft × in is in ft². */
static gboolean
merge_part (GlassUnit *product, GlassUnitPart part, int times)
{
  for (guint i = 0; i < product->n_parts; i++) {
    if (glass_unit_part_get_row (product->parts[i])->measure ==
        glass_unit_part_get_row (part)->measure) {
      part.row = product->parts[i].row;
      part.prefix = product->parts[i].prefix;
      break;
    }
  }
  return glass_unit_multiply (product, part, times);
}

static gboolean
merge (GlassUnit *product, const GlassUnit *unit, int times, gboolean expands)
{
  for (guint i = 0; i < unit->n_parts; i++) {
    GlassUnitPart part = unit->parts[i];
    const char *parts = glass_unit_part_get_row (part)->parts;
    GlassUnit expanded;

    if (expands && parts != NULL && glass_unit_from_string (&expanded, parts)) {
      expanded.parts[0].prefix = MAX (expanded.parts[0].prefix, part.prefix);
      if (!merge (product, &expanded, times * part.power, FALSE))
        return FALSE;
    } else if (!merge_part (product, part, times)) {
      return FALSE;
    }
  }
  return TRUE;
}

/* kW × h is kWh. */
static gboolean
contract (GlassUnit *unit, const GlassDimension *dimension)
{
  for (guint i = 0; unit->n_parts == 2 && i < 2; i++) {
    g_autofree char *first = glass_unit_to_string (&(GlassUnit){ 1, { unit->parts[i] } });
    g_autofree char *second = glass_unit_to_string (&(GlassUnit){ 1, { unit->parts[1 - i] } });
    g_autofree char *symbol = g_strconcat (first, second, NULL);
    GlassUnit joined = { 1 };

    if (glass_unit_part_find (joined.parts, symbol) &&
        glass_unit_part_get_row (joined.parts[0])->parts != NULL &&
        glass_unit_has_dimension (&joined, dimension)) {
      *unit = joined;
      return TRUE;
    }
  }
  return FALSE;
}

/* V × A is W. */
static void
name_metric (GlassUnit *unit)
{
  for (guint i = 0; i < unit->n_parts; i++)
    if (glass_unit_part_get_row (unit->parts[i])->prefixes == 0)
      return;

  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    if (row->measure->result != NULL && glass_unit_has_dimension (unit, &row->measure->dimension)) {
      glass_unit_from_string (unit, row->measure->result);
      return;
    }
  }
}

static void
remove_part (GlassUnit *unit, guint index)
{
  glass_unit_multiply (unit, unit->parts[index], -1);
}

/* Cancels parts between the operands before any merge within one, so that mg/kg × lb is in mg. */
static void
cancel_between (GlassUnit *a, GlassUnit *b, int sign)
{
  for (guint i = a->n_parts; i-- > 0;) {
    for (guint j = 0; j < b->n_parts; j++) {
      if (a->parts[i].power == -sign * b->parts[j].power &&
          glass_unit_part_get_row (a->parts[i])->measure ==
            glass_unit_part_get_row (b->parts[j])->measure) {
        remove_part (a, i);
        remove_part (b, j);
        break;
      }
    }
  }
}

static gboolean
choose_physical (GlassUnit *product, const GlassUnit *a, const GlassUnit *b, int sign)
{
  GlassUnit expanded = { 0 };

  *product = expanded;
  if (!merge (product, a, 1, FALSE) || !merge (product, b, sign, FALSE))
    return FALSE;

  /* mph × h is mi. */
  if (merge (&expanded, a, 1, TRUE) && merge (&expanded, b, sign, TRUE) &&
      expanded.n_parts < product->n_parts)
    *product = expanded;

  GlassDimension dimension = glass_unit_get_dimension (product);
  if (glass_unit_has_dimension (&(GlassUnit){ 0 }, &dimension))
    product->n_parts = 0;
  else if (product->n_parts > 1 && !contract (product, &dimension))
    name_metric (product);
  return TRUE;
}

/* Multiplies @money by the currencies of @unit to the power of @sign, and @rest by its other parts.
 */
static gboolean
split_money (const GlassUnit *unit, int sign, GlassUnit *money, GlassUnit *rest)
{
  for (guint i = 0; i < unit->n_parts; i++) {
    if (glass_unit_part_get_currency (unit->parts[i]) == NULL)
      rest->parts[rest->n_parts++] = unit->parts[i];
    else if (!glass_unit_multiply (money, unit->parts[i], sign))
      return FALSE;
  }
  return TRUE;
}

/* Two currencies stay apart unless money cancels, so that €100 × 1.25 USD/EUR uses that rate and no
 * other. */
gboolean
glass_scale_choose_product (GlassUnit *product, const GlassUnit *a, const GlassUnit *b, int sign)
{
  GlassUnit first = { 0 }, second = { 0 }, physical;

  *product = first;
  if (!split_money (a, 1, product, &first) || !split_money (b, sign, product, &second))
    return FALSE;
  cancel_between (&first, &second, sign);
  if (!choose_physical (&physical, &first, &second, sign))
    return FALSE;

  if (glass_unit_get_dimension (product).powers[GLASS_BASE_MONEY] == 0)
    product->n_parts = 0;
  for (guint i = 0; i < physical.n_parts; i++)
    if (!glass_unit_multiply (product, physical.parts[i], 1))
      return FALSE;
  return TRUE;
}

gboolean
glass_scale_choose_base (GlassUnit *base, const GlassUnit *unit)
{
  GlassDimension dimension = glass_unit_get_dimension (unit);
  GlassUnitPart part;

  *base = (GlassUnit){ 0 };
  if (dimension.powers[GLASS_BASE_MONEY] != 0)
    return FALSE;
  for (guint i = 0; i < GLASS_BASE_MONEY; i++)
    if (!glass_unit_part_find (&part, glass_base_units[i]) ||
        !glass_unit_multiply (base, part, dimension.powers[i]))
      return FALSE;
  return TRUE;
}
