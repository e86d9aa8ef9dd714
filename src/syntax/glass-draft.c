#include "glass-draft.h"

#include "glass-numeral.h"
#include "glass-scanner.h"

/* A group mark and a group that is still short. */
#define MAX_UNFINISHED_NUMBER 3

GlassTokens *
glass_draft_scan (const char *text, const GlassLocale *locale)
{
  GlassTokens *tokens = glass_tokens_new ();
  gsize length = strlen (text);
  gsize n_glyphs;

  if (glass_text_check (text, length, GLASS_DRAFT_MAX_LENGTH, &tokens->error)) {
    g_autofree GlassGlyph *glyphs = glass_glyphs_new (text, length, &n_glyphs);

    glass_scan (tokens, (GlassSpan){ glyphs, glyphs + n_glyphs }, GLASS_SOURCE_TYPED, locale);
    glass_numerals_settle (tokens, locale);
  }
  return tokens;
}

/* Leaves out the tokens at the end that only wait for an operand. */
static GlassRange
drop_waiting (const GlassTokens *tokens)
{
  GlassRange range = glass_tokens_get_range (tokens);

  while (range.end > 0 && !glass_tokens_follows_operand (tokens, range.end) &&
         glass_tokens_get (tokens, range.end - 1)->kind != GLASS_TOKEN_FUNCTION)
    range.end--;
  return range;
}

/* Gives a draft that is empty, whole or wrong. */
static GlassDraft *
read_as_it_stands (const char *text, const GlassLocale *locale, gboolean has_answer)
{
  GlassDraft *self = g_new0 (GlassDraft, 1);

  self->tokens = glass_draft_scan (text, locale);
  self->error = g_steal_pointer (&self->tokens->error);
  self->range = drop_waiting (self->tokens);
  self->n_held = self->tokens->n_held;
  self->parse = (GlassParse){ .has_answer = has_answer,
                              .closes_brackets = TRUE,
                              .end_position = g_utf8_strlen (text, -1) };

  if (self->error == NULL && self->range.end > 0) {
    self->tree = glass_tree_new ();
    if (!glass_parse (&self->parse, self->tokens, self->range, self->tree, &self->error))
      g_clear_pointer (&self->tree, glass_tree_free);
  }

  if (self->error != NULL)
    self->state = GLASS_DRAFT_WRONG;
  else
    self->state = self->tree != NULL ? GLASS_DRAFT_WHOLE : GLASS_DRAFT_EMPTY;
  return self;
}

static gboolean
wants_more (const GlassDraft *self)
{
  return self->error == NULL || glass_error_get_position (self->error) == self->parse.end_position;
}

/* Whether more digits would mend the end of @text, as they would "1,000,0", "2E" and "$"; or
 * the rest of a sign would, as in "1 <". */
static gboolean
wants_digits (const char *text, const GlassLocale *locale, gboolean has_answer)
{
  static const char *const endings[] = { "0", "00", "000", "¹", "<", ">" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *longer = g_strconcat (text, endings[i], NULL);
    g_autoptr (GlassDraft) trial = read_as_it_stands (longer, locale, has_answer);

    if (wants_more (trial) || trial->error->code == GLASS_ERROR_AMBIGUOUS)
      return TRUE;
  }
  return FALSE;
}

static const char *
skip_word (const char *p)
{
  while (glass_char_is_letter (g_utf8_get_char (p)) || *p == '_' || g_str_has_prefix (p, "°"))
    p = g_utf8_next_char (p);
  return p;
}

/* Whether the error lies in a word that is still being typed. Where a unit can stand, that may be
 * one of two, as in "5 square f", or come after a number, as in "5 ft 11 i". */
static gboolean
wants_letters (const GlassDraft *self, const char *text)
{
  guint position = glass_error_get_position (self->error);
  const char *p = g_utf8_offset_to_pointer (text, position);
  guint index = self->tokens->array->len;

  while (index > 0 && glass_tokens_get (self->tokens, index - 1)->position >= position)
    index--;

  const GlassToken *before = index > 0 ? glass_tokens_get (self->tokens, index - 1) : NULL;
  if (before != NULL && before->in_phrase)
    p += strspn (p, "0123456789., ");
  if (before != NULL &&
      (before->in_phrase || before->kind == GLASS_TOKEN_NUMBER ||
       before->kind == GLASS_TOKEN_CONVERT) &&
      skip_word (p) > p) {
    p = skip_word (p);
    p += strspn (p, " ");
  }
  return *skip_word (p) == '\0';
}

/* The position of the functions, brackets and operators that the sum ends on. */
static guint
find_waiting (const GlassDraft *self)
{
  guint index = self->tokens->array->len;

  while (index > 0 && !glass_tokens_follows_operand (self->tokens, index))
    index--;
  return index < self->tokens->array->len ? glass_tokens_get (self->tokens, index)->position
                                          : self->parse.end_position;
}

/* Takes the tree of the first @length characters of @text, if they make sense. */
static gboolean
fall_back (GlassDraft *self, const char *text, guint length, const GlassLocale *locale)
{
  g_autofree char *shorter = g_utf8_substring (text, 0, length);
  g_autoptr (GlassDraft) trial = read_as_it_stands (shorter, locale, self->parse.has_answer);

  if (trial->error != NULL)
    return wants_more (trial) && find_waiting (trial) < length &&
           fall_back (self, text, find_waiting (trial), locale);

  self->state = trial->tree != NULL ? GLASS_DRAFT_UNFINISHED : GLASS_DRAFT_EMPTY;
  self->tree = g_steal_pointer (&trial->tree);
  self->n_held = trial->n_held;
  self->parse.uses_answer = trial->parse.uses_answer;
  return TRUE;
}

GlassDraft *
glass_draft_new (const char *text, const GlassLocale *locale, gboolean has_answer)
{
  GlassDraft *self = read_as_it_stands (text, locale, has_answer);

  if (self->error == NULL || self->error->code == GLASS_ERROR_LIMIT)
    return self;

  guint length = self->parse.end_position;
  if (self->error->code == GLASS_ERROR_AMBIGUOUS) {
    self->state = GLASS_DRAFT_DOUBTFUL;
  } else if (wants_more (self)) {
    self->state = GLASS_DRAFT_UNFINISHED;
    fall_back (self, text, find_waiting (self), locale);
  } else if (wants_letters (self, text)) {
    self->state = GLASS_DRAFT_UNFINISHED;
    fall_back (self, text, glass_error_get_position (self->error), locale);
  } else if (wants_digits (text, locale, has_answer)) {
    self->state = GLASS_DRAFT_UNFINISHED;
    for (guint cut = 1; cut <= MIN (length, MAX_UNFINISHED_NUMBER); cut++)
      if (fall_back (self, text, length - cut, locale))
        break;
  }
  return self;
}

void
glass_draft_free (GlassDraft *self)
{
  glass_tokens_free (self->tokens);
  g_clear_pointer (&self->tree, glass_tree_free);
  g_clear_error (&self->error);
  g_free (self);
}
