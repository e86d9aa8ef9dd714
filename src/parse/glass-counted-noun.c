#include "config.h"

#include "glass-counted-noun.h"

#include <glib/gi18n-lib.h>

/* The words of "1 night", "4 nights" and "$95/night". */
enum { FORM_ONE, FORM_MANY, FORM_EACH, N_FORMS };

#define NOUN(one, many)                                                                            \
  { one, GLASS_TOKEN_POSTFIX }, { many, GLASS_TOKEN_POSTFIX }, { one, GLASS_TOKEN_CONSTANT }

/* Only listed words are passed over, because another may change the value: "2 thirds", "3 lakhs",
 * "4 pairs" or a misspelt unit. */
static const GlassWord nouns[] = {
  NOUN ("adult", "adults"),     NOUN ("apple", "apples"),     NOUN ("bag", "bags"),
  NOUN ("batch", "batches"),    NOUN ("beat", "beats"),       NOUN ("board", "boards"),
  NOUN ("bottle", "bottles"),   NOUN ("box", "boxes"),        NOUN ("brick", "bricks"),
  NOUN ("can", "cans"),         NOUN ("child", "children"),   NOUN ("coat", "coats"),
  NOUN ("cookie", "cookies"),   NOUN ("copy", "copies"),      NOUN ("dose", "doses"),
  NOUN ("egg", "eggs"),         NOUN ("file", "files"),       NOUN ("frame", "frames"),
  NOUN ("guest", "guests"),     NOUN ("item", "items"),       NOUN ("kid", "kids"),
  NOUN ("lap", "laps"),         NOUN ("lesson", "lessons"),   NOUN ("meal", "meals"),
  NOUN ("night", "nights"),     NOUN ("pack", "packs"),       NOUN ("page", "pages"),
  NOUN ("pcs.", "pcs"),         NOUN ("person", "people"),    NOUN ("piece", "pieces"),
  NOUN ("pill", "pills"),       NOUN ("pixel", "pixels"),     NOUN ("pizza", "pizzas"),
  NOUN ("plank", "planks"),     NOUN ("portion", "portions"), NOUN ("post", "posts"),
  NOUN ("rep", "reps"),         NOUN ("request", "requests"), NOUN ("roll", "rolls"),
  NOUN ("room", "rooms"),       NOUN ("row", "rows"),         NOUN ("seat", "seats"),
  NOUN ("serving", "servings"), NOUN ("session", "sessions"), NOUN ("set", "sets"),
  NOUN ("share", "shares"),     NOUN ("sheet", "sheets"),     NOUN ("slice", "slices"),
  NOUN ("step", "steps"),       NOUN ("stk.", "stk"),         NOUN ("stud", "studs"),
  NOUN ("student", "students"), NOUN ("tablet", "tablets"),   NOUN ("ticket", "tickets"),
  NOUN ("tile", "tiles"),       NOUN ("trip", "trips"),       NOUN ("unit", "units"),
  NOUN ("user", "users"),       NOUN ("visit", "visits"),     NOUN ("word", "words"),
};

static gsize
get_row (const GlassToken *noun)
{
  return (noun->word - nouns) / N_FORMS;
}

gboolean
glass_counted_noun_scan (Scanner *self)
{
  const GlassToken *previous = get_previous (self);

  if (previous == NULL ||
      (self->source != GLASS_SOURCE_PASTED && self->source != GLASS_SOURCE_TYPED))
    return FALSE;

  gboolean is_each = glass_token_is (previous, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);
  if (!is_each && (!(previous->kind == GLASS_TOKEN_NUMBER || glass_token_is_scale (previous)) ||
                   glass_token_is_time (previous)))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (nouns); i++) {
    const GlassGlyph *end = glass_spelling_match (nouns[i].spelling, self->next);

    if (end != NULL && is_each == (i % N_FORMS == FORM_EACH)) {
      add_word (self, &nouns[i], end);
      self->has_nouns = TRUE;
      return TRUE;
    }
  }
  return FALSE;
}

/* The token @offset places from the one at @index, or NULL. */
static const GlassToken *
get_near (const Scanner *self, guint index, int offset)
{
  gint64 place = (gint64) index + offset;

  return place >= self->first && place < self->tokens->array->len
           ? glass_tokens_get (self->tokens, place)
           : NULL;
}

static gboolean
is_product (const GlassToken *token)
{
  return token != NULL && (glass_token_is (token, GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY) ||
                           glass_token_is (token, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE));
}

static gboolean
adds_same (const GlassToken *noun, const GlassToken *sign, const GlassToken *other)
{
  return other != NULL && sign->kind == GLASS_TOKEN_SIGN && glass_token_is_noun (other) &&
         get_row (other) == get_row (noun);
}

/* "3 boxes + 5 eggs" has no value, "40 board feet" is no length, and in a sheet "2 eggs - 3.50" is
 * a label and a price. */
static gboolean
is_in_calculation (const Scanner *self, guint index)
{
  const GlassToken *noun = get_near (self, index, 0), *next = get_near (self, index, 1);
  int before = glass_token_is_scale (noun - 1) ? -3 : -2;

  if (next != NULL && !glass_token_is_operator (next) && next->kind != GLASS_TOKEN_CLOSE &&
      next->kind != GLASS_TOKEN_SEPARATOR && next->kind != GLASS_TOKEN_EQUALS)
    return FALSE;
  return is_product (next) || is_product (get_near (self, index, before)) ||
         adds_same (noun, next, get_near (self, index, 3)) ||
         adds_same (noun, get_near (self, index, -2), get_near (self, index, -3));
}

void
glass_counted_nouns_check (Scanner *self)
{
  GlassTokens *tokens = self->tokens;

  if (!self->has_nouns)
    return;

  /* Unless the text counts rooms, the "room" of "budget / room" may be a name that is not defined.
   */
  gboolean is_counted[G_N_ELEMENTS (nouns) / N_FORMS] = { FALSE };
  for (guint i = self->first; i < tokens->array->len; i++)
    if (glass_token_is_noun (glass_tokens_get (tokens, i)))
      is_counted[get_row (glass_tokens_get (tokens, i))] = TRUE;

  for (guint i = self->first; i < tokens->array->len; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);

    if (glass_token_is_noun (token) ? is_in_calculation (self, i)
                                    : !glass_token_is_each (token) || is_counted[get_row (token)])
      continue;

    const char *spelling = token->word->spelling;
    glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, token->position,
                       _ ("“%s” is not a number or a known name"), spelling);
    *token =
      (GlassToken){ GLASS_TOKEN_INVALID, token->position, token->end, .text = tokens->texts->len };
    g_string_append_len (tokens->texts, spelling, (gssize) strlen (spelling) + 1);
  }
}
