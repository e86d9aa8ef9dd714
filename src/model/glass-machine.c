#include "config.h"

#include "glass-machine.h"

#include <glib/gi18n-lib.h>

#include "glass-client.h"
#include "glass-editor.h"

/* With two cells, a last one that equals the rest is only a number that comes twice. */
#define MIN_CELLS_WITH_TOTAL 3

typedef enum {
  PHASE_EDITING,
  PHASE_COMMITTED, /* the sum is the one that gave the result */
  PHASE_STOPPED,   /* = gave no result; the sum can be corrected, or a new one begun */
} Phase;

/* Takes the outcome of a piece of work. */
typedef void (*Then) (GlassMachine *self, GlassAnswer *answer, const GError *error);

struct _GlassMachine {
  GlassLocale locale;
  GlassFormat format;
  GlassAngle angle;
  GlassMachineHooks hooks;
  gpointer user_data;
  GlassClient *client;

  Phase phase;
  GlassEditor *sum;  /* its held values are GlassAnswers */
  GlassDraft *draft; /* of the sum; made when it is needed */
  GlassAnswer *result;
  GlassAnswer *memory;
  GError *failure; /* why it stopped, unless it was cancelled */

  guint work;
  Then then;
  const GlassKey *memory_key; /* m+ or m−, while it waits for the result */
  guint n_cells;              /* of a pasted column, while its total is checked */
  char *heading;

  gboolean previewed; /* the preview has been asked for, if the sum has one */
  guint preview_request;
  GlassAnswer *preview;
  GError *preview_error;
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
  self->sum = glass_editor_new (locale, (GDestroyNotify) glass_answer_unref);
  return self;
}

static void
forget_preview (GlassMachine *self)
{
  glass_client_cancel (self->client, self->preview_request);
  self->preview_request = 0;
  self->previewed = FALSE;
  g_clear_pointer (&self->preview, glass_answer_unref);
  g_clear_error (&self->preview_error);
}

/* Call it whenever the sum changes. */
static void
edit (GlassMachine *self)
{
  self->phase = PHASE_EDITING;
  forget_preview (self);
  g_clear_pointer (&self->draft, glass_draft_free);
  g_clear_error (&self->failure);
}

void
glass_machine_free (GlassMachine *self)
{
  edit (self);
  glass_client_free (self->client);
  glass_editor_free (self->sum);
  g_clear_pointer (&self->result, glass_answer_unref);
  g_clear_pointer (&self->memory, glass_answer_unref);
  g_free (self->heading);
  g_free (self);
}

static const GlassDraft *
get_draft (GlassMachine *self)
{
  if (self->draft == NULL)
    self->draft =
      glass_draft_new (glass_editor_get_text (self->sum), &self->locale, self->result != NULL);
  return self->draft;
}

static void
keep_answer (GlassAnswer **place, GlassAnswer *answer)
{
  glass_answer_ref (answer);
  g_clear_pointer (place, glass_answer_unref);
  *place = answer;
}

/* Asking the worker */

static guint
submit (GlassMachine *self, const GlassTree *tree, GlassEffort effort, GlassHeld *const *held,
        guint n_held, GlassAnswerFunc callback)
{
  GlassRequest request = { tree, self->angle, self->format, effort, held, n_held };

  return glass_client_submit (self->client, &request, callback, self);
}

static guint
submit_draft (GlassMachine *self, GlassEffort effort, GlassAnswerFunc callback)
{
  const GlassDraft *draft = get_draft (self);
  g_autofree GlassHeld **held = g_new (GlassHeld *, draft->n_held + 1);
  guint n_held = 0;

  for (; n_held < draft->n_held; n_held++)
    held[n_held] = ((GlassAnswer *) glass_editor_get_held (self->sum, n_held))->held;
  if (draft->parse.uses_answer)
    held[n_held++] = self->result->held;
  return submit (self, draft->tree, effort, held, n_held, callback);
}

static void
work_done_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassMachine *self = user_data;

  self->work = 0;
  self->then (self, answer, error);
  self->hooks.answered (self->user_data);
}

static void
preview_done_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassMachine *self = user_data;

  self->preview_request = 0;
  if (answer != NULL)
    keep_answer (&self->preview, answer);
  else
    self->preview_error = g_error_copy (error);
  self->hooks.answered (self->user_data);
}

/* The memory */

static void
memory_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer != NULL)
    keep_answer (&self->memory, answer);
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

  self->then = memory_done;
  self->work =
    submit (self, tree, GLASS_EFFORT_COMMIT, held, self->memory != NULL ? 2 : 1, work_done_cb);
}

/* Equals */

static void
stop (GlassMachine *self, const GError *reason)
{
  g_clear_error (&self->failure);
  self->failure = reason != NULL ? g_error_copy (reason) : NULL;
  self->phase = PHASE_STOPPED;
}

static void
commit_done (GlassMachine *self, GlassAnswer *answer, const GError *error)
{
  if (answer == NULL) {
    stop (self, error);
    return;
  }

  keep_answer (&self->result, answer);
  self->phase = PHASE_COMMITTED;
  if (self->memory_key != NULL)
    add_result_to_memory (self, self->memory_key);
}

static void
commit (GlassMachine *self, const GlassKey *memory_key)
{
  glass_editor_finish (self->sum);
  edit (self);

  const GlassDraft *draft = get_draft (self);
  if (draft->error != NULL) {
    stop (self, draft->error);

    /* What comes next is most likely what the end of the sum lacks. */
    if (glass_error_get_position (draft->error) == draft->parse.end_position)
      self->phase = PHASE_EDITING;
  } else if (draft->tree != NULL) {
    self->memory_key = memory_key;
    self->then = commit_done;
    self->work = submit_draft (self, GLASS_EFFORT_COMMIT, work_done_cb);
  }
}

static void
press_equals (GlassMachine *self)
{
  if (self->phase == PHASE_COMMITTED) {
    if (!glass_editor_repeat (self->sum, self->result))
      return;
    glass_answer_ref (self->result);
  }
  commit (self, NULL);
}

/* Editing */

/* Readies the sum for input. After =, that either @carries_on from the result or starts anew. */
static void
begin (GlassMachine *self, gboolean carries_on)
{
  if (self->phase == PHASE_COMMITTED || (self->phase == PHASE_STOPPED && !carries_on))
    glass_editor_clear (self->sum);
  if (self->phase == PHASE_COMMITTED && carries_on)
    glass_editor_add_held (self->sum, glass_answer_ref (self->result));
  edit (self);
}

static void
type_character (GlassMachine *self, gunichar c)
{
  gunichar plain = glass_char_fold (c);

  if (plain == 0 || (plain == ' ' && self->phase != PHASE_EDITING))
    return;

  begin (self, glass_char_acts_on_operand (plain) ||
                 ((plain == ')' || plain == ';') && self->phase == PHASE_STOPPED));
  glass_editor_type (self->sum, c);
}

static void
press_editing_key (GlassMachine *self, const GlassKey *key)
{
  gboolean applies_to_result = self->phase == PHASE_COMMITTED && key->entry == GLASS_ENTRY_CALL;

  switch (key->entry) {
  case GLASS_ENTRY_DIGIT:
  case GLASS_ENTRY_POINT:
  case GLASS_ENTRY_RANDOM:
    begin (self, FALSE);
    break;
  case GLASS_ENTRY_DELETE:
    /* After =, it takes back the = and no more. */
    if (self->phase == PHASE_COMMITTED) {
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
press (GlassMachine *self, const GlassKey *key)
{
  switch (key->entry) {
  case GLASS_ENTRY_EQUALS:
    press_equals (self);
    break;
  case GLASS_ENTRY_CLEAR:
    glass_editor_clear (self->sum);
    edit (self);
    break;
  case GLASS_ENTRY_CHARACTER:
    type_character (self, g_utf8_get_char (key->text));
    break;
  case GLASS_ENTRY_MEMORY_CLEAR:
    g_clear_pointer (&self->memory, glass_answer_unref);
    break;
  case GLASS_ENTRY_MEMORY_ADD:
  case GLASS_ENTRY_MEMORY_SUBTRACT:
    if (self->phase == PHASE_COMMITTED)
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
  self->then = total_checked;
  self->work = submit (self, paste->tree, GLASS_EFFORT_PREVIEW, NULL, 0, work_done_cb);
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
  else if (self->phase != PHASE_EDITING)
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
  if (answer != NULL)
    keep_answer (&self->result, answer);
}

static void
set_format (GlassMachine *self, const GlassFormat *format)
{
  self->format = *format;
  forget_preview (self);

  if (self->phase == PHASE_COMMITTED) {
    g_autoptr (GlassTree) tree = glass_tree_new ();

    glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "0");
    self->then = result_reformatted;
    self->work = submit (self, tree, GLASS_EFFORT_COMMIT, &self->result->held, 1, work_done_cb);
  }
}

gboolean
glass_machine_take (GlassMachine *self, const GlassInput *input, GError **error)
{
  g_return_val_if_fail (self->work == 0, FALSE);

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
  case GLASS_INPUT_ANGLE:
    self->angle = input->angle;
    forget_preview (self);
    break;
  case GLASS_INPUT_FORMAT:
    set_format (self, &input->format);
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
  else if (self->then == commit_done && input_follows)
    stop (self, NULL);
}

static gboolean
wants_preview (const GlassMachine *self)
{
  return self->phase != PHASE_COMMITTED && self->failure == NULL && !self->previewed;
}

void
glass_machine_preview (GlassMachine *self)
{
  if (self->work != 0 || !wants_preview (self))
    return;

  self->previewed = TRUE;
  if (get_draft (self)->tree != NULL)
    self->preview_request = submit_draft (self, GLASS_EFFORT_PREVIEW, preview_done_cb);
}

gboolean
glass_machine_is_previewing (const GlassMachine *self)
{
  return self->preview_request != 0;
}

void
glass_machine_wait (GlassMachine *self, gint64 timeout)
{
  guint request = self->work != 0 ? self->work : self->preview_request;

  if (request != 0)
    glass_client_wait (self->client, request, timeout);
}

/* Showing */

static const char *
get_label (guint place, gconstpointer sum)
{
  return ((const GlassAnswer *) glass_editor_get_held (sum, place))->text;
}

static const char *
explain_no_preview (const GlassMachine *self)
{
  const GError *error = self->preview_error;

  if (self->draft->state == GLASS_DRAFT_DOUBTFUL)
    return self->draft->error->message;
  if (error == NULL || self->draft->state != GLASS_DRAFT_WHOLE)
    return NULL;
  if (error->code == GLASS_ERROR_LIMIT || error->code == GLASS_ERROR_UNDECIDED)
    return _ ("Press = to work it out");
  return error->message;
}

static void
show_sum (GlassMachine *self, GlassReadout *readout, const GlassReadout *shown,
          const GlassStyle *style)
{
  const GlassDraft *draft = get_draft (self);
  gboolean has_number = glass_readout_show_draft (readout, draft, style, &self->format);
  gboolean awaited = draft->tree != NULL && self->preview == NULL && self->preview_error == NULL;
  const GlassAnswer *preview = self->preview;

  readout->in_progress = !glass_editor_is_empty (self->sum);
  if (draft->state != GLASS_DRAFT_EMPTY) {
    readout->negative = preview != NULL ? preview->negative : shown->negative;
    readout->magnitude = preview != NULL ? preview->magnitude : shown->magnitude;
  }

  if (self->failure != NULL || draft->state == GLASS_DRAFT_WRONG)
    glass_readout_show_error (readout, self->failure != NULL ? self->failure : draft->error);
  else if (has_number || draft->state == GLASS_DRAFT_EMPTY)
    return;
  else if (preview != NULL)
    glass_readout_show_answer (readout, preview, &self->locale);
  else if (awaited && !readout->busy)
    glass_readout_keep_number (readout, shown);
  else
    glass_readout_show_no_number (readout, explain_no_preview (self));
}

void
glass_machine_show (GlassMachine *self, GlassReadout *readout, const GlassReadout *shown)
{
  GlassStyle style = { &self->locale, get_label, self->sum };

  readout->has_memory = self->memory != NULL;
  if (self->phase == PHASE_COMMITTED) {
    glass_readout_show_committed (readout, get_draft (self), &style);
    glass_readout_show_answer (readout, self->result, &self->locale);
  } else {
    show_sum (self, readout, shown, &style);
  }
}

const GlassAnswer *
glass_machine_get_value (GlassMachine *self)
{
  if (self->phase == PHASE_COMMITTED)
    return self->result;
  return get_draft (self)->state == GLASS_DRAFT_WHOLE ? self->preview : NULL;
}

const GlassAnswer *
glass_machine_get_result (const GlassMachine *self)
{
  return self->result;
}
