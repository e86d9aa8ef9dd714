#include "glass-expression.h"

#include "glass-repeat.h"

/* In bytes: how long text after = can be and still turn out to be "in" and a unit. */
#define MAX_LATE_OPERATOR_LENGTH 48

/* In bytes. Parsing this much takes about a millisecond. */
#define MAX_QUICK_LENGTH 16384

struct _GlassExpression {
  GlassSession *session;
  GlassEditor *editor;
  GlassStyle style;
  void (*changed) (gpointer user_data);
  gpointer user_data;

  GlassPhase phase;
  GError *failure;
  gboolean may_carry_on; /* the text was typed straight after =, and may yet be an operator */

  /* Made from the text when they are first needed. */
  GlassPartialParse *partial;
  GlassWrittenLine *line;
};

static GlassValueText
get_held_label (guint place, gconstpointer editor)
{
  const GlassAnswer *value = g_ptr_array_index (glass_editor_get_held (editor), place);

  return glass_answer_get_operand (value, FALSE);
}

GlassExpression *
glass_expression_new (GlassSession *session)
{
  GlassExpression *self = g_new0 (GlassExpression, 1);
  const GlassLocale *locale = glass_session_get_locale (session);

  self->session = session;
  self->editor = glass_editor_new (locale, (GDestroyNotify) glass_answer_unref);
  self->style = (GlassStyle){ locale, get_held_label, self->editor };
  glass_editor_set_names (self->editor, glass_session_get_names (session));
  return self;
}

void
glass_expression_free (GlassExpression *self)
{
  glass_expression_invalidate (self);
  glass_editor_free (self->editor);
  g_clear_error (&self->failure);
  g_free (self);
}

void
glass_expression_set_changed_func (GlassExpression *self, void (*changed) (gpointer user_data),
                                   gpointer user_data)
{
  self->changed = changed;
  self->user_data = user_data;
}

void
glass_expression_invalidate (GlassExpression *self)
{
  g_clear_pointer (&self->line, glass_written_line_free);
  g_clear_pointer (&self->partial, glass_partial_parse_free);
  if (self->changed != NULL)
    self->changed (self->user_data);
}

void
glass_expression_set_base (GlassExpression *self, guint base)
{
  glass_editor_set_base (self->editor, base);
}

/* Reading */

const GlassEditor *
glass_expression_get_editor (const GlassExpression *self)
{
  return self->editor;
}

GlassPhase
glass_expression_get_phase (const GlassExpression *self)
{
  return self->phase;
}

const GError *
glass_expression_get_failure (const GlassExpression *self)
{
  return self->failure;
}

GlassAnswer *
glass_expression_get_result (const GlassExpression *self)
{
  return self->phase == GLASS_PHASE_COMMITTED ? glass_session_get_answer (self->session) : NULL;
}

const GlassPartialParse *
glass_expression_get_partial_parse (GlassExpression *self)
{
  if (self->partial == NULL)
    self->partial = glass_session_parse_typed (self->session, glass_editor_get_text (self->editor));
  return self->partial;
}

static GlassWrittenLine *
write_line (GlassExpression *self, const GlassStyle *style)
{
  const GlassTokens *tokens = glass_expression_get_partial_parse (self)->tokens;

  return glass_written_line_new (glass_editor_get_text (self->editor), tokens, style);
}

GlassWrittenLine *
glass_expression_get_line (GlassExpression *self)
{
  if (self->line == NULL)
    self->line = write_line (self, &self->style);
  return self->line;
}

const GlassStyle *
glass_expression_get_style (const GlassExpression *self)
{
  return &self->style;
}

gboolean
glass_expression_is_slow_to_parse (const GlassExpression *self)
{
  return self->line == NULL && glass_editor_get_length (self->editor) > MAX_QUICK_LENGTH;
}

guint
glass_expression_evaluate (GlassExpression *self, GlassSession *session, GlassAnswerFunc callback,
                           gpointer user_data)
{
  if (self->phase == GLASS_PHASE_COMMITTED || glass_editor_get_length (self->editor) == 0)
    return glass_session_reformat (session, glass_expression_get_result (self), callback,
                                   user_data);
  if (glass_expression_get_partial_parse (self)->state != GLASS_PARTIAL_PARSE_COMPLETE)
    return 0;
  return glass_session_evaluate_partial_parse (session, self->partial,
                                               glass_editor_get_held (self->editor),
                                               GLASS_EFFORT_COMMIT, callback, user_data);
}

/* Editing */

static void
mark_edited (GlassExpression *self)
{
  self->phase = GLASS_PHASE_EDITING;
  self->may_carry_on = FALSE;
  g_clear_error (&self->failure);
  glass_expression_invalidate (self);
}

static void
insert_answer (GlassExpression *self)
{
  glass_editor_add_held (self->editor, glass_answer_ref (glass_session_get_answer (self->session)));
}

static gboolean
is_cursor_at_end (const GlassExpression *self)
{
  GlassCaret caret = glass_editor_get_caret (self->editor);

  return MIN (caret.cursor, caret.anchor) == glass_editor_get_length (self->editor);
}

/* True if = has failed, and the text has no place for another operand. */
static gboolean
is_ended_by_failure (const GlassExpression *self)
{
  return self->failure != NULL && !glass_editor_has_room (self->editor);
}

/* Prepares the text for input. After =, the input either @carries_on from the result, as an
 * operator does, or starts a new expression. */
static void
begin_input (GlassExpression *self, gboolean carries_on)
{
  /* Without the "=" between them, the two sides of 1/0=5 would run together as 1/5. */
  if (self->phase == GLASS_PHASE_EQUALS_TYPED)
    glass_editor_type (self->editor, '=');
  if (self->phase == GLASS_PHASE_COMMITTED || (self->phase == GLASS_PHASE_ABANDONED && !carries_on))
    glass_editor_clear (self->editor);
  if (self->phase == GLASS_PHASE_COMMITTED && carries_on)
    insert_answer (self);
  mark_edited (self);
}

void
glass_expression_clear (GlassExpression *self)
{
  glass_editor_clear (self->editor);
  mark_edited (self);
}

/* After =, the "t" of "to km" or the "<" of "<< 2" starts a new expression. Once the text turns out
 * to be an operator, put the result before it. */
static void
carry_on_if_operator (GlassExpression *self)
{
  g_autofree char *text = g_strdup (glass_editor_get_text (self->editor));

  if (!glass_text_is_late_operator (text, glass_session_get_locale (self->session),
                                    glass_session_get_names (self->session),
                                    glass_session_get_answer (self->session)->type.kind)) {
    self->may_carry_on = strlen (text) < MAX_LATE_OPERATOR_LENGTH;
    return;
  }

  glass_editor_clear (self->editor);
  insert_answer (self);
  glass_editor_type (self->editor, ' ');
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    glass_editor_type (self->editor, g_utf8_get_char (p));
}

void
glass_expression_type (GlassExpression *self, gunichar c)
{
  gunichar plain = glass_char_fold (c);
  gboolean may_carry_on = self->phase == GLASS_PHASE_COMMITTED
                            ? !glass_char_acts_on_operand (plain) && !g_unichar_isdigit (plain)
                            : self->may_carry_on;

  if (plain == 0 || (plain == ' ' && self->phase != GLASS_PHASE_EDITING))
    return;

  /* No expression starts with ")" or ";", so after a failure they correct the text. */
  if ((plain == ')' || plain == ';') && self->phase != GLASS_PHASE_COMMITTED)
    glass_expression_reopen (self);

  begin_input (self, glass_char_acts_on_operand (plain));
  glass_editor_type (self->editor, c);
  if (may_carry_on && !glass_editor_is_within (self->editor))
    carry_on_if_operator (self);
}

void
glass_expression_type_definition_sign (GlassExpression *self)
{
  gsize cursor = glass_editor_get_caret (self->editor).cursor;

  /* Clear the caret's "moved" flag. With it, the editor would first rewrite the text as an
   * expression of its own, though "f(x)" is about to become the head of a definition. */
  glass_editor_set_caret (self->editor, (GlassCaret){ cursor, cursor });
  glass_expression_reopen (self);
  glass_expression_type (self, '=');
}

void
glass_expression_begin_formula (GlassExpression *self)
{
  if (glass_editor_get_length (self->editor) == 0)
    glass_editor_type (self->editor, '=');
}

gboolean
glass_expression_is_cleared_by (const GlassExpression *self, const GlassKey *key)
{
  return key->entry == GLASS_ENTRY_CLEAR ||
         (key->entry == GLASS_ENTRY_DELETE_FORWARD && is_cursor_at_end (self));
}

static gboolean
starts_number (GlassEntry entry)
{
  return entry == GLASS_ENTRY_DIGIT || entry == GLASS_ENTRY_POINT || entry == GLASS_ENTRY_RANDOM ||
         entry == GLASS_ENTRY_OPERAND || entry == GLASS_ENTRY_HEX_DIGIT ||
         entry == GLASS_ENTRY_PREFIX;
}

void
glass_expression_press (GlassExpression *self, const GlassKey *key)
{
  gboolean is_committed = self->phase == GLASS_PHASE_COMMITTED;

  if (glass_expression_is_cleared_by (self, key)) {
    glass_expression_clear (self);
  } else if (key->entry == GLASS_ENTRY_CHARACTER) {
    glass_expression_type (self, g_utf8_get_char (key->text));
  } else if (key->entry == GLASS_ENTRY_DELETE && is_committed) {
    /* After =, Backspace takes back only the =. */
    glass_expression_reopen (self);
  } else {
    if (key->entry == GLASS_ENTRY_DELETE)
      glass_expression_reopen (self);
    begin_input (self, !starts_number (key->entry));
    glass_editor_press (self->editor, key);
    if (is_committed && key->entry == GLASS_ENTRY_CALL)
      glass_editor_finish (self->editor);

    /* Deleting the 5 of "5 to hex" leaves " to hex" after the cursor, out of Backspace's reach. */
    if (key->entry == GLASS_ENTRY_DELETE &&
        g_str_has_prefix (glass_editor_get_text (self->editor), " to "))
      glass_editor_clear (self->editor);
  }
}

/* True after "5 km". False after "5 km + 3", where the 3 still lacks a unit of its own. */
static gboolean
follows_quantity (GlassExpression *self, const GlassAnswer *preview)
{
  if (self->phase == GLASS_PHASE_COMMITTED)
    return glass_expression_get_result (self)->unit != NULL;

  const GlassTokens *tokens = glass_expression_get_partial_parse (self)->tokens;
  gsize cursor = glass_editor_get_caret (self->editor).cursor;
  guint index = glass_tokens_count_before (
    tokens, g_utf8_strlen (glass_editor_get_text (self->editor), cursor));

  return glass_tokens_follows_operand (tokens, index) &&
         glass_tokens_get (tokens, index - 1)->kind != GLASS_TOKEN_NUMBER &&
         (preview != NULL ? preview->unit != NULL : tokens->has_units);
}

GlassEntry
glass_expression_add_word (GlassExpression *self, GlassEntry entry, const char *word,
                           const GlassAnswer *preview)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean takes_result = self->phase == GLASS_PHASE_COMMITTED && g_str_has_suffix (word, "(");

  if (entry == GLASS_ENTRY_UNIT && follows_quantity (self, preview))
    entry = GLASS_ENTRY_CONVERSION;
  if (entry == GLASS_ENTRY_UNIT)
    glass_write_unit (text, glass_expression_get_partial_parse (self)->tokens, word);
  else
    g_string_assign (text, word);

  begin_input (self, entry != GLASS_ENTRY_WORD || *word == ';');
  glass_editor_press (self->editor,
                      &(GlassKey){ .entry = entry == GLASS_ENTRY_UNIT ? GLASS_ENTRY_WORD : entry,
                                   .text = text->str });
  if (takes_result)
    insert_answer (self);
  return entry;
}

void
glass_expression_add_value (GlassExpression *self, GlassAnswer *value, gboolean stands_alone)
{
  gboolean replaces = stands_alone
                        ? !glass_editor_has_room (self->editor)
                        : is_ended_by_failure (self) && !glass_editor_is_within (self->editor);

  begin_input (self, FALSE);
  if (replaces)
    glass_editor_clear (self->editor);
  glass_editor_add_held (self->editor, glass_answer_ref (value));
}

/* True if the text is one number or earlier result, with or without a sign. */
static gboolean
is_lone_value (GlassExpression *self)
{
  const GlassTokens *tokens = glass_expression_get_partial_parse (self)->tokens;
  guint first = tokens->array->len > 0 && glass_tokens_get (tokens, 0)->kind == GLASS_TOKEN_SIGN;

  if (tokens->array->len != first + 1)
    return FALSE;

  GlassTokenKind kind = glass_tokens_get (tokens, first)->kind;
  return kind == GLASS_TOKEN_NUMBER || kind == GLASS_TOKEN_HELD;
}

gboolean
glass_expression_paste (GlassExpression *self, const GlassPaste *paste, gboolean replaces,
                        GError **error)
{
  /* After =, a pasted −5 is a number and not a subtraction. */
  gboolean needs_operand =
    paste->carries_on && glass_tokens_get (paste->tokens, 0)->kind != GLASS_TOKEN_SIGN;

  /* Pasting "3+4" after a lone 12 replaces the 12, just as it would replace a result. */
  if (replaces || (!paste->carries_on && !glass_editor_is_within (self->editor) &&
                   (is_lone_value (self) || is_ended_by_failure (self))))
    glass_editor_clear (self->editor);
  else if (self->phase != GLASS_PHASE_EDITING)
    begin_input (self, needs_operand);

  if (!glass_editor_paste (self->editor, paste, error))
    return FALSE;

  mark_edited (self);
  return TRUE;
}

gboolean
glass_expression_paste_body (GlassExpression *self, const char *text)
{
  if (self->phase != GLASS_PHASE_EDITING || !glass_editor_paste_body (self->editor, text))
    return FALSE;

  mark_edited (self);
  return TRUE;
}

void
glass_expression_set_text (GlassExpression *self, const char *text, gboolean is_one_operand)
{
  GPtrArray *held = glass_answers_copy (
    strstr (text, GLASS_TEXT_HELD) != NULL ? glass_editor_get_held (self->editor) : NULL);
  gsize end = strlen (text);

  glass_editor_load (self->editor, text, glass_session_get_locale (self->session), held,
                     (GlassCaret){ end, end, .has_loose = is_one_operand });
  mark_edited (self);
}

/* The cursor */

void
glass_expression_reopen (GlassExpression *self)
{
  if (self->phase != GLASS_PHASE_EDITING || self->failure != NULL)
    mark_edited (self);
}

static void
put_cursor (GlassExpression *self, gsize cursor, gboolean extend)
{
  gsize anchor = extend ? glass_editor_get_caret (self->editor).anchor : cursor;

  if (glass_editor_get_length (self->editor) > 0)
    glass_editor_set_caret (self->editor, (GlassCaret){ cursor, anchor, .moved = TRUE });
}

void
glass_expression_move (GlassExpression *self, GlassMove move, gboolean extend)
{
  GlassCaret caret = glass_editor_get_caret (self->editor);
  gboolean forward = move == GLASS_MOVE_RIGHT || move == GLASS_MOVE_END;
  gsize cursor;

  glass_expression_reopen (self);
  if (move == GLASS_MOVE_HOME || move == GLASS_MOVE_END)
    cursor = forward ? glass_editor_get_length (self->editor) : 0;
  else if (caret.cursor != caret.anchor && !extend)
    cursor = forward ? MAX (caret.cursor, caret.anchor) : MIN (caret.cursor, caret.anchor);
  else
    cursor = glass_written_line_step (glass_expression_get_line (self), caret.cursor, forward);
  put_cursor (self, cursor, extend);
}

void
glass_expression_place_cursor (GlassExpression *self, gsize index, gboolean extend)
{
  glass_expression_reopen (self);
  put_cursor (self, glass_written_line_find_stop (glass_expression_get_line (self), index), extend);
}

/* Equals */

gboolean
glass_expression_repeat (GlassExpression *self)
{
  GlassAnswer *result = glass_expression_get_result (self);

  if (glass_answer_count_solutions (result) > 0 || !glass_editor_repeat (self->editor, result))
    return FALSE;

  /* The editor has taken over one reference. */
  glass_answer_ref (result);
  mark_edited (self);
  return TRUE;
}

gboolean
glass_expression_finish (GlassExpression *self)
{
  glass_editor_finish (self->editor);
  mark_edited (self);

  const GlassPartialParse *partial = glass_expression_get_partial_parse (self);
  if (partial->error != NULL)
    glass_expression_fail (self, partial->error);
  return partial->state == GLASS_PARTIAL_PARSE_COMPLETE;
}

gboolean
glass_expression_is_curve (GlassExpression *self)
{
  return !glass_session_get_modes (self->session)->programmer &&
         glass_partial_parse_is_curve (glass_expression_get_partial_parse (self),
                                       glass_editor_get_text (self->editor),
                                       glass_session_get_locale (self->session));
}

/* Replaces each "ans" in the text with its value, so that the text keeps its meaning once ans is
 * the new result: "ans*2" becomes "5×2". */
static void
replace_ans_with_value (GlassExpression *self)
{
  g_autoptr (GlassWrittenLine) line = write_line (self, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  GPtrArray *earlier = glass_editor_get_held (self->editor), *held = glass_answers_copy (NULL);
  guint place = 0, copied = 0;

  for (guint i = 0; i < line->extents->len; i++) {
    const GlassToken *token = glass_tokens_get (line->tokens, i);
    GlassExtent extent = g_array_index (line->extents, GlassExtent, i);

    if (token->kind == GLASS_TOKEN_HELD) {
      g_ptr_array_add (held, glass_answer_ref (g_ptr_array_index (earlier, place++)));
    } else if (glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD)) {
      g_ptr_array_add (held, glass_answer_ref (glass_session_get_answer (self->session)));
      g_string_append_len (text, line->written->str + copied, extent.start - copied);
      g_string_append (text, GLASS_TEXT_HELD);
      copied = extent.end;
    }
  }
  g_string_append (text, line->written->str + copied);

  glass_editor_load (self->editor, text->str, glass_session_get_locale (self->session), held,
                     (GlassCaret){ text->len, text->len });
  glass_expression_invalidate (self);
}

void
glass_expression_commit (GlassExpression *self, GlassAnswer *result)
{
  if (glass_expression_get_partial_parse (self)->parse.uses_answer)
    replace_ans_with_value (self);

  gsize end = glass_editor_get_length (self->editor);
  glass_session_set_answer (self->session, result);
  self->phase = GLASS_PHASE_COMMITTED;
  if (glass_editor_is_within (self->editor))
    glass_editor_set_caret (self->editor, (GlassCaret){ end, end });
}

void
glass_expression_fail (GlassExpression *self, const GError *reason)
{
  g_clear_error (&self->failure);
  self->failure = g_error_copy (reason);
  self->phase = GLASS_PHASE_EDITING;
}

void
glass_expression_keep_equals (GlassExpression *self)
{
  if (self->phase != GLASS_PHASE_EDITING || !is_cursor_at_end (self))
    return;

  /* If the text lacks an operand, as "2+sin(" does, then whatever is typed next is a correction,
   * and the "=" is dropped. But the x of "2x=" is an unknown, and not a × that lacks one. */
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self);
  guint n_tokens = partial->tokens->array->len;
  if (is_ended_by_failure (self) ||
      glass_error_get_position (self->failure) != partial->parse.end_position ||
      (n_tokens > 0 && glass_tokens_get (partial->tokens, n_tokens - 1)->is_letter_x))
    self->phase = GLASS_PHASE_EQUALS_TYPED;
}

void
glass_expression_abandon (GlassExpression *self)
{
  self->phase = GLASS_PHASE_ABANDONED;
}

/* Snapshots */

GlassSnapshot *
glass_expression_save (const GlassExpression *self)
{
  GlassSnapshot *state = glass_snapshot_new (glass_editor_get_text (self->editor),
                                             glass_session_get_locale (self->session),
                                             glass_editor_get_held (self->editor));

  state->caret = glass_editor_get_caret (self->editor);
  state->phase = self->phase;
  state->failure = self->failure != NULL ? g_error_copy (self->failure) : NULL;
  return state;
}

void
glass_expression_load (GlassExpression *self, const GlassSnapshot *state)
{
  glass_editor_load (self->editor, state->text, &state->locale, glass_answers_copy (state->held),
                     state->caret);
  mark_edited (self);
  self->phase = state->phase;
  self->failure = state->failure != NULL ? g_error_copy (state->failure) : NULL;
}
