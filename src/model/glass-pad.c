#include "glass-pad.h"

#include "glass-integer.h"
#include "glass-radix.h"
#include "glass-reply.h"

/* In bytes; enough for "in" and any unit. */
#define MAX_LATE_LENGTH 48

/* In bytes. How much of a refused text is put into the sum for the user to correct. */
#define MAX_REFUSED_LENGTH 16384

void
glass_pad_init (GlassPad *self, const GlassLocale *locale, GlassPreview preview)
{
  *self = (GlassPad){ .slate = glass_slate_new (locale), .preview = preview };
  self->sum = glass_slate_get_editor (self->slate);
}

/* Call it whenever the sum changes. */
static void
edit (GlassPad *self)
{
  self->phase = GLASS_PHASE_EDITING;
  self->follows_result = FALSE;
  glass_preview_forget (&self->preview);
  glass_slate_change (self->slate, self->result);
  g_clear_error (&self->failure);
}

void
glass_pad_destroy (GlassPad *self)
{
  edit (self);
  glass_slate_free (self->slate);
  g_clear_pointer (&self->result, glass_answer_unref);
}

void
glass_pad_clear (GlassPad *self)
{
  glass_editor_clear (self->sum);
  edit (self);
}

void
glass_pad_reopen (GlassPad *self)
{
  if (self->phase != GLASS_PHASE_EDITING || self->failure != NULL)
    edit (self);
}

/* Readies the sum for input. After =, that either @carries_on from the result or starts anew. */
static void
begin (GlassPad *self, gboolean carries_on)
{
  /* Without the "=" between them, the two sides of 1/0=5 would run together as 1/5. */
  if (self->phase == GLASS_PHASE_EQUALS_TYPED)
    glass_editor_type (self->sum, '=');
  if (self->phase == GLASS_PHASE_COMMITTED || (self->phase == GLASS_PHASE_ABANDONED && !carries_on))
    glass_editor_clear (self->sum);
  if (self->phase == GLASS_PHASE_COMMITTED && carries_on)
    glass_editor_add_held (self->sum, glass_answer_ref (self->result));
  edit (self);
}

/* "to km" and "<< 2" begin as a new sum does, and carry on once they turn out to be operators. */
static void
carry_on_late (GlassPad *self)
{
  g_autofree char *text = g_strdup (glass_editor_get_text (self->sum));
  g_autoptr (GlassTokens) tokens = glass_draft_scan (text, glass_slate_get_locale (self->slate),
                                                     glass_slate_get_names (self->slate));

  /* The "to" may yet become "ton". */
  if (tokens->array->len == 0 || !glass_token_is_operator (glass_tokens_get (tokens, 0)) ||
      (tokens->array->len == 1 && g_ascii_isalpha (text[strlen (text) - 1]))) {
    self->follows_result = strlen (text) < MAX_LATE_LENGTH;
    return;
  }

  glass_editor_clear (self->sum);
  glass_editor_add_held (self->sum, glass_answer_ref (self->result));
  glass_editor_type (self->sum, ' ');
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    glass_editor_type (self->sum, g_utf8_get_char (p));
}

void
glass_pad_type (GlassPad *self, gunichar c)
{
  gunichar plain = glass_char_fold (c);
  gboolean follows_result = self->phase == GLASS_PHASE_COMMITTED
                              ? !glass_char_acts_on_operand (plain) && !g_unichar_isdigit (plain)
                              : self->follows_result;

  if (plain == 0 || (plain == ' ' && self->phase != GLASS_PHASE_EDITING))
    return;

  /* These cannot begin the other side of an equation or a new sum, so they are corrections. */
  if ((plain == ')' || plain == ';') && self->phase != GLASS_PHASE_COMMITTED)
    glass_pad_reopen (self);

  begin (self, glass_char_acts_on_operand (plain));
  glass_editor_type (self->sum, c);
  if (follows_result && !glass_editor_is_within (self->sum))
    carry_on_late (self);
}

gboolean
glass_pad_is_cleared_by (const GlassPad *self, const GlassKey *key)
{
  GlassCaret caret = glass_editor_get_caret (self->sum);
  gboolean is_at_end = MIN (caret.cursor, caret.anchor) == glass_editor_get_length (self->sum);

  return key->entry == GLASS_ENTRY_CLEAR || (key->entry == GLASS_ENTRY_DELETE_FORWARD && is_at_end);
}

void
glass_pad_press (GlassPad *self, const GlassKey *key)
{
  gboolean is_committed = self->phase == GLASS_PHASE_COMMITTED;

  if (glass_pad_is_cleared_by (self, key)) {
    glass_pad_clear (self);
  } else if (key->entry == GLASS_ENTRY_CHARACTER) {
    glass_pad_type (self, g_utf8_get_char (key->text));
  } else if (key->entry == GLASS_ENTRY_DELETE && is_committed) {
    /* It takes back the = and no more. */
    edit (self);
  } else {
    if (key->entry == GLASS_ENTRY_DELETE)
      glass_pad_reopen (self);
    begin (self, key->entry != GLASS_ENTRY_DIGIT && key->entry != GLASS_ENTRY_POINT &&
                   key->entry != GLASS_ENTRY_RANDOM && key->entry != GLASS_ENTRY_HEX_DIGIT &&
                   key->entry != GLASS_ENTRY_PREFIX);
    glass_editor_press (self->sum, key);
    if (is_committed && key->entry == GLASS_ENTRY_CALL)
      glass_editor_finish (self->sum);

    /* No key could take away a conversion that is left alone after the cursor. */
    if (key->entry == GLASS_ENTRY_DELETE &&
        g_str_has_prefix (glass_editor_get_text (self->sum), " to "))
      glass_editor_clear (self->sum);
  }
}

/* Whether the cursor follows something with a unit, other than a number that still lacks its own.
 */
static gboolean
follows_quantity (GlassPad *self)
{
  if (self->phase == GLASS_PHASE_COMMITTED)
    return self->result->unit != NULL;

  const GlassTokens *tokens = glass_slate_get_draft (self->slate)->tokens;
  const GlassAnswer *value = self->preview.answer;
  guint index =
    glass_tokens_count_before (tokens, g_utf8_strlen (glass_editor_get_text (self->sum),
                                                      glass_editor_get_caret (self->sum).cursor));

  return glass_tokens_follows_operand (tokens, index) &&
         glass_tokens_get (tokens, index - 1)->kind != GLASS_TOKEN_NUMBER &&
         (value != NULL ? value->unit != NULL : tokens->has_units);
}

GlassEntry
glass_pad_add_word (GlassPad *self, GlassEntry entry, const char *word)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean takes_result = self->phase == GLASS_PHASE_COMMITTED && g_str_has_suffix (word, "(");

  if (entry == GLASS_ENTRY_UNIT && follows_quantity (self))
    entry = GLASS_ENTRY_CONVERSION;
  if (entry == GLASS_ENTRY_UNIT)
    glass_write_unit (text, glass_slate_get_draft (self->slate)->tokens, word);
  else
    g_string_assign (text, word);

  begin (self, entry != GLASS_ENTRY_WORD || *word == ';');
  glass_editor_press (self->sum,
                      &(GlassKey){ .entry = entry == GLASS_ENTRY_UNIT ? GLASS_ENTRY_WORD : entry,
                                   .text = text->str });
  if (takes_result)
    glass_editor_add_held (self->sum, glass_answer_ref (self->result));
  return entry;
}

void
glass_pad_set_text (GlassPad *self, const char *text, GlassCaret caret)
{
  GPtrArray *held = glass_answers_copy (
    strstr (text, GLASS_TEXT_HELD) != NULL ? glass_editor_get_held (self->sum) : NULL);

  caret.cursor = caret.anchor = strlen (text);
  glass_editor_load (self->sum, text, glass_slate_get_locale (self->slate), held, caret);
  edit (self);
}

/* Whether = has failed, and the sum has no place for another operand. */
static gboolean
is_ended_by_failure (const GlassPad *self)
{
  return self->failure != NULL && !glass_editor_has_room (self->sum);
}

gboolean
glass_pad_paste (GlassPad *self, const GlassPaste *paste, gboolean replaces, GError **error)
{
  /* After =, a pasted −5 is a number and not a subtraction. */
  gboolean needs_operand =
    paste->carries_on && glass_tokens_get (paste->tokens, 0)->kind != GLASS_TOKEN_SIGN;

  /* A number with nothing done to it yet gives way, as a result does. */
  if (replaces || (!paste->carries_on && !glass_editor_is_within (self->sum) &&
                   (glass_slate_is_lone_value (self->slate) || is_ended_by_failure (self))))
    glass_editor_clear (self->sum);
  else if (self->phase != GLASS_PHASE_EDITING)
    begin (self, needs_operand);

  if (!glass_editor_paste (self->sum, paste, error))
    return FALSE;

  edit (self);
  return TRUE;
}

void
glass_pad_add_value (GlassPad *self, GlassAnswer *value, gboolean stands_alone)
{
  gboolean replaces = stands_alone
                        ? !glass_editor_has_room (self->sum)
                        : is_ended_by_failure (self) && !glass_editor_is_within (self->sum);

  begin (self, FALSE);
  if (replaces)
    glass_editor_clear (self->sum);
  glass_editor_add_held (self->sum, glass_answer_ref (value));
}

/* The base that the sum is converted to, or else that of its first number. */
static guint
find_base (GlassPad *self, const GlassAnswer *value)
{
  const GlassTokens *tokens = glass_slate_get_draft (self->slate)->tokens;
  guint n_tokens = tokens->array->len;
  const char *text = value->text;

  for (guint i = 0; i < n_tokens; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->kind == GLASS_TOKEN_NUMBER)
      text = glass_tokens_get_text (tokens, token);
    else if (token->kind == GLASS_TOKEN_HELD)
      text = ((GlassAnswer *) glass_editor_get_held (self->sum)->pdata[0])->text;
    else
      continue;
    break;
  }

  if (n_tokens > 0 && glass_tokens_get (tokens, n_tokens - 1)->kind == GLASS_TOKEN_BASE)
    text = value->text;
  return glass_radix_of (text + (*text == '-'));
}

void
glass_pad_flip (GlassPad *self, const GlassAnswer *value, guint bit, GlassArithmetic word)
{
  GlassInteger integer;

  if (self->phase == GLASS_PHASE_COMMITTED)
    value = self->result;
  if (!glass_integer_init (&integer, value, word))
    return;

  glass_integer_flip (&integer, bit);

  g_autofree char *text = glass_integer_to_string (&integer, find_base (self, value));
  glass_pad_set_text (self, text, (GlassCaret){ .has_loose = *text == '-' });
}

gboolean
glass_pad_repeat (GlassPad *self)
{
  if (!glass_editor_repeat (self->sum, self->result))
    return FALSE;

  glass_answer_ref (self->result);
  edit (self);
  return TRUE;
}

gboolean
glass_pad_finish (GlassPad *self)
{
  glass_editor_finish (self->sum);
  edit (self);

  const GlassDraft *draft = glass_slate_get_draft (self->slate);
  if (draft->error != NULL)
    glass_pad_stop (self, draft->error);
  return draft->state == GLASS_DRAFT_WHOLE;
}

void
glass_pad_commit (GlassPad *self, GlassAnswer *result)
{
  glass_slate_hold_answer (self->slate);

  gsize end = glass_editor_get_length (self->sum);
  glass_answer_set (&self->result, result);
  self->phase = GLASS_PHASE_COMMITTED;
  if (glass_editor_is_within (self->sum))
    glass_editor_set_caret (self->sum, (GlassCaret){ end, end });
}

/* The true value stays the same object, so that it is saved just as its row of the history was. */
void
glass_pad_reformat (GlassPad *self, const GlassAnswer *shown)
{
  GlassAnswer fields = *shown;

  fields.held = self->result->held;

  g_autoptr (GlassAnswer) result = glass_answer_copy (&fields);
  glass_pad_commit (self, result);
}

void
glass_pad_stop (GlassPad *self, const GError *reason)
{
  g_clear_error (&self->failure);
  self->failure = g_error_copy (reason);
  self->phase = GLASS_PHASE_EDITING;
}

void
glass_pad_keep_equals (GlassPad *self)
{
  GlassCaret caret = glass_editor_get_caret (self->sum);
  gboolean is_at_end = MIN (caret.cursor, caret.anchor) == glass_editor_get_length (self->sum);

  /* Within the sum, or where it waits for an operand as 2+sin( does, more text is a correction. */
  if (self->phase == GLASS_PHASE_EDITING && is_at_end &&
      (is_ended_by_failure (self) || glass_error_get_position (self->failure) !=
                                       glass_slate_get_draft (self->slate)->parse.end_position))
    self->phase = GLASS_PHASE_EQUALS_TYPED;
}

void
glass_pad_abandon (GlassPad *self)
{
  self->phase = GLASS_PHASE_ABANDONED;
}

/* A sum is one line. The marks for what does not fit in one keep it from being worked out. */
static char *
make_one_line (const char *text)
{
  gsize length = strnlen (text, MAX_REFUSED_LENGTH);
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *line = g_string_new (NULL);

  for (const char *p = g_strstrip (valid); *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gunichar plain = glass_char_fold (c);

    if (plain == '\n' || plain == '\t')
      g_string_append (line, plain == '\n' ? "↵" : "⇥");
    else
      g_string_append_unichar (line, c == GLASS_CHAR_HELD ? 0xfffd : c);
  }
  return g_string_free (g_string_append (line, text[length] != '\0' ? "…" : ""), FALSE);
}

void
glass_pad_refuse (GlassPad *self, const char *text, const GError *reason)
{
  g_autofree char *line = make_one_line (text);

  glass_pad_set_text (self, line, (GlassCaret){ 0 });
  glass_pad_stop (self, reason);
  glass_pad_abandon (self);
}

GlassSnapshot *
glass_pad_dup_state (const GlassPad *self)
{
  GlassSnapshot *state =
    glass_snapshot_new (glass_editor_get_text (self->sum), glass_slate_get_locale (self->slate),
                        glass_editor_get_held (self->sum));

  state->caret = glass_editor_get_caret (self->sum);
  state->phase = self->phase;
  state->failure = self->failure != NULL ? g_error_copy (self->failure) : NULL;
  glass_answer_set (&state->result, self->result);
  glass_definitions_set (&state->names, glass_slate_get_definitions (self->slate));
  return state;
}

void
glass_pad_load_sum (GlassPad *self, const GlassSnapshot *state)
{
  glass_editor_load (self->sum, state->text, &state->locale, glass_answers_copy (state->held),
                     state->caret);
  edit (self);
}

void
glass_pad_load (GlassPad *self, const GlassSnapshot *state)
{
  glass_answer_set (&self->result, state->result);
  glass_slate_set_definitions (self->slate, state->names);
  glass_pad_load_sum (self, state);
  self->phase = state->phase;
  self->failure = state->failure != NULL ? g_error_copy (state->failure) : NULL;
}
