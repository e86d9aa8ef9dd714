#include "config.h"

#include "glass-readout.h"

#include <glib-object.h>
#include <glib/gi18n-lib.h>

#include "glass-format.h"
#include "glass-spoken.h"

void
glass_readout_init (GlassReadout *self)
{
  *self = (GlassReadout){
    .number = g_strdup ("0"),
    .expression = g_strdup (""),
    .closing = g_strdup (""),
    .note = g_strdup (""),
    .spoken = g_strdup (""),
    .sum = glass_math_new (""),
    .value = glass_math_new ("0"),
    .tape = g_ptr_array_new_with_free_func (g_object_unref),
    .cursor = -1,
    .anchor = -1,
    .base = 10,
    .digit_base = 10,
  };
}

void
glass_readout_clear (GlassReadout *self)
{
  g_clear_pointer (&self->number, g_free);
  g_clear_pointer (&self->expression, g_free);
  g_clear_pointer (&self->closing, g_free);
  g_clear_pointer (&self->note, g_free);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->sum, glass_math_free);
  g_clear_pointer (&self->value, glass_math_free);
  g_clear_pointer (&self->other, glass_math_free);
  g_clear_pointer (&self->hint.text, g_free);
  g_clear_pointer (&self->tape, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_clear_pointer (&self->offers, g_strfreev);
  for (guint i = 0; i < GLASS_MAX_READINGS; i++) {
    g_clear_pointer (&self->readings[i].expression, g_free);
    g_clear_pointer (&self->readings[i].value, g_free);
  }
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    g_clear_pointer (&self->bases[base], g_free);
}

static gboolean
have_equal_extras (const GlassReadout *a, const GlassReadout *b)
{
  if (a->base != b->base || a->digit_base != b->digit_base)
    return FALSE;
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    if (g_strcmp0 (a->bases[base], b->bases[base]) != 0)
      return FALSE;
  for (guint i = 0; i < GLASS_MAX_READINGS; i++)
    if (g_strcmp0 (a->readings[i].expression, b->readings[i].expression) != 0 ||
        g_strcmp0 (a->readings[i].value, b->readings[i].value) != 0)
      return FALSE;
  if (a->offers == NULL || b->offers == NULL)
    return a->offers == b->offers;
  return a->offer_kind == b->offer_kind &&
         g_strv_equal ((const char **) a->offers, (const char **) b->offers);
}

static gboolean
are_drawn_alike (const GlassReadout *a, const GlassReadout *b)
{
  if (a->tape->len != b->tape->len)
    return FALSE;
  for (guint i = 0; i < a->tape->len; i++)
    if (a->tape->pdata[i] != b->tape->pdata[i])
      return FALSE;
  return glass_math_equal (a->sum, b->sum) && glass_math_equal (a->value, b->value) &&
         glass_math_equal (a->other, b->other) && a->is_formula == b->is_formula &&
         g_strcmp0 (a->hint.text, b->hint.text) == 0 && a->hint.start == b->hint.start;
}

/* Errors need no comparing, since their messages are in the expression line. */
gboolean
glass_readout_equal (const GlassReadout *a, const GlassReadout *b)
{
  return g_str_equal (a->number, b->number) && g_str_equal (a->expression, b->expression) &&
         g_str_equal (a->closing, b->closing) && g_str_equal (a->note, b->note) &&
         g_str_equal (a->spoken, b->spoken) && a->cursor == b->cursor && a->anchor == b->anchor &&
         a->mark_start == b->mark_start && a->mark_end == b->mark_end &&
         a->approximate == b->approximate && a->committed == b->committed &&
         a->in_progress == b->in_progress && a->busy == b->busy && a->second == b->second &&
         a->uses_angle == b->uses_angle && a->has_memory == b->has_memory &&
         a->negative == b->negative && a->magnitude == b->magnitude &&
         a->lit_operator == b->lit_operator && (a->error == NULL) == (b->error == NULL) &&
         have_equal_extras (a, b) && are_drawn_alike (a, b);
}

static char *
speak_value (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autoptr (GString) words = g_string_new (NULL);

  glass_speak_value (words, glass_answer_get_shown (answer), locale);
  if (glass_answer_shows_exact (answer))
    return g_strdup (words->str);
  /* Translators: a rounded result, as it is spoken. */
  return g_strdup_printf (_ ("approximately %s"), words->str);
}

static char *
speak_solution (const GlassAnswer *solution, const GlassLocale *locale)
{
  g_autofree char *value = speak_value (solution, locale);

  return g_strjoin (" ", solution->unknown, _ ("equals"), value, NULL);
}

char *
glass_readout_speak (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autofree char *words = glass_answer_count_solutions (answer) > 0
                             ? glass_answer_join_solutions (answer, speak_solution, locale)
                             : speak_value (answer, locale);

  return g_strjoin (
    ". ", words, answer->searched != NULL || answer->type.is_estimate ? answer->note : NULL, NULL);
}
