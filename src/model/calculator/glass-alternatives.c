#include "config.h"

#include "glass-alternatives.h"

#include <glib/gi18n-lib.h>

/* In bytes. Each reading is parsed again for each key, and no button could show a longer one. */
#define MAX_TEXT_LENGTH 16384

typedef struct {
  char *text;
  GlassPartialParse *partial;
  GlassAnswer *answer;
} Reading;

struct _GlassAlternatives {
  GlassAlternativesKind kind;
  GArray *readings; /* of Reading */
  guint n_evaluated;
};

static void
clear_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->text);
  glass_partial_parse_free (reading->partial);
  glass_answer_set (&reading->answer, NULL);
}

/* The text that pasting @text into an empty editor gives. For a column, that is its cells added. */
static char *
dup_as_pasted (const GlassSession *session, const char *text)
{
  g_autoptr (GlassEditor) editor = glass_editor_new (glass_session_get_locale (session), NULL);
  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (session, text, strlen (text), GLASS_READ_HAS_ANSWER, NULL);

  glass_editor_set_names (editor, glass_session_get_names (session));
  if (paste == NULL || paste->function != NULL || !glass_editor_paste (editor, paste, NULL))
    return g_strdup (text);
  return g_strdup (glass_editor_get_text (editor));
}

static GlassAlternatives *
alternatives_new (GlassAlternativesKind kind, const GlassSession *session, GStrv texts)
{
  if (texts == NULL || *texts == NULL)
    return NULL;

  GlassAlternatives *self = g_new0 (GlassAlternatives, 1);
  gboolean is_paste = kind == GLASS_ALTERNATIVES_PASTE || kind == GLASS_ALTERNATIVES_REPLACE;

  self->kind = kind;
  self->readings = g_array_new (FALSE, FALSE, sizeof (Reading));
  g_array_set_clear_func (self->readings, clear_reading);
  for (; *texts != NULL; texts++) {
    g_autofree char *pasted = is_paste ? dup_as_pasted (session, *texts) : NULL;
    Reading reading = { g_strdup (*texts),
                        glass_session_parse_typed (session, is_paste ? pasted : *texts) };

    g_array_append_val (self->readings, reading);
  }
  return self;
}

GlassAlternatives *
glass_alternatives_new_for_expression (GlassExpression *expression, const GlassSession *session,
                                       const GError *error)
{
  const GlassEditor *editor = glass_expression_get_editor (expression);

  if (glass_editor_get_length (editor) > MAX_TEXT_LENGTH)
    return NULL;

  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);
  const char *text = glass_editor_get_text (editor);
  if (partial->error == NULL && error == NULL && partial->state == GLASS_PARTIAL_PARSE_COMPLETE) {
    g_autofree char *in_radians = glass_session_get_modes (session)->angle == GLASS_ANGLE_DEGREES
                                    ? glass_readings_in_radians (text, partial->tokens)
                                    : NULL;
    g_autofree char *share_first = glass_readings_share_first (text, partial->tokens);

    return alternatives_new (in_radians != NULL ? GLASS_ALTERNATIVES_RADIANS
                                                : GLASS_ALTERNATIVES_SHARE,
                             session, (char *[]){ in_radians ?: share_first, NULL });
  }

  /* If @error carries readings, it came from a refused paste, and they do not fit this text. */
  if (partial->error != NULL || (error != NULL && glass_error_get_readings (error) != NULL))
    error = partial->error;

  g_auto (GStrv) texts = glass_readings_list (error, text, TRUE, glass_session_get_locale (session),
                                              glass_session_get_names (session));
  return alternatives_new (GLASS_ALTERNATIVES_TYPED, session, texts);
}

GlassAlternatives *
glass_alternatives_new_for_paste (const GlassSession *session, const char *text,
                                  const GError *refusal, gboolean replaces)
{
  if (strlen (text) > MAX_TEXT_LENGTH)
    return NULL;

  g_auto (GStrv) texts = glass_readings_list (
    refusal, text, FALSE, glass_session_get_locale (session), glass_session_get_names (session));
  return alternatives_new (replaces ? GLASS_ALTERNATIVES_REPLACE : GLASS_ALTERNATIVES_PASTE,
                           session, texts);
}

void
glass_alternatives_free (GlassAlternatives *self)
{
  g_array_unref (self->readings);
  g_free (self);
}

GlassAlternativesKind
glass_alternatives_get_kind (const GlassAlternatives *self)
{
  return self->kind;
}

static Reading *
get_reading (const GlassAlternatives *self, guint index)
{
  return &g_array_index (self->readings, Reading, index);
}

const char *
glass_alternatives_get_text (const GlassAlternatives *self, guint index)
{
  return index < self->readings->len ? get_reading (self, index)->text : NULL;
}

const GlassPartialParse *
glass_alternatives_get_unevaluated (GlassAlternatives *self)
{
  for (; self->n_evaluated < self->readings->len; self->n_evaluated++)
    if (get_reading (self, self->n_evaluated)->partial->state == GLASS_PARTIAL_PARSE_COMPLETE)
      return get_reading (self, self->n_evaluated)->partial;
  return NULL;
}

void
glass_alternatives_take_value (GlassAlternatives *self, GlassAnswer *answer, const GError *error)
{
  /* A reading whose units do not fit is not worth offering, unless no other is left. */
  if (g_error_matches (error, GLASS_ERROR, GLASS_ERROR_DIMENSION) && self->readings->len > 1)
    g_array_remove_index (self->readings, self->n_evaluated);
  else
    glass_answer_set (&get_reading (self, self->n_evaluated++)->answer, answer);
}

static char *
show_value (const GlassAnswer *answer, const GlassLocale *locale)
{
  return answer != NULL ? glass_answer_show_marked (answer, locale) : g_strdup ("");
}

void
glass_alternatives_show (const GlassAlternatives *self, const GlassStyle *style,
                         GlassReadout *readout)
{
  if (self->kind == GLASS_ALTERNATIVES_RADIANS || self->kind == GLASS_ALTERNATIVES_SHARE) {
    if (get_reading (self, 0)->answer != NULL && readout->offers == NULL) {
      g_autofree char *value = show_value (get_reading (self, 0)->answer, style->locale);

      readout->offers = g_new0 (char *, 2);
      if (self->kind == GLASS_ALTERNATIVES_RADIANS)
        /* Translators: a button. %s is the result in radians with its sign, such as "= 1". */
        readout->offers[0] = g_strdup_printf (_ ("In radians %s"), value);
      else
        /* Translators: a button under 80 + 15% ÷ 4. %s is the value of (80 + 15%) ÷ 4 with its
         * sign, "= 23". */
        readout->offers[0] = g_strdup_printf (_ ("Percentage first %s"), value);
      readout->offer_kind = GLASS_OFFER_READING;
    }
    return;
  }

  /* Evaluating a reading may remove it, so show none until all have been evaluated. */
  if (self->n_evaluated < self->readings->len)
    return;

  for (guint i = 0; i < self->readings->len; i++) {
    const Reading *reading = get_reading (self, i);
    GString *text = g_string_new (NULL);

    glass_write_closed (text, reading->partial->tokens, reading->partial->range, style);
    readout->readings[i].expression = g_string_free (text, FALSE);
    readout->readings[i].value = show_value (reading->answer, style->locale);
  }
  g_clear_pointer (&readout->offers, g_strfreev);
}
