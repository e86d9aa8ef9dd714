#include "glass-other-form.h"

#include <math.h>

/* A fraction with more digits, such as 1234567/89012, tells nobody anything. */
#define MAX_FRACTION_DIGITS 7

#define INCHES_IN_FOOT 12

static gboolean
is_plain_fraction (const char *form)
{
  return form[strspn (form, "-0123456789/")] == '\0';
}

static gboolean
is_long_fraction (const char *form)
{
  return is_plain_fraction (form) && strlen (form + (*form == '-')) > MAX_FRACTION_DIGITS + 1;
}

GlassAnswer *
glass_exact_form_new (const GlassAnswer *answer)
{
  /* In "π/4 m" the unit could seem to be below the line. */
  gboolean needs_brackets = answer->unit != NULL && answer->type.shape != GLASS_NUMBER_COMPLEX &&
                            !is_plain_fraction (answer->form) &&
                            strpbrk (answer->form + 1, "/+-") != NULL;
  g_autofree char *number = g_strdup_printf (needs_brackets ? "(%s)" : "%s", answer->form);
  GlassAnswer fields = *answer;

  fields.number = fields.full = number;
  fields.mixed = NULL;
  fields.exact = TRUE;
  fields.type.shape = GLASS_NUMBER_FRACTION;
  return glass_answer_copy (&fields);
}

static GlassAnswer *
make_for_solutions (const GlassAnswer *answer)
{
  g_autoptr (GPtrArray) solutions = glass_solutions_new ();
  GlassAnswer fields = *answer;
  gboolean has_form = FALSE;

  for (guint i = 0; i < answer->solutions->len; i++) {
    GlassAnswer *solution = glass_answer_get_solution (answer, i);
    GlassAnswer *form = glass_other_form_new (solution);

    has_form |= form != NULL;
    g_ptr_array_add (solutions, form != NULL ? form : glass_answer_ref (solution));
  }
  fields.solutions = solutions;
  return has_form ? glass_answer_copy (&fields) : NULL;
}

GlassAnswer *
glass_other_form_new (const GlassAnswer *answer)
{
  if (answer->solutions != NULL)
    return make_for_solutions (answer);

  if (answer->mixed != NULL) {
    GlassAnswer fields = *answer;

    fields.mixed_leads = !answer->mixed_leads;
    return glass_answer_copy (&fields);
  }

  /* Nobody pays a third of a dollar. */
  if (answer->form == NULL || glass_unit_get_currency (&answer->type.unit) != NULL ||
      g_str_equal (answer->form, answer->number) ||
      (answer->unknown == NULL && is_long_fraction (answer->form)))
    return NULL;
  return glass_exact_form_new (answer);
}

static gboolean
is_quotient (const GlassUnit *unit)
{
  for (guint i = 0; i < unit->n_parts; i++)
    if (unit->parts[i].power < 0)
      return unit->n_parts > 1;
  return FALSE;
}

/* The unit with a name of its own, such as J for kg·km²/h²; or NULL. A plain product is left alone,
 * since N·m may be a torque. */
static const char *
find_named_unit (const GlassUnit *unit)
{
  if (!is_quotient (unit) || glass_unit_is_travel_rate (unit))
    return NULL;

  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++)
    if (glass_unit_has_dimension (unit, &row->measure->dimension))
      return row->measure->result;
  return NULL;
}

/* Whether the expression adds or multiplies fractions, as 3/8 + 1/4 does. */
static gboolean
has_fractions (const GlassTokens *tokens)
{
  guint count = 0;

  for (guint i = 0; i < tokens->array->len; i++)
    count += glass_token_is (glass_tokens_get (tokens, i), GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);
  return count > 1;
}

const char *
glass_other_form_find_target (const GlassAnswer *answer, const GlassTokens *tokens)
{
  const GlassValueType *type = &answer->type;
  const char *decimals = strchr (answer->number, '.');
  double size = pow (10, answer->magnitude) - 1;

  if (type->kind != GLASS_KIND_NUMBER || type->shape > GLASS_NUMBER_FRACTION ||
      answer->mixed != NULL || glass_answer_count_solutions (answer) > 0)
    return NULL;

  if (type->shape == GLASS_NUMBER_FRACTION)
    return type->unit.n_parts == 0 ? "dec" : NULL;
  if (type->unit.n_parts == 0)
    return type->shape == GLASS_NUMBER_DECIMAL && answer->exact && decimals != NULL &&
               strlen (answer->number) <= MAX_FRACTION_DIGITS && has_fractions (tokens)
             ? "fraction"
             : NULL;
  if (type->shape == GLASS_NUMBER_DECIMAL &&
      ((g_strcmp0 (answer->unit, "in") == 0 && size > INCHES_IN_FOOT) ||
       (g_strcmp0 (answer->unit, "ft") == 0 && decimals != NULL)))
    return "ft in";
  return find_named_unit (&type->unit);
}
