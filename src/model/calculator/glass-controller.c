#include "config.h"

#include "glass-controller.h"

#include <glib/gi18n-lib.h>

#include "glass-definition-input.h"
#include "glass-outdated.h"
#include "glass-paste-input.h"
#include "glass-result-base.h"
#include "glass-solution-offers.h"
#include "glass-undo.h"

/* How long quitting waits for a job, and for one whose value goes into a name or the memory. */
#define QUIT_WAIT (1 * G_TIME_SPAN_SECOND)
#define QUIT_WAIT_TO_STORE (3 * G_TIME_SPAN_SECOND)

typedef void (*JobFunc) (GlassController *self, GlassAnswer *answer, const GError *error);

struct _GlassController {
  GlassSession *session;
  GlassExpression *expression;
  GlassPreview *preview;
  GlassTape *tape;
  GlassJob *job;
  const GlassControllerHooks *hooks;
  gpointer user_data;

  GlassAnswer *memory;
  GlassUndo *undo;
  gboolean is_touched; /* there has been input other than settings */

  /* What to do with the job's answer, and what that needs. */
  JobFunc finish_job;
  const GlassKey *memory_key; /* m+ or m−, if that is why the expression is being committed */
  gboolean equals_was_typed;  /* as a character, and not pressed as a key */
  guint bit;                  /* to flip */
  GlassColumn column;         /* whose total is being checked */

  /* NULL until quitting gives up on a job; then the old values of the variables left unset. */
  GPtrArray *outdated;
};

GlassController *
glass_controller_new (GlassSession *session, GlassExpression *expression, GlassPreview *preview,
                      GlassTape *tape, GlassJob *job, const GlassControllerHooks *hooks,
                      gpointer user_data)
{
  GlassController *self = g_new (GlassController, 1);

  *self = (GlassController){ session, expression, preview,   tape,
                             job,     hooks,      user_data, .undo = glass_undo_new () };
  return self;
}

void
glass_controller_free (GlassController *self)
{
  glass_undo_free (self->undo);
  g_clear_pointer (&self->memory, glass_answer_unref);
  g_clear_pointer (&self->outdated, g_ptr_array_unref);
  glass_column_clear (&self->column);
  g_free (self);
}

static GlassAnswer *
get_result (const GlassController *self)
{
  return glass_expression_get_result (self->expression);
}

static gboolean
has_failed (const GlassController *self)
{
  return glass_expression_get_failure (self->expression) != NULL;
}

static void
give_notice (GlassController *self, const char *text)
{
  if (text != NULL)
    self->hooks->notice (self->user_data, text);
}

static void
job_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassController *self = user_data;

  glass_job_stop (self->job);
  self->finish_job (self, answer, error);
  self->hooks->job_finished (self->user_data);
}

/* The callback of @request must be job_answered_cb(). */
static void
start_job (GlassController *self, JobFunc finish, guint request)
{
  self->finish_job = finish;
  glass_job_start (self->job, request);
}

/* Starts the job for the value on the display. */
static void
evaluate (GlassController *self, JobFunc finish)
{
  start_job (self, finish,
             glass_expression_evaluate (self->expression, self->session, job_answered_cb, self));
}

/* The memory */

static void
finish_memory (GlassController *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    glass_answer_set (&self->memory, answer);
  else
    give_notice (self, error->message);
}

static void
add_result_to_memory (GlassController *self, const GlassKey *key)
{
  start_job (self, finish_memory,
             glass_session_accumulate (self->session, self->memory, get_result (self),
                                       key->entry == GLASS_ENTRY_MEMORY_SUBTRACT, job_answered_cb,
                                       self));
}

/* Equals */

static void
announce (GlassController *self)
{
  const GError *failure = glass_expression_get_failure (self->expression);
  g_autofree char *spoken = NULL;

  if (failure != NULL)
    spoken =
      g_strdup (glass_expression_is_curve (self->expression) ? _ ("Graph") : failure->message);
  else if (get_result (self) != NULL)
    spoken = glass_readout_speak (get_result (self), glass_session_get_locale (self->session));
  self->hooks->committed (self->user_data, spoken != NULL ? spoken : "0");
}

static void
announce_no_result (GlassController *self)
{
  if (has_failed (self) && self->outdated != NULL)
    glass_outdated_give_up (self->outdated, self->expression, self->session);
  else if (has_failed (self) && self->equals_was_typed)
    glass_expression_keep_equals (self->expression);
  announce (self);
}

static void
finish_commit (GlassController *self, GlassAnswer *answer, const GError *error)
{
  if (answer == NULL) {
    glass_expression_fail (self->expression, error);
    announce_no_result (self);
    return;
  }

  g_autoptr (GlassAnswer) result =
    glass_result_base_apply (self->expression, self->session, answer);
  glass_expression_commit (self->expression, result);
  glass_tape_add (self->tape);
  announce (self);

  g_autofree char *clash = glass_definition_input_define_variable (self->expression, self->session);
  give_notice (self, clash);
  if (self->memory_key != NULL)
    add_result_to_memory (self, self->memory_key);
}

static void
commit (GlassController *self, const GlassKey *memory_key)
{
  /* A refused paste such as "2+" must not get an answer from the laxer rules for typed text. */
  if (glass_expression_get_phase (self->expression) == GLASS_PHASE_ABANDONED && has_failed (self)) {
    announce (self);
    return;
  }

  self->memory_key = memory_key;
  if (glass_definition_input_prepare (self->expression, self->session) &&
      glass_outdated_check (self->outdated, self->expression) &&
      glass_expression_finish (self->expression)) {
    evaluate (self, finish_commit);
    return;
  }

  g_autofree char *defined =
    has_failed (self) ? NULL
                      : glass_definition_input_define_function (self->expression, self->session);
  if (defined != NULL)
    give_notice (self, defined);
  else if (memory_key == NULL || has_failed (self))
    announce_no_result (self);
}

/* Keys */

/* After =, a conversion such as "to hex" is carried out at once. */
static void
add_word (GlassController *self, GlassEntry entry, const char *word)
{
  gboolean is_committed = get_result (self) != NULL;

  entry = glass_expression_add_word (self->expression, entry, word,
                                     glass_preview_get_value (self->preview));
  if (entry == GLASS_ENTRY_CONVERSION && is_committed)
    commit (self, NULL);
}

static void
press (GlassController *self, const GlassKey *key)
{
  switch (key->entry) {
  case GLASS_ENTRY_EQUALS:
    if (!self->equals_was_typed)
      glass_definition_input_complete_curve (self->expression, self->session);
    if (get_result (self) == NULL || glass_expression_repeat (self->expression))
      commit (self, NULL);
    else
      announce (self);
    break;
  case GLASS_ENTRY_CLEAR:
    if (glass_editor_get_length (glass_expression_get_editor (self->expression)) == 0)
      glass_tape_clear (self->tape);
    glass_expression_press (self->expression, key);
    break;
  case GLASS_ENTRY_MEMORY_CLEAR:
    g_clear_pointer (&self->memory, glass_answer_unref);
    break;
  case GLASS_ENTRY_MEMORY_ADD:
  case GLASS_ENTRY_MEMORY_SUBTRACT:
    if (get_result (self) != NULL)
      add_result_to_memory (self, key);
    else
      commit (self, key);
    break;
  case GLASS_ENTRY_MEMORY_RECALL:
    if (self->memory != NULL)
      glass_expression_add_value (self->expression, self->memory, FALSE);
    break;
  case GLASS_ENTRY_BASE:
    if (glass_result_base_needs_conversion (self->expression, self->session,
                                            glass_key_get_base (key)))
      add_word (self, GLASS_ENTRY_CONVERSION, key->text);
    break;
  case GLASS_ENTRY_CONVERSION:
    add_word (self, key->entry, key->text);
    break;
  default:
    glass_expression_press (self->expression, key);
  }
}

static void
type (GlassController *self, gunichar c, gboolean follows_equals)
{
  const GlassEditor *editor = glass_expression_get_editor (self->expression);

  self->equals_was_typed = follows_equals && c == ' ';
  if (follows_equals && g_unichar_isdigit (c))
    glass_definition_input_resume (self->expression, self->session);

  if (c == '\n') {
    if (has_failed (self))
      glass_expression_abandon (self->expression);
  } else if (c != '=' || (glass_expression_get_phase (self->expression) == GLASS_PHASE_EDITING &&
                          glass_editor_awaits_equals (editor))) {
    glass_expression_type (self->expression, c);
  } else if (!glass_definition_input_begin (self->expression, self->session)) {
    glass_expression_begin_formula (self->expression);
    self->equals_was_typed = TRUE;
    press (self, glass_key_for_char ('='));
  }
}

static void
finish_flip (GlassController *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    glass_expression_set_text (self->expression, answer->full, *answer->full == '-');
}

static void
flip (GlassController *self, GlassAnswer *answer, const GError *error)
{
  if (answer == NULL || answer->hex == NULL)
    return;

  g_autoptr (GlassAnswer) value =
    get_result (self) != NULL ? glass_answer_ref (get_result (self))
                              : glass_result_base_apply (self->expression, self->session, answer);
  start_job (self, finish_flip,
             glass_session_flip_bit (self->session, value, self->bit,
                                     glass_number_shape_get_base (value->type.shape),
                                     job_answered_cb, self));
}

/* Pasting */

static void
finish_column (GlassController *self, GlassAnswer *difference, const GError *error)
{
  g_autofree char *text = glass_column_describe (&self->column, difference);

  give_notice (self, text);
}

static gboolean
paste (GlassController *self, GlassInputKind kind, const char *text, GError **error)
{
  const GlassEditor *editor = glass_expression_get_editor (self->expression);
  gboolean is_operand = kind != GLASS_INPUT_REPLACE && glass_editor_get_length (editor) > 0 &&
                        glass_expression_get_phase (self->expression) == GLASS_PHASE_EDITING &&
                        glass_editor_has_room (editor);
  GError *refusal = NULL;

  if (!glass_paste_input_take (self->expression, self->session, text, kind == GLASS_INPUT_REPLACE,
                               &self->column, &refusal)) {
    /* A script sees no notice, and its next = must not get the old expression's answer. */
    if (kind != GLASS_INPUT_PASTE)
      glass_paste_input_show_refusal (self->expression, is_operand ? NULL : text, refusal);
    glass_preview_offer_for_paste (self->preview, text, refusal,
                                   kind != GLASS_INPUT_PASTE && !is_operand);
    g_propagate_error (error, refusal);
    return FALSE;
  }

  g_autoptr (GlassTree) difference = g_steal_pointer (&self->column.difference);
  if (difference != NULL)
    start_job (self, finish_column,
               glass_session_preview_tree (self->session, difference, job_answered_cb, self));
  else if (self->column.n_cells > 0)
    finish_column (self, NULL, NULL);
  return TRUE;
}

/* Text from the clipboard is in the chosen base, as typed text is. */
static gboolean
paste_in_base (GlassController *self, const GlassInput *input, GError **error)
{
  g_autofree char *text =
    glass_editor_prefix_text (glass_expression_get_editor (self->expression), input->text);

  return paste (self, input->kind, text, error);
}

static void
take_reading (GlassController *self, guint index)
{
  const GlassAlternatives *alternatives = glass_preview_get_alternatives (self->preview);
  g_autofree char *text =
    alternatives != NULL ? g_strdup (glass_alternatives_get_text (alternatives, index)) : NULL;

  if (text == NULL)
    return;

  GlassAlternativesKind kind = glass_alternatives_get_kind (alternatives);
  if (kind == GLASS_ALTERNATIVES_PASTE || kind == GLASS_ALTERNATIVES_REPLACE) {
    g_autoptr (GError) refusal = NULL;

    if (glass_expression_get_phase (self->expression) == GLASS_PHASE_ABANDONED)
      glass_expression_reopen (self->expression);
    if (!paste (self, kind == GLASS_ALTERNATIVES_PASTE ? GLASS_INPUT_PASTE : GLASS_INPUT_REPLACE,
                text, &refusal))
      give_notice (self, refusal->message);
    return;
  }

  gboolean is_after_equals = get_result (self) != NULL || has_failed (self);
  glass_expression_set_text (self->expression, text, FALSE);
  if (is_after_equals)
    commit (self, NULL);
}

/* Settings */

static void
finish_reformat (GlassController *self, GlassAnswer *answer, const GError *error)
{
  if (answer == NULL)
    return;

  /* Keep the old true value, so that the saved result still matches its row of the history. */
  GlassAnswer fields = *answer;
  fields.held = get_result (self)->held;
  fields.unknown = get_result (self)->unknown;
  fields.searched = get_result (self)->searched;

  g_autoptr (GlassAnswer) result = glass_answer_copy (&fields);
  glass_expression_commit (self->expression, result);
  glass_undo_amend (self->undo, glass_controller_dup_state (self));
}

static void
reformat_result (GlassController *self, const GlassFormat *old_format)
{
  if (get_result (self) != NULL &&
      glass_number_shape_follows_format (get_result (self)->type.shape) &&
      memcmp (old_format, glass_session_get_format (self->session), sizeof *old_format) != 0)
    evaluate (self, finish_reformat);
}

static void
set_format (GlassController *self, const GlassFormat *format)
{
  GlassFormat old_format = *glass_session_get_format (self->session);

  glass_session_set_format (self->session, format);
  glass_preview_reset (self->preview);
  reformat_result (self, &old_format);
}

static void
set_modes (GlassController *self, const GlassModes *modes)
{
  const GlassModes *old = glass_session_get_modes (self->session);
  gboolean changes_word = modes->word_size != old->word_size || modes->is_signed != old->is_signed;

  glass_session_set_modes (self->session, modes);
  glass_expression_set_base (self->expression, glass_modes_get_base (modes));
  glass_preview_reset (self->preview);
  glass_result_base_fit_word (self->expression, glass_modes_get_arithmetic (modes), changes_word);
}

/* The session switches at once, since an = may be waiting in the queue. */
static void
recall (GlassController *self, gboolean older)
{
  GlassModes modes = *glass_session_get_modes (self->session);
  GlassAngle angle = glass_tape_recall (self->tape, older);

  if (angle == modes.angle)
    return;

  modes.angle = angle;
  set_modes (self, &modes);
  self->hooks->angle_switched (self->user_data, angle == GLASS_ANGLE_RADIANS ? "rad" : "deg");
}

/* Undo and restarts */

GlassSnapshot *
glass_controller_dup_state (const GlassController *self)
{
  GlassSnapshot *state = glass_expression_save (self->expression);

  glass_answer_set (&state->result, glass_session_get_answer (self->session));
  glass_answer_set (&state->memory, self->memory);
  glass_definitions_set (&state->names, glass_session_get_definitions (self->session));
  state->format = *glass_session_get_format (self->session);
  return state;
}

static void
load (GlassController *self, const GlassSnapshot *state)
{
  if (state == NULL)
    return;

  glass_session_set_answer (self->session, state->result);
  glass_session_set_definitions (self->session, state->names);
  glass_expression_load (self->expression, state);
  glass_answer_set (&self->memory, state->memory);
  reformat_result (self, &state->format);
  glass_undo_amend (self->undo, glass_controller_dup_state (self));
}

/* Input that came before the saved state wins; then only names and the memory are restored. */
static void
restore (GlassController *self, const GlassSnapshot *state)
{
  if (!self->is_touched) {
    load (self, state);
    return;
  }

  g_autoptr (GlassDefinitions) names = NULL;
  glass_definitions_put_all (&names, state->names);
  glass_definitions_put_all (&names, glass_session_get_definitions (self->session));
  glass_session_set_definitions (self->session, names);
  glass_expression_invalidate (self->expression);
  if (self->memory == NULL)
    glass_answer_set (&self->memory, state->memory);
}

gboolean
glass_controller_take (GlassController *self, const GlassInput *input, GError **error)
{
  g_return_val_if_fail (!glass_job_is_running (self->job), FALSE);

  /* A snapshot for each character of a long text would take quadratic time. */
  if (input->kind != GLASS_INPUT_CHARACTER || !input->extends)
    glass_undo_record (self->undo, glass_controller_dup_state (self));
  self->is_touched |= input->kind < GLASS_INPUT_MODES;

  gboolean follows_equals = self->equals_was_typed;
  self->equals_was_typed = FALSE;

  switch (input->kind) {
  case GLASS_INPUT_KEY:
    press (self, input->key);
    break;
  case GLASS_INPUT_HELD_KEY:
    if (!glass_expression_is_cleared_by (self->expression, input->key))
      press (self, input->key);
    break;
  case GLASS_INPUT_CHARACTER:
    type (self, input->character, follows_equals);
    break;
  case GLASS_INPUT_PASTE:
  case GLASS_INPUT_SCRIPTED_PASTE:
    return paste_in_base (self, input, error);
  case GLASS_INPUT_REPLACE:
    return paste (self, input->kind, input->text, error);
  case GLASS_INPUT_REFUSAL:
    glass_paste_input_show_refusal (self->expression, NULL, input->refusal);
    break;
  case GLASS_INPUT_VALUE:
    glass_expression_add_value (self->expression, input->value, TRUE);
    break;
  case GLASS_INPUT_EXPRESSION:
    if (input->state->result != NULL)
      glass_session_set_answer (self->session, input->state->result);
    glass_expression_load (self->expression, input->state);
    break;
  case GLASS_INPUT_WORD:
    add_word (self, input->word.entry, input->word.text);
    break;
  case GLASS_INPUT_NAME:
    glass_definition_input_prepend (self->expression, input->text);
    commit (self, NULL);
    break;
  case GLASS_INPUT_FORGET:
    glass_definition_input_remove (self->expression, self->session, input->text);
    break;
  case GLASS_INPUT_READING:
    take_reading (self, input->index);
    break;
  case GLASS_INPUT_SOLUTION:
    glass_solution_offers_take (self->expression, self->session, input->index);
    break;
  case GLASS_INPUT_FLIP:
    self->bit = input->index;
    evaluate (self, flip);
    break;
  case GLASS_INPUT_MOVE:
    glass_expression_move (self->expression, input->move, input->extends);
    break;
  case GLASS_INPUT_PLACE:
    glass_expression_place_cursor (self->expression, input->index, input->extends);
    break;
  case GLASS_INPUT_OLDER:
  case GLASS_INPUT_NEWER:
    recall (self, input->kind == GLASS_INPUT_OLDER);
    break;
  case GLASS_INPUT_UNDO:
  case GLASS_INPUT_REDO:
    load (self, glass_undo_travel (self->undo, input->kind == GLASS_INPUT_REDO));
    break;
  case GLASS_INPUT_MODES:
    set_modes (self, &input->modes);
    break;
  case GLASS_INPUT_FORMAT:
    set_format (self, &input->format);
    break;
  case GLASS_INPUT_RATES:
    if (input->rates != NULL)
      glass_session_set_rates (self->session, input->rates);
    else
      glass_session_use_cached_rates (self->session);
    glass_preview_reset (self->preview);
    break;
  case GLASS_INPUT_RESTORE:
    restore (self, input->state);
    break;
  case GLASS_INPUT_DROP_RESTORED:
    if (!self->is_touched)
      glass_expression_clear (self->expression);
    break;
  }
  return TRUE;
}

void
glass_controller_cancel_job (GlassController *self, gboolean input_follows)
{
  glass_job_stop (self->job);
  if (self->finish_job == finish_column)
    finish_column (self, NULL, NULL);
  if (self->finish_job == finish_commit && input_follows)
    glass_expression_abandon (self->expression);
  if (self->finish_job == finish_commit)
    self->hooks->committed (self->user_data, _ ("Cancelled"));
}

gboolean
glass_controller_end_job (GlassController *self, gboolean is_patient)
{
  gboolean is_commit = self->finish_job == finish_commit;
  gboolean is_storing =
    self->finish_job == finish_memory ||
    (is_commit && (self->memory_key != NULL ||
                   glass_expression_get_partial_parse (self->expression)->tokens->defined != NULL));
  gint64 timeout = is_storing ? QUIT_WAIT_TO_STORE : is_patient ? QUIT_WAIT : 0;

  if (glass_job_wait (self->job, timeout))
    return TRUE;

  glass_controller_cancel_job (self, FALSE);
  if (self->outdated == NULL)
    self->outdated = glass_answers_copy (NULL);
  if (is_commit)
    glass_outdated_give_up (self->outdated, self->expression, self->session);
  return FALSE;
}

gboolean
glass_controller_has_memory (const GlassController *self)
{
  return self->memory != NULL;
}
