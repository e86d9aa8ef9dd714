#include "glass-complex-text.h"

typedef struct {
  gboolean has_real;
  gboolean is_one;    /* the imaginary part is 1 or −1 */
  gboolean bracketed; /* as in (1+2i) V */
} Layout;

static const char *
get_or (const GString *text, const GString *fallback)
{
  return text->len > 0 ? text->str : fallback->str;
}

/* @imaginary may point into @text. */
static void
join (GString *text, const char *real, const char *imaginary, gboolean is_fraction, Layout layout)
{
  gboolean has_minus = *imaginary == '-';
  g_autofree char *size = g_strdup (imaginary + has_minus);

  /* A plain 1 is left out, but 1.00 says how many decimals there are. */
  if (layout.is_one && strlen (size) == 1)
    *size = '\0';

  g_string_assign (text, layout.bracketed ? "(" : "");
  g_string_append (text, layout.has_real ? real : "");
  g_string_append (text, has_minus ? "-" : layout.has_real ? "+" : "");
  g_string_append_printf (text, is_fraction ? "(%s)i" : "%si", size);
  g_string_append (text, layout.bracketed ? ")" : "");
}

static gboolean
has_exact_text (const GlassSolution *part)
{
  return part->exact || part->form->len > 0;
}

void
glass_complex_text_join (GlassSolution *solution, const GlassSolution *real,
                         const GlassValue *value)
{
  const GlassTerm *imaginary = value->number.im;
  gboolean is_fraction = solution->type.shape == GLASS_NUMBER_FRACTION;
  Layout layout = {
    .has_real = !glass_term_is_si (value->number.re, 0),
    .is_one = glass_term_is_si (imaginary, 1) || glass_term_is_si (imaginary, -1),
  };

  layout.bracketed =
    value->unit.n_parts > 0 && (layout.has_real || solution->type.shape == GLASS_NUMBER_EXPONENT);

  if (has_exact_text (real) && has_exact_text (solution) && !(real->exact && solution->exact))
    join (solution->form, get_or (real->form, real->text), get_or (solution->form, solution->text),
          solution->form->len > 0 ? solution->form_is_fraction : is_fraction, layout);
  else
    g_string_truncate (solution->form, 0);

  join (solution->full, get_or (real->full, real->text), get_or (solution->full, solution->text),
        is_fraction && solution->full->len == 0, layout);
  join (solution->text, real->text->str, solution->text->str, is_fraction, layout);

  solution->type.shape = GLASS_NUMBER_COMPLEX;
  if (solution->zero_bound == 0)
    solution->zero_bound = real->zero_bound;
  solution->exact = solution->exact && real->exact;
  solution->negative = layout.has_real ? real->negative : solution->negative;
  solution->magnitude = MAX (solution->magnitude, real->magnitude);
}
