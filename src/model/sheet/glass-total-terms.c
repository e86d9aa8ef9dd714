#include "config.h"

#include "glass-total-terms.h"

#include <glib/gi18n-lib.h>

#include "glass-error.h"

typedef enum {
  TERM_PERCENTAGE = 1 << 0,
  TERM_DATE = 1 << 1,
  TERM_COUNT = 1 << 2,  /* of people or nights */
  TERM_AMOUNT = 1 << 3, /* none of those */
  TERM_MONEY = 1 << 4,
  TERM_NAMED_NUMBER = 1 << 5,
  TERM_CALORIES = 1 << 6,
  TERM_KILOCALORIES = 1 << 7,
  TERM_ITEM = 1 << 8, /* it is not called a total */
  TERM_TOTAL_BELOW_ITEM = 1 << 9,
} Terms;

static Terms
classify (const GlassValueType *type, GlassHints hints)
{
  const GlassUnit *unit = &type->unit;

  if (type->kind == GLASS_KIND_PERCENTAGE)
    return TERM_PERCENTAGE;
  if (glass_kind_is_date (type->kind))
    return TERM_DATE;
  if (unit->n_parts == 0 && (hints & GLASS_HINT_COUNT))
    return TERM_COUNT;
  if (glass_unit_get_currency (unit) != NULL)
    return TERM_AMOUNT | TERM_MONEY;
  if (unit->n_parts == 1 && g_str_equal (glass_unit_part_get_row (unit->parts[0])->symbol, "cal"))
    return TERM_AMOUNT | (unit->parts[0].prefix == 0 ? TERM_CALORIES : TERM_KILOCALORIES);
  return TERM_AMOUNT | (hints & GLASS_HINT_NAMED ? TERM_NAMED_NUMBER : 0);
}

static gboolean
has_both (Terms found, Terms one, Terms other)
{
  return (found & one) && (found & other);
}

static const char *
find_fault (Terms found)
{
  if (has_both (found, TERM_PERCENTAGE, TERM_DATE | TERM_COUNT | TERM_AMOUNT))
    /* xgettext:no-c-format */
    return _ ("A percentage cannot be added to amounts: set it apart with a blank line, or write "
              "“8% of subtotal”");
  if (has_both (found, TERM_DATE, TERM_COUNT | TERM_AMOUNT))
    return _ ("A date cannot be added to amounts: set it apart with a blank line");
  if (has_both (found, TERM_CALORIES, TERM_KILOCALORIES))
    return _ ("These lines have both cal and kcal; for food, write kcal in all");
  return NULL;
}

void
glass_total_terms_add (GlassTotalTerms *self, const GlassValueType *type, GlassHints hints)
{
  *self |= classify (type, hints);
  if (!(hints & GLASS_HINT_TOTAL))
    *self |= TERM_ITEM;
  else if (*self & TERM_ITEM)
    *self |= TERM_TOTAL_BELOW_ITEM;
}

const char *
glass_total_terms_check (GlassTotalTerms self, GError **error)
{
  const char *fault = find_fault (self);

  if (fault != NULL)
    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, 0, "%s", fault);
  else if (self & TERM_TOTAL_BELOW_ITEM)
    return _ ("This counts a line that is called a total, and also the lines above that one");
  else if (has_both (self, TERM_COUNT, TERM_AMOUNT))
    return _ ("This total also adds a number of people or nights. To leave it out, put a blank "
              "line below it");
  else if (has_both (self, TERM_MONEY, TERM_NAMED_NUMBER))
    return _ ("This total also adds a named number that has no currency. To leave it out, put a "
              "blank line below it");
  return NULL;
}
