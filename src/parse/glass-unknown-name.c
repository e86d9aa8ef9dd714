#include "config.h"

#include "glass-unknown-name.h"

#include <glib/gi18n-lib.h>

#include "glass-spelling.h"

/* A longer text is no formula that somebody typed, and finding each token in it would be slow. */
#define MAX_FORMULA_TOKENS 200

/* Words that people try but that are not read, and how to write what they are after. */
static const struct {
  const char *words; /* in lower case, with spaces between them */
  const char *example;
} rewordings[] = {
  { "how convert", "1/4 cup to tbsp" },
  { "double twice triple", "2 × 3/4 cup" },
  { "by", "2 × 4" },
  { "up", "ceil(14.2)" },
  { "down", "floor(14.8)" },
  { "base", "log(81; 3)" },
  { "remainder", "17 mod 5" },
  { "variance", "var(1; 2; 3)" },
  { "range", "max(4; 9) − min(4; 9)" },
  { "unix", "1700000000 to date" },
};

/* The letters in a formula that have no value. */
typedef struct {
  const char *text;
  GString *letters; /* each of them once */
  gboolean
    is_algebra;      /* such as the b of "b^2" or the x of "2x", which shows that this is algebra */
  GPtrArray *tokens; /* in which the letters stand */
} Formula;

static char *
dup_source (const char *text, const GlassToken *token)
{
  return g_utf8_substring (text, token->position, MAX (token->position, token->end));
}

/* The number of characters in @word if all are letters; otherwise 0. */
static guint
count_letters (const char *word)
{
  guint count = 0;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p), count++)
    if (!glass_char_is_letter (g_utf8_get_char (p)))
      return 0;
  return count;
}

/* Whether the unit at @index is used as one: it follows an amount or a "to". In a formula, a letter
 * stands right after its factor, so "4ac" does not count. */
static gboolean
is_meant_as_unit (const GlassTokens *tokens, guint index)
{
  const GlassToken *token = glass_tokens_get (tokens, index);

  for (; index > 0 && token->in_phrase && token[-1].in_phrase; index--)
    token--;
  return index > 0 &&
         (token[-1].kind == GLASS_TOKEN_CONVERT ||
          (glass_tokens_follows_operand (tokens, index) && glass_token_is_spaced (token)));
}

static void
add_letters (Formula *self, GlassToken *token, const char *word)
{
  g_ptr_array_add (self->tokens, token);
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (g_utf8_strchr (self->letters->str, -1, g_utf8_get_char (p)) == NULL)
      g_string_append_unichar (self->letters, g_utf8_get_char (p));
}

/* Whether the x at @index is scanned as a times sign but has nothing to multiply, as in "4x^2". */
static gboolean
is_unknown_x (const GlassTokens *tokens, guint index)
{
  const GlassToken *token = glass_tokens_get (tokens, index);

  return token->is_letter_x &&
         (index + 1 == tokens->array->len ||
          !(glass_token_starts_operand (token + 1) || token[1].kind == GLASS_TOKEN_SIGN ||
            token[1].kind == GLASS_TOKEN_INVALID));
}

static void
take_token (Formula *self, GlassTokens *tokens, guint index)
{
  GlassToken *token = glass_tokens_get (tokens, index);
  g_autofree char *word = dup_source (self->text, token);
  guint n_letters = count_letters (word);
  gboolean follows_operand = glass_tokens_follows_operand (tokens, index);
  gboolean is_raised = index + 1 < tokens->array->len && (token[1].kind == GLASS_TOKEN_POWER ||
                                                          token[1].kind == GLASS_TOKEN_SUPERSCRIPT);

  if (n_letters == 0 || n_letters > 2 || (index > 0 && token[-1].kind == GLASS_TOKEN_CONVERT))
    return;

  if (token->kind == GLASS_TOKEN_UNIT) {
    /* Two letters that are a unit's own symbol, such as kg, are that unit. */
    if (is_meant_as_unit (tokens, index) ||
        (n_letters == 2 && g_ascii_strcasecmp (word, glass_tokens_get_text (tokens, token)) == 0))
      return;
    self->is_algebra |= n_letters == 1 && !follows_operand && !(index > 0 && token[-1].in_phrase);
  } else if (token->kind == GLASS_TOKEN_INVALID) {
    /* Prose has spaces: "10 is 5". */
    if (n_letters == 2 && follows_operand && glass_token_is_spaced (token))
      return;
    self->is_algebra |= n_letters == 1 || is_raised;
  } else if (is_unknown_x (tokens, index) || (tokens->has_unknown && !tokens->has_equals &&
                                              glass_token_is_bound (token) && *word == 'x')) {
    self->is_algebra = TRUE;
  } else {
    return;
  }
  add_letters (self, token, word);
}

static char *
describe_letters (const char *letters)
{
  const char *last = g_utf8_prev_char (letters + strlen (letters));
  g_autoptr (GString) others = g_string_new (NULL);

  if (last == letters)
    return g_strdup_printf (_ ("“%s” has no value"), last);

  for (const char *p = letters; p < last; p = g_utf8_next_char (p))
    g_string_append_unichar (g_string_append (others, p > letters ? ", " : ""),
                             g_utf8_get_char (p));
  /* Translators: letters in a formula, as in "b, a and c have no value". */
  return g_strdup_printf (_ ("%1$s and %2$s have no value"), others->str, last);
}

/* Whether the one letter at @index has a better message already: "f(2)" may call a function, and
 * the "m" of "5 + m" may just lack its number. */
static gboolean
is_explained (const GlassTokens *tokens, guint index, const char *letter)
{
  const GlassToken *token = glass_tokens_get (tokens, index);
  const GlassToken *next = index + 1 < tokens->array->len ? token + 1 : NULL;

  if (token->kind == GLASS_TOKEN_UNIT)
    return next == NULL && g_str_equal (letter, glass_tokens_get_text (tokens, token));
  return next != NULL && next->kind == GLASS_TOKEN_OPEN;
}

static GlassWordPlace
find_place (const GlassTokens *tokens, guint index)
{
  const GlassToken *token = glass_tokens_get (tokens, index);
  GlassTokenKind next = index + 1 < tokens->array->len ? token[1].kind : GLASS_TOKEN_CLOSE;
  gboolean is_before_number = next == GLASS_TOKEN_NUMBER || next == GLASS_TOKEN_HELD;

  if (next == GLASS_TOKEN_OPEN && !glass_token_is_spaced (token + 1))
    return GLASS_PLACE_CALL;
  if (index > 0 && (token[-1].kind == GLASS_TOKEN_CONVERT || next == GLASS_TOKEN_CONVERT))
    return GLASS_PLACE_UNIT;
  if (glass_tokens_follows_operand (tokens, index))
    return is_before_number || next == GLASS_TOKEN_OPEN ? GLASS_PLACE_BETWEEN
                                                        : GLASS_PLACE_AFTER_OPERAND;
  if (index > 1 && token[-2].kind == GLASS_TOKEN_UNIT &&
      glass_token_is (token - 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE))
    return GLASS_PLACE_AFTER_OPERAND; /* km/huor */
  if (next == GLASS_TOKEN_OPEN)
    return GLASS_PLACE_CALL;
  return is_before_number ? GLASS_PLACE_BEFORE_NUMBER : GLASS_PLACE_OPERAND;
}

static char *
suggest (const GlassTokens *tokens, guint index, const char *word)
{
  const GlassToken *token = glass_tokens_get (tokens, index);
  GlassWordPlace place = find_place (tokens, index);

  if (token->kind != GLASS_TOKEN_INVALID || !glass_char_is_letter (g_utf8_get_char (word)))
    return NULL;

  /* "5 a" may be amperes, but "2a" is algebra. Only volts and watts are often written that way. */
  if (word[1] == '\0' && place == GLASS_PLACE_AFTER_OPERAND && !glass_token_is_spaced (token) &&
      strchr ("vw", *word) == NULL)
    return NULL;

  g_autofree char *nearest = glass_suggest_name (tokens, word, place);
  return nearest != NULL
           ? g_strdup_printf (_ ("“%s” is not a known name; did you mean “%s”?"), word, nearest)
           : NULL;
}

static gboolean
has_word (const char *words, const char *word)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) list, word);
}

/* A message for a word that is English rather than a misspelling, or NULL. */
static char *
reword (const GlassToken *token, const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  if (token->kind != GLASS_TOKEN_INVALID)
    return NULL;
  if (has_word ("at for", lower))
    return g_strdup_printf (_ ("“%s” may multiply or divide: write “×” or “÷”"), word);

  for (gsize i = 0; i < G_N_ELEMENTS (rewordings); i++)
    if (has_word (rewordings[i].words, lower))
      /* Translators: as in "“remainder” is not understood. Write it as in 17 mod 5". */
      return g_strdup_printf (_ ("“%1$s” is not understood. Write it as in %2$s"), word,
                              rewordings[i].example);
  return NULL;
}

/* A message for a word after an amount, as in "2 cups flour"; or NULL. */
static char *
describe_remark (const GlassTokens *tokens, guint index, const char *word)
{
  const GlassToken *token = glass_tokens_get (tokens, index);

  if (index == 0 || token->kind != GLASS_TOKEN_INVALID || !glass_token_is_spaced (token) ||
      count_letters (word) < 3 || tokens->has_equals ||
      (token[-1].kind != GLASS_TOKEN_NUMBER && token[-1].kind != GLASS_TOKEN_UNIT))
    return NULL;
  return g_strdup_printf (
    _ ("“%s” is not a known unit; if it only describes the amount, leave it out"), word);
}

/* The best message for the unknown @word at @index, or NULL to keep the scanner's. */
static char *
explain_word (const GlassTokens *tokens, guint index, const char *word)
{
  char *message = reword (glass_tokens_get (tokens, index), word);

  message = message != NULL ? message : suggest (tokens, index, word);
  return message != NULL ? message : describe_remark (tokens, index, word);
}

/* An example of the first function that takes a variable, if no variable is named; or NULL. */
static const char *
find_example (const GlassTokens *tokens)
{
  const char *example = NULL;

  for (guint i = tokens->array->len; i-- > 0;) {
    const GlassToken *token = glass_tokens_get (tokens, i);
    GlassOp binder = token->kind == GLASS_TOKEN_FUNCTION
                       ? glass_op_get_info (token->word->op)->with_variable
                       : GLASS_OP_NONE;

    if (token->kind == GLASS_TOKEN_BINDS)
      return NULL;
    if (binder != GLASS_OP_NONE)
      example = glass_op_get_info (binder)->example;
  }
  return example;
}

/* A student's integrate(t²; 0; 3) or "x + y = 10; x − y = 2" lacks only the right form. */
static char *
describe_formula (const GlassTokens *tokens, const char *letters)
{
  g_autofree char *lack = describe_letters (letters);
  const char *example = find_example (tokens);

  if (example == NULL && tokens->has_equals && g_str_equal (letters, "y"))
    example = "solve(x + y = 10; x − y = 2)";
  if (example == NULL)
    return g_steal_pointer (&lack);
  /* Translators: as in "“t” has no value. Write it as in integrate(x²; x = 0..1)". */
  return g_strdup_printf (_ ("%1$s. Write it as in %2$s"), lack, example);
}

/* For words in place of brackets, as in "integrate x² dx from 0 to 1". Returns whether there are
 * any before the token at @index. */
static gboolean
explain_bare_binder (const GlassTokens *tokens, guint index, GError *error)
{
  for (guint i = 0; i < index; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->kind == GLASS_TOKEN_FUNCTION && glass_op_get_info (token->word->op)->is_binder &&
        token[1].kind != GLASS_TOKEN_OPEN) {
      g_free (error->message);
      error->message =
        g_strdup_printf (_ ("Write it as in %s"), glass_op_get_info (token->word->op)->example);
      return TRUE;
    }
  }
  return FALSE;
}

static void
show_as_typed (GlassTokens *tokens, const Formula *formula)
{
  for (guint i = 0; i < formula->tokens->len; i++) {
    GlassToken *token = formula->tokens->pdata[i];
    g_autofree char *word = dup_source (formula->text, token);

    /* A last x may yet get its second factor. */
    if (!glass_token_is_bound (token) &&
        (!token->is_letter_x || token != glass_tokens_get (tokens, tokens->array->len - 1))) {
      token->kind = GLASS_TOKEN_INVALID;
      token->word = NULL;
      token->text = tokens->texts->len;
      g_string_append_len (tokens->texts, word, strlen (word) + 1);
    }
  }
}

void
glass_unknown_name_explain (GlassTokens *tokens, const char *text, GError *error)
{
  guint count = glass_tokens_count_before (tokens, glass_error_get_position (error) + 1);

  if (count == 0 || (error->code != GLASS_ERROR_SYNTAX && error->code != GLASS_ERROR_AMBIGUOUS))
    return;
  if (error->code == GLASS_ERROR_SYNTAX && explain_bare_binder (tokens, count - 1, error))
    return;

  /* The parser finds the x of "3x" or "4x^2" wrong only at what follows it. */
  guint index = count > 1 && is_unknown_x (tokens, count - 2) ? count - 2 : count - 1;
  GlassToken *token = glass_tokens_get (tokens, index);
  g_autofree char *word = dup_source (text, token);
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GPtrArray) lettered = g_ptr_array_new ();
  Formula formula = { text, letters, .tokens = lettered };

  if (token->position != glass_error_get_position (error) && !token->is_letter_x)
    return;

  for (guint i = 0; tokens->array->len <= MAX_FORMULA_TOKENS && i < tokens->array->len; i++)
    take_token (&formula, tokens, i);

  gboolean is_formula = formula.is_algebra && g_ptr_array_find (lettered, token, NULL);
  gboolean has_several = is_formula && g_utf8_strlen (letters->str, -1) > 1;
  gboolean is_syntax = error->code == GLASS_ERROR_SYNTAX;
  char *message = is_syntax && !has_several ? explain_word (tokens, index, word) : NULL;

  if (has_several || (message == NULL && is_formula && is_syntax &&
                      (lettered->len > 1 || !is_explained (tokens, index, word)))) {
    message = describe_formula (tokens, letters->str);
    show_as_typed (tokens, &formula);
  }
  if (message != NULL) {
    g_free (error->message);
    error->message = message;
  }
}
