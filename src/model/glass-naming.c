#include "config.h"

#include "glass-naming.h"

#include <glib/gi18n-lib.h>

#include "glass-seam.h"
#include "glass-writer.h"

static const GlassTokens *
get_tokens (GlassPad *pad)
{
  return glass_slate_get_draft (pad->slate)->tokens;
}

/* Takes over @definitions. */
static void
change_to (GlassPad *pad, GlassDefinitions *definitions)
{
  glass_preview_forget (&pad->preview);
  glass_slate_set_definitions (pad->slate, definitions);
  glass_definitions_set (&definitions, NULL);
}

/* It has no value to work out, so "rate=" can only be a definition, which is then refused by name.
 */
static gboolean
is_lone_function (GlassPad *pad, const char *text)
{
  g_autoptr (GlassTokens) tokens =
    glass_draft_scan (text, glass_slate_get_locale (pad->slate), NULL);

  return g_ascii_isalpha (*text) && tokens->array->len == 1 &&
         glass_tokens_get (tokens, 0)->kind == GLASS_TOKEN_FUNCTION;
}

gboolean
glass_naming_begin (GlassPad *pad)
{
  const char *text = glass_editor_get_text (pad->sum);
  GlassCaret caret = glass_editor_get_caret (pad->sum);

  if (pad->phase == GLASS_PHASE_COMMITTED || pad->phase == GLASS_PHASE_ABANDONED ||
      caret.cursor != caret.anchor || strchr (text, '=') != NULL ||
      glass_text_needs_operand (text + caret.cursor))
    return FALSE;

  g_autofree char *head = g_strndup (text, caret.cursor);
  if (!glass_draft_is_head (head, NULL) && !is_lone_function (pad, head))
    return FALSE;

  /* Not moved, since the head must not be rewritten as the sum that it would be alone. */
  glass_editor_set_caret (pad->sum, (GlassCaret){ caret.cursor, caret.cursor });
  glass_pad_reopen (pad);
  glass_pad_type (pad, '=');
  return TRUE;
}

gboolean
glass_naming_paste (GlassPad *pad, const GlassPaste *paste)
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
  glass_pad_set_text (pad, text->str, (GlassCaret){ 0 });
  return TRUE;
}

gboolean
glass_naming_check (const char *spelling, GError **error)
{
  GError *reason = NULL;

  if (strchr (spelling, '(') == NULL && glass_draft_is_head (spelling, &reason))
    return TRUE;

  if (reason == NULL)
    glass_set_error (&reason, GLASS_ERROR_SYNTAX, 0,
                     _ ("A name is a letter followed by letters, digits or underscores"));
  g_propagate_error (error, reason);
  return FALSE;
}

void
glass_naming_prepend (GlassPad *pad, const char *spelling)
{
  if (pad->phase == GLASS_PHASE_COMMITTED)
    glass_pad_add_value (pad, pad->result, TRUE);
  glass_editor_finish (pad->sum);
  glass_slate_change (pad->slate, pad->result);

  gboolean has_head = get_tokens (pad)->defined != NULL;
  const char *sum = glass_editor_get_text (pad->sum);
  g_autofree char *text = g_strconcat (spelling, " = ",
                                       has_head       ? strchr (sum, '=') + 1
                                       : *sum != '\0' ? sum
                                                      : "0",
                                       NULL);

  glass_pad_set_text (pad, text, (GlassCaret){ 0 });
}

void
glass_naming_give_up (GlassPad *pad, GPtrArray *outdated)
{
  const GlassName *defined = get_tokens (pad)->defined;
  const GlassName *old =
    defined != NULL ? glass_names_find (glass_slate_get_names (pad->slate), defined->word.spelling)
                    : NULL;

  if (old != NULL && old->value != NULL)
    g_ptr_array_add (outdated, glass_answer_ref (old->value));
  glass_answer_set (&pad->result, NULL);
  glass_slate_change (pad->slate, NULL);
  glass_pad_abandon (pad);
}

static gboolean
uses_any (GlassPad *pad, const GPtrArray *values)
{
  GPtrArray *used = glass_slate_get_draft (pad->slate)->parse.values;

  for (guint i = 0; used != NULL && values != NULL && i < values->len; i++)
    if (g_ptr_array_find (used, values->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

gboolean
glass_naming_ready (GlassPad *pad, const GPtrArray *outdated)
{
  const GlassTokens *tokens = get_tokens (pad);
  g_autoptr (GError) error = NULL;

  if (tokens->defined != NULL && tokens->array->len == 1) {
    const char *text = glass_editor_get_text (pad->sum);
    g_autofree char *head = g_strndup (text, strcspn (text, "="));

    glass_pad_set_text (pad, head, (GlassCaret){ 0 });
  } else if (tokens->defined != NULL &&
             !glass_definitions_has_room (glass_slate_get_definitions (pad->slate),
                                          tokens->defined->word.spelling)) {
    glass_set_error (&error, GLASS_ERROR_LIMIT, 0, _ ("A name is too long, or there are too many"));
  }

  if (error == NULL && uses_any (pad, outdated))
    glass_set_error (&error, GLASS_ERROR_LIMIT, 0, _ ("Cancelled"));
  if (error != NULL)
    glass_pad_stop (pad, error);
  return error == NULL;
}

char *
glass_naming_define_function (GlassPad *pad)
{
  const GlassDraft *draft = glass_slate_get_draft (pad->slate);

  if (draft->state != GLASS_DRAFT_FUNCTION)
    return NULL;

  g_autofree char *name = glass_name_to_string (draft->tokens->defined, NULL);
  change_to (pad, glass_definitions_with_function (glass_slate_get_definitions (pad->slate),
                                                   draft->tokens, draft->range));
  glass_pad_clear (pad);
  /* Translators: %s is a function, such as "f(x)". */
  return g_strdup_printf (_ ("Defined %s"), name);
}

char *
glass_naming_define_variable (GlassPad *pad)
{
  const GlassTokens *tokens = get_tokens (pad);

  if (tokens->defined == NULL)
    return NULL;

  g_autofree char *spelling = g_strdup (tokens->defined->word.spelling);
  gboolean is_new = glass_names_find (glass_slate_get_names (pad->slate), spelling) == NULL;
  char *clash = is_new ? glass_name_describe_clash (spelling) : NULL;

  /* Once h is a name, "h = 2 h" would no longer say how the result came about. */
  if (clash != NULL && tokens->has_units) {
    g_autoptr (GString) text = g_string_new (NULL);

    glass_write_closed (text, tokens, glass_slate_get_draft (pad->slate)->range, NULL);
    glass_pad_set_text (pad, text->str, (GlassCaret){ 0 });
    pad->phase = GLASS_PHASE_COMMITTED;
  }
  change_to (pad, glass_definitions_with_value (glass_slate_get_definitions (pad->slate), spelling,
                                                pad->result));
  return clash;
}

void
glass_naming_remove (GlassPad *pad, const char *spelling)
{
  g_auto (GStrv) uses = glass_names_list_used (get_tokens (pad));

  /* Without its names, the sum would no longer say how the result came about. */
  if (pad->phase == GLASS_PHASE_COMMITTED && (*uses != NULL || get_tokens (pad)->defined != NULL))
    glass_pad_add_value (pad, pad->result, TRUE);
  change_to (pad, glass_definitions_without (glass_slate_get_definitions (pad->slate), spelling));
}
