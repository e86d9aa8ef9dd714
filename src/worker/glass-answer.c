#include "glass-answer.h"

#include "glass-format.h"

#include <string.h>

typedef struct {
  GlassAnswer answer;
  grefcount references;
  char texts[]; /* what the answer's strings point into */
} Block;

/* Scripts get money as a bare number, unless they could be unsure of its currency. */
static gboolean
writes_unit (const GlassValueType *type)
{
  if (glass_unit_is_currency (&type->unit))
    return glass_rate_origin_is_set (type->rates) || type->kind == GLASS_KIND_RATE;
  return type->unit.n_parts > 0;
}

GlassAnswer *
glass_answer_copy (const GlassAnswer *fields)
{
  g_autofree char *note =
    fields->zero_bound != 0 ? glass_format_zero_note (fields->zero_bound) : NULL;
  g_autofree char *unit = NULL, *text = NULL;

  if (writes_unit (&fields->type)) {
    GlassUnit shown = glass_unit_get_shown (&fields->type.unit);

    unit = glass_unit_to_string (&shown);
    text = g_strconcat (fields->number, " ", unit, NULL);
  }

  const char *texts[] = {
    fields->number, fields->full, fields->form, fields->percent, fields->decimal, fields->hex,
    text,           unit,         note,         fields->amount,
  };
  gsize size = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    size += texts[i] != NULL ? strlen (texts[i]) + 1 : 0;

  Block *block = g_malloc (sizeof *block + size);
  GlassAnswer *self = &block->answer;
  const char **copies[] = {
    &self->number, &self->full, &self->form, &self->percent, &self->decimal,
    &self->hex,    &self->text, &self->unit, &self->note,    &self->amount,
  };
  char *next = block->texts;

  g_ref_count_init (&block->references);
  *self = *fields;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    *copies[i] = texts[i] != NULL ? next : NULL;
    if (texts[i] != NULL)
      next = g_stpcpy (next, texts[i]) + 1;
  }

  self->text = self->text != NULL ? self->text : self->number;
  self->full = self->full != NULL ? self->full : self->number;
  self->decimal = self->decimal != NULL ? self->decimal : self->full;
  if (self->held != NULL)
    glass_true_value_ref (self->held);
  return self;
}

GlassAnswer *
glass_answer_ref (GlassAnswer *self)
{
  g_ref_count_inc (&((Block *) self)->references);
  return self;
}

void
glass_answer_unref (GlassAnswer *self)
{
  if (g_ref_count_dec (&((Block *) self)->references)) {
    g_clear_pointer (&self->held, glass_true_value_unref);
    g_free (self);
  }
}

GlassValueText
glass_answer_get_shown (const GlassAnswer *self)
{
  return (GlassValueText){ &self->type, self->amount != NULL ? self->amount : self->number };
}

char *
glass_answer_show (const GlassAnswer *self, const GlassLocale *locale)
{
  return glass_value_text_show (glass_answer_get_shown (self), locale);
}

gboolean
glass_answer_shows_exact (const GlassAnswer *self)
{
  return self->amount != NULL ? self->amount_is_exact : self->exact;
}

/* A rounded amount needs a "≈", so it cannot stand for the value in other text. */
static const char *
get_number (const GlassAnswer *self, gboolean is_full)
{
  if (self->amount != NULL && self->amount_is_exact)
    return self->amount;
  return is_full ? self->full : self->number;
}

char *
glass_answer_dup_copy_text (const GlassAnswer *self, const GlassNames *names,
                            const GlassLocale *locale)
{
  return glass_value_text_copy ((GlassValueText){ &self->type, get_number (self, TRUE) }, names,
                                locale);
}

GlassValueText
glass_answer_get_operand (const GlassAnswer *self, gboolean is_full)
{
  return (GlassValueText){ &self->type,
                           self->percent != NULL ? self->percent : get_number (self, is_full) };
}
