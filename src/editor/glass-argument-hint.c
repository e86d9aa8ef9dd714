#include "glass-argument-hint.h"

#include "glass-op.h"

#define SEPARATOR "; "

typedef struct {
  const GlassToken *function; /* NULL if there is none */
  guint n_before;             /* how many arguments are complete */
  gboolean binds;             /* the present one has the "=" of "k = 1..9" */
} Call;

/* The innermost call that is open before the token at @index. */
static Call
find_call (const GlassTokens *tokens, guint index)
{
  Call call = { 0 };

  for (guint depth = 0; index > 1;) {
    const GlassToken *token = glass_tokens_get (tokens, --index);

    if (token->kind == GLASS_TOKEN_CLOSE) {
      depth++;
    } else if (depth > 0) {
      depth -= token->kind == GLASS_TOKEN_OPEN;
    } else if (token->kind == GLASS_TOKEN_OPEN && token[-1].kind == GLASS_TOKEN_FUNCTION) {
      call.function = token - 1;
      break;
    } else {
      call.binds |= token->kind == GLASS_TOKEN_BINDS && call.n_before == 0;
      call.n_before += token->kind == GLASS_TOKEN_SEPARATOR;
    }
  }
  return call;
}

/* Signs such as √, and operators that are called as functions, have none. */
static gboolean
has_named_arguments (const GlassToken *function)
{
  const GlassWord *word = function->word;

  return word->op == GLASS_OP_CALL ||
         (glass_op_get_info (word->op)->arguments != NULL &&
          (word->max_arguments > 1 || !glass_token_is_radical (function)));
}

static GStrv
list_arguments (const Call *call)
{
  const GlassWord *word = call->function->word;
  const GlassOpInfo *info = glass_op_get_info (word->op);

  if (word->op != GLASS_OP_CALL) {
    /* "sum" and "product" take either a list or a range. */
    gboolean is_over_range = call->binds && !info->is_binder;

    return g_strsplit (is_over_range ? "f; k = a..b" : info->arguments, SEPARATOR, -1);
  }

  GStrv names = g_new0 (char *, word->max_arguments + 1);
  for (guint i = 0; i < word->max_arguments; i++)
    names[i] = g_strdup (((const GlassName *) word)->parameters[i].word.spelling);
  return names;
}

GlassArgumentHint
glass_argument_hint_find (const GlassTokens *tokens, guint position)
{
  Call call = find_call (tokens, glass_tokens_count_before (tokens, position));
  GlassArgumentHint hint = { 0 };

  if (call.function == NULL || !has_named_arguments (call.function))
    return hint;

  g_auto (GStrv) names = list_arguments (&call);
  GString *text = g_string_new (glass_word_get_written (call.function->word));
  guint present = call.binds ? g_strv_length (names) - 1 : call.n_before;

  g_string_append_c (text, '(');
  for (guint i = 0; names[i] != NULL; i++) {
    g_string_append (text, i > 0 ? SEPARATOR : "");

    /* "…" stands for any number of further arguments. */
    if (!call.binds && i < present && g_str_equal (names[i], "…"))
      present = i;
    if (i == present) {
      hint.start = text->len + (*names[i] == '[');
      hint.end = text->len + strlen (names[i]) - g_str_has_suffix (names[i], "]");
    }
    g_string_append (text, names[i]);
  }
  hint.text = g_string_free (g_string_append_c (text, ')'), FALSE);
  return hint;
}
