#include "glass-pad-view.h"

#include "glass-integer.h"
#include "glass-offer.h"

/* A word that already gives the sum a unit is taken to be finished. */
static void
show_offers (GlassPad *self, const GlassAnswer *value, GlassReadout *readout)
{
  const GlassDraft *draft = glass_slate_get_draft (self->slate);
  const char *unit = value != NULL ? value->unit : NULL;
  GlassCaret caret = glass_editor_get_caret (self->sum);
  gboolean is_typing = self->phase == GLASS_PHASE_EDITING && !caret.moved;
  const char *text = glass_editor_get_text (self->sum);

  if (unit != NULL && (readout->committed || draft->state == GLASS_DRAFT_WHOLE))
    readout->offers = glass_offer_conversions (unit, glass_slate_get_locale (self->slate)->region);
  if (readout->offers == NULL && is_typing) {
    readout->offers =
      glass_offer_completions (draft, text, caret.cursor, value != NULL ? value->text : NULL, unit);
    if (readout->offers != NULL)
      readout->offer_kind = GLASS_OFFER_COMPLETION;
  }

  /* No key has a separator. */
  GStrv separators = is_typing && readout->offer_kind != GLASS_OFFER_COMPLETION
                       ? glass_offer_separators (draft->tokens, g_utf8_strlen (text, caret.cursor))
                       : NULL;
  if (separators != NULL) {
    g_strfreev (readout->offers);
    readout->offers = separators;
    readout->offer_kind = GLASS_OFFER_COMPLETION;
  }
}

void
glass_pad_show (GlassPad *self, const GlassModes *modes, GlassFormat format, GlassReadout *readout,
                const GlassReadout *shown)
{
  const GlassLocale *locale = glass_slate_get_locale (self->slate);
  GlassArithmetic word = glass_modes_get_arithmetic (modes);
  const GlassAnswer *value = self->preview.answer;
  GlassInteger integer;

  if (self->phase == GLASS_PHASE_COMMITTED) {
    value = self->result;
    glass_slate_show_committed (self->slate, readout);
    glass_readout_show_answer (readout, value, locale);
  } else {
    /* In a word, even a lone number need not be its own value. */
    format.digits = word.word_size > 0 ? 0 : format.digits;
    glass_preview_show (&self->preview, self->slate, &format, self->failure, readout, shown);
  }

  if (readout->error == NULL)
    show_offers (self, value, readout);
  if (self->preview.question != NULL)
    glass_question_show (self->preview.question, self->slate, readout);

  if (readout->error != NULL || !modes->programmer)
    return;

  if (value == NULL && self->preview.request != 0 && !readout->busy)
    glass_readout_keep_bases (readout, shown);
  else if ((value != NULL || glass_slate_get_draft (self->slate)->state == GLASS_DRAFT_EMPTY) &&
           glass_integer_init (&integer, value, word))
    glass_integer_show (&integer, locale, readout);
}
