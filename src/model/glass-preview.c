#include "config.h"

#include "glass-preview.h"

#include <glib/gi18n-lib.h>

void
glass_preview_forget (GlassPreview *self)
{
  glass_client_cancel (self->client, self->request);
  self->request = 0;
  self->is_asked = FALSE;
  g_clear_pointer (&self->answer, glass_answer_unref);
  g_clear_error (&self->error);
  self->has_sought_question = FALSE;
  g_clear_pointer (&self->question, glass_question_free);
}

void
glass_preview_set_question (GlassPreview *self, GlassQuestion *question)
{
  if (question == NULL)
    return;

  glass_preview_forget (self);
  self->has_sought_question = TRUE;
  self->question = question;
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassPreview *self = user_data;

  self->request = 0;
  if (answer != NULL)
    self->answer = glass_answer_ref (answer);
  else
    self->error = g_error_copy (error);
  self->answered (self->user_data);
}

static void
reading_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassPreview *self = user_data;

  self->request = 0;
  glass_question_answer (self->question, answer, error);
  self->answered (self->user_data);
}

gboolean
glass_preview_ask (GlassPreview *self, GlassSlate *slate, gboolean is_finished,
                   const GError *failure, const GlassModes *modes, const GlassFormat *format)
{
  GlassRequest request = { .angle = modes->angle,
                           .arithmetic = glass_modes_get_arithmetic (modes),
                           .format = *format,
                           .effort = GLASS_EFFORT_PREVIEW };
  const GlassDraft *draft = is_finished || self->is_asked ? NULL : glass_slate_get_draft (slate);

  self->is_asked |= !is_finished;
  if (draft != NULL && draft->tree != NULL) {
    self->request = glass_slate_submit (slate, draft, self->client, request, answered_cb, self);
    return TRUE;
  }

  gboolean has_result = is_finished && failure == NULL;
  if (!self->has_sought_question && !(has_result && glass_slate_get_draft (slate)->error != NULL))
    self->question =
      glass_question_new_for_sum (slate, is_finished ? failure : self->error, modes->angle);
  self->has_sought_question = TRUE;

  draft = self->question != NULL ? glass_question_peek (self->question) : NULL;
  if (draft != NULL)
    self->request =
      glass_slate_submit (slate, draft, self->client, request, reading_answered_cb, self);
  return draft != NULL;
}

static const char *
explain_absence (const GlassPreview *self, const GlassDraft *draft)
{
  if (draft->state == GLASS_DRAFT_FUNCTION)
    /* Translators: "it" is a function, such as f(x) = 2x. */
    return _ ("Press = to define it");
  if (draft->error != NULL &&
      (draft->state == GLASS_DRAFT_DOUBTFUL || draft->state == GLASS_DRAFT_WRONG))
    return draft->error->message;
  if (self->error == NULL || draft->state != GLASS_DRAFT_WHOLE)
    return NULL;
  if (self->error->code == GLASS_ERROR_LIMIT || self->error->code == GLASS_ERROR_UNDECIDED)
    return _ ("Press = to work it out");
  return self->error->message;
}

void
glass_preview_show (const GlassPreview *self, GlassSlate *slate, const GlassFormat *format,
                    const GError *failure, GlassReadout *readout, const GlassReadout *shown)
{
  const GlassDraft *draft = glass_slate_get_draft (slate);
  gboolean has_number = glass_slate_show (slate, readout, format);
  gboolean awaited = draft->tree != NULL && self->answer == NULL && self->error == NULL;

  if (draft->state != GLASS_DRAFT_EMPTY) {
    readout->negative = self->answer != NULL ? self->answer->negative : shown->negative;
    readout->magnitude = self->answer != NULL ? self->answer->magnitude : shown->magnitude;
  }

  /* Work within a sum often leaves it wrong for a moment, and it has to stay in sight then. */
  if (failure == NULL && draft->state == GLASS_DRAFT_WRONG &&
      !(readout->cursor >= 0 && glass_editor_is_within (glass_slate_get_editor (slate))))
    failure = draft->error;

  if (failure != NULL)
    glass_readout_show_error (readout, failure);
  else if (has_number || draft->state == GLASS_DRAFT_EMPTY)
    return;
  else if (self->answer != NULL)
    glass_readout_show_answer (readout, self->answer, glass_slate_get_locale (slate));
  else if (awaited && !readout->busy)
    glass_readout_keep_number (readout, shown);
  else
    glass_readout_show_no_number (readout, explain_absence (self, draft));
}
