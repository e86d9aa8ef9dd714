#include "config.h"

#include "glass-name-clash.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-names.h"
#include "glass-writer.h"

/* Returns the × or / that would join the next word to a unit, as in km/h, J/(g K) and $25/h; or
 * NULL. A ÷ or a spaced × does not count, because people do not write those within units. */
static const GlassToken *
find_joint (const Scanner *self)
{
  const GlassToken *first = glass_tokens_get (self->tokens, self->first);
  const GlassToken *joint = get_previous (self) - follows (self, GLASS_TOKEN_OPEN);

  if (joint <= first || joint->kind != GLASS_TOKEN_PRODUCT || joint->word->op == GLASS_OP_MOD)
    return NULL;

  const GlassToken *unit = joint - 1;
  if (unit->kind == GLASS_TOKEN_SUPERSCRIPT)
    unit--;
  else if (unit > first + 1 && unit[-1].kind == GLASS_TOKEN_POWER)
    unit -= 2;

  const GlassGlyph *glyph = self->next;
  while (glyph->position > joint->position)
    glyph--;
  gboolean is_within_unit = joint->word->op == GLASS_OP_DIVIDE ? glyph->c != GLASS_CHAR_DIVIDE
                                                               : !glass_token_is_spaced (joint);
  gboolean is_rate = unit->price != GLASS_PRICE_NONE && joint->word->op == GLASS_OP_DIVIDE;
  return (unit->kind == GLASS_TOKEN_UNIT || is_rate) && is_within_unit ? joint : NULL;
}

/* Whether the last operand is an amount that a unit could follow. The r^2 of "pi r^2 h" is not. */
static gboolean
follows_amount (const Scanner *self)
{
  const GlassToken *first = glass_tokens_get (self->tokens, self->first);
  const GlassToken *last = get_previous (self);

  if (last > first && last->kind == GLASS_TOKEN_SUPERSCRIPT)
    last -= 1;
  else if (last > first + 1 && last[-1].kind == GLASS_TOKEN_POWER)
    last -= 2;
  return last->kind == GLASS_TOKEN_NUMBER || last->kind == GLASS_TOKEN_HELD ||
         last->kind == GLASS_TOKEN_CLOSE || last->kind == GLASS_TOKEN_UNIT;
}

/* Whether the next word completes something like 10m/s, where m is also a user-defined name. */
static gboolean
ends_rate (const Scanner *self)
{
  const GlassToken *slash = get_previous (self);

  return self->name_clash != NULL && self->next[-1].c == '/' &&
         slash[-1].position == glass_error_get_position (self->name_clash);
}

/* Whether a slash and a unit follow the spaced word that ends at @end, as in 9.8 m/s². */
static gboolean
begins_rate (const Scanner *self, const GlassGlyph *end)
{
  GlassUnitPart part;

  if (end->c != '/' || self->next[-1].c != ' ' || !glass_char_is_letter (end[1].c))
    return FALSE;

  GlassSpan below = { end + 1, glass_lexicon_skip_name (end + 1) };
  g_autofree char *spelling = glass_span_quote (below);
  return !glass_names_shadow (self->tokens, spelling) && glass_unit_part_find (&part, spelling);
}

static GError *
make_question (const Scanner *self, GlassSpan name, GlassUnitPart part, const GlassToken *joint)
{
  g_autofree char *spelling = glass_span_quote (name);
  g_autofree char *symbol = glass_unit_part_dup_regional_symbol (part);
  g_autoptr (GString) unit = g_string_new (name.start[-1].c == ' ' || joint != NULL ? "" : " ");
  GError *error = NULL;

  glass_write_unit (unit, self->tokens, symbol);
  glass_set_error (&error, GLASS_ERROR_AMBIGUOUS, name.start->position,
                   _ ("“%s” is one of your names, and also a unit"), spelling);
  glass_error_add_reading (error, glass_glyphs_replace (name.start, name.end, unit->str));

  const GlassToken *previous = get_previous (self);
  if (joint == NULL)
    glass_error_add_reading (error, { previous->end, name.start->position, " × " });
  else
    glass_error_add_reading (error, { joint[-1].end,
                                      joint == previous ? name.start->position : joint[1].position,
                                      joint->word->op == GLASS_OP_DIVIDE ? " ÷ " : " × " });
  return error;
}

void
glass_name_clash_check (Scanner *self, const GlassWord *word, const GlassGlyph *end)
{
  const GlassToken *previous = get_previous (self);
  GlassUnitPart part;

  if (previous == NULL || self->tokens->error != NULL || end->c == '(')
    return;

  /* A variable that this very text declares is doubted only within a unit such as km/h or m/s². */
  if ((((const GlassName *) word)->is_bound ||
       glass_names_is_parameter (self->tokens, word->spelling)) &&
      find_joint (self) == NULL && !begins_rate (self, end))
    return;

  GlassSpan name = { self->next, end };
  if (ends_rate (self) && glass_lexicon_find_unit (self->tokens, previous, name, &part)) {
    self->tokens->error = g_steal_pointer (&self->name_clash);
    return;
  }

  const GlassToken *joint = find_joint (self);
  gboolean is_touching = joint == NULL && self->next[-1].c != ' ';
  if ((joint == NULL && !follows_amount (self)) || (is_touching && self->name_clash != NULL) ||
      !glass_lexicon_find_unit (self->tokens, previous, name, &part))
    return;

  /* "2h" with no space is a product unless the text has other units, so defer the error. */
  GError *question = make_question (self, name, part, joint);
  if (is_touching)
    self->name_clash = question;
  else
    self->tokens->error = question;
}

void
glass_name_clash_settle (Scanner *self)
{
  GError **error = &self->tokens->error;

  if (self->name_clash != NULL && self->tokens->has_units &&
      (*error == NULL ||
       glass_error_get_position (*error) > glass_error_get_position (self->name_clash))) {
    g_clear_error (error);
    *error = g_steal_pointer (&self->name_clash);
  }
  g_clear_error (&self->name_clash);
}
