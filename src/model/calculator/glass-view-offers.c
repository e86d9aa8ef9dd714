#include "glass-view-offers.h"

#include "glass-offer.h"
#include "glass-solution-offers.h"

/* Conversions come before completions: "5 m" is taken to be metres, not the start of "mi". */
void
glass_view_offers_show (GlassExpression *expression, const GlassLocale *locale,
                        const GlassAnswer *value, GlassReadout *readout)
{
  const GlassEditor *editor = glass_expression_get_editor (expression);
  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);
  const char *text = glass_editor_get_text (editor);
  const char *unit = value != NULL ? value->unit : NULL;
  GlassCaret caret = glass_editor_get_caret (editor);

  if (readout->committed && value != NULL && value->solutions != NULL) {
    readout->offers = glass_solution_offers_list (value, locale);
    readout->offer_kind = GLASS_OFFER_SOLUTION;
  }

  /* A conversion after an equation would apply to its right side. */
  if (unit != NULL && value->unknown == NULL &&
      (readout->committed || partial->state == GLASS_PARTIAL_PARSE_COMPLETE))
    readout->offers = glass_offer_targets (glass_answer_get_shown (value).type, locale->region);
  if (glass_expression_get_phase (expression) != GLASS_PHASE_EDITING || caret.moved)
    return;

  if (unit == NULL && value != NULL && glass_unit_is_currency (&value->type.unit))
    unit = glass_unit_get_currency (&value->type.unit)->row.symbol;

  GStrv completions = NULL;
  if (readout->offers == NULL && !(value != NULL && glass_kind_is_date (value->type.kind) &&
                                   partial->state == GLASS_PARTIAL_PARSE_COMPLETE))
    completions = glass_offer_completions (partial, text, caret.cursor, value != NULL, unit);

  /* The keypad has no ";", so that is offered even in place of conversions. */
  if (completions == NULL)
    completions = glass_offer_separators (partial->tokens, g_utf8_strlen (text, caret.cursor));
  if (completions != NULL) {
    g_strfreev (readout->offers);
    readout->offers = completions;
    readout->offer_kind = GLASS_OFFER_COMPLETION;
  }
}
