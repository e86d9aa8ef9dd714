#include "glass-details.h"

#include "glass-other-form.h"

GlassDetails *
glass_details_new (const GlassAnswer *answer, const GlassNames *names, const GlassLocale *locale)
{
  g_autoptr (GlassAnswer) form = answer->form != NULL ? glass_exact_form_new (answer) : NULL;
  GlassValueText digits = { &answer->type, answer->number };
  GlassDetails details = {
    .form = form != NULL ? glass_answer_show (form, locale) : NULL,
    .digits = glass_value_text_copy (digits, names, locale),
    .exact = answer->exact,
  };

  return g_memdup2 (&details, sizeof details);
}

void
glass_details_free (GlassDetails *self)
{
  g_free (self->form);
  g_free (self->digits);
  g_free (self);
}
