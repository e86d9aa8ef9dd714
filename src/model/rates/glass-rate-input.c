#include "glass-rate-input.h"

#include "glass-definition.h"

char *
glass_rate_input_write (const char *pair, guint *gap)
{
  *gap = strlen ("1 USD = ");
  return g_strdup_printf ("1 %.3s =  %s", pair, pair + strlen ("USD "));
}

/* Takes over @state. */
static void
load (GlassCalculator *calculator, GlassSnapshot *state, gboolean commits)
{
  state->phase = GLASS_PHASE_EDITING;
  g_clear_error (&state->failure);
  glass_calculator_enter (calculator, (GlassInput){ GLASS_INPUT_EXPRESSION, .state = state });
  if (commits)
    glass_calculator_enter (calculator,
                            (GlassInput){ GLASS_INPUT_KEY, .key = glass_key_for_char ('=') });
}

static GlassPartialParse *
parse (GlassCalculator *calculator, const GlassSnapshot *state)
{
  return glass_session_parse_typed (glass_calculator_get_session (calculator), state->text);
}

/* The user's own rate */

static void follow_cb (GlassCalculator *calculator, GlassSnapshot *waiting);

static void
stop_waiting (GlassCalculator *calculator)
{
  g_signal_handlers_disconnect_matched (calculator, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, follow_cb,
                                        NULL);
}

static void
follow_cb (GlassCalculator *calculator, GlassSnapshot *waiting)
{
  const GlassReadout *readout = glass_calculator_get_readout (calculator);

  if (!readout->committed && (readout->in_progress || readout->error != NULL))
    return;

  g_autoptr (GlassSnapshot) state = glass_calculator_dup_state (calculator);
  g_autoptr (GlassPartialParse) partial = parse (calculator, state);
  const GlassName *defined = partial->tokens->defined;
  g_autoptr (GlassSnapshot) sum =
    glass_snapshot_new (waiting->text, &waiting->locale, waiting->held);
  gboolean had_failed = waiting->failure != NULL;

  /* Defining the rate has replaced ans, which the expression may use. */
  glass_answer_set (&sum->result, waiting->result);
  stop_waiting (calculator);
  if (defined != NULL && glass_definition_get_currency (defined->word.spelling) != NULL)
    load (calculator, g_steal_pointer (&sum), had_failed);
}

static void
free_waiting (gpointer waiting, GClosure *closure)
{
  glass_snapshot_free (waiting);
}

void
glass_rate_input_begin (GlassCalculator *calculator, const char *pair)
{
  GlassSnapshot *waiting = glass_calculator_dup_state (calculator);
  guint gap = 0;
  g_autofree char *text = glass_rate_input_write (pair, &gap);
  GlassSnapshot *rate = glass_snapshot_new (text, glass_calculator_get_locale (calculator), NULL);

  rate->caret = (GlassCaret){ gap, gap, .moved = TRUE };
  stop_waiting (calculator);
  load (calculator, rate, FALSE);
  g_signal_connect_data (calculator, "changed", G_CALLBACK (follow_cb), waiting, free_waiting,
                         G_CONNECT_AFTER);
}

/* The bank's rates */

static gboolean
mentions_unit (const GlassTree *tree)
{
  for (guint i = 0; tree != NULL && i < tree->nodes->len; i++) {
    GlassOp op = g_array_index (tree->nodes, GlassNode, i).op;

    if (op == GLASS_OP_UNIT || op == GLASS_OP_CONVERT)
      return TRUE;
  }
  return FALSE;
}

/* "ans × 2" only carries an old rate along. A definition is left alone, since "x = x + €5" must not
 * be carried out twice. */
static gboolean
is_outdated (GlassCalculator *calculator, const GlassSnapshot *state, guint32 day)
{
  if (state->failure != NULL)
    return glass_error_get_wanted_rate (state->failure) != NULL;
  if (state->phase != GLASS_PHASE_COMMITTED || state->result->type.rates.bank_day == 0 ||
      state->result->type.rates.bank_day >= day)
    return FALSE;

  g_autoptr (GlassPartialParse) partial = parse (calculator, state);
  return mentions_unit (partial->tree) && partial->tokens->defined == NULL;
}

static void
settled_cb (GObject *source, GAsyncResult *result, gpointer day)
{
  GlassCalculator *calculator = GLASS_CALCULATOR (source);
  g_autoptr (GlassSnapshot) state = glass_calculator_dup_state (calculator);

  glass_calculator_settle_finish (calculator, result);
  if (is_outdated (calculator, state, GPOINTER_TO_UINT (day)))
    load (calculator, g_steal_pointer (&state), TRUE);
}

void
glass_rate_input_set_rates (GlassCalculator *calculator, GlassRates *rates)
{
  glass_calculator_enter (calculator,
                          (GlassInput){ GLASS_INPUT_RATES, .rates = glass_rates_ref (rates) });
  glass_calculator_settle_async (calculator, settled_cb,
                                 GUINT_TO_POINTER (glass_rates_get_day (rates)));
}
