#include "config.h"

#include "glass-definition-input.h"

#include <glib/gi18n-lib.h>

#include "glass-paste-site.h"

/* Each definition copies the set for undo, and each save writes the whole set. */
#define MAX_NAMES 1000

static const GlassTokens *
get_tokens (GlassExpression *expression)
{
  return glass_expression_get_partial_parse (expression)->tokens;
}

static const char *
get_text (const GlassExpression *expression)
{
  return glass_editor_get_text (glass_expression_get_editor (expression));
}

/* The word, if @text is a single built-in one, or else NULL. */
static const GlassWord *
get_lone_word (const char *text, const GlassSession *session)
{
  if (!g_ascii_isalpha (*text) || strnlen (text, GLASS_MAX_SPELLING) == GLASS_MAX_SPELLING)
    return NULL;

  g_autoptr (GlassTokens) tokens =
    glass_scan_typed (text, glass_session_get_locale (session), NULL);
  const GlassWord *word = tokens->array->len == 1 ? glass_tokens_get (tokens, 0)->word : NULL;

  /* The word of an unknown, such as x, is freed with the tokens. */
  return tokens->bound == NULL ? word : NULL;
}

gboolean
glass_definition_input_begin (GlassExpression *expression, const GlassSession *session)
{
  const char *text = get_text (expression);
  GlassCaret caret = glass_editor_get_caret (glass_expression_get_editor (expression));
  GlassPhase phase = glass_expression_get_phase (expression);

  if (phase == GLASS_PHASE_COMMITTED || phase == GLASS_PHASE_ABANDONED ||
      caret.cursor != caret.anchor || strchr (text, '=') != NULL ||
      glass_text_needs_operand (text + caret.cursor))
    return FALSE;

  g_autofree char *head = g_strndup (text, caret.cursor);
  const GlassWord *word = get_lone_word (head, session);

  /* A built-in function has no value of its own, so "sin=" can only be an attempt to define it.
   * Treating it as one gives an error that says why the name cannot be used. */
  if (!glass_partial_parse_is_head (head, NULL) &&
      (word == NULL || word->kind != GLASS_TOKEN_FUNCTION))
    return FALSE;

  glass_expression_type_definition_sign (expression);
  return TRUE;
}

void
glass_definition_input_resume (GlassExpression *expression, const GlassSession *session)
{
  const GlassWord *word = get_lone_word (get_text (expression), session);

  if (word != NULL && (word->op == GLASS_OP_E || word->op == GLASS_OP_I || word->op == GLASS_OP_PI))
    glass_expression_type_definition_sign (expression);
}

gboolean
glass_definition_input_paste (GlassExpression *expression, const GlassPaste *paste)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (paste->function != NULL) {
    g_autofree char *function = glass_name_to_string (paste->function, NULL);

    g_string_assign (text, function);
  } else if (paste->variable != NULL) {
    g_string_printf (text, "%s = ", paste->variable);
    glass_write (text, paste->tokens, glass_tokens_get_range (paste->tokens), NULL);
  } else {
    return FALSE;
  }
  glass_expression_set_text (expression, text->str, FALSE);
  return TRUE;
}

gboolean
glass_definition_input_check_name (const char *spelling, GError **error)
{
  GError *reason = NULL;

  if (strchr (spelling, '(') == NULL && glass_partial_parse_is_head (spelling, &reason))
    return TRUE;

  if (reason == NULL)
    glass_set_error (&reason, GLASS_ERROR_SYNTAX, 0,
                     _ ("A name is a letter followed by letters, digits or underscores"));
  g_propagate_error (error, reason);
  return FALSE;
}

void
glass_definition_input_prepend (GlassExpression *expression, const char *spelling)
{
  if (glass_expression_get_result (expression) != NULL)
    glass_expression_add_value (expression, glass_expression_get_result (expression), TRUE);
  glass_expression_finish (expression);

  gboolean has_head = get_tokens (expression)->defined != NULL;
  const char *body = get_text (expression);

  if (has_head)
    body = strchr (body, '=') + 1;
  else if (*body == '\0')
    body = "0";

  g_autofree char *text = g_strconcat (spelling, " = ", body, NULL);
  glass_expression_set_text (expression, text, FALSE);
}

gboolean
glass_definition_input_prepare (GlassExpression *expression, const GlassSession *session)
{
  const GlassTokens *tokens = get_tokens (expression);
  g_autoptr (GError) error = NULL;

  if (tokens->defined == NULL)
    return TRUE;

  if (tokens->array->len == 1) {
    const char *text = get_text (expression);
    g_autofree char *head = g_strndup (text, strcspn (text, "="));

    glass_expression_set_text (expression, head, FALSE);
    return TRUE;
  }

  if (glass_definitions_get_size (glass_session_get_definitions (session)) < MAX_NAMES ||
      glass_names_find (glass_session_get_names (session), tokens->defined->word.spelling) != NULL)
    return TRUE;

  glass_set_error (&error, GLASS_ERROR_LIMIT, 0, _ ("A name is too long, or there are too many"));
  glass_expression_fail (expression, error);
  return FALSE;
}

/* The text with its brackets closed and its units in a form that none of today's names hides. */
static char *
write_definition (const GlassPartialParse *partial)
{
  GString *text = g_string_new (NULL);

  glass_write_closed (text, partial->tokens, partial->range, NULL);
  return g_string_free (text, FALSE);
}

char *
glass_definition_input_define_function (GlassExpression *expression, GlassSession *session)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);

  if (partial->state != GLASS_PARTIAL_PARSE_FUNCTION)
    return NULL;

  g_autofree char *name = glass_name_to_string (partial->tokens->defined, NULL);
  g_autofree char *text = write_definition (partial);

  glass_session_define_function (session, text, partial->tokens);
  glass_expression_clear (expression);
  /* Translators: %s is a function, such as "f(x)". */
  return g_strdup_printf (_ ("Defined %s"), name);
}

char *
glass_definition_input_define_variable (GlassExpression *expression, GlassSession *session)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);
  GlassAnswer *result = glass_expression_get_result (expression);

  if (partial->tokens->defined == NULL)
    return NULL;

  /* Once h is a name, the text "h = 2 h" would no longer parse as two hours. So the text is
   * rewritten as "h = 2 hour", from the tokens that it had before h was defined. */
  g_autofree char *text = partial->tokens->has_units ? write_definition (partial) : NULL;
  char *clash =
    glass_session_define_variable (session, partial->tokens->defined->word.spelling, result);

  glass_expression_invalidate (expression);
  if (clash != NULL && text != NULL) {
    glass_expression_set_text (expression, text, FALSE);
    glass_expression_commit (expression, result);
  }
  return clash;
}

void
glass_definition_input_remove (GlassExpression *expression, GlassSession *session,
                               const char *spelling)
{
  g_auto (GStrv) uses = glass_names_list_used (get_tokens (expression));
  GlassAnswer *result = glass_expression_get_result (expression);

  /* Committed text that mentions a name might no longer parse, so its result replaces it. */
  if (result != NULL && (*uses != NULL || get_tokens (expression)->defined != NULL))
    glass_expression_add_value (expression, result, TRUE);
  glass_session_remove_name (session, spelling);
  glass_expression_invalidate (expression);
}

void
glass_definition_input_complete_curve (GlassExpression *expression, const GlassSession *session)
{
  const GlassTokens *tokens = get_tokens (expression);
  const GlassNames *names = glass_session_get_names (session);
  guint n_tokens = tokens->array->len;

  if (n_tokens > 0 && glass_tokens_get (tokens, n_tokens - 1)->may_be_unknown &&
      !tokens->has_unknown && !tokens->has_head &&
      (names == NULL || glass_names_find (names, "x") == NULL) &&
      !glass_session_get_modes (session)->programmer)
    glass_definition_input_prepend (expression, "y");
}
