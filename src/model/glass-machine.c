#include "config.h"

#include "glass-machine.h"

#include <glib/gi18n-lib.h>

#include "glass-integer.h"
#include "glass-naming.h"
#include "glass-pad-view.h"
#include "glass-pasting.h"
#include "glass-radix.h"
#include "glass-undo.h"

/* Takes the outcome of a piece of work. */
typedef void (*Then) (GlassMachine *self, GlassAnswer *answer, const GError *error);

struct _GlassMachine {
  GlassLocale locale;
  GlassFormat format;
  GlassModes modes;
  GlassMachineHooks hooks;
  void (*answered) (gpointer user_data);
  gpointer user_data;
  GlassClient *client;

  GlassPad pad;
  GlassAnswer *memory;

  guint work;
  Then then;
  const GlassKey *memory_key; /* m+ or m−, while it waits for the result */
  gboolean equals_was_typed;  /* as a character, for the work that it started */
  guint bit;                  /* to flip, once the value is known */
  GlassColumn column;         /* a pasted one, while its total is checked */

  GPtrArray *outdated; /* see glass_naming_give_up(); NULL until work has been given up */

  GlassUndo *undo;
  gboolean is_touched; /* by any input but settings */
};

GlassMachine *
glass_machine_new (const GlassLocale *locale, const GlassMachineHooks *hooks,
                   void (*answered) (gpointer user_data), gpointer user_data)
{
  GlassMachine *self = g_new0 (GlassMachine, 1);

  self->locale = *locale;
  self->format = GLASS_FORMAT_DEFAULT;
  self->modes = GLASS_MODES_DEFAULT;
  self->hooks = *hooks;
  self->answered = answered;
  self->user_data = user_data;
  self->client = glass_client_new ();
  glass_pad_init (&self->pad, locale, (GlassPreview){ self->client, answered, user_data });
  self->undo = glass_undo_new ();
  return self;
}

void
glass_machine_free (GlassMachine *self)
{
  glass_pad_destroy (&self->pad);
  glass_client_free (self->client);
  glass_undo_free (self->undo);
  g_clear_pointer (&self->memory, glass_answer_unref);
  g_clear_pointer (&self->outdated, g_ptr_array_unref);
  glass_column_clear (&self->column);
  g_free (self);
}

GlassSnapshot *
glass_machine_dup_state (const GlassMachine *self)
{
  GlassSnapshot *state = glass_pad_dup_state (&self->pad);

  glass_answer_set (&state->memory, self->memory);
  state->format = self->format;
  return state;
}

/* Asking the worker */

static void
work_done_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassMachine *self = user_data;

  self->work = 0;
  self->then (self, answer, error);
  self->answered (self->user_data);
}

static void
start_work (GlassMachine *self, const GlassTree *tree, GlassEffort effort, GlassHeld *const *held,
            guint n_held, Then then)
{
  GlassRequest request = { tree, self->modes.angle, self->format, effort, held, n_held };

  self->then = then;
  self->work = glass_client_submit (self->client, &request, work_done_cb, self);
}

guint
glass_machine_submit_value (GlassMachine *self, GlassClient *client, const GlassFormat *format,
                            GlassAnswerFunc callback, gpointer user_data)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassRequest request = { tree, self->modes.angle, *format, GLASS_EFFORT_COMMIT };

  if (self->pad.phase == GLASS_PHASE_COMMITTED) {
    request.held = &self->pad.result->held;
    request.n_held = 1;
  } else if (glass_slate_get_draft (self->pad.slate)->state == GLASS_DRAFT_WHOLE) {
    request.arithmetic = glass_modes_get_arithmetic (&self->modes);
    return glass_slate_submit (self->pad.slate, glass_slate_get_draft (self->pad.slate), client,
                               request, callback, user_data);
  } else if (glass_editor_get_length (self->pad.sum) > 0) {
    return 0;
  }

  glass_tree_append (tree, request.n_held > 0 ? GLASS_OP_HELD : GLASS_OP_NUMBER, 0, 0, "0");
  return glass_client_submit (client, &request, callback, user_data);
}

static void
start_on_value (GlassMachine *self, Then then)
{
  self->then = then;
  self->work = glass_machine_submit_value (self, self->client, &self->format, work_done_cb, self);
}

/* The memory */

static void
memory_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    glass_answer_set (&self->memory, answer);
  else
    self->hooks.notice (error->message, self->hooks.user_data);
}

static void
add_result_to_memory (GlassMachine *self, const GlassKey *key)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassHeld *held[] = { self->pad.result->held, self->memory != NULL ? self->memory->held : NULL };

  glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "0");
  if (key->entry == GLASS_ENTRY_MEMORY_SUBTRACT)
    glass_tree_append (tree, GLASS_OP_NEGATE, 1, 0, NULL);
  if (self->memory != NULL) {
    glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "1");
    glass_tree_append (tree, GLASS_OP_ADD, 2, 0, NULL);
  }

  start_work (self, tree, GLASS_EFFORT_COMMIT, held, self->memory != NULL ? 2 : 1, memory_done);
}

/* Equals */

static void
announce (GlassMachine *self, const GlassSnapshot *row)
{
  g_autofree char *spoken = self->pad.failure != NULL ? g_strdup (self->pad.failure->message)
                            : self->pad.phase == GLASS_PHASE_COMMITTED
                              ? glass_readout_speak_answer (self->pad.result, &self->locale)
                              : g_strdup ("0");

  self->hooks.committed (spoken, row, self->hooks.user_data);
}

static void
announce_no_result (GlassMachine *self)
{
  if (self->pad.failure != NULL && self->outdated != NULL)
    glass_naming_give_up (&self->pad, self->outdated);
  else if (self->pad.failure != NULL && self->equals_was_typed)
    glass_pad_keep_equals (&self->pad);
  announce (self, NULL);
}

static void
commit_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer == NULL) {
    glass_pad_stop (&self->pad, error);
    announce_no_result (self);
    return;
  }

  glass_pad_commit (&self->pad, answer);

  g_autoptr (GlassSnapshot) row = glass_pad_dup_state (&self->pad);
  announce (self, row);

  g_autofree char *clash = glass_naming_define_variable (&self->pad);
  if (clash != NULL)
    self->hooks.notice (clash, self->hooks.user_data);
  if (self->memory_key != NULL)
    add_result_to_memory (self, self->memory_key);
}

static void
commit (GlassMachine *self, const GlassKey *memory_key)
{
  /* Refused text, such as "2+", must not get an answer from the laxer rules for typing. */
  if (self->pad.phase == GLASS_PHASE_ABANDONED && self->pad.failure != NULL) {
    announce (self, NULL);
    return;
  }

  self->memory_key = memory_key;
  if (glass_naming_ready (&self->pad, self->outdated) && glass_pad_finish (&self->pad)) {
    start_on_value (self, commit_done);
    return;
  }

  g_autofree char *defined =
    self->pad.failure == NULL ? glass_naming_define_function (&self->pad) : NULL;
  if (defined != NULL)
    self->hooks.notice (defined, self->hooks.user_data);
  else if (memory_key == NULL || self->pad.failure != NULL)
    announce_no_result (self);
}

static void
add_word (GlassMachine *self, GlassEntry entry, const char *word)
{
  gboolean is_committed = self->pad.phase == GLASS_PHASE_COMMITTED;

  if (glass_pad_add_word (&self->pad, entry, word) == GLASS_ENTRY_CONVERSION && is_committed)
    commit (self, NULL);
}

static void
press (GlassMachine *self, const GlassKey *key)
{
  gboolean is_committed = self->pad.phase == GLASS_PHASE_COMMITTED;

  switch (key->entry) {
  case GLASS_ENTRY_EQUALS:
    if (!is_committed || glass_pad_repeat (&self->pad))
      commit (self, NULL);
    else
      announce (self, NULL);
    break;
  case GLASS_ENTRY_MEMORY_CLEAR:
    g_clear_pointer (&self->memory, glass_answer_unref);
    break;
  case GLASS_ENTRY_MEMORY_ADD:
  case GLASS_ENTRY_MEMORY_SUBTRACT:
    if (is_committed)
      add_result_to_memory (self, key);
    else
      commit (self, key);
    break;
  case GLASS_ENTRY_MEMORY_RECALL:
    if (self->memory != NULL)
      glass_pad_add_value (&self->pad, self->memory, FALSE);
    break;
  case GLASS_ENTRY_CONVERSION:
    add_word (self, key->entry, key->text);
    break;
  default:
    glass_pad_press (&self->pad, key);
  }
}

static void
type (GlassMachine *self, gunichar c)
{
  if (c == '\n') {
    if (self->pad.failure != NULL)
      glass_pad_abandon (&self->pad);
  } else if (c != '=') {
    glass_pad_type (&self->pad, c);
  } else if (self->pad.phase == GLASS_PHASE_EDITING &&
             glass_editor_awaits_binding (self->pad.sum)) {
    glass_pad_type (&self->pad, c);
  } else if (!glass_naming_begin (&self->pad)) {
    /* Before a sum, it begins a formula, as in a spreadsheet. */
    if (glass_editor_get_length (self->pad.sum) == 0)
      glass_editor_type (self->pad.sum, c);
    self->equals_was_typed = TRUE;
    press (self, glass_key_for_char ('='));
  }
}

static void
flip_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    glass_pad_flip (&self->pad, answer, self->bit, glass_modes_get_arithmetic (&self->modes));
}

/* Pasting */

static void
total_checked (GlassMachine *self, GlassAnswer *difference, const GError *error)
{
  g_autofree char *text = glass_column_describe (&self->column, difference);

  self->hooks.notice (text, self->hooks.user_data);
}

static gboolean
take_paste (GlassMachine *self, const GlassInput *input, GError **error)
{
  GError *refusal = NULL;

  if (!glass_pasting_take (&self->pad, input->text, input->kind == GLASS_INPUT_REPLACE,
                           &self->column, &refusal)) {
    /* A script does not see a passing notice, and its next = must not answer the earlier sum. */
    if (input->kind != GLASS_INPUT_PASTE)
      glass_pad_refuse (&self->pad, input->text, refusal);
    glass_preview_set_question (&self->pad.preview,
                                glass_question_new_for_paste (self->pad.slate, input->text, refusal,
                                                              input->kind != GLASS_INPUT_PASTE));
    g_propagate_error (error, refusal);
    return FALSE;
  }

  if (self->column.difference != NULL)
    start_work (self, self->column.difference, GLASS_EFFORT_PREVIEW, NULL, 0, total_checked);
  else if (self->column.n_cells > 0)
    total_checked (self, NULL, NULL);
  g_clear_pointer (&self->column.difference, glass_tree_free);
  return TRUE;
}

static void
take_reading (GlassMachine *self, guint index)
{
  const GlassQuestion *question = self->pad.preview.question;
  g_autofree char *text =
    question != NULL ? g_strdup (glass_question_get_text (question, index)) : NULL;

  if (text == NULL)
    return;

  GlassQuestionKind kind = glass_question_get_kind (question);
  if (kind == GLASS_QUESTION_PASTE || kind == GLASS_QUESTION_REPLACE) {
    GlassInput paste = { kind == GLASS_QUESTION_PASTE ? GLASS_INPUT_PASTE : GLASS_INPUT_REPLACE,
                         .text = text };
    g_autoptr (GError) refusal = NULL;

    if (!take_paste (self, &paste, &refusal))
      self->hooks.notice (refusal->message, self->hooks.user_data);
    return;
  }

  gboolean is_finished = self->pad.phase == GLASS_PHASE_COMMITTED || self->pad.failure != NULL;
  glass_pad_set_text (&self->pad, text, (GlassCaret){ 0 });
  if (is_finished)
    commit (self, NULL);
}

/* Settings */

static void
result_reformatted (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL) {
    glass_pad_reformat (&self->pad, answer);
    glass_undo_amend (self->undo, glass_machine_dup_state (self));
  }
}

/* 0xFF and 2³ × 5 are the same in every format, and their values do not say how they were shown. */
static gboolean
is_decimal (const GlassAnswer *answer)
{
  return answer->unit != NULL ||
         (g_str_is_ascii (answer->text) && glass_radix_of (answer->text + answer->negative) == 10);
}

static void
reformat_result (GlassMachine *self, const GlassFormat *old_format)
{
  if (self->pad.phase == GLASS_PHASE_COMMITTED && is_decimal (self->pad.result) &&
      memcmp (old_format, &self->format, sizeof *old_format) != 0)
    start_on_value (self, result_reformatted);
}

static void
set_format (GlassMachine *self, const GlassFormat *format)
{
  GlassFormat old_format = self->format;

  self->format = *format;
  glass_preview_forget (&self->pad.preview);
  reformat_result (self, &old_format);
}

/* A result that another word does not hold is carried on, so as to show what that makes of it. */
static void
set_modes (GlassMachine *self, const GlassModes *modes)
{
  gboolean changes_word =
    modes->word_size != self->modes.word_size || modes->is_signed != self->modes.is_signed;

  self->modes = *modes;
  glass_preview_forget (&self->pad.preview);
  if (changes_word && self->pad.phase == GLASS_PHASE_COMMITTED &&
      glass_integer_wraps (self->pad.result, glass_modes_get_arithmetic (modes)))
    glass_pad_add_value (&self->pad, self->pad.result, TRUE);
}

/* Earlier states */

static void
load (GlassMachine *self, const GlassSnapshot *state)
{
  glass_pad_load (&self->pad, state);
  glass_answer_set (&self->memory, state->memory);
  reformat_result (self, &state->format);
  glass_undo_amend (self->undo, glass_machine_dup_state (self));
}

static void
travel (GlassMachine *self, gboolean forward)
{
  const GlassSnapshot *state = glass_undo_travel (self->undo, forward);

  if (state != NULL)
    load (self, state);
}

static void
restore (GlassMachine *self, const GlassSnapshot *state)
{
  if (!self->is_touched) {
    load (self, state);
    return;
  }

  g_autoptr (GlassDefinitions) names =
    glass_definitions_merge (state->names, glass_machine_get_definitions (self));
  glass_slate_set_definitions (self->pad.slate, names);
  glass_preview_forget (&self->pad.preview);
  if (self->memory == NULL)
    glass_answer_set (&self->memory, state->memory);
}

gboolean
glass_machine_take (GlassMachine *self, const GlassInput *input, GError **error)
{
  g_return_val_if_fail (self->work == 0, FALSE);

  /* Looking at the whole sum for each character of a long text would take quadratic time. */
  if (input->kind != GLASS_INPUT_CHARACTER || !input->extends)
    glass_undo_record (self->undo, glass_machine_dup_state (self));
  self->is_touched |= input->kind < GLASS_INPUT_MODES;
  self->equals_was_typed = FALSE;

  switch (input->kind) {
  case GLASS_INPUT_KEY:
    press (self, input->key);
    break;
  case GLASS_INPUT_HELD_KEY:
    if (!glass_pad_is_cleared_by (&self->pad, input->key))
      press (self, input->key);
    break;
  case GLASS_INPUT_CHARACTER:
    type (self, input->character);
    break;
  case GLASS_INPUT_PASTE:
  case GLASS_INPUT_SCRIPTED_PASTE:
  case GLASS_INPUT_REPLACE:
    return take_paste (self, input, error);
  case GLASS_INPUT_REFUSAL:
    glass_pad_reopen (&self->pad);
    glass_pad_stop (&self->pad, input->refusal);
    glass_pad_abandon (&self->pad);
    break;
  case GLASS_INPUT_VALUE:
    glass_pad_add_value (&self->pad, input->value, TRUE);
    break;
  case GLASS_INPUT_SUM:
    glass_pad_load_sum (&self->pad, input->state);
    break;
  case GLASS_INPUT_WORD:
    add_word (self, input->word.entry, input->word.text);
    break;
  case GLASS_INPUT_NAME:
    glass_naming_prepend (&self->pad, input->text);
    commit (self, NULL);
    break;
  case GLASS_INPUT_FORGET:
    glass_naming_remove (&self->pad, input->text);
    break;
  case GLASS_INPUT_READING:
    take_reading (self, input->index);
    break;
  case GLASS_INPUT_FLIP:
    self->bit = input->index;
    start_on_value (self, flip_done);
    break;
  case GLASS_INPUT_MOVE:
    glass_pad_reopen (&self->pad);
    glass_slate_move (self->pad.slate, input->move, input->extends);
    break;
  case GLASS_INPUT_PLACE:
    glass_pad_reopen (&self->pad);
    glass_slate_place_cursor (self->pad.slate, input->index, input->extends);
    break;
  case GLASS_INPUT_UNDO:
  case GLASS_INPUT_REDO:
    travel (self, input->kind == GLASS_INPUT_REDO);
    break;
  case GLASS_INPUT_MODES:
    set_modes (self, &input->modes);
    break;
  case GLASS_INPUT_FORMAT:
    set_format (self, &input->format);
    break;
  case GLASS_INPUT_RESTORE:
    restore (self, input->state);
    break;
  case GLASS_INPUT_DROP_RESTORED:
    if (!self->is_touched)
      glass_pad_clear (&self->pad);
    break;
  }
  return TRUE;
}

gboolean
glass_machine_is_working (const GlassMachine *self)
{
  return self->work != 0;
}

void
glass_machine_cancel (GlassMachine *self, gboolean input_follows)
{
  glass_client_cancel (self->client, self->work);
  self->work = 0;
  if (self->then == total_checked)
    total_checked (self, NULL, NULL);
  if (self->then == commit_done && input_follows)
    glass_pad_abandon (&self->pad);
  if (self->then == commit_done)
    self->hooks.committed (_ ("Cancelled"), NULL, self->hooks.user_data);
}

gboolean
glass_machine_is_storing (const GlassMachine *self)
{
  return self->then == memory_done ||
         (self->then == commit_done &&
          (self->memory_key != NULL ||
           glass_slate_get_draft (self->pad.slate)->tokens->defined != NULL));
}

void
glass_machine_give_up (GlassMachine *self)
{
  glass_machine_cancel (self, FALSE);
  if (self->outdated == NULL)
    self->outdated = glass_answers_copy (NULL);
  if (self->then == commit_done)
    glass_naming_give_up (&self->pad, self->outdated);
}

gboolean
glass_machine_preview (GlassMachine *self)
{
  GlassPad *pad = &self->pad;

  return self->work == 0 && pad->preview.request == 0 &&
         glass_preview_ask (&pad->preview, pad->slate,
                            pad->phase == GLASS_PHASE_COMMITTED || pad->failure != NULL,
                            pad->failure, &self->modes, &self->format);
}

gboolean
glass_machine_is_previewing (const GlassMachine *self)
{
  return self->pad.preview.request != 0;
}

gboolean
glass_machine_wait (GlassMachine *self, gint64 timeout)
{
  guint request = self->work != 0 ? self->work : self->pad.preview.request;

  return request == 0 || glass_client_wait (self->client, request, timeout);
}

gboolean
glass_machine_is_slow_to_show (const GlassMachine *self)
{
  return glass_slate_is_slow_to_show (self->pad.slate);
}

void
glass_machine_show (GlassMachine *self, GlassReadout *readout, const GlassReadout *shown)
{
  readout->has_memory = self->memory != NULL;
  glass_pad_show (&self->pad, &self->modes, self->format, readout, shown);
}

char *
glass_machine_dup_selection (GlassMachine *self)
{
  return self->pad.failure == NULL ? glass_slate_dup_selection (self->pad.slate) : NULL;
}

const GlassAnswer *
glass_machine_get_value (GlassMachine *self)
{
  if (self->pad.phase == GLASS_PHASE_COMMITTED)
    return self->pad.result;
  return glass_slate_get_draft (self->pad.slate)->state == GLASS_DRAFT_WHOLE
           ? self->pad.preview.answer
           : NULL;
}

const GlassAnswer *
glass_machine_get_result (const GlassMachine *self)
{
  return self->pad.result;
}

const GlassModes *
glass_machine_get_modes (const GlassMachine *self)
{
  return &self->modes;
}

const GlassNames *
glass_machine_get_names (const GlassMachine *self)
{
  return glass_slate_get_names (self->pad.slate);
}

GlassDefinitions *
glass_machine_get_definitions (const GlassMachine *self)
{
  return glass_slate_get_definitions (self->pad.slate);
}
