#include "config.h"

#include "glass-name-expansion.h"

#include <glib/gi18n-lib.h>

#include "glass-names.h"
#include "glass-numeral.h"
#include "glass-scanner.h"

/* Limits the tokens inlined from function bodies. A chain of functions that each call the previous
 * one twice grows exponentially. */
#define MAX_FOLLOWED (1 << 20)

static void
begin_body (GlassCall *self, const GlassTokens *body, guint n_arguments)
{
  self->parse->n_followed += body->array->len;
  self->body = body;
  self->first_argument = self->tree->depth - n_arguments;
  self->first_node = self->tree->nodes->len;
  self->doubtful_product = self->parse->doubtful_product;
}

/* The formula of a physical constant is parsed like the body of a function. */
static void
begin_formula (GlassCall *self, const char *formula)
{
  gsize n_glyphs;
  g_autofree GlassGlyph *glyphs = glass_glyphs_new (formula, strlen (formula), &n_glyphs);

  self->formula = glass_tokens_new ();
  glass_scan (self->formula, (GlassSpan){ glyphs, glyphs + n_glyphs }, GLASS_SOURCE_FORMULA,
              &GLASS_LOCALE_PLAIN);
  glass_numerals_settle (self->formula, glyphs, &GLASS_LOCALE_PLAIN, FALSE);
  begin_body (self, self->formula, 0);
}

static void
append_value (GlassCall *self, gpointer value)
{
  GlassParse *parse = self->parse;
  guint index;

  if (parse->values == NULL)
    parse->values = g_ptr_array_new ();
  if (!g_ptr_array_find (parse->values, value, &index)) {
    index = parse->values->len;
    g_ptr_array_add (parse->values, value);
  }
  glass_tree_append_place (self->tree, GLASS_OP_HELD, self->token->position,
                           parse->n_held + 1 + index);
}

static gboolean
append_parameter (GlassCall *self, const GlassName *name)
{
  const GlassName *function = self->tokens->function;

  for (guint i = 0; function != NULL && i < function->word.max_arguments; i++) {
    if (name == &function->parameters[i]) {
      glass_tree_append_place (self->tree, GLASS_OP_ARGUMENT, self->token->position,
                               (self->outer != NULL ? self->outer->first_argument : 0) + i);
      return TRUE;
    }
  }
  return FALSE;
}

/* The language has no conditionals, so any recursion is infinite. */
static gboolean
is_endless (const GlassCall *self)
{
  for (const GlassCall *call = self->outer; call != NULL; call = call->outer)
    if (call->token->word == self->token->word)
      return TRUE;
  return FALSE;
}

static gboolean
begin_function (GlassCall *self, const GlassName *name, GError **error)
{
  if (is_endless (self)) {
    glass_set_error (error, GLASS_ERROR_LIMIT, 0, _ ("%s calls itself without end"),
                     name->word.spelling);
    return FALSE;
  }

  begin_body (self, name->body, name->word.max_arguments);
  return TRUE;
}

gboolean
glass_call_begin (GlassCall *self, GError **error)
{
  const GlassName *name = (gconstpointer) self->token->word;
  guint position = self->token->position;

  if (self->parse->n_followed > MAX_FOLLOWED) {
    glass_set_error (error, GLASS_ERROR_LIMIT, position, _ ("The sum makes too many calls"));
    return FALSE;
  }

  if (self->token->kind == GLASS_TOKEN_FUNCTION && self->parse->only_checks)
    glass_tree_append (self->tree, GLASS_OP_CALL, name->word.max_arguments, position, NULL);
  else if (self->token->kind == GLASS_TOKEN_FUNCTION && name->body != NULL)
    return begin_function (self, name, error);
  else if (self->token->kind == GLASS_TOKEN_CONSTANT && name->value != NULL)
    append_value (self, name->value);
  else if (name->formula != NULL)
    begin_formula (self, name->formula);
  else if (!append_parameter (self, name)) {
    /* The name was removed, or changed kind, after the function that uses it was defined. */
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("“%s” is not a number or a known name"), name->word.spelling);
    return FALSE;
  }
  return TRUE;
}

/* Positions in the body do not refer to the user's expression, so the body's nodes and errors all
 * get the position of the call. */
void
glass_call_end (GlassCall *self, gboolean is_read, GError **error)
{
  guint position = self->token->position;
  GArray *nodes = self->tree->nodes;

  self->parse->doubtful_product = self->doubtful_product;
  if (is_read) {
    if (self->formula == NULL)
      glass_tree_append (self->tree, GLASS_OP_CALL, self->tree->depth - self->first_argument,
                         position, NULL);
    for (guint i = self->first_node; self->outer == NULL && i < nodes->len; i++)
      g_array_index (nodes, GlassNode, i).position = position;
  } else if (error != NULL) {
    g_autoptr (GError) inner = g_steal_pointer (error);

    glass_set_error (error, inner->code, position, "%s", inner->message);
  }
  g_clear_pointer (&self->formula, glass_tokens_free);
}
