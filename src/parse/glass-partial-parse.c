#include "config.h"

#include "glass-partial-parse.h"

#include <glib/gi18n-lib.h>

#include "glass-definition.h"
#include "glass-english-words.h"
#include "glass-month-name.h"
#include "glass-phrase.h"
#include "glass-unknown-name.h"
#include "glass-writer.h"

/* The most characters in an unfinished digit group, with its mark: the ",00" of "1,00". */
#define MAX_UNFINISHED_NUMBER 3

/* As in "Sat, Dec 25, 20" and "to 2027-12-". */
#define MAX_TOKENS_IN_FORM 5

/* As in "imp fl oz". */
#define MAX_WORDS_IN_UNIT 3
/* In bytes; more than the longest name with all its parameters. */
#define MAX_HEAD_LENGTH 1024

/* Adds a token for the head of a definition ("f(x) ="), if @text has one. Returns the rest. */
static GlassSpan
scan_head (GlassTokens *tokens, GlassSpan text, const GlassLocale *locale)
{
  /* Include the terminator, so that a head is accepted even though its body is still empty. */
  GlassSpan body = { text.start, text.end + 1 };

  if (glass_scan_is_equation (text, locale, tokens->names) ||
      !glass_definition_read (&body, locale, &tokens->defined, &tokens->error) ||
      tokens->defined == NULL)
    return text;

  g_autofree char *name = glass_name_to_string (tokens->defined, NULL);
  g_autofree char *head = g_strconcat (name, " =", NULL);

  glass_tokens_add (tokens, GLASS_TOKEN_HEAD, 0, head);
  tokens->has_head = TRUE;
  tokens->defines_rate = glass_definition_get_currency (name) != NULL;
  tokens->function = tokens->defined->word.max_arguments > 0 ? tokens->defined : NULL;
  return (GlassSpan){ body.start, text.end };
}

GlassTokens *
glass_scan_typed (const char *text, const GlassLocale *locale, const GlassNames *names)
{
  return glass_scan_typed_as (text, GLASS_SOURCE_TYPED, locale, names);
}

GlassTokens *
glass_scan_typed_as (const char *text, GlassSource source, const GlassLocale *locale,
                     const GlassNames *names)
{
  GlassTokens *tokens = glass_tokens_new ();
  gsize length = strlen (text);
  gsize n_glyphs;

  if (glass_text_check (text, length, GLASS_PARTIAL_PARSE_MAX_LENGTH, &tokens->error)) {
    g_autofree GlassGlyph *glyphs = glass_glyphs_new (text, length, &n_glyphs);
    GlassSpan sum = { glyphs, glyphs + n_glyphs };

    tokens->names = names;
    if (memchr (text, '=', MIN (length, MAX_HEAD_LENGTH)) != NULL)
      sum = scan_head (tokens, sum, locale);
    glass_scan (tokens, glass_span_trim (sum), source, locale);
    glass_scan_finish (tokens, glyphs, locale, TRUE);
    tokens->is_ambiguous = g_error_matches (tokens->error, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS);
  }
  return tokens;
}

gboolean
glass_partial_parse_is_head (const char *text, GError **error)
{
  if (strnlen (text, MAX_HEAD_LENGTH) == MAX_HEAD_LENGTH || strchr (text, '=') != NULL)
    return FALSE;

  g_autofree char *head = g_strconcat (text, "=", NULL);
  gsize n_glyphs;
  g_autofree GlassGlyph *glyphs = glass_glyphs_new (head, strlen (head), &n_glyphs);
  g_autoptr (GlassName) name = NULL;

  glass_definition_read (&(GlassSpan){ glyphs, glyphs + n_glyphs + 1 }, &GLASS_LOCALE_PLAIN, &name,
                         error);
  return name != NULL && (glass_definition_get_currency (name->word.spelling) == NULL ||
                          glass_definition_is_usual_rate (name->word.spelling, text));
}

/* Whether the last token is the first "=" of an equation: of the whole text, or within solve(). */
static gboolean
ends_with_equation_sign (const GlassTokens *tokens)
{
  gboolean is_first = TRUE, is_in_argument = TRUE;
  guint depth = 0;

  for (guint i = tokens->array->len - 1; i-- > 0;) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (depth == 0 && token->kind == GLASS_TOKEN_OPEN)
      return is_first && i > 0 && glass_token_is (token - 1, GLASS_TOKEN_FUNCTION, GLASS_OP_SOLVE);
    depth += (token->kind == GLASS_TOKEN_CLOSE) - (token->kind == GLASS_TOKEN_OPEN);
    is_in_argument &= depth > 0 || token->kind != GLASS_TOKEN_SEPARATOR;
    is_first &= depth > 0 || !is_in_argument ||
                (token->kind != GLASS_TOKEN_EQUALS && token->kind != GLASS_TOKEN_BINDS);
  }
  return is_first && tokens->has_unknown && !tokens->has_head;
}

gboolean
glass_partial_parse_awaits_equals (const char *text, const GlassLocale *locale,
                                   const GlassNames *names)
{
  if (g_str_is_ascii (text) && strpbrk (text, "(x") == NULL)
    return FALSE;

  g_autofree char *longer = g_strconcat (text, "=", NULL);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (longer, locale, names);
  guint length = tokens->array->len;

  if (length > 1 && glass_tokens_get (tokens, length - 1)->kind == GLASS_TOKEN_EQUALS)
    return glass_tokens_follows_operand (tokens, length - 1) && ends_with_equation_sign (tokens);
  if (length < 2 || glass_tokens_get (tokens, length - 1)->kind != GLASS_TOKEN_BINDS)
    return FALSE;
  for (guint i = 0; i < length - 2; i++)
    if (glass_tokens_get (tokens, i)->word == glass_tokens_get (tokens, length - 2)->word)
      return TRUE;

  /* The body does not use the name, so treat it as a new variable unless it already has a value. */
  const GlassToken *variable = glass_tokens_get (tokens, length - 2);
  g_autoptr (GlassTokens) alone = glass_scan_typed (variable->word->spelling, locale, names);
  return glass_tokens_get (alone, 0)->kind != GLASS_TOKEN_CONSTANT;
}

/* Drops trailing tokens that are waiting for an operand. A final x is kept: in "y = 2x" it is more
 * likely an unknown name than a stray times sign. */
static GlassRange
drop_waiting (const GlassTokens *tokens)
{
  GlassRange range = glass_tokens_get_range (tokens);

  while (range.end > 0 && !glass_tokens_follows_operand (tokens, range.end)) {
    const GlassToken *last = glass_tokens_get (tokens, range.end - 1);

    if (last->kind == GLASS_TOKEN_FUNCTION || last->is_letter_x)
      break;
    range.end--;
  }
  return range;
}

/* Parses @text with no guess at what may follow. The state is EMPTY, WHOLE, FUNCTION or WRONG. */
static GlassPartialParse *
read_as_it_stands (const char *text, const GlassLocale *locale, const GlassParse *options,
                   const GlassNames *names)
{
  GlassPartialParse *self = g_new0 (GlassPartialParse, 1);

  self->tokens = glass_scan_typed (text, locale, names);
  self->error = g_steal_pointer (&self->tokens->error);
  self->range = drop_waiting (self->tokens);
  self->n_held = self->tokens->n_held;
  self->parse = (GlassParse){ .has_answer = options->has_answer,
                              .plots = options->plots,
                              .closes_brackets = TRUE,
                              .only_checks = self->tokens->function != NULL && !options->plots,
                              .end_position = g_utf8_strlen (text, -1) };

  if (self->error == NULL && self->parse.only_checks && self->n_held > 0)
    glass_set_error (&self->error, GLASS_ERROR_SYNTAX, 0,
                     _ ("Give an earlier result a name to use it in a function"));

  if (self->error == NULL && self->range.end > 0) {
    GlassRange body = { self->tokens->defined != NULL, self->range.end };

    self->tree = glass_tree_new ();
    if (!glass_parse (&self->parse, self->tokens, body, self->tree, &self->error))
      g_clear_pointer (&self->tree, glass_tree_free);
  }

  if (self->error != NULL)
    self->state = GLASS_PARTIAL_PARSE_INVALID;
  else if (self->tree == NULL)
    self->state = GLASS_PARTIAL_PARSE_EMPTY;
  else
    self->state =
      self->parse.only_checks ? GLASS_PARTIAL_PARSE_FUNCTION : GLASS_PARTIAL_PARSE_COMPLETE;

  if (self->state == GLASS_PARTIAL_PARSE_FUNCTION)
    g_clear_pointer (&self->tree, glass_tree_free);
  return self;
}

static gboolean
wants_more (const GlassPartialParse *self)
{
  return self->error == NULL || glass_error_get_position (self->error) == self->parse.end_position;
}

/* Whether more digits would fix the end of @text, as for "1,000,0", "2E" and "$", or the rest of an
 * operator would, as for "1 <". */
static gboolean
wants_digits (const GlassPartialParse *self, const char *text, const GlassLocale *locale)
{
  static const char *const endings[] = { "0", "00", "000", "99", "¹", "<", ">", "′", "″", "₆" };
  const GlassToken *last = glass_tokens_get (self->tokens, self->tokens->array->len - 1);
  const char *colon = last->kind == GLASS_TOKEN_INVALID
                        ? strrchr (glass_tokens_get_text (self->tokens, last), ':')
                        : NULL;

  /* No digit mends a time such as 9:75. */
  if (colon != NULL && colon[1] != '\0')
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *longer = g_strconcat (text, endings[i], NULL);
    g_autoptr (GlassPartialParse) trial =
      read_as_it_stands (longer, locale, &self->parse, self->tokens->names);

    if (wants_more (trial) || trial->error->code == GLASS_ERROR_AMBIGUOUS)
      return TRUE;
  }
  return FALSE;
}

static const char *
skip_word (const char *p)
{
  const char *start = p;

  /* A name such as chi2cdf has digits after its first letter. */
  while (glass_char_is_letter (g_utf8_get_char (p)) || *p == '_' || g_str_has_prefix (p, "°") ||
         (p > start && g_ascii_isdigit (*p)))
    p = g_utf8_next_char (p);
  return p;
}

/* Whether the error is in a word that is still being typed. A unit may have several words, as in "5
 * square f", or follow a second number, as in "5 ft 11 i". */
static gboolean
wants_letters (const GlassPartialParse *self, const char *text)
{
  guint position = glass_error_get_position (self->error);
  const char *p = g_utf8_offset_to_pointer (text, position);
  guint index = glass_tokens_count_before (self->tokens, position);
  const GlassToken *before = index > 0 ? glass_tokens_get (self->tokens, index - 1) : NULL;
  if (before != NULL && before->in_phrase)
    p += strspn (p, "0123456789., ");
  gboolean may_be_unit =
    before != NULL && (before->in_phrase || before->kind == GLASS_TOKEN_NUMBER ||
                       before->kind == GLASS_TOKEN_CONVERT || glass_token_is_scale (before));
  for (guint i = 1; may_be_unit && i < MAX_WORDS_IN_UNIT && skip_word (p) > p; i++) {
    p = skip_word (p);
    p += strspn (p, " ");
  }
  return *skip_word (p) == '\0';
}

/* Whether the error is in the last few tokens, and those may become a date, a time or a target. */
static gboolean
wants_rest_of_form (const GlassPartialParse *self, const char *text)
{
  const GlassTokens *tokens = self->tokens;
  guint position = glass_error_get_position (self->error);
  guint index = glass_tokens_count_before (tokens, position);
  const char *rest = g_utf8_offset_to_pointer (text, position);
  gsize n_glyphs;

  if (index == tokens->array->len || tokens->array->len - index > MAX_TOKENS_IN_FORM)
    return FALSE;

  /* "days" may become "days until", and "11 1/2 i" is a part of "5 ft 11 1/2 in". */
  const GlassToken *wrong = glass_tokens_get (tokens, index);
  if (tokens->has_times || (tokens->wants_unit && wrong->kind != GLASS_TOKEN_SIGN) ||
      wrong->literal == GLASS_LITERAL_FRACTION ||
      (index == 0 && wrong->kind == GLASS_TOKEN_UNIT && tokens->array->len <= 2))
    return TRUE;

  g_autofree GlassGlyph *glyphs = glass_glyphs_new (rest, strlen (rest), &n_glyphs);
  return glass_is_calendar_name (glyphs);
}

/* Where the words begin that the text ends with, if they may become a phrase such as "is what %
 * of"; or else G_MAXUINT. They begin at the error, or just before it. */
static guint
find_unfinished_phrase (const GlassPartialParse *self, const char *text)
{
  guint index = glass_tokens_count_before (self->tokens, glass_error_get_position (self->error));

  if (wants_rest_of_form (self, text))
    return glass_error_get_position (self->error);

  /* A question or a fraction in words is not understood until it ends. */
  const char *wrong = g_utf8_offset_to_pointer (text, glass_error_get_position (self->error));
  if (g_str_has_prefix (wrong, "what ") || g_str_has_prefix (wrong, "is ") ||
      glass_english_words_may_become_fraction (wrong))
    return glass_error_get_position (self->error);

  for (guint i = MAX (index, 2) - 2; i <= index && i < self->tokens->array->len; i++) {
    guint position = glass_tokens_get (self->tokens, i)->position;
    const char *words = g_utf8_offset_to_pointer (text, position);

    for (const GlassPhrase *phrase = glass_phrases; phrase->word.spelling != NULL; phrase++)
      if (g_ascii_strncasecmp (phrase->word.spelling, words, strlen (words)) == 0)
        return position;
  }
  return G_MAXUINT;
}

gboolean
glass_partial_parse_lacks_binding (const GlassPartialParse *self)
{
  guint depth = 0, n_separators = 0;
  gboolean has_binding = FALSE;

  for (guint i = self->tokens->array->len; i-- > 1;) {
    const GlassToken *token = glass_tokens_get (self->tokens, i);

    if (token->kind == GLASS_TOKEN_CLOSE || depth > 0) {
      depth += (token->kind == GLASS_TOKEN_CLOSE) - (token->kind == GLASS_TOKEN_OPEN);
    } else if (token->kind != GLASS_TOKEN_OPEN) {
      n_separators += token->kind == GLASS_TOKEN_SEPARATOR;
      has_binding |= token->kind == GLASS_TOKEN_BINDS;
    } else if (!has_binding && token[-1].kind == GLASS_TOKEN_FUNCTION &&
               (n_separators < 2 || token[-1].word->op == GLASS_OP_SOLVE ||
                token[-1].word->op == GLASS_OP_PLOT) &&
               glass_op_get_info (token[-1].word->op)->with_variable != GLASS_OP_NONE &&
               token->position < glass_error_get_position (self->error)) {
      return TRUE;
    } else {
      n_separators = has_binding = 0;
    }
  }
  return FALSE;
}

/* The position at which the trailing functions, opening brackets and operators begin. */
static guint
find_waiting (const GlassPartialParse *self)
{
  guint index = self->tokens->array->len;

  while (index > 0 && !glass_tokens_follows_operand (self->tokens, index))
    index--;
  return index < self->tokens->array->len ? glass_tokens_get (self->tokens, index)->position
                                          : self->parse.end_position;
}

/* The position of the operator, word or phrase that the text ends with, if more typing could
 * complete that; or else G_MAXUINT. */
static guint
find_unfinished (const GlassPartialParse *self, const char *text)
{
  if (wants_more (self))
    return find_waiting (self);
  return wants_letters (self, text) ? glass_error_get_position (self->error)
                                    : find_unfinished_phrase (self, text);
}

/* Uses the tree of the first @length characters of @text instead, if they parse. */
static gboolean
fall_back (GlassPartialParse *self, const char *text, guint length, const GlassLocale *locale)
{
  g_autofree char *shorter = g_utf8_substring (text, 0, length);
  g_autoptr (GlassPartialParse) trial =
    read_as_it_stands (shorter, locale, &self->parse, self->tokens->names);

  if (trial->error != NULL)
    return wants_more (trial) && find_waiting (trial) < length &&
           fall_back (self, text, find_waiting (trial), locale);

  self->state = trial->tree != NULL ? GLASS_PARTIAL_PARSE_UNFINISHED : GLASS_PARTIAL_PARSE_EMPTY;
  self->tree = g_steal_pointer (&trial->tree);
  self->n_held = trial->n_held;
  g_clear_pointer (&self->parse.values, g_ptr_array_unref);
  self->parse.values = g_steal_pointer (&trial->parse.values);
  self->parse.uses_answer = trial->parse.uses_answer;
  return TRUE;
}

static GlassPartialParse *
read_partial (const char *text, const GlassLocale *locale, const GlassParse *options,
              const GlassNames *names)
{
  GlassPartialParse *self = read_as_it_stands (text, locale, options, names);

  /* With nothing after the "=", "rent =" may just be asking for the value of rent. */
  if (self->tokens->defined != NULL && self->tokens->array->len == 1)
    fall_back (self, text, g_utf8_pointer_to_offset (text, strchr (text, '=')), locale);

  if (self->error == NULL || self->error->code == GLASS_ERROR_LIMIT)
    return self;

  guint length = self->parse.end_position, unfinished;
  if (self->error->code == GLASS_ERROR_AMBIGUOUS) {
    self->state = GLASS_PARTIAL_PARSE_AMBIGUOUS;
  } else if (!self->parse.lacks_unknown &&
             (unfinished = find_unfinished (self, text)) != G_MAXUINT) {
    self->state = GLASS_PARTIAL_PARSE_UNFINISHED;
    fall_back (self, text, unfinished, locale);
  } else if (self->parse.lacks_unknown || glass_partial_parse_lacks_binding (self)) {
    /* An "=" may follow. */
    self->state = GLASS_PARTIAL_PARSE_UNFINISHED;
  } else if (wants_digits (self, text, locale)) {
    self->state = GLASS_PARTIAL_PARSE_UNFINISHED;
    for (guint cut = 1; cut <= MIN (length, MAX_UNFINISHED_NUMBER); cut++)
      if (fall_back (self, text, length - cut, locale))
        break;
  }
  glass_unknown_name_explain (self->tokens, text, self->error);
  return self;
}

GlassPartialParse *
glass_partial_parse_new (const char *text, const GlassLocale *locale, gboolean has_answer)
{
  return glass_partial_parse_new_with_names (text, locale, has_answer, NULL);
}

GlassPartialParse *
glass_partial_parse_new_with_names (const char *text, const GlassLocale *locale,
                                    gboolean has_answer, const GlassNames *names)
{
  return read_partial (text, locale, &(GlassParse){ .has_answer = has_answer }, names);
}

GlassPartialParse *
glass_partial_parse_new_plot (const char *text, const GlassLocale *locale, gboolean has_answer,
                              const GlassNames *names)
{
  g_autoptr (GlassPartialParse) self =
    read_partial (text, locale, &(GlassParse){ .has_answer = has_answer, .plots = TRUE }, names);

  return self->tree != NULL ? g_steal_pointer (&self) : NULL;
}

gboolean
glass_partial_parse_is_curve (const GlassPartialParse *self, const char *text,
                              const GlassLocale *locale)
{
  const GlassName *defined = self->tokens->defined;

  if (!self->parse.lacks_unknown || (defined != NULL && !g_str_equal (defined->word.spelling, "y")))
    return FALSE;

  g_autoptr (GlassPartialParse) plot =
    glass_partial_parse_new_plot (text, locale, self->parse.has_answer, self->tokens->names);
  return plot != NULL && plot->state == GLASS_PARTIAL_PARSE_COMPLETE;
}

void
glass_partial_parse_free (GlassPartialParse *self)
{
  glass_tokens_free (self->tokens);
  g_clear_pointer (&self->tree, glass_tree_free);
  g_clear_pointer (&self->parse.values, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}
