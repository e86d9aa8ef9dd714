#include "glass-details.h"

#include "glass-copy-text.h"
#include "glass-format.h"

GlassDetails *
glass_details_new (const GlassAnswer *answer, const GlassNames *names, const GlassLocale *locale)
{
  GlassDetails details = {
    .form = answer->form != NULL ? glass_format_show (answer->form, locale) : NULL,
    .digits = glass_copy_text_new (answer->text, answer, names, locale),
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
