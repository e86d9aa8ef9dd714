#include "config.h"

#include "glass-view.h"

#include <glib/gi18n-lib.h>

#include "glass-angle-use.h"
#include "glass-bases.h"
#include "glass-excerpt.h"
#include "glass-money-text.h"
#include "glass-number-line.h"
#include "glass-radix.h"
#include "glass-reading-note.h"
#include "glass-spoken.h"
#include "glass-typeset.h"
#include "glass-view-offers.h"

/* In characters. */
#define MAX_CLOSING 40

/* The number line when there is an expression but no value to show for it. */
#define NO_NUMBER "…"

struct _GlassView {
  const GlassSession *session;
  GlassExpression *expression;
  const GlassPreview *preview;
  const GlassTape *tape;

  char *swapped; /* the number that the user has changed for its other form; or NULL */
  GlassReadout shown;
  GlassExcerpt excerpt; /* the part of the written line that @shown has */
};

GlassView *
glass_view_new (const GlassSession *session, GlassExpression *expression,
                const GlassPreview *preview, const GlassTape *tape)
{
  GlassView *self = g_new (GlassView, 1);

  *self = (GlassView){ session, expression, preview, tape };
  glass_readout_init (&self->shown);
  return self;
}

void
glass_view_free (GlassView *self)
{
  glass_readout_clear (&self->shown);
  g_free (self->swapped);
  g_free (self);
}

/* Takes over @text. */
static void
take (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

/* Takes over @math, which may be NULL. */
static void
take_math (GlassMath **field, GlassMath *math)
{
  g_clear_pointer (field, glass_math_free);
  *field = math;
}

static void
show_plain_number (GlassReadout *readout, const char *text)
{
  take (&readout->number, g_strdup (text));
  take_math (&readout->value, glass_math_new (text));
}

static void
show_no_number (GlassReadout *readout)
{
  show_plain_number (readout, NO_NUMBER);
  glass_math_add_span (readout->value, (GlassMathSpan){ GLASS_SPAN_FAINT, 0, strlen (NO_NUMBER) });
}

/* The expression line */

/* True if the expression is one number, with no more digits than a result would have. Such a number
 * is shown as it was typed, so that "1.50" keeps its zero. */
static gboolean
is_lone_number (const GlassView *self, const GlassTokens *tokens)
{
  guint n_tokens = tokens->array->len;
  const GlassToken *last = glass_tokens_get (tokens, n_tokens - 1);

  if (n_tokens > 2 || last->kind != GLASS_TOKEN_NUMBER || last->price != GLASS_PRICE_NONE ||
      last->literal != GLASS_LITERAL_NUMERAL ||
      (n_tokens == 2 && !glass_token_is (last - 1, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT)))
    return FALSE;

  /* With a word size, a number need not be its own value: 300 is 44 in 8 bits. */
  gboolean may_wrap =
    glass_modes_get_arithmetic (glass_session_get_modes (self->session)).word_size > 0;
  gsize max_digits = may_wrap ? 0 : glass_session_get_format (self->session)->digits;
  const char *digits = glass_tokens_get_text (tokens, last);
  guint base = glass_modes_get_base (glass_session_get_modes (self->session));

  if (base != 10 && base != glass_radix_of (digits))
    return FALSE;

  digits += strspn (digits, "0");
  return strchr (digits, 'e') == NULL &&
         strlen (digits) - (strchr (digits, '.') != NULL) <= max_digits;
}

static const GlassKey *
find_lit_operator (const GlassTokens *tokens)
{
  guint last = tokens->array->len - 1;
  const GlassToken *token = glass_tokens_get (tokens, last);

  if (!glass_token_is_operator (token) || !glass_tokens_follows_operand (tokens, last))
    return NULL;

  const GlassKey *key = glass_key_find (token->word->spelling);
  return key != NULL && key->kind == GLASS_KEY_OPERATOR ? key : NULL;
}

static void
speak (GlassView *self, GlassReadout *readout, GlassRange range, gsize cursor, const char *ending)
{
  GString *words = g_string_new (NULL);

  glass_speak_expression (words, glass_expression_get_line (self->expression), range, cursor);
  if (ending != NULL)
    g_string_append (g_string_append_c (words, ' '), ending);
  take (&readout->spoken, g_string_free (words, FALSE));
}

/* Puts @text in the expression line, which then has no cursor. */
static void
replace_expression_line (GlassReadout *readout, const char *text)
{
  take (&readout->expression, g_strdup (text));
  readout->cursor = readout->anchor = -1;
}

/* The part of @line that @error is about: the token at its position, or else the last one before.
 * An expression that is too slow or too large has no such part. */
static GlassExtent
find_mark (const GlassWrittenLine *line, const GError *error)
{
  if (error == NULL || error->code == GLASS_ERROR_LIMIT || error->code == GLASS_ERROR_UNDECIDED)
    return (GlassExtent){ 0 };

  guint count = glass_tokens_count_before (line->tokens, glass_error_get_position (error) + 1);
  return g_array_index (line->extents, GlassExtent, MAX (count, 1) - 1);
}

/* Marks the place of @problem, which may be NULL. If that @is_failure, the line shows the place and
 * not the cursor. Returns whether the expression is a lone number, which this has then put in the
 * number line. */
static gboolean
show_editable_line (GlassView *self, GlassReadout *readout, const GError *problem,
                    gboolean is_failure)
{
  const GlassEditor *editor = glass_expression_get_editor (self->expression);
  GlassWrittenLine *line = glass_expression_get_line (self->expression);
  GlassCaret caret = glass_editor_get_caret (editor);
  gsize cursor = glass_written_line_get_index (line, caret.cursor);
  gsize anchor =
    caret.anchor != caret.cursor ? glass_written_line_get_index (line, caret.anchor) : cursor;
  GlassRange all = glass_tokens_get_range (line->tokens);

  readout->in_progress = glass_editor_get_length (editor) > 0;
  if (line->written->len == 0)
    return FALSE;

  GlassExtent mark = find_mark (line, problem);
  self->excerpt = glass_excerpt_follow (self->excerpt, line->written,
                                        is_failure && mark.end > 0 ? mark.start : cursor);
  if (mark.end > 0) {
    readout->mark_start = glass_excerpt_find_shown (self->excerpt, mark.start);
    readout->mark_end = glass_excerpt_find_shown (self->excerpt, mark.end);
  }
  take (&readout->expression, glass_excerpt_dup (self->excerpt, line->written));
  readout->cursor = glass_excerpt_find_shown (self->excerpt, cursor);
  readout->anchor = glass_excerpt_find_shown (self->excerpt, anchor);
  speak (self, readout, all, cursor, NULL);

  /* A lone value would stand in both lines, so the upper one is hidden unless it is being edited.
   */
  gboolean is_lone = is_lone_number (self, line->tokens);
  gboolean is_at_end =
    readout->anchor == readout->cursor && readout->expression[readout->cursor] == '\0';
  if (is_lone)
    show_plain_number (readout, readout->expression);
  if (is_at_end && !is_failure && (is_lone || (all.end == 1 && line->tokens->n_held == 1)))
    replace_expression_line (readout, "");

  take (&readout->closing,
        g_strnfill (MIN (glass_tokens_count_open (line->tokens, all), MAX_CLOSING), ')'));
  take_math (&readout->sum, glass_math_new (readout->expression));
  glass_math_append (readout->sum, readout->closing, GLASS_SPAN_FAINT);
  if (*readout->expression != '\0' && strlen (readout->closing) < MAX_CLOSING &&
      !g_error_matches (problem, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS))
    glass_typeset_editable (readout->sum, line->tokens, line->extents);

  if (!is_failure)
    readout->hint = glass_argument_hint_find (
      line->tokens, g_utf8_strlen (glass_editor_get_text (editor), caret.cursor));
  readout->lit_operator = find_lit_operator (line->tokens);
  take (&readout->note, glass_reading_note_write (self->expression, self->session));
  return is_lone;
}

static void
show_committed_line (GlassView *self, GlassReadout *readout)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);
  gboolean has_sign =
    partial->tokens->defined != NULL ||
    glass_answer_count_solutions (glass_expression_get_result (self->expression)) > 0;
  GlassMath *sum = glass_typeset_closed (partial->tokens, partial->range,
                                         glass_expression_get_style (self->expression));

  g_string_append (sum->text, has_sign ? "" : " =");
  self->excerpt = glass_excerpt_follow (self->excerpt, sum->text, sum->text->len);
  take (&readout->expression, glass_excerpt_dup (self->excerpt, sum->text));
  take_math (&readout->sum, sum);
  if (self->excerpt.start > 0)
    take_math (&readout->sum, glass_math_new (readout->expression));
  readout->committed = TRUE;
  take (&readout->note, glass_reading_note_write (self->expression, self->session));
  speak (self, readout, partial->range, G_MAXSIZE, has_sign ? NULL : _ ("equals"));
}

/* The number line */

static void
show_rate (GlassReadout *readout, const GlassAnswer *answer)
{
  g_autofree char *rate = glass_rate_origin_describe (answer->type.rates);

  readout->has_bank_rate = answer->type.rates.bank_day != 0;
  if (rate != NULL)
    take (&readout->note,
          g_strconcat (readout->note, *readout->note != '\0' ? "; " : "", rate, NULL));
}

/* True for the "= π" under "π". */
static gboolean
repeats_expression (GlassView *self, const GlassAnswer *form)
{
  return form->mixed == NULL &&
         g_str_equal (glass_expression_get_line (self->expression)->written->str, form->text);
}

static void
show_answer (GlassView *self, GlassReadout *readout, const GlassAnswer *answer)
{
  const GlassLocale *locale = glass_session_get_locale (self->session);
  const GlassAnswer *other = glass_preview_get_other_form (self->preview), *large = answer;

  if (other != NULL && repeats_expression (self, other))
    other = NULL;

  take (&readout->number, glass_number_line_write (answer, locale));
  if (g_strcmp0 (self->swapped, readout->number) != 0)
    g_clear_pointer (&self->swapped, g_free);
  if (self->swapped != NULL && other != NULL) {
    large = other;
    other = answer;
    take (&readout->number, glass_number_line_write (large, locale));
  }

  const char *mark = glass_answer_needs_mark (large) ? "≈\u2009" : "";
  take_math (&readout->value, glass_number_line_typeset (large, mark, locale));
  glass_math_add_span (readout->value, (GlassMathSpan){ GLASS_SPAN_SMALL, 0, strlen (mark) });
  if (other != NULL)
    readout->other =
      glass_number_line_typeset (other, glass_answer_needs_mark (other) ? "≈ " : "= ", locale);

  readout->has_solutions = answer->solutions != NULL;
  if (answer->note != NULL)
    take (&readout->note, g_strdup (answer->note));
  show_rate (readout, answer);
  readout->approximate = *mark != '\0';
  readout->negative = answer->negative;
  readout->magnitude = answer->magnitude;
}

/* Scripts get the reason as the expression, and the expression as the note. */
static void
show_error (GlassReadout *readout, const GError *error)
{
  take (&readout->note, g_strdup (readout->expression));
  replace_expression_line (readout, error->message);
  take (&readout->spoken, g_strdup (error->message));
  take (&readout->closing, g_strdup (""));
  show_plain_number (readout, _ ("Error"));
  readout->lit_operator = NULL;
  readout->negative = FALSE;
  readout->magnitude = 0;
  readout->error = g_error_copy (error);
}

/* The error that keeps the expression from having a preview, or NULL if that needs no saying.
 * @error came from evaluating. */
static const GError *
find_obstacle (const GlassPartialParse *partial, const GError *error)
{
  if (partial->state == GLASS_PARTIAL_PARSE_AMBIGUOUS ||
      partial->state == GLASS_PARTIAL_PARSE_INVALID)
    return partial->error;
  if (partial->state != GLASS_PARTIAL_PARSE_COMPLETE)
    return NULL;

  /* plot(…) has no value, but its graph is what was asked for. */
  const GArray *nodes = partial->tree->nodes;
  return g_array_index (nodes, GlassNode, nodes->len - 1).op != GLASS_OP_PLOT ? error : NULL;
}

static const char *
explain_no_preview (const GlassPartialParse *partial, const GError *obstacle)
{
  if (partial->state == GLASS_PARTIAL_PARSE_FUNCTION)
    /* Translators: "it" is a function, such as f(x) = 2x. */
    return _ ("Press = to define it");
  if (obstacle == NULL)
    return NULL;
  if (partial->error == NULL &&
      (obstacle->code == GLASS_ERROR_LIMIT || obstacle->code == GLASS_ERROR_UNDECIDED))
    return _ ("Press = to work it out");
  return obstacle->message;
}

/* While a value is on its way, keeping the old one avoids a flicker. */
static void
keep_number (GlassView *self, GlassReadout *readout)
{
  if (self->shown.error != NULL) {
    show_no_number (readout);
    return;
  }

  take (&readout->number, g_strdup (self->shown.number));
  take_math (&readout->value, glass_math_copy (self->shown.value));
  readout->approximate = self->shown.approximate;
  readout->has_solutions = self->shown.has_solutions;
  readout->is_formula = self->shown.is_formula;
}

/* Whether the text is written for its graph, or defines a function. The x of "integrate(x²" is
 * about to be bound, and so is not an unknown. */
static gboolean
is_formula (const GlassPartialParse *partial)
{
  const GlassTokens *tokens = partial->tokens;
  const GlassToken *first = tokens->array->len > 0 ? glass_tokens_get (tokens, 0) : NULL;

  if (first != NULL && first->kind == GLASS_TOKEN_FUNCTION &&
      glass_op_get_info (first->word->op)->with_variable != GLASS_OP_NONE)
    return first->word->op == GLASS_OP_PLOT;
  return tokens->has_unknown ||
         (tokens->defined != NULL && tokens->defined->word.max_arguments > 0);
}

static void
show_editing (GlassView *self, GlassReadout *readout)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);
  const GlassAnswer *value = glass_preview_get_value (self->preview);
  const GError *error = glass_preview_get_error (self->preview);
  const GError *failure = glass_expression_get_failure (self->expression);
  const GError *obstacle = find_obstacle (partial, error);
  GlassPhase phase = glass_expression_get_phase (self->expression);

  /* Enter on sin(x) gives no value, but its graph is what was asked for. */
  if (failure != NULL && phase == GLASS_PHASE_EDITING &&
      glass_expression_is_curve (self->expression))
    failure = NULL;

  /* Editing inside an expression often makes it wrong for a moment, so that is only noted. */
  if (failure == NULL && partial->state == GLASS_PARTIAL_PARSE_INVALID &&
      !glass_editor_is_within (glass_expression_get_editor (self->expression)))
    failure = partial->error;

  /* The position of a refused paste is in the pasted text, which need not be this one. */
  gboolean is_refusal = phase == GLASS_PHASE_ABANDONED;
  const GError *problem = failure == NULL ? obstacle : is_refusal ? partial->error : failure;
  gboolean has_number = show_editable_line (self, readout, problem, failure != NULL);

  const char *pair =
    failure != NULL || obstacle != NULL ? glass_error_get_wanted_rate (failure ?: obstacle) : NULL;
  g_strlcpy (readout->wanted_rate, pair ?: "", sizeof readout->wanted_rate);

  if (partial->state != GLASS_PARTIAL_PARSE_EMPTY) {
    readout->negative = value != NULL ? value->negative : self->shown.negative;
    readout->magnitude = value != NULL ? value->magnitude : self->shown.magnitude;
  }

  if (failure != NULL) {
    show_error (readout, failure);
    readout->is_formula = is_formula (partial);
  } else if (has_number || partial->state == GLASS_PARTIAL_PARSE_EMPTY) {
    return;
  } else if (value != NULL) {
    show_answer (self, readout, value);
  } else if (partial->tree != NULL && error == NULL && !readout->busy) {
    keep_number (self, readout);
  } else {
    const char *reason = explain_no_preview (partial, obstacle);

    show_no_number (readout);
    readout->is_formula = is_formula (partial);
    if (reason != NULL)
      take (&readout->note, g_strdup (reason));
  }
}

/* The rest */

static void
show_bases (GlassView *self, GlassReadout *readout, const GlassAnswer *value)
{
  GlassArithmetic word = glass_modes_get_arithmetic (glass_session_get_modes (self->session));
  gboolean is_empty =
    glass_expression_get_partial_parse (self->expression)->state == GLASS_PARTIAL_PARSE_EMPTY;

  if (value == NULL && glass_preview_is_evaluating (self->preview) && !readout->busy) {
    for (GlassBase base = 0; base < GLASS_N_BASES; base++)
      readout->bases[base] = g_strdup (self->shown.bases[base]);
    readout->bits = self->shown.bits;
  } else if (value != NULL || is_empty) {
    glass_bases_show (value, word, glass_session_get_locale (self->session), readout);
  }
}

static gboolean
uses_angle (GlassView *self, const GlassAnswer *value)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);

  if (value != NULL && value->type.kind == GLASS_KIND_ANGLE)
    return TRUE;
  return partial->state == GLASS_PARTIAL_PARSE_COMPLETE
           ? glass_tree_uses_angle (partial->tree)
           : glass_tokens_may_use_angle (partial->tokens);
}

static void
fill_readout (GlassView *self, GlassReadout *readout)
{
  const GlassAlternatives *alternatives = glass_preview_get_alternatives (self->preview);
  const GlassAnswer *value = glass_expression_get_result (self->expression);
  const GlassModes *modes = glass_session_get_modes (self->session);

  readout->base = readout->digit_base = glass_modes_get_base (modes);
  if (modes->programmer && glass_expression_get_phase (self->expression) == GLASS_PHASE_EDITING)
    readout->digit_base =
      glass_editor_get_digit_base (glass_expression_get_editor (self->expression));

  if (value != NULL) {
    show_committed_line (self, readout);
    show_answer (self, readout, value);
  } else {
    value = glass_preview_get_value (self->preview);
    show_editing (self, readout);
  }

  /* While the next value is awaited, the number stays, and so does its swap. */
  if (value == NULL && !g_str_equal (readout->number, self->shown.number))
    g_clear_pointer (&self->swapped, g_free);
  glass_tape_list (self->tape, readout->tape);
  readout->uses_angle = uses_angle (self, value);
  if (readout->error == NULL)
    glass_view_offers_show (self->expression, glass_session_get_locale (self->session), value,
                            readout);
  if (alternatives != NULL)
    glass_alternatives_show (alternatives, glass_expression_get_style (self->expression), readout);
  if (readout->error == NULL && modes->programmer)
    show_bases (self, readout, value);
}

gboolean
glass_view_update (GlassView *self, gboolean busy, gboolean second, gboolean has_memory)
{
  GlassReadout readout;

  glass_readout_init (&readout);
  readout.busy = busy;
  readout.second = second;
  readout.has_memory = has_memory;
  fill_readout (self, &readout);

  gboolean has_changed = !glass_readout_equal (&readout, &self->shown);
  glass_readout_clear (has_changed ? &self->shown : &readout);
  if (has_changed)
    self->shown = readout;
  return has_changed;
}

void
glass_view_swap_forms (GlassView *self)
{
  take (&self->swapped,
        self->swapped == NULL && self->shown.other != NULL ? g_strdup (self->shown.number) : NULL);
}

const GlassReadout *
glass_view_get_readout (const GlassView *self)
{
  return &self->shown;
}

gsize
glass_view_find_in_line (const GlassView *self, gsize index)
{
  return glass_excerpt_find_in_text (self->excerpt, index);
}

/* Copying */

static GlassValueText
get_full_label (guint place, gconstpointer editor)
{
  return glass_answer_get_operand (g_ptr_array_index (glass_editor_get_held (editor), place), TRUE);
}

char *
glass_view_dup_selection (const GlassView *self)
{
  const GlassEditor *editor = glass_expression_get_editor (self->expression);
  GlassLocale ungrouped = *glass_session_get_locale (self->session);
  GlassCaret caret = glass_editor_get_caret (editor);

  ungrouped.group_mark = 0;
  if (caret.cursor == caret.anchor || glass_expression_get_failure (self->expression) != NULL)
    return NULL;

  g_autoptr (GlassWrittenLine) line = glass_written_line_new (
    glass_editor_get_text (editor), glass_expression_get_partial_parse (self->expression)->tokens,
    &(GlassStyle){ &ungrouped, get_full_label, editor });
  gsize start = glass_written_line_get_index (line, MIN (caret.cursor, caret.anchor));
  gsize end = glass_written_line_get_index (line, MAX (caret.cursor, caret.anchor));
  g_autofree char *part = g_strndup (line->written->str + start, end - start);
  GString *text = g_string_new (NULL);

  for (const char *p = g_strstrip (part); *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (text, glass_char_fold (c) == '-' ? '-' : c);
  }
  return g_string_free (text, text->len == 0);
}

char *
glass_view_dup_value (const GlassView *self)
{
  const GlassAnswer *value = glass_expression_get_result (self->expression);

  if (value == NULL &&
      glass_expression_get_partial_parse (self->expression)->state == GLASS_PARTIAL_PARSE_COMPLETE)
    value = glass_preview_get_value (self->preview);
  if (value != NULL && self->swapped != NULL && self->shown.other != NULL)
    value = glass_preview_get_other_form (self->preview) ?: value;
  if (value != NULL)
    return glass_answer_dup_copy_text (value, glass_session_get_names (self->session),
                                       glass_session_get_locale (self->session));
  return self->shown.in_progress || self->shown.error != NULL ? NULL : g_strdup ("0");
}
