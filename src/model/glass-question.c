#include "config.h"

#include "glass-question.h"

#include <glib/gi18n-lib.h>

#include "glass-snapshot.h"

/* In bytes. Each reading is parsed again for each key, and no button could show a longer one. */
#define MAX_TEXT_LENGTH 16384

typedef struct {
  char *text;
  GlassDraft *draft;
  GlassAnswer *answer;
} Reading;

struct _GlassQuestion {
  GlassQuestionKind kind;
  GArray *readings; /* of Reading */
  guint n_answered;
};

static void
clear_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->text);
  glass_draft_free (reading->draft);
  glass_answer_set (&reading->answer, NULL);
}

/* What the editor would make of @text, which may be a column. */
static char *
dup_as_pasted (GlassSlate *slate, const char *text)
{
  const GlassLocale *locale = glass_slate_get_locale (slate);
  g_autoptr (GlassEditor) editor = glass_editor_new (locale, NULL);
  g_autoptr (GlassPaste) paste = glass_paste_read_with_names (
    text, strlen (text), locale, GLASS_READ_HAS_ANSWER, glass_slate_get_names (slate), NULL);

  glass_editor_set_names (editor, glass_slate_get_names (slate));
  if (paste == NULL || paste->function != NULL || !glass_editor_paste (editor, paste, NULL))
    return g_strdup (text);
  return g_strdup (glass_editor_get_text (editor));
}

static GlassQuestion *
question_new (GlassQuestionKind kind, GlassSlate *slate, GStrv texts)
{
  if (texts == NULL || *texts == NULL)
    return NULL;

  GlassQuestion *self = g_new0 (GlassQuestion, 1);
  gboolean is_paste = kind == GLASS_QUESTION_PASTE || kind == GLASS_QUESTION_REPLACE;

  self->kind = kind;
  self->readings = g_array_new (FALSE, FALSE, sizeof (Reading));
  g_array_set_clear_func (self->readings, clear_reading);
  for (; *texts != NULL; texts++) {
    g_autofree char *pasted = is_paste ? dup_as_pasted (slate, *texts) : NULL;
    Reading reading = { g_strdup (*texts), glass_slate_read (slate, is_paste ? pasted : *texts) };

    g_array_append_val (self->readings, reading);
  }
  return self;
}

GlassQuestion *
glass_question_new_for_sum (GlassSlate *slate, const GError *error, GlassAngle angle)
{
  if (glass_editor_get_length (glass_slate_get_editor (slate)) > MAX_TEXT_LENGTH)
    return NULL;

  const GlassDraft *draft = glass_slate_get_draft (slate);
  const char *text = glass_editor_get_text (glass_slate_get_editor (slate));
  if (draft->error == NULL && error == NULL && angle == GLASS_ANGLE_DEGREES &&
      draft->state == GLASS_DRAFT_WHOLE) {
    g_autofree char *in_radians = glass_readings_in_radians (text, draft->tokens);

    return question_new (GLASS_QUESTION_RADIANS, slate, (char *[]){ in_radians, NULL });
  }

  /* An error with readings of its own is about a refused paste, and they do not fit this text. */
  if (draft->error != NULL || (error != NULL && glass_error_get_readings (error) != NULL))
    error = draft->error;

  g_auto (GStrv) texts = glass_readings_list (error, text, TRUE, glass_slate_get_locale (slate),
                                              glass_slate_get_names (slate));
  return question_new (GLASS_QUESTION_SUM, slate, texts);
}

GlassQuestion *
glass_question_new_for_paste (GlassSlate *slate, const char *text, const GError *refusal,
                              gboolean replaces)
{
  if (strlen (text) > MAX_TEXT_LENGTH)
    return NULL;

  g_auto (GStrv) texts = glass_readings_list (refusal, text, FALSE, glass_slate_get_locale (slate),
                                              glass_slate_get_names (slate));
  return question_new (replaces ? GLASS_QUESTION_REPLACE : GLASS_QUESTION_PASTE, slate, texts);
}

void
glass_question_free (GlassQuestion *self)
{
  g_array_unref (self->readings);
  g_free (self);
}

GlassQuestionKind
glass_question_get_kind (const GlassQuestion *self)
{
  return self->kind;
}

static Reading *
get_reading (const GlassQuestion *self, guint index)
{
  return index < self->readings->len ? &g_array_index (self->readings, Reading, index) : NULL;
}

const char *
glass_question_get_text (const GlassQuestion *self, guint index)
{
  return index < self->readings->len ? get_reading (self, index)->text : NULL;
}

const GlassDraft *
glass_question_peek (GlassQuestion *self)
{
  for (const Reading *reading; (reading = get_reading (self, self->n_answered)) != NULL;
       self->n_answered++)
    if (reading->draft->state == GLASS_DRAFT_WHOLE)
      return reading->draft;
  return NULL;
}

/* A reading in which the units do not fit is not worth offering, unless it is the last. */
void
glass_question_answer (GlassQuestion *self, GlassAnswer *answer, const GError *error)
{
  if (g_error_matches (error, GLASS_ERROR, GLASS_ERROR_DIMENSION) && self->readings->len > 1)
    g_array_remove_index (self->readings, self->n_answered);
  else
    glass_answer_set (&get_reading (self, self->n_answered++)->answer, answer);
}

static char *
show_value (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autofree char *number = answer != NULL ? glass_format_show (answer->text, locale) : NULL;

  return g_strconcat (answer == NULL ? "" : answer->exact ? "= " : "≈ ", number, NULL);
}

void
glass_question_show (const GlassQuestion *self, GlassSlate *slate, GlassReadout *readout)
{
  const GlassLocale *locale = glass_slate_get_locale (slate);

  if (self->kind == GLASS_QUESTION_RADIANS) {
    if (get_reading (self, 0)->answer != NULL && readout->offers == NULL) {
      g_autofree char *value = show_value (get_reading (self, 0)->answer, locale);

      readout->offers = g_new0 (char *, 2);
      /* Translators: a button. %s is the result in radians with its sign, such as "= 1". */
      readout->offers[0] = g_strdup_printf (_ ("In radians %s"), value);
      readout->offer_kind = GLASS_OFFER_READING;
    }
    return;
  }

  /* Until all have their values, it is not known which of them stay. */
  for (guint i = 0; i < self->readings->len && self->n_answered == self->readings->len; i++) {
    readout->readings[i].expression = glass_slate_write (slate, get_reading (self, i)->draft);
    readout->readings[i].value = show_value (get_reading (self, i)->answer, locale);
  }
  if (readout->readings[0].expression != NULL)
    g_clear_pointer (&readout->offers, g_strfreev);
}
