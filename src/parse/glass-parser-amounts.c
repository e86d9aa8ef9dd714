#include "config.h"

#include "glass-parser-private.h"

#include <glib/gi18n-lib.h>

#include "glass-calendar.h"
#include "glass-clock-ambiguity.h"
#include "glass-parse-ambiguity.h"
#include "glass-unit-meaning.h"
#include "glass-unit-phrase.h"
#include "glass-value-type.h"

/* The unit that a last number takes if it has none, as in "6 ft 2" and "1h30". */
static const struct {
  const char *unit;
  const char *smaller;
  double ratio;
  GlassWriting writing;
} implied_units[] = {
  { "ft", "in", 12, GLASS_WRITING_PARTS }, { "st", "lb", 14, GLASS_WRITING_PARTS },
  { "lb", "oz", 16, GLASS_WRITING_PARTS }, { "h", "min", 60, GLASS_WRITING_HOURS },
  { "min", "s", 60, GLASS_WRITING_PARTS },
};

static const char *
get_text (const Parser *self, const GlassToken *token)
{
  return glass_tokens_get_text (self->tokens, token);
}

static Shape
emit_writing (Parser *self, GlassWriting writing, const GlassToken *token)
{
  emit_text (self, GLASS_OP_WRITTEN, 1, token, glass_writing_get_name (writing));
  return PLAIN;
}

/* Units */

static Shape
parse_phrase (Parser *self, GlassOp op, guint position)
{
  GlassRange rest = { self->next, self->end };
  GlassUnit unit;

  if (!glass_unit_phrase_read (self->tokens, &rest, &unit, self->error))
    return FAILED;

  /* Only the engine knows whether the value in "ans to oz" is a mass or a volume. */
  const char *second = op == GLASS_OP_CONVERT && rest.first == self->next + 1
                         ? glass_unit_meaning_get_second (self->tokens, peek (self))
                         : NULL;

  int n_open = 0;
  for (; self->next < rest.first; self->next++)
    n_open +=
      comes (self, self->next, GLASS_TOKEN_OPEN) - comes (self, self->next, GLASS_TOKEN_CLOSE);
  if (n_open > 0 && !close_bracket (self))
    return FAILED;

  g_autofree char *symbol = glass_unit_to_string (&unit);
  g_autofree char *text = g_strjoin ("|", symbol, second, NULL);
  glass_tree_append (self->tree, op, 1, position, text);
  return PLAIN;
}

/* A unit with no number means one of that unit in "60/h" and "km to mi". Elsewhere it is
 * an error. */
static Shape
parse_bare_unit (Parser *self)
{
  const GlassToken *token = peek (self);
  guint before = self->next - 1 - comes (self, self->next - 1, GLASS_TOKEN_OPEN);
  guint after = self->next;

  while (after < self->end && glass_tokens_get (self->tokens, after)->in_phrase)
    after++;
  if (!comes (self, after, GLASS_TOKEN_CONVERT) && !comes (self, before, GLASS_TOKEN_PRODUCT) &&
      !comes (self, self->next - 1, GLASS_TOKEN_CONVERT))
    return fail_for_operand (self);

  glass_tree_append (self->tree, GLASS_OP_NUMBER, 0, token->position, "1");
  return parse_phrase (self, GLASS_OP_UNIT, token->position);
}

/* Literals */

/* Adds @part ÷ @divisor to the last operand. */
static void
add_part (Parser *self, const char *part, const char *divisor, const GlassToken *token)
{
  emit_text (self, GLASS_OP_NUMBER, 0, token, part);
  emit_with (self, GLASS_OP_DIVIDE, divisor, token);
  emit (self, GLASS_OP_ADD, 2, token);
}

static void
emit_number (Parser *self, const GlassToken *token)
{
  if (token->literal == GLASS_LITERAL_NUMERAL) {
    emit_text (self, GLASS_OP_NUMBER, 0, token, get_text (self, token));
  } else {
    g_auto (GStrv) fields = g_strsplit (glass_tokens_get_fields (self->tokens, token), " ", -1);

    emit_text (self, GLASS_OP_NUMBER, 0, token, fields[0]);
    add_part (self, fields[1], fields[2], token);
    if (*fields[0] != '0')
      emit_writing (self, GLASS_WRITING_FRACTION, token);
  }

  if (!comes (self, self->next, GLASS_TOKEN_POWER))
    emit_currency (self, token);
}

/* A unit after a clock names its first part. */
static Shape
parse_clock (Parser *self, const GlassToken *token)
{
  g_auto (GStrv) parts = g_strsplit (glass_tokens_get_fields (self->tokens, token), " ", -1);
  gboolean has_unit =
    token->literal == GLASS_LITERAL_CLOCK && comes (self, self->next, GLASS_TOKEN_UNIT);
  gboolean is_in_minutes =
    glass_clock_is_in_minutes (self->tokens, token, glass_tokens_get (self->tokens, self->end));
  const char *unit = has_unit ? get_text (self, peek (self)) : is_in_minutes ? "min" : "h";

  is_in_minutes = g_str_equal (unit, "min") && parts[2] == NULL;
  if (!is_in_minutes && !g_str_equal (unit, "h"))
    return fail (
      self, GLASS_ERROR_SYNTAX,
      _ ("The unit after a time names its first part: “h”, or “min” if it has two parts"));

  emit_text (self, GLASS_OP_NUMBER, 0, token, parts[0]);
  add_part (self, parts[1], "60", token);
  if (parts[2] != NULL)
    add_part (self, parts[2], "3600", token);

  if (!has_unit)
    emit_text (self, GLASS_OP_UNIT, 1, token, unit);
  else if (!parse_phrase (self, GLASS_OP_UNIT, get_position (self)))
    return FAILED;
  emit_writing (self,
                is_in_minutes      ? GLASS_WRITING_MINUTES
                : parts[2] != NULL ? GLASS_WRITING_SECONDS
                                   : GLASS_WRITING_HOURS,
                token);
  return token->literal == GLASS_LITERAL_TIME ? emit (self, GLASS_OP_TIME, 1, token) : PLAIN;
}

/* @op is GLASS_OP_DATE or GLASS_OP_MOMENT. */
static Shape
emit_date (Parser *self, GlassOp op, gint64 number, const GlassToken *token)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, ABS (number));

  emit_text (self, GLASS_OP_NUMBER, 0, token, digits);
  if (number < 0)
    emit (self, GLASS_OP_NEGATE, 1, token);
  return emit (self, op, 1, token);
}

/* The tree has the date itself, so a result does not change with the day. */
static Shape
emit_present (Parser *self, GlassOp op, gint64 n_days, const GlassToken *token)
{
  if (self->parse->now == 0)
    self->parse->now = g_get_real_time () / G_USEC_PER_SEC;

  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (self->parse->now);
  return emit_date (self, op, op == GLASS_OP_DATE ? glass_day_of (now) + n_days : self->parse->now,
                    token);
}

static Shape
parse_time (Parser *self, const GlassToken *token)
{
  if (token->literal == GLASS_LITERAL_CLOCK || token->literal == GLASS_LITERAL_TIME)
    return parse_clock (self, token);
  if (token->word == NULL)
    return emit_date (self, token->literal == GLASS_LITERAL_DATE ? GLASS_OP_DATE : GLASS_OP_MOMENT,
                      g_ascii_strtoll (glass_tokens_get_fields (self->tokens, token), NULL, 10),
                      token);
  if (token->word->op != GLASS_OP_TIME)
    return emit_present (self, token->word->op, g_ascii_strtoll (token->word->number, NULL, 10),
                         token);

  emit_text (self, GLASS_OP_NUMBER, 0, token, token->word->number);
  emit_text (self, GLASS_OP_UNIT, 1, token, "h");
  emit_writing (self, GLASS_WRITING_HOURS, token);
  return emit (self, GLASS_OP_TIME, 1, token);
}

Shape
glass_parser_read_literal (Parser *self, const GlassToken *token)
{
  if (!glass_token_is_time (token)) {
    emit_number (self, token);
    return PLAIN;
  }
  if (!parse_time (self, token))
    return FAILED;

  /* A span is one operand, so that spans can be added: 9:00 to 12:30 + 13:15 to 17:00. */
  const GlassToken *to = peek (self);
  if (!comes (self, self->next, GLASS_TOKEN_CONVERT) || self->next + 1 == self->end ||
      !glass_token_is_time (to + 1))
    return PLAIN;

  self->next += 2;
  return parse_time (self, to + 1) ? emit (self, GLASS_OP_SPAN, 2, to) : FAILED;
}

Shape
glass_parser_read_degrees (Parser *self, const GlassToken *token)
{
  static const char *const marks[][2] = { { "′", "60" }, { "″", "3600" } };
  guint first = self->next;

  if (!g_str_equal (token->word->spelling, "°")) {
    self->next--;
    return fail (self, GLASS_ERROR_SYNTAX, _ ("Write degrees, then minutes, then seconds"));
  }

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    const GlassToken *number = peek (self);

    if (!comes (self, self->next, GLASS_TOKEN_NUMBER) || number->literal != GLASS_LITERAL_NUMERAL ||
        !comes (self, self->next + 1, GLASS_TOKEN_POSTFIX) ||
        !g_str_equal (number[1].word->spelling, marks[i][0]))
      continue;
    if (g_ascii_strtod (get_text (self, number), NULL) >= 60)
      return fail (self, GLASS_ERROR_SYNTAX,
                   _ ("The minutes and seconds of an angle are below 60"));

    add_part (self, get_text (self, number), marks[i][1], number);
    self->next += 2;
  }

  emit (self, GLASS_OP_DEGREES, 1, token);
  return self->next > first ? emit_writing (self, GLASS_WRITING_DMS, token) : PLAIN;
}

/* Quantities */

/* The row of implied_units for the last number of an amount, or -1. */
static int
find_implied_unit (const Parser *self, const GlassToken *number)
{
  const GlassToken *after = self->next + 1 < self->end ? number + 1 : NULL;
  const char *amount = number->literal == GLASS_LITERAL_NUMERAL
                         ? get_text (self, number)
                         : glass_tokens_get_fields (self->tokens, number);

  if (number[-1].kind != GLASS_TOKEN_UNIT || number[-2].kind != GLASS_TOKEN_NUMBER ||
      number->price != GLASS_PRICE_NONE || glass_token_is_time (number) ||
      strchr (get_text (self, number - 2), '.') != NULL ||
      (after != NULL && (glass_token_starts_operand (after) || glass_token_is_postfix (after) ||
                         after->kind == GLASS_TOKEN_POWER)))
    return -1;

  for (gsize i = 0; i < G_N_ELEMENTS (implied_units); i++)
    if (g_str_equal (implied_units[i].unit, get_text (self, number - 1)) &&
        g_ascii_strtod (amount, NULL) < implied_units[i].ratio)
      return (int) i;
  return -1;
}

/* A further part of the same amount, such as the 11 in of "5 ft 11 in". */
static Shape
parse_part (Parser *self)
{
  const GlassToken *number = peek (self);
  int row = find_implied_unit (self, number);

  if (row < 0 && !glass_parse_ambiguity_check_part (self->tokens, number,
                                                    comes (self, self->next + 1, GLASS_TOKEN_UNIT),
                                                    self->error))
    return FAILED;

  self->next++;
  emit_number (self, number);
  if (row >= 0)
    emit_text (self, GLASS_OP_UNIT, 1, number, implied_units[row].smaller);
  else if (!parse_phrase (self, GLASS_OP_UNIT, number[1].position))
    return FAILED;

  emit (self, GLASS_OP_ADD, 2, number);
  return emit_writing (self, row >= 0 ? implied_units[row].writing : GLASS_WRITING_PARTS, number);
}

/* Days are counted from today, and hours from now. */
static void
emit_present_for (Parser *self, const GlassToken *unit)
{
  static const char *const within_day[] = { "h", "min", "s", NULL };

  emit_present (
    self, g_strv_contains (within_day, get_text (self, unit)) ? GLASS_OP_MOMENT : GLASS_OP_DATE, 0,
    unit);
}

static Shape
emit_ago (Parser *self, const GlassToken *ago)
{
  emit (self, GLASS_OP_NEGATE, 1, ago);
  emit_present_for (self, ago - 1);
  return emit (self, GLASS_OP_ADD, 2, ago);
}

Shape
glass_parser_read_quantity (Parser *self)
{
  if (!self->tokens->has_units)
    return glass_parser_read_power (self);
  if (comes (self, self->next, GLASS_TOKEN_UNIT))
    return parse_bare_unit (self);

  Shape shape = glass_parser_read_power (self);
  if (shape == FAILED || is_written_as_percentage (shape) ||
      !glass_unit_phrase_begins (self->tokens, (GlassRange){ self->next, self->end }) ||
      glass_token_is (glass_tokens_get (self->tokens, self->next - 1), GLASS_TOKEN_POSTFIX,
                      GLASS_OP_DEGREES))
    return shape;

  shape = parse_phrase (self, GLASS_OP_UNIT, get_position (self));
  while (shape != FAILED && comes (self, self->next, GLASS_TOKEN_NUMBER))
    shape = parse_part (self);
  if (shape != FAILED && peek (self) != NULL &&
      glass_token_is (peek (self), GLASS_TOKEN_POSTFIX, GLASS_OP_NEGATE))
    return emit_ago (self, accept (self, GLASS_TOKEN_POSTFIX));
  return shape;
}

/* Targets */

/* The denominator of the 1/16 in "to 1/16 in", if such a fraction is at @index; or NULL. */
static const char *
find_denominator (const Parser *self, guint index)
{
  const GlassToken *token = glass_tokens_get (self->tokens, index);

  return comes (self, index, GLASS_TOKEN_NUMBER) && token->literal == GLASS_LITERAL_FRACTION &&
             g_str_has_prefix (glass_tokens_get_fields (self->tokens, token), "0 1 ")
           ? glass_tokens_get_fields (self->tokens, token) + strlen ("0 1 ")
           : NULL;
}

/* "to 1/16", "to 1/16 in" or "to ft 1/16 in". The fraction is at @index. */
static Shape
parse_nearest (Parser *self, guint index, const GlassToken *to)
{
  g_autoptr (GString) units = g_string_new (NULL);

  for (; self->next <= index ||
         (self->next == index + 1 && comes (self, self->next, GLASS_TOKEN_UNIT));
       self->next++)
    if (self->next != index)
      g_string_append_printf (units, "%s%s", units->len > 0 ? "·" : "",
                              get_text (self, peek (self)));

  GlassUnit unit;
  if (units->len > 0 && glass_unit_from_string (&unit, units->str) && unit.n_parts != 1 &&
      !glass_unit_is_series (&unit))
    return fail (self, GLASS_ERROR_SYNTAX,
                 _ ("List the units from the largest to the smallest, as in “h min s”"));
  if (units->len > 0)
    emit_text (self, GLASS_OP_CONVERT, 1, to, units->str);
  emit_text (self, GLASS_OP_TO_NEAREST, 1, to, find_denominator (self, index));
  return PLAIN;
}

static Shape
parse_conversion (Parser *self, const GlassToken *to)
{
  const GlassToken *next = peek (self);
  guint after_units = self->next;

  while (comes (self, after_units, GLASS_TOKEN_UNIT))
    after_units++;
  if (find_denominator (self, after_units) != NULL)
    return parse_nearest (self, after_units, to);

  if (next != NULL && glass_token_is (next, GLASS_TOKEN_PRODUCT, GLASS_OP_TO_MULTIPLE)) {
    self->next++;
    return glass_parser_read_quantity (self) ? emit (self, GLASS_OP_TO_MULTIPLE, 2, next) : FAILED;
  }
  if (accept (self, GLASS_TOKEN_BASE))
    return emit (self, next->word->op, 1, to);
  if (glass_unit_phrase_begins (self->tokens, (GlassRange){ self->next, self->end }))
    return parse_phrase (self, GLASS_OP_CONVERT, to->position);
  if (comes (self, self->next + 1, GLASS_TOKEN_BASE) && next->kind == GLASS_TOKEN_NUMBER) {
    self->next += 2;
    emit_text (self, next[1].word->op, 1, next, get_text (self, next));
    return PLAIN;
  }
  return fail (
    self, GLASS_ERROR_SYNTAX,
    _ ("After “to”, write a unit, a base, a time, or a form such as “fraction” or “2 dp”"));
}

Shape
glass_parser_read_target (Parser *self, const GlassToken *to)
{
  if (glass_tokens_begins_target (self->tokens, self->next - 1))
    return parse_conversion (self, to);
  return glass_parser_read_sum (self) ? emit (self, GLASS_OP_SPAN, 2, to) : FAILED;
}

gboolean
glass_parser_begins_count (const Parser *self)
{
  return self->tokens->has_units && comes (self, self->next, GLASS_TOKEN_UNIT) &&
         comes (self, self->next + 1, GLASS_TOKEN_CONVERT) &&
         peek (self)[1].word->op != GLASS_OP_CONVERT;
}

Shape
glass_parser_read_count (Parser *self)
{
  const GlassToken *unit = accept (self, GLASS_TOKEN_UNIT),
                   *word = accept (self, GLASS_TOKEN_CONVERT);

  if (word->word->op == GLASS_OP_SPAN)
    emit_present_for (self, unit);
  if (!glass_parser_read_sum (self))
    return FAILED;

  if (word->word->op == GLASS_OP_SUBTRACT) {
    emit_present_for (self, unit);
  } else if (word->word->op == GLASS_OP_AND) {
    if (peek (self) == NULL || !glass_token_is (peek (self), GLASS_TOKEN_LOOSE, GLASS_OP_AND))
      return fail (self, GLASS_ERROR_SYNTAX,
                   _ ("“between” needs two dates, with “and” between them"));
    self->next++;
    if (!glass_parser_read_sum (self))
      return FAILED;
  }

  emit (self, GLASS_OP_SPAN, 2, word);
  emit_text (self, GLASS_OP_CONVERT, 1, unit, get_text (self, unit));
  return PLAIN;
}
