#include "config.h"

#include "glass-signs.h"

#include <glib/gi18n-lib.h>

#include "glass-binding.h"
#include "glass-radix.h"

/* What closes the bracket that the "of" of "mean of 1, 2" opens. */
#define END_OF_TEXT 0

/* Unlike ^, which may be exclusive or, ** is always a power. */
static const GlassWord two_stars = { "**", GLASS_TOKEN_POWER, GLASS_OP_POWER, "^" };
static const GlassWord two_slashes = { "//", GLASS_TOKEN_PRODUCT, GLASS_OP_QUOTIENT, "div" };
static const GlassWord arcminutes = { "′", GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES };
static const GlassWord arcseconds = { "″", GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES };

static const GlassWord bit_and = { "&", GLASS_TOKEN_LOOSE, GLASS_OP_AND, "and" };
static const GlassWord bit_or = { "|", GLASS_TOKEN_LOOSE, GLASS_OP_OR, "or" };
static const GlassWord bit_not = { "~", GLASS_TOKEN_FUNCTION, GLASS_OP_NOT, "not", 1, 1 };

/* Brackets that apply a function. */
static const struct {
  gunichar open;
  gunichar close;
  GlassWord function;
} bars[] = {
  { '|', '|', { "abs", GLASS_TOKEN_FUNCTION, GLASS_OP_ABS, NULL, 1, 1 } },
  { 0x230a, 0x230b, { "floor", GLASS_TOKEN_FUNCTION, GLASS_OP_FLOOR, NULL, 1, 1 } },
  { 0x2308, 0x2309, { "ceil", GLASS_TOKEN_FUNCTION, GLASS_OP_CEIL, NULL, 1, 1 } },
};

typedef struct {
  guint depth;
  gunichar c;
} Closer;

/* The character that closes the innermost bracket. */
static gunichar
get_closer (const Scanner *self)
{
  guint count = self->closers != NULL ? self->closers->len : 0;
  const Closer *last = count > 0 ? &g_array_index (self->closers, Closer, count - 1) : NULL;

  return last != NULL && last->depth == self->depth ? last->c : ')';
}

static void
open_bracket (Scanner *self, const GlassWord *word, gunichar closer)
{
  const GlassWord *function =
    follows (self, GLASS_TOKEN_FUNCTION) ? get_previous (self)->word : NULL;

  /* [1,2] is a list, and so not the number 1.2. */
  glass_brackets_open (&self->brackets, self->next,
                       function != NULL ? function->max_arguments > 1 : closer != ')');
  if (function != NULL && glass_word_takes_any_number (function))
    self->brackets.innermost.wants_several = TRUE;
  if (function != NULL && glass_op_get_info (function->op)->with_variable != GLASS_OP_NONE)
    glass_binding_open (self, glass_op_get_info (function->op)->with_variable);

  self->depth++;
  if (closer != ')') {
    if (self->closers == NULL)
      self->closers = g_array_new (FALSE, FALSE, sizeof (Closer));
    g_array_append_val (self->closers, ((Closer){ self->depth, closer }));
  }
  add_word (self, word, self->next + 1);
}

static void
close_bracket (Scanner *self)
{
  gunichar closer = get_closer (self);

  if (closer != self->next->c && self->depth > 0) {
    refuse (self, self->next + 1, GLASS_ERROR_SYNTAX,
            _ ("“%s” does not match its opening bracket"));
    return;
  }

  if (closer != ')')
    g_array_set_size (self->closers, self->closers->len - 1);
  self->depth -= self->depth > 0;
  self->tokens->wants_unit = FALSE;
  glass_brackets_close (&self->brackets);
  add_word (self, glass_word_for_sign (')'), self->next + 1);
}

void
glass_signs_scan_word (Scanner *self, const GlassWord *word)
{
  gunichar c = self->next->c;

  if (word->kind == GLASS_TOKEN_SEPARATOR)
    self->tokens->wants_unit = FALSE;

  if (word->kind == GLASS_TOKEN_OPEN)
    open_bracket (self, word, c == '[' ? ']' : c == '{' ? '}' : ')');
  else if (word->kind == GLASS_TOKEN_CLOSE)
    close_bracket (self);
  else if ((c == '*' || c == '/') && self->next[1].c == c)
    add_word (self, c == '*' ? &two_stars : &two_slashes, self->next + 2);
  else
    add_word (self, word, self->next + 1);
}

gboolean
glass_signs_scan_list_word (Scanner *self)
{
  const GlassToken *first =
    self->tokens->array->len == self->first + 1 ? get_previous (self) : NULL;
  gboolean opens = first != NULL && first->kind == GLASS_TOKEN_FUNCTION &&
                   glass_word_takes_any_number (first->word);
  const GlassGlyph *end = opens || (get_closer (self) == END_OF_TEXT && follows_operand (self))
                            ? glass_spelling_match (opens ? "of" : "and", self->next)
                            : NULL;

  if (end == NULL)
    return FALSE;

  if (opens)
    open_bracket (self, glass_word_for_sign ('('), END_OF_TEXT);
  else
    add_word (self, glass_word_for_sign (';'), end);
  self->next = end;
  return TRUE;
}

void
glass_signs_finish (Scanner *self)
{
  if (get_closer (self) == END_OF_TEXT && follows_operand (self)) {
    glass_tokens_add_word (self->tokens, glass_word_for_sign (')'), self->end->position);
    get_previous (self)->end = self->end->position;
  }
  g_clear_pointer (&self->closers, g_array_unref);
}

static gboolean
has_radix (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++)
    if (glass_radix_starts (glyph) && (glyph == text.start || !glass_glyph_is_digit (glyph - 1)))
      return TRUE;
  return FALSE;
}

/* The search runs at most once: if it finds nothing, the sign that asked becomes an error. */
static gboolean
is_about_bits (Scanner *self)
{
  if (!self->is_about_bits && self->tokens->error == NULL)
    self->is_about_bits = has_radix (self->brackets.text);
  return self->is_about_bits;
}

static const GlassGlyph *
find_next_bar (const Scanner *self)
{
  for (const GlassGlyph *glyph = self->next + 1; glyph < self->end; glyph++)
    if (glyph->c == '|')
      return glyph;
  return NULL;
}

/* A bar after an operand opens in 2|x|, and is an "or" in 5 | 3 and 1|2|4. Several with spaces, as
 * in "12 | 34 | 56", more likely part a table. Returns FALSE if it opens. */
static gboolean
scan_bar_after_operand (Scanner *self)
{
  const GlassGlyph *other = find_next_bar (self);
  const GlassGlyph *after = other != NULL ? glass_glyph_skip_spaces (other + 1) : NULL;
  gboolean is_spaced = self->next[1].c == ' ';

  if (other != NULL && !is_spaced && other[-1].c != ' ' && !g_unichar_isalnum (after->c) &&
      after->c != '(')
    return FALSE;

  if (other != NULL && is_spaced && !is_about_bits (self))
    refuse (self, self->next + 1, GLASS_ERROR_SYNTAX,
            _ ("“%s” may part a table: write “or” for bits"));
  else
    add_word (self, &bit_or, self->next + 1);
  return TRUE;
}

static gboolean
scan_bar (Scanner *self)
{
  gunichar c = self->next->c;

  for (gsize i = 0; i < G_N_ELEMENTS (bars); i++) {
    if (c == bars[i].close && (c != '|' || (follows_operand (self) && get_closer (self) == c))) {
      close_bracket (self);
      return TRUE;
    }
    if (c != bars[i].open)
      continue;

    if (c != '|' || !follows_operand (self) || !scan_bar_after_operand (self)) {
      glass_tokens_add_word (self->tokens, &bars[i].function, self->next->position);
      open_bracket (self, glass_word_for_sign ('('), bars[i].close);
    }
    return TRUE;
  }
  return FALSE;
}

static gboolean
scan_colon (Scanner *self)
{
  const GlassGlyph *colon = self->next;

  if (colon[-1].c == ' ' && (colon[1].c == ' ' || colon + 1 == self->end)) {
    add_word (self, glass_word_for_sign ('/'), colon + 1);
    return TRUE;
  }

  glass_error_add_reading (
    refuse (self, colon + 1, GLASS_ERROR_AMBIGUOUS, _ ("To divide, put spaces round “%s”")),
    glass_glyphs_replace (colon, colon + 1, " : "));
  return TRUE;
}

/* How many primes the mark at @glyph stands for: 1 for ' and ′, 2 for " and ″, and otherwise 0. */
static guint
count_primes (const GlassGlyph *glyph)
{
  if (glyph->c == '\'' || glyph->c == 0x2032 || glyph->c == 0x2018 || glyph->c == 0x00b4)
    return 1;
  return glyph->c == '"' || glyph->c == 0x2033 || glyph->c == 0x201d || glyph->c == 0x201c ? 2 : 0;
}

/* Nobody is 5 ft 30 in tall, but a runner may take 5′30″. @inches follows the mark for feet. */
static void
check_inches (Scanner *self, const GlassGlyph *mark, const GlassGlyph *inches)
{
  const GlassGlyph *end = glass_glyph_skip_digits (inches);
  GError *error;

  if (inches->c == '-' && glass_glyph_is_digit (inches + 1)) {
    error = glass_tokens_fail (
      self->tokens, GLASS_ERROR_AMBIGUOUS, inches->position,
      _ ("This dash may join feet and inches: take it out, or put spaces round it"));
    glass_error_add_reading (error, glass_glyphs_replace (inches, inches + 1, " "));
    glass_error_add_reading (error, glass_glyphs_replace (inches, inches + 1, " - "));
  } else if (end - inches == 2 && (inches->c > '1' || (inches->c == '1' && inches[1].c > '1'))) {
    const GlassGlyph *after = end;

    while (count_primes (after) > 0)
      after++;
    error = glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, mark->position,
                               _ ("These marks may be minutes and seconds, or feet and inches"));
    glass_error_add_reading (error, glass_glyphs_replace (mark, inches, ":"),
                             glass_glyphs_replace (end, after, " min"));
    glass_error_add_reading (error, glass_glyphs_replace (mark, inches, " ft "),
                             glass_glyphs_replace (end, after, " in"));
  }
}

static gboolean
scan_primes (Scanner *self)
{
  const GlassGlyph *mark = self->next, *end = mark + 1;
  const GlassToken *before = get_earlier (self, 1);
  guint count = count_primes (mark);

  if (count == 0 || !follows (self, GLASS_TOKEN_NUMBER) ||
      get_previous (self)->price != GLASS_PRICE_NONE)
    return FALSE;
  if (count == 1 && count_primes (end) == 1) {
    count++;
    end++;
  }

  if (before != NULL && glass_token_is (before, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES)) {
    add_word (self, count == 1 ? &arcminutes : &arcseconds, end);
    return TRUE;
  }

  if (count == 1)
    check_inches (self, mark, glass_glyph_skip_spaces (end));
  glass_tokens_add (self->tokens, GLASS_TOKEN_UNIT, mark->position, count == 1 ? "ft" : "in");
  self->tokens->has_units = TRUE;
  self->next = end;
  return TRUE;
}

gboolean
glass_signs_scan (Scanner *self)
{
  gunichar c = self->next->c;

  /* In a column, such signs are remarks. */
  if (self->source == GLASS_SOURCE_CELL)
    return FALSE;

  /* Without a number in another base, ~ more likely means "about". */
  if ((c == '&' && follows_operand (self)) || (c == '~' && is_about_bits (self))) {
    add_word (self, c == '&' ? &bit_and : &bit_not, self->next + 1);
    return TRUE;
  }
  return (c == ':' && follows_operand (self) && scan_colon (self)) || scan_bar (self) ||
         scan_primes (self);
}
