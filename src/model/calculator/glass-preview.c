#include "glass-preview.h"

#include "glass-other-form.h"
#include "glass-result-base.h"
#include "glass-typeset.h"

struct _GlassPreview {
  GlassExpression *expression;
  GlassSession *session;
  void (*answered) (gpointer user_data);
  gpointer user_data;

  guint request; /* for one of the values below; 0 if there is none */

  gboolean has_sought_value;
  GlassAnswer *value;
  GError *error;

  gboolean has_sought_other_form;
  GlassAnswer *other_form;

  gboolean has_sought_alternatives;
  GlassAlternatives *alternatives;
};

void
glass_preview_reset (GlassPreview *self)
{
  glass_session_cancel (self->session, self->request);
  self->request = 0;
  self->has_sought_value = FALSE;
  g_clear_pointer (&self->value, glass_answer_unref);
  g_clear_error (&self->error);
  self->has_sought_other_form = FALSE;
  g_clear_pointer (&self->other_form, glass_answer_unref);
  self->has_sought_alternatives = FALSE;
  g_clear_pointer (&self->alternatives, glass_alternatives_free);
}

static void
expression_changed_cb (gpointer self)
{
  glass_preview_reset (self);
}

GlassPreview *
glass_preview_new (GlassExpression *expression, GlassSession *session,
                   void (*answered) (gpointer user_data), gpointer user_data)
{
  GlassPreview *self = g_new (GlassPreview, 1);

  *self = (GlassPreview){ expression, session, answered, user_data };
  glass_expression_set_changed_func (expression, expression_changed_cb, self);
  return self;
}

void
glass_preview_free (GlassPreview *self)
{
  glass_expression_set_changed_func (self->expression, NULL, NULL);
  glass_preview_reset (self);
  g_free (self);
}

static void
value_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassPreview *self = user_data;

  self->request = 0;
  if (answer != NULL)
    self->value = glass_result_base_apply (self->expression, self->session, answer);
  else
    self->error = g_error_copy (error);
  self->answered (self->user_data);
}

static void
alternative_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassPreview *self = user_data;

  self->request = 0;
  glass_alternatives_take_value (self->alternatives, answer, error);
  self->answered (self->user_data);
}

static void
other_form_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassPreview *self = user_data;

  self->request = 0;
  if (answer != NULL)
    glass_answer_set (&self->other_form, answer);
  self->answered (self->user_data);
}

/* Returns whether the other form of the value takes a conversion, which this has then started. */
static gboolean
seek_other_form (GlassPreview *self)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);
  const GlassEditor *editor = glass_expression_get_editor (self->expression);
  GlassAnswer *result = glass_expression_get_result (self->expression);
  const GlassAnswer *value = result != NULL ? result : self->value;
  const char *target = value != NULL ? glass_other_form_find_target (value, partial->tokens) : NULL;

  self->has_sought_other_form = TRUE;
  self->other_form = value != NULL ? glass_other_form_new (value) : NULL;
  if (target == NULL ||
      (result == NULL && (partial->state != GLASS_PARTIAL_PARSE_COMPLETE ||
                          glass_editor_get_length (editor) > GLASS_MAX_TYPESET_LENGTH)))
    return FALSE;

  /* A preview has no true value to convert, so its expression is evaluated again. */
  g_autoptr (GPtrArray) held = glass_answers_copy (result ? NULL : glass_editor_get_held (editor));
  g_autoptr (GString) text = g_string_new (result != NULL ? GLASS_TEXT_HELD : "");
  if (result != NULL)
    g_ptr_array_add (held, glass_answer_ref (result));
  else
    glass_write_closed (text, partial->tokens, partial->range, NULL);
  g_string_append_printf (text, " to %s", target);

  g_autoptr (GlassPartialParse) conversion = glass_session_parse_typed (self->session, text->str);
  if (conversion->state == GLASS_PARTIAL_PARSE_COMPLETE)
    self->request = glass_session_evaluate_partial_parse (
      self->session, conversion, held, GLASS_EFFORT_PREVIEW, other_form_answered_cb, self);
  return self->request != 0;
}

/* Returns whether @partial, which may be NULL, has anything to evaluate. */
static gboolean
start_evaluating (GlassPreview *self, const GlassPartialParse *partial, GlassAnswerFunc callback)
{
  if (partial == NULL || partial->tree == NULL)
    return FALSE;

  self->request = glass_session_evaluate_partial_parse (
    self->session, partial, glass_editor_get_held (glass_expression_get_editor (self->expression)),
    GLASS_EFFORT_PREVIEW, callback, self);
  return TRUE;
}

static void
seek_alternatives (GlassPreview *self)
{
  const GError *failure = glass_expression_get_failure (self->expression);

  self->has_sought_alternatives = TRUE;

  /* Text that has a result can still stop parsing, through the name that it has just defined. */
  if (glass_expression_get_result (self->expression) != NULL &&
      glass_expression_get_partial_parse (self->expression)->error != NULL)
    return;

  self->alternatives = glass_alternatives_new_for_expression (
    self->expression, self->session, failure != NULL ? failure : self->error);
}

/* Starts on the next value that is missing, and returns whether there was one. */
static gboolean
start_next (GlassPreview *self)
{
  gboolean is_after_equals = glass_expression_get_result (self->expression) != NULL ||
                             glass_expression_get_failure (self->expression) != NULL;

  if (!is_after_equals && !self->has_sought_value) {
    self->has_sought_value = TRUE;
    if (start_evaluating (self, glass_expression_get_partial_parse (self->expression),
                          value_answered_cb))
      return TRUE;
  }

  if (!self->has_sought_other_form && seek_other_form (self))
    return TRUE;
  if (!self->has_sought_alternatives)
    seek_alternatives (self);
  return self->alternatives != NULL &&
         start_evaluating (self, glass_alternatives_get_unevaluated (self->alternatives),
                           alternative_answered_cb);
}

void
glass_preview_update (GlassPreview *self)
{
  while (self->request == 0 && start_next (self))
    glass_session_wait (self->session, self->request, GLASS_CLIENT_KEY_WAIT);
}

gboolean
glass_preview_is_evaluating (const GlassPreview *self)
{
  return self->request != 0;
}

const GlassAnswer *
glass_preview_get_value (const GlassPreview *self)
{
  return self->value;
}

const GlassAnswer *
glass_preview_get_other_form (const GlassPreview *self)
{
  return self->other_form;
}

const GError *
glass_preview_get_error (const GlassPreview *self)
{
  return self->error;
}

const GlassAlternatives *
glass_preview_get_alternatives (const GlassPreview *self)
{
  return self->alternatives;
}

void
glass_preview_offer_for_paste (GlassPreview *self, const char *text, const GError *refusal,
                               gboolean replaces)
{
  GlassAlternatives *alternatives =
    glass_alternatives_new_for_paste (self->session, text, refusal, replaces);

  if (alternatives == NULL)
    return;

  glass_preview_reset (self);
  self->has_sought_alternatives = TRUE;
  self->alternatives = alternatives;
}
