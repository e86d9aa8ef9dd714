#include "config.h"

#include "glass-answer.h"

#include "glass-format.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  GlassAnswer answer;
  GlassValueType mixed_type;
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

static char *
make_note (const GlassAnswer *fields)
{
  if (fields->type.is_estimate)
    return g_strdup (_ ("An estimate: its digits are not proven"));
  return fields->zero_bound != 0 ? glass_format_zero_note (fields->zero_bound) : NULL;
}

GlassAnswer *
glass_answer_copy (const GlassAnswer *fields)
{
  g_autofree char *note = make_note (fields);
  g_autofree char *unit = NULL, *text = NULL;

  if (writes_unit (&fields->type)) {
    GlassUnit shown = glass_unit_get_shown (&fields->type.unit);

    unit = glass_unit_to_string (&shown);
    if (!glass_number_shape_includes_unit (fields->type.shape))
      text = g_strconcat (fields->number, " ", unit, NULL);
  }

  const char *texts[] = {
    fields->number, fields->full, fields->form, fields->percent, fields->decimal, fields->hex,
    text,           unit,         note,         fields->amount,  fields->mixed,
  };
  gsize size = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    size += texts[i] != NULL ? strlen (texts[i]) + 1 : 0;

  Block *block = g_malloc (sizeof *block + size);
  GlassAnswer *self = &block->answer;
  const char **copies[] = {
    &self->number, &self->full, &self->form, &self->percent, &self->decimal, &self->hex,
    &self->text,   &self->unit, &self->note, &self->amount,  &self->mixed,
  };
  char *next = block->texts;

  g_ref_count_init (&block->references);
  *self = *fields;
  block->mixed_type = fields->type;
  block->mixed_type.shape = GLASS_NUMBER_PARTS;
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
  if (self->plot != NULL)
    g_bytes_ref (self->plot);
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
    g_clear_pointer (&self->plot, g_bytes_unref);
    g_free (self);
  }
}

static GlassValueText
get_form (const GlassAnswer *self, gboolean is_mixed)
{
  return is_mixed
           ? (GlassValueText){ &((const Block *) self)->mixed_type, self->mixed }
           : (GlassValueText){ &self->type, self->amount != NULL ? self->amount : self->number };
}

static gboolean
is_form_exact (const GlassAnswer *self, gboolean is_mixed)
{
  return is_mixed               ? self->mixed_is_exact
         : self->amount != NULL ? self->amount_is_exact
                                : self->exact;
}

static char *
show_form_marked (const GlassAnswer *self, gboolean is_mixed, const GlassLocale *locale)
{
  g_autofree char *text = glass_value_text_show (get_form (self, is_mixed), locale);

  return g_strconcat (is_form_exact (self, is_mixed) ? "= " : "≈ ", text, NULL);
}

static gboolean
leads_with_mixed (const GlassAnswer *self)
{
  return self->mixed != NULL && self->mixed_leads;
}

GlassValueText
glass_answer_get_shown (const GlassAnswer *self)
{
  return get_form (self, leads_with_mixed (self));
}

char *
glass_answer_show (const GlassAnswer *self, const GlassLocale *locale)
{
  return glass_value_text_show (glass_answer_get_shown (self), locale);
}

gboolean
glass_answer_shows_exact (const GlassAnswer *self)
{
  return is_form_exact (self, leads_with_mixed (self));
}

char *
glass_answer_show_marked (const GlassAnswer *self, const GlassLocale *locale)
{
  return show_form_marked (self, leads_with_mixed (self), locale);
}

char *
glass_answer_show_beside (const GlassAnswer *self, const GlassLocale *locale)
{
  return self->mixed != NULL ? show_form_marked (self, !self->mixed_leads, locale) : NULL;
}

/* A rounded amount or mixed form has fewer digits than @number, so it is only for looking at. */
static GlassValueText
get_to_carry (const GlassAnswer *self, const char *number)
{
  return (leads_with_mixed (self) || self->amount != NULL) && glass_answer_shows_exact (self)
           ? glass_answer_get_shown (self)
           : (GlassValueText){ &self->type, number };
}

char *
glass_answer_dup_copy_text (const GlassAnswer *self, const GlassNames *names,
                            const GlassLocale *locale)
{
  return glass_value_text_copy (get_to_carry (self, self->full), names, locale);
}

GlassValueText
glass_answer_get_operand (const GlassAnswer *self, gboolean is_full)
{
  const char *number = is_full ? self->full : self->number;

  return get_to_carry (self, self->percent != NULL ? self->percent : number);
}
