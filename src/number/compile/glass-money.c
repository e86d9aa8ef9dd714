#include "config.h"

#include "glass-money.h"

#include "glass-scale.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* A longer fraction would not be encoded in decimal digits, which is how a rate is looked up. */
#define MAX_RATE_BITS 128

/* What a price is taken to be for, if it is multiplied by one of these. With any other unit, as in
 * 90 min × $40, the price is more likely for a larger one. */
static const char *const priced_units[] = {
  "h",   "d",       "wk",  "mo",   "yr",  "kg",  "lb", "t",  "oz",  "ozt",      "L",
  "gal", "imp gal", "bbl", "m",    "ft",  "yd",  "km", "mi", "m²",  "ft²",      "yd²",
  "m³",  "yd³",     "ha",  "acre", "kWh", "MWh", "GB", "TB", "ton", "long ton", NULL,
};

void
glass_money_begin_step (GlassBuilder *builder)
{
  const GlassStep *step = builder->step;
  const GlassNode *root = &step->nodes[step->n_nodes - 1];

  builder->rates = root->op == GLASS_OP_RATES ? step->texts + root->text : "";
}

static void
fail_for_rate (GlassBuilder *builder, const GlassCurrency *from, const GlassCurrency *to)
{
  const char *first = from->row.symbol, *second = to->row.symbol;
  g_autofree char *codes = g_strjoin (" ", first, second, NULL);

  if (builder->error != NULL)
    return;

  if (!glass_currency_has_code (from) || !glass_currency_has_code (to)) {
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("Amounts in “%s” and in “%s” cannot be mixed"), second, first);
    return;
  }

  glass_builder_fail (
    builder, builder->node->op == GLASS_OP_CONVERT ? GLASS_ERROR_NO_RATE : GLASS_ERROR_DIMENSION,
    /* Translators: both are the codes of currencies. */
    _ ("There is no exchange rate: enter one as “1 %s = … %s”"), first, second);
  glass_error_set_wanted_rate (builder->error, codes);
}

static void
apply_rate (GlassBuilder *builder, GlassExact *scale, const GlassCurrency *from,
            const GlassCurrency *to, int power)
{
  GlassRateOrigin origin;
  g_autofree char *factor = glass_exchange_find (builder->rates, from, to, &origin);

  if (factor == NULL) {
    fail_for_rate (builder, from, to);
  } else {
    glass_scale_by_factor (scale, factor, power);
    glass_rate_origin_merge (&builder->rates_used, origin);
  }
}

typedef struct {
  GlassUnitPart parts[3 * GLASS_MAX_UNIT_PARTS];
  int powers[3 * GLASS_MAX_UNIT_PARTS];
  guint count;
} Tally;

static void
tally_currencies (Tally *self, const GlassUnit *unit, int sign)
{
  for (guint i = 0; i < unit->n_parts; i++) {
    guint place = 0;

    if (glass_unit_part_get_currency (unit->parts[i]) == NULL)
      continue;
    while (place < self->count && self->parts[place].row != unit->parts[i].row)
      place++;
    self->count = MAX (self->count, place + 1);
    self->parts[place] = unit->parts[i];
    self->powers[place] += sign * unit->parts[i].power;
  }
}

void
glass_money_exchange (GlassBuilder *builder, GlassExact *scale, const GlassUnit *unit,
                      const GlassUnit *other, int sign, const GlassUnit *target)
{
  const GlassCurrency *wanted = NULL;
  Tally tally = { .count = 0 };

  tally_currencies (&tally, target, -1);
  tally_currencies (&tally, unit, 1);
  tally_currencies (&tally, other, sign);

  /* The powers add up to 0, so any currency that has not cancelled will do to convert to. */
  for (guint i = 0; i < tally.count; i++) {
    const GlassCurrency *currency = glass_unit_part_get_currency (tally.parts[i]);

    if (tally.powers[i] != 0 && wanted == NULL)
      wanted = currency;
    else if (tally.powers[i] != 0)
      apply_rate (builder, scale, currency, wanted, tally.powers[i]);
  }
}

void
glass_money_lend (GlassUnit *unit, const GlassUnit *model)
{
  const GlassCurrency *currency = glass_unit_get_currency (model);

  if (currency == NULL || glass_unit_get_currency (unit) != NULL)
    return;

  GlassUnit lent = { 1, { glass_unit_part_for_currency (currency) } };
  GlassDimension dimension = glass_unit_get_dimension (model);
  for (guint i = 0; i < unit->n_parts; i++)
    glass_unit_multiply (&lent, unit->parts[i], 1);
  if (glass_unit_has_dimension (&lent, &dimension))
    *unit = lent;
}

void
glass_money_settle (GlassBuilder *builder, GlassValue *value)
{
  const GlassCurrency *currency = glass_unit_get_currency (&value->unit);
  GlassUnit rest = value->unit;

  if (currency == NULL || rest.n_parts == 1)
    return;

  glass_unit_multiply (&rest, glass_unit_part_for_currency (currency), -1);
  for (guint i = 0; i < rest.n_parts; i++)
    if (rest.parts[i].power < 0 || glass_unit_part_get_currency (rest.parts[i]) != NULL)
      return;

  g_autofree char *symbol = glass_unit_to_string (&rest);
  if (g_strv_contains (priced_units, symbol))
    value->unit = (GlassUnit){ 1, { glass_unit_part_for_currency (currency) } };
  else
    glass_builder_fail (builder, GLASS_ERROR_AMBIGUOUS, _ ("Say which unit the price is for"));
}

void
glass_money_align (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  const GlassUnit *model = NULL;

  for (guint i = 0; i < n_operands; i++) {
    glass_money_settle (builder, &operands[i]);
    if (model == NULL && glass_unit_get_currency (&operands[i].unit) != NULL)
      model = &operands[i].unit;
  }
  for (guint i = 0; model != NULL && i < n_operands; i++)
    if (operands[i].kind != GLASS_KIND_ANGLE)
      glass_money_lend (&operands[i].unit, model);
}

void
glass_money_make_rate (GlassBuilder *builder, GlassValue *value, const char *code)
{
  glass_money_settle (builder, value);

  const GlassCurrency *currency = glass_unit_get_currency (&value->unit);
  const fmpq *rate = value->number.im == NULL ? PROBE (value->number.re) : NULL;

  if (!glass_unit_is_currency (&value->unit) || !glass_currency_has_code (currency) ||
      g_str_equal (currency->row.symbol, code))
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("A rate is an amount of another currency, as in “1 EUR = 1.25 USD”"));
  else if (rate == NULL || fmpq_sgn (rate) <= 0 || glass_fmpq_bits (rate) > MAX_RATE_BITS)
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN,
                        _ ("A rate has to be a short decimal or fraction above zero"));
  value->kind = GLASS_KIND_RATE;
}

/* $10 × $20 ÷ $5 is $40, so a product of money is refused only if it is the result. */
void
glass_money_finish_step (GlassBuilder *builder, GlassValue *value)
{
  int above = 0, below = 0;

  glass_money_settle (builder, value);
  for (guint i = 0; i < value->unit.n_parts; i++) {
    if (glass_unit_part_get_currency (value->unit.parts[i]) != NULL) {
      above += MAX (value->unit.parts[i].power, 0);
      below -= MIN (value->unit.parts[i].power, 0);
    }
  }
  if (above > 1 || below > 1)
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION, _ ("Money cannot be multiplied by money"));
  value->rates = builder->rates_used;
}
