#include "config.h"

#include "glass-machine.h"

#include <glib/gi18n-lib.h>

#include "glass-preview.h"
#include "glass-undo.h"

/* With two cells, a last one that equals the rest is only a number that comes twice. */
#define MIN_CELLS_WITH_TOTAL 3

/* Takes the outcome of a piece of work. */
typedef void (*Then) (GlassMachine *self, GlassAnswer *answer, const GError *error);

struct _GlassMachine {
  GlassLocale locale;
  GlassFormat format;
  GlassAngle angle;
  GlassMachineHooks hooks;
  gpointer user_data;
  GlassClient *client;

  GlassPhase phase;
  GlassSlate *slate;
  GlassEditor *sum; /* the slate's */
  GlassAnswer *result;
  GlassAnswer *memory;
  GError *failure; /* why it stopped, unless it was cancelled */

  guint work;
  Then then;
  const GlassKey *memory_key; /* m+ or m−, while it waits for the result */
  guint n_cells;              /* of a pasted column, while its total is checked */
  char *heading;

  GlassPreview preview;
  GlassUndo *undo;
  gboolean is_touched; /* by any input but settings */
};

GlassMachine *
glass_machine_new (const GlassLocale *locale, const GlassMachineHooks *hooks, gpointer user_data)
{
  GlassMachine *self = g_new0 (GlassMachine, 1);

  self->locale = *locale;
  self->format = GLASS_FORMAT_DEFAULT;
  self->hooks = *hooks;
  self->user_data = user_data;
  self->client = glass_client_new ();
  self->slate = glass_slate_new (locale);
  self->sum = glass_slate_get_editor (self->slate);
  self->preview = (GlassPreview){ self->client, hooks->answered, user_data };
  self->undo = glass_undo_new ();
  return self;
}

/* Call it whenever the sum changes. */
static void
edit (GlassMachine *self)
{
  self->phase = GLASS_PHASE_EDITING;
  glass_preview_forget (&self->preview);
  glass_slate_change (self->slate, self->result);
  g_clear_error (&self->failure);
}

void
glass_machine_free (GlassMachine *self)
{
  edit (self);
  glass_client_free (self->client);
  glass_slate_free (self->slate);
  glass_undo_free (self->undo);
  g_clear_pointer (&self->result, glass_answer_unref);
  g_clear_pointer (&self->memory, glass_answer_unref);
  g_free (self->heading);
  g_free (self);
}

GlassSnapshot *
glass_machine_dup_state (const GlassMachine *self)
{
  GlassSnapshot *state = glass_snapshot_new (glass_editor_get_text (self->sum), &self->locale,
                                             glass_editor_get_held (self->sum));

  state->caret = glass_editor_get_caret (self->sum);
  state->phase = self->phase;
  state->failure = self->failure != NULL ? g_error_copy (self->failure) : NULL;
  glass_answer_set (&state->result, self->result);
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
  self->hooks.answered (self->user_data);
}

static void
start_work (GlassMachine *self, const GlassTree *tree, GlassEffort effort, GlassHeld *const *held,
            guint n_held, Then then)
{
  GlassRequest request = { tree, self->angle, self->format, effort, held, n_held };

  self->then = then;
  self->work = glass_client_submit (self->client, &request, work_done_cb, self);
}

guint
glass_machine_submit_value (GlassMachine *self, GlassClient *client, const GlassFormat *format,
                            GlassAnswerFunc callback, gpointer user_data)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassRequest request = { tree, self->angle, *format, GLASS_EFFORT_COMMIT };

  if (self->phase == GLASS_PHASE_COMMITTED) {
    request.held = &self->result->held;
    request.n_held = 1;
  } else if (glass_slate_get_draft (self->slate)->state == GLASS_DRAFT_WHOLE) {
    return glass_slate_submit (self->slate, client, request, callback, user_data);
  } else if (glass_editor_get_length (self->sum) > 0) {
    return 0;
  }

  glass_tree_append (tree, request.n_held > 0 ? GLASS_OP_HELD : GLASS_OP_NUMBER, 0, 0, "0");
  return glass_client_submit (client, &request, callback, user_data);
}

/* The memory */

static void
memory_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    glass_answer_set (&self->memory, answer);
  else
    self->hooks.notice (error->message, self->user_data);
}

static void
add_result_to_memory (GlassMachine *self, const GlassKey *key)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassHeld *held[] = { self->result->held, self->memory != NULL ? self->memory->held : NULL };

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

/* Within a sum, what comes next is a correction, even if it is a digit. */
static void
stop (GlassMachine *self, const GError *reason)
{
  g_clear_error (&self->failure);
  self->failure = reason != NULL ? g_error_copy (reason) : NULL;
  self->phase = glass_editor_is_within (self->sum) ? GLASS_PHASE_EDITING : GLASS_PHASE_STOPPED;
}

static void
announce (GlassMachine *self, const GlassSnapshot *row)
{
  g_autofree char *spoken = self->failure != NULL ? g_strdup (self->failure->message)
                            : self->phase == GLASS_PHASE_COMMITTED
                              ? glass_readout_speak_answer (self->result, &self->locale)
                              : g_strdup ("0");

  self->hooks.committed (spoken, row, self->angle, self->user_data);
}

static void
commit_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  gsize end = glass_editor_get_length (self->sum);

  if (answer == NULL) {
    stop (self, error);
    announce (self, NULL);
    return;
  }

  glass_answer_set (&self->result, answer);
  self->phase = GLASS_PHASE_COMMITTED;
  if (glass_editor_is_within (self->sum))
    glass_editor_set_caret (self->sum, (GlassCaret){ end, end });

  g_autoptr (GlassSnapshot) row = glass_machine_dup_state (self);
  announce (self, row);
  if (self->memory_key != NULL)
    add_result_to_memory (self, self->memory_key);
}

static void
commit (GlassMachine *self, const GlassKey *memory_key)
{
  glass_editor_finish (self->sum);
  edit (self);

  const GlassDraft *draft = glass_slate_get_draft (self->slate);
  if (draft->state == GLASS_DRAFT_WHOLE) {
    self->memory_key = memory_key;
    self->then = commit_done;
    self->work = glass_machine_submit_value (self, self->client, &self->format, work_done_cb, self);
    return;
  }

  if (draft->error != NULL) {
    stop (self, draft->error);

    /* What comes next is most likely what the end of the sum lacks. */
    if (glass_error_get_position (draft->error) == draft->parse.end_position)
      self->phase = GLASS_PHASE_EDITING;
  }
  if (memory_key == NULL || draft->error != NULL)
    announce (self, NULL);
}

static void
press_equals (GlassMachine *self)
{
  if (self->phase == GLASS_PHASE_COMMITTED) {
    if (!glass_editor_repeat (self->sum, self->result)) {
      announce (self, NULL);
      return;
    }
    glass_answer_ref (self->result);
  }
  commit (self, NULL);
}

/* Editing */

/* Readies the sum for input. After =, that either @carries_on from the result or starts anew. */
static void
begin (GlassMachine *self, gboolean carries_on)
{
  if (self->phase == GLASS_PHASE_COMMITTED || (self->phase == GLASS_PHASE_STOPPED && !carries_on))
    glass_editor_clear (self->sum);
  if (self->phase == GLASS_PHASE_COMMITTED && carries_on)
    glass_editor_add_held (self->sum, glass_answer_ref (self->result));
  edit (self);
}

static void
type_character (GlassMachine *self, gunichar c)
{
  gunichar plain = glass_char_fold (c);

  if (plain == 0 || (plain == ' ' && self->phase != GLASS_PHASE_EDITING))
    return;

  begin (self, glass_char_acts_on_operand (plain) ||
                 ((plain == ')' || plain == ';') && self->phase == GLASS_PHASE_STOPPED));
  glass_editor_type (self->sum, c);
}

static void
press_editing_key (GlassMachine *self, const GlassKey *key)
{
  gboolean applies_to_result =
    self->phase == GLASS_PHASE_COMMITTED && key->entry == GLASS_ENTRY_CALL;

  switch (key->entry) {
  case GLASS_ENTRY_DIGIT:
  case GLASS_ENTRY_POINT:
  case GLASS_ENTRY_RANDOM:
    begin (self, FALSE);
    break;
  case GLASS_ENTRY_DELETE:
    /* After =, it takes back the = and no more. */
    if (self->phase == GLASS_PHASE_COMMITTED) {
      edit (self);
      return;
    }
    G_GNUC_FALLTHROUGH;
  default:
    begin (self, TRUE);
  }

  glass_editor_press (self->sum, key);
  if (applies_to_result)
    glass_editor_finish (self->sum);
}

static void
clear (GlassMachine *self)
{
  glass_editor_clear (self->sum);
  edit (self);
}

static void
press (GlassMachine *self, const GlassKey *key)
{
  switch (key->entry) {
  case GLASS_ENTRY_EQUALS:
    press_equals (self);
    break;
  case GLASS_ENTRY_CLEAR:
    clear (self);
    break;
  case GLASS_ENTRY_DELETE_FORWARD:
    if (glass_slate_select_next (self->slate))
      press_editing_key (self, glass_key_find ("delete"));
    else
      clear (self);
    break;
  case GLASS_ENTRY_CHARACTER:
    type_character (self, g_utf8_get_char (key->text));
    break;
  case GLASS_ENTRY_MEMORY_CLEAR:
    g_clear_pointer (&self->memory, glass_answer_unref);
    break;
  case GLASS_ENTRY_MEMORY_ADD:
  case GLASS_ENTRY_MEMORY_SUBTRACT:
    if (self->phase == GLASS_PHASE_COMMITTED)
      add_result_to_memory (self, key);
    else
      commit (self, key);
    break;
  case GLASS_ENTRY_MEMORY_RECALL:
    if (self->memory != NULL) {
      begin (self, FALSE);
      glass_editor_add_held (self->sum, glass_answer_ref (self->memory));
    }
    break;
  default:
    press_editing_key (self, key);
  }
}

/* Pasting */

static void
total_checked (GlassMachine *self, GlassAnswer *difference, const GError *error)
{
  gboolean is_total =
    difference != NULL && difference->exact && g_str_equal (difference->full, "0");
  g_autofree char *text = glass_readout_describe_cells (self->n_cells, self->heading, is_total);

  self->hooks.notice (text, self->user_data);
}

static void
announce_cells (GlassMachine *self, const GlassPaste *paste)
{
  GArray *nodes = paste->tree->nodes;

  self->n_cells = paste->cells->len;
  g_free (self->heading);
  self->heading = g_strdup (paste->heading);

  if (self->n_cells < MIN_CELLS_WITH_TOTAL || paste->uses_answer) {
    total_checked (self, NULL, NULL);
    return;
  }

  GlassNode *root = &g_array_index (nodes, GlassNode, nodes->len - 1);
  root->op = GLASS_OP_SUBTRACT;
  start_work (self, paste->tree, GLASS_EFFORT_PREVIEW, NULL, 0, total_checked);
  root->op = GLASS_OP_ADD;
}

static gboolean
take_paste (GlassMachine *self, const GlassPaste *paste, gboolean replaces, GError **error)
{
  /* After =, a pasted −5 is a number and not a subtraction. */
  gboolean needs_operand =
    paste->carries_on && glass_tokens_get (paste->tokens, 0)->kind != GLASS_TOKEN_SIGN;

  if (replaces)
    glass_editor_clear (self->sum);
  else if (self->phase != GLASS_PHASE_EDITING)
    begin (self, needs_operand);

  if (!glass_editor_paste (self->sum, paste, error))
    return FALSE;

  edit (self);
  if (paste->cells->len > 1 || paste->heading != NULL)
    announce_cells (self, paste);
  return TRUE;
}

/* Settings */

static void
result_reformatted (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL) {
    glass_answer_set (&self->result, answer);
    glass_undo_amend (self->undo, glass_machine_dup_state (self));
  }
}

static void
reformat_result (GlassMachine *self, const GlassFormat *old_format)
{
  if (self->phase == GLASS_PHASE_COMMITTED &&
      memcmp (old_format, &self->format, sizeof *old_format) != 0) {
    self->then = result_reformatted;
    self->work = glass_machine_submit_value (self, self->client, &self->format, work_done_cb, self);
  }
}

static void
set_format (GlassMachine *self, const GlassFormat *format)
{
  GlassFormat old_format = self->format;

  self->format = *format;
  glass_preview_forget (&self->preview);
  reformat_result (self, &old_format);
}

/* Earlier states */

static void
load_sum (GlassMachine *self, const GlassSnapshot *state)
{
  glass_editor_load (self->sum, state->text, &state->locale, glass_answers_copy (state->held),
                     state->caret);
  edit (self);
}

static void
load (GlassMachine *self, const GlassSnapshot *state)
{
  glass_answer_set (&self->result, state->result);
  glass_answer_set (&self->memory, state->memory);
  load_sum (self, state);
  self->phase = state->phase;
  self->failure = state->failure != NULL ? g_error_copy (state->failure) : NULL;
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
  if (!self->is_touched)
    load (self, state);
  else if (self->memory == NULL)
    glass_answer_set (&self->memory, state->memory);
}

static void
add_value (GlassMachine *self, GlassAnswer *value)
{
  begin (self, FALSE);
  if (!glass_editor_has_room (self->sum))
    glass_editor_clear (self->sum);
  glass_editor_add_held (self->sum, glass_answer_ref (value));
}

/* The cursor */

static void
move_cursor (GlassMachine *self, const GlassInput *input)
{
  if (self->phase != GLASS_PHASE_EDITING || self->failure != NULL)
    edit (self);

  if (input->kind == GLASS_INPUT_MOVE)
    glass_slate_move (self->slate, input->move, input->extends);
  else
    glass_slate_place_cursor (self->slate, input->index, input->extends);
}

gboolean
glass_machine_take (GlassMachine *self, const GlassInput *input, GError **error)
{
  g_return_val_if_fail (self->work == 0, FALSE);

  /* Looking at the whole sum for each character of a long text would take quadratic time. */
  if (input->kind != GLASS_INPUT_CHARACTER || !input->extends)
    glass_undo_record (self->undo, glass_machine_dup_state (self));
  self->is_touched |= input->kind < GLASS_INPUT_ANGLE;

  switch (input->kind) {
  case GLASS_INPUT_KEY:
    press (self, input->key);
    break;
  case GLASS_INPUT_CHARACTER:
    type_character (self, input->character);
    break;
  case GLASS_INPUT_PASTE:
  case GLASS_INPUT_REPLACE:
    return take_paste (self, input->paste, input->kind == GLASS_INPUT_REPLACE, error);
  case GLASS_INPUT_REFUSAL:
    edit (self);
    stop (self, input->refusal);
    break;
  case GLASS_INPUT_VALUE:
    add_value (self, input->value);
    break;
  case GLASS_INPUT_SUM:
    load_sum (self, input->state);
    break;
  case GLASS_INPUT_MOVE:
  case GLASS_INPUT_PLACE:
    move_cursor (self, input);
    break;
  case GLASS_INPUT_UNDO:
  case GLASS_INPUT_REDO:
    travel (self, input->kind == GLASS_INPUT_REDO);
    break;
  case GLASS_INPUT_ANGLE:
    self->angle = input->angle;
    glass_preview_forget (&self->preview);
    break;
  case GLASS_INPUT_FORMAT:
    set_format (self, &input->format);
    break;
  case GLASS_INPUT_RESTORE:
    restore (self, input->state);
    break;
  case GLASS_INPUT_DROP_RESTORED:
    if (!self->is_touched)
      clear (self);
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
    stop (self, NULL);
  if (self->then == commit_done)
    self->hooks.committed (_ ("Cancelled"), NULL, self->angle, self->user_data);
}

void
glass_machine_preview (GlassMachine *self)
{
  if (self->work == 0 && self->phase != GLASS_PHASE_COMMITTED && self->failure == NULL)
    glass_preview_ask (&self->preview, self->slate, self->angle, &self->format);
}

gboolean
glass_machine_is_previewing (const GlassMachine *self)
{
  return self->preview.request != 0;
}

void
glass_machine_wait (GlassMachine *self, gint64 timeout)
{
  guint request = self->work != 0 ? self->work : self->preview.request;

  if (request != 0)
    glass_client_wait (self->client, request, timeout);
}

void
glass_machine_show (GlassMachine *self, GlassReadout *readout, const GlassReadout *shown)
{
  readout->has_memory = self->memory != NULL;
  if (self->phase == GLASS_PHASE_COMMITTED) {
    glass_slate_show_committed (self->slate, readout);
    glass_readout_show_answer (readout, self->result, &self->locale);
  } else {
    glass_preview_show (&self->preview, self->slate, &self->format, self->failure, readout, shown);
  }
}

char *
glass_machine_dup_selection (GlassMachine *self)
{
  return self->failure == NULL ? glass_slate_dup_selection (self->slate) : NULL;
}

const GlassAnswer *
glass_machine_get_value (GlassMachine *self)
{
  if (self->phase == GLASS_PHASE_COMMITTED)
    return self->result;
  return glass_slate_get_draft (self->slate)->state == GLASS_DRAFT_WHOLE ? self->preview.answer
                                                                         : NULL;
}

const GlassAnswer *
glass_machine_get_result (const GlassMachine *self)
{
  return self->result;
}
