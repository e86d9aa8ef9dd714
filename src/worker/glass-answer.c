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
  const char *estimate = _ ("An estimate: its digits are not proven");
  g_autofree char *searched =
    glass_format_searched (fields->searched != NULL ? fields->searched : "", &GLASS_LOCALE_PLAIN);

  if (fields->type.is_estimate && (fields->unknown != NULL || fields->solutions != NULL))
    estimate = _ ("Not proven: the sides may only come very close");
  if (fields->type.is_estimate)
    return g_strjoin (". ", estimate, *searched != '\0' ? searched : NULL, NULL);
  return fields->zero_bound != 0 ? glass_format_zero_note (fields->zero_bound)
                                 : g_steal_pointer (&searched);
}

/* The line for scripts, which is the same in every language. */
static char *
write_solutions (const GlassAnswer *fields)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < fields->solutions->len; i++) {
    g_string_append (line, i == 0 ? "" : fields->is_system ? ", " : " or ");
    g_string_append (line, glass_answer_get_solution (fields, i)->text);
  }
  return g_string_free (line, FALSE);
}

/* @number with its unit and its unknown; or NULL if it has neither. */
static char *
write_text (const GlassAnswer *fields, const char *unit)
{
  gboolean has_unit = unit != NULL && !glass_number_shape_includes_unit (fields->type.shape);

  if (fields->unknown != NULL)
    return g_strjoin (" ", fields->unknown, "=", fields->number, has_unit ? unit : NULL, NULL);
  return has_unit ? g_strconcat (fields->number, " ", unit, NULL) : NULL;
}

GlassAnswer *
glass_answer_copy (const GlassAnswer *fields)
{
  gboolean has_note =
    fields->type.is_estimate || fields->zero_bound != 0 || fields->searched != NULL;
  g_autofree char *note = has_note ? make_note (fields) : NULL;
  g_autofree char *line = fields->solutions != NULL ? write_solutions (fields) : NULL;
  g_autofree char *unit = NULL;

  if (writes_unit (&fields->type)) {
    GlassUnit shown = glass_unit_get_shown (&fields->type.unit);

    unit = glass_unit_to_string (&shown);
  }

  g_autofree char *text = write_text (fields, unit);
  const char *texts[] = {
    line != NULL ? line : fields->number,
    fields->full,
    fields->form,
    fields->percent,
    fields->decimal,
    fields->hex,
    text,
    unit,
    note,
    fields->amount,
    fields->mixed,
    fields->unknown,
    fields->searched,
  };
  gsize size = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    size += texts[i] != NULL ? strlen (texts[i]) + 1 : 0;

  Block *block = g_malloc (sizeof *block + size);
  GlassAnswer *self = &block->answer;
  const char **copies[] = {
    &self->number, &self->full,    &self->form,     &self->percent, &self->decimal,
    &self->hex,    &self->text,    &self->unit,     &self->note,    &self->amount,
    &self->mixed,  &self->unknown, &self->searched,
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
  if (self->solutions != NULL)
    g_ptr_array_ref (self->solutions);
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
    g_clear_pointer (&self->solutions, g_ptr_array_unref);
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

GPtrArray *
glass_solutions_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref);
}

guint
glass_answer_count_solutions (const GlassAnswer *self)
{
  return self->solutions != NULL ? self->solutions->len : self->unknown != NULL;
}

GlassAnswer *
glass_answer_get_solution (const GlassAnswer *self, guint index)
{
  return self->solutions != NULL ? self->solutions->pdata[index] : (GlassAnswer *) self;
}

char *
glass_answer_join_solutions (const GlassAnswer *self, GlassSolutionFunc write,
                             const GlassLocale *locale)
{
  /* Translators: between two solutions of an equation, as in "x = 2 or x = 3". */
  g_autofree char *either = g_strconcat (" ", _ ("or"), " ", NULL);
  const char *joint = !self->is_system ? either : locale->decimal_mark == ',' ? "; " : ", ";
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < glass_answer_count_solutions (self); i++) {
    g_autofree char *text = write (glass_answer_get_solution (self, i), locale);

    g_string_append (g_string_append (line, i > 0 ? joint : ""), text);
  }
  return g_string_free (line, FALSE);
}

static char *
show_solution (const GlassAnswer *self, const GlassLocale *locale)
{
  g_autofree char *value = show_form_marked (self, leads_with_mixed (self), locale);

  return g_strconcat (self->unknown, " ", value, NULL);
}

char *
glass_answer_show (const GlassAnswer *self, const GlassLocale *locale)
{
  return glass_answer_count_solutions (self) > 0
           ? glass_answer_join_solutions (self, show_solution, locale)
           : glass_value_text_show (glass_answer_get_shown (self), locale);
}

gboolean
glass_answer_shows_exact (const GlassAnswer *self)
{
  return is_form_exact (self, leads_with_mixed (self));
}

gboolean
glass_answer_needs_mark (const GlassAnswer *self)
{
  return !glass_answer_shows_exact (self) && glass_answer_count_solutions (self) == 0;
}

char *
glass_answer_show_marked (const GlassAnswer *self, const GlassLocale *locale)
{
  return glass_answer_count_solutions (self) > 0
           ? glass_answer_show (self, locale)
           : show_form_marked (self, leads_with_mixed (self), locale);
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
  if (self->solutions != NULL)
    return glass_answer_show (self, locale);
  return glass_value_text_copy (get_to_carry (self, self->full), names, locale);
}

GlassValueText
glass_answer_get_operand (const GlassAnswer *self, gboolean is_full)
{
  const char *number = is_full ? self->full : self->number;

  return get_to_carry (self, self->percent != NULL ? self->percent : number);
}
