#include "glass-solution.h"

#include "glass-amount-text.h"
#include "glass-integer-text.h"
#include "glass-notation.h"
#include "glass-target-text.h"

/* As many as a spreadsheet keeps. */
#define SPREADSHEET_DIGITS 15

/* A percentage that ends within so many characters is written in full, whatever the format. */
#define MAX_WHOLE_PERCENT 24

void
glass_solution_init (GlassSolution *self)
{
  *self = (GlassSolution){
    .text = g_string_new (NULL),
    .full = g_string_new (NULL),
    .form = g_string_new (NULL),
    .percent = g_string_new (NULL),
    .decimal = g_string_new (NULL),
    .hex = g_string_new (NULL),
    .amount = g_string_new (NULL),
    .mixed = g_string_new (NULL),
  };
}

void
glass_solution_clear (GlassSolution *self)
{
  GString *texts[] = { self->text,    self->full, self->form,   self->percent,
                       self->decimal, self->hex,  self->amount, self->mixed };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_string_free (texts[i], TRUE);
}

/* Appends as many of @digits as are certain. A ball that holds zero has none, and gives "0". */
static void
write_rounded (GString *text, const GlassReal *real, guint digits)
{
  g_auto (GlassDecimal) decimal;
  GlassNumberShape shape;

  glass_decimal_init (&decimal);
  for (; digits > 0 && (real->rational != NULL || !arb_contains_zero (real->ball)); digits--) {
    GlassRounding rounding = glass_decimal_round (&decimal, real, digits);

    if (rounding != GLASS_ROUNDING_TIE && rounding != GLASS_ROUNDING_TOO_WIDE) {
      glass_notation_write (text, &decimal, rounding,
                            &(GlassFormat){ GLASS_NOTATION_AUTOMATIC, digits }, &shape);
      return;
    }
  }
  g_string_append_c (text, '0');
}

static void
write_percent (GString *text, const GlassTerm *term, const GlassFormat *format)
{
  const fmpq *rational = glass_term_get_rational (term);
  GLASS_LOCAL (fmpq, hundredths);
  GLASS_LOCAL (arb, ball);

  if (rational != NULL) {
    fmpq_mul_si (hundredths, rational, 100);
    if (glass_notation_write_whole (text, hundredths) && text->len <= MAX_WHOLE_PERCENT)
      return;
    g_string_truncate (text, 0);
  }

  guint digits = CLAMP (format->digits, 1, MAX_WHOLE_PERCENT);
  slong precision = 4L * digits + 128;
  arb_mul_si (ball, term->ball, 100, precision);
  write_rounded (text, &(GlassReal){ rational != NULL ? hundredths : NULL, ball, precision },
                 digits);
}

/* The window has no arithmetic of its own, so it gets the digits for each of its views here. */
static void
write_other_digits (GlassSolution *self, const GlassTerm *term)
{
  const fmpz *integer = glass_term_get_integer (term);

  if (integer != NULL && self->full->len > 0)
    glass_integer_text_append_digits (self->hex, integer, 16);
}

/* A spreadsheet cannot read a fraction, and needs the digits that fixed notation hides. */
static void
write_decimal (GlassSolution *self, const GlassTerm *term, const GlassFormat *format)
{
  gboolean is_fraction = self->type.shape == GLASS_NUMBER_FRACTION;
  gboolean is_cut =
    format->notation == GLASS_NOTATION_FIXED && !self->exact && self->zero_bound == 0;

  if (self->full->len > 0 || !(is_fraction || is_cut))
    return;

  write_rounded (
    self->decimal,
    &(GlassReal){ glass_term_get_rational (term), term->ball, 4L * SPREADSHEET_DIGITS + 128 },
    SPREADSHEET_DIGITS);
  if (!is_fraction && self->decimal->len <= self->text->len)
    g_string_truncate (self->decimal, 0);
}

gboolean
glass_solution_complete (GlassSolution *self, const GlassValue *value, const GlassProblem *problem,
                         GError **error)
{
  self->type.kind = value->kind;
  self->type.angle = value->angle;
  self->type.unit = value->unit;
  self->type.rates = value->rates;

  g_string_truncate (self->percent, 0);
  g_string_truncate (self->decimal, 0);
  g_string_truncate (self->hex, 0);
  g_string_truncate (self->mixed, 0);
  g_string_truncate (self->amount, 0);
  if (self->type.shape == GLASS_NUMBER_COMPLEX || self->type.shape == GLASS_NUMBER_POLAR)
    return TRUE;

  GlassOp target = value->target.op;
  if (value->kind == GLASS_KIND_PERCENTAGE &&
      (problem->effort == GLASS_EFFORT_COMMIT || target == GLASS_OP_TO_PERCENT))
    write_percent (self->percent, value->number.re, &problem->format);
  if (!glass_effort_is_script (problem->effort) &&
      (value->unit.n_parts == 0 || glass_unit_is_currency (&value->unit)))
    write_other_digits (self, value->number.re);
  if (!glass_effort_is_script (problem->effort))
    write_decimal (self, value->number.re, &problem->format);
  if (!glass_effort_is_script (problem->effort) &&
      problem->format.notation == GLASS_NOTATION_AUTOMATIC && target == GLASS_OP_NONE &&
      value->target.rounding == GLASS_OP_NONE)
    glass_amount_text_write (self, value->number.re);

  if (target == GLASS_OP_DEC || !glass_op_has_flag (target, GLASS_OP_ONLY_SHOWS))
    return glass_target_text_write (self, value, problem, error);
  return glass_integer_text_write (self, value->number.re, target,
                                   problem->steps[problem->n_steps - 1].arithmetic.word_size,
                                   error);
}

void
glass_solution_name (GlassSolution *self, const GlassRoot *root)
{
  const GlassTerm *term = root->value.number.re;

  self->unknown = root->unknown;
  if (root->form != NULL)
    g_string_assign (self->form, root->form);
  else if (self->form->len == 0 && root->value.number.im == NULL && term->is_exact && !self->exact)
    glass_notation_write_form (self->form, &term->exact);
}

GlassSolution *
glass_solution_steal (GlassSolution *self)
{
  GlassSolution *moved = g_memdup2 (self, sizeof *self);

  moved->encoding = g_string_new (self->encoding->str);
  glass_solution_init (self);
  return moved;
}

void
glass_solution_free (GlassSolution *self)
{
  glass_solution_clear (self);
  g_string_free (self->encoding, TRUE);
  g_free (self);
}

void
glass_solution_gather (GlassSolution *self, GPtrArray *solutions, gboolean is_system)
{
  const GlassSolution *last = g_ptr_array_index (solutions, solutions->len - 1);

  self->type = (GlassValueType){ .shape = GLASS_NUMBER_SOLUTIONS,
                                 .rates = last->type.rates,
                                 .is_estimate = last->type.is_estimate };
  self->solutions = solutions;
  self->is_system = is_system;
  self->magnitude = last->magnitude;
  self->negative = last->negative;
  self->exact = self->encoding_is_exact = TRUE;
  for (guint i = 0; i < solutions->len; i++)
    self->exact &= ((const GlassSolution *) solutions->pdata[i])->exact;
}
