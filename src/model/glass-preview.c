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

void
glass_preview_ask (GlassPreview *self, GlassSlate *slate, const GlassModes *modes,
                   const GlassFormat *format)
{
  GlassRequest request = { .angle = modes->angle,
                           .arithmetic = glass_modes_get_arithmetic (modes),
                           .format = *format,
                           .effort = GLASS_EFFORT_PREVIEW };

  if (!self->is_asked && glass_slate_get_draft (slate)->tree != NULL)
    self->request = glass_slate_submit (slate, self->client, request, answered_cb, self);
  self->is_asked = TRUE;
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
