#include "glass-writer.h"

#include "glass-format.h"
#include "glass-money-text.h"
#include "glass-names.h"
#include "glass-radix.h"
#include "glass-unit.h"

typedef struct {
  GString *out;
  const GlassTokens *tokens;
  GlassRange range;
  const GlassStyle *style;
  GlassLocale locale;
  guint list_depth; /* bracket depth, counted from the outermost argument list */
  gboolean is_editable;
} Writer;

static const GlassToken *
get_token (const Writer *self, guint index)
{
  gboolean inside = index >= self->range.first && index < self->range.end;

  return inside ? glass_tokens_get (self->tokens, index) : NULL;
}

static gboolean
is_spaced_operator (const Writer *self, guint index)
{
  const GlassToken *token = get_token (self, index);

  if (token->in_phrase)
    return FALSE;
  if (token->kind == GLASS_TOKEN_SIGN)
    return index > self->range.first && glass_tokens_follows_operand (self->tokens, index);
  return glass_token_is_operator (token) && token->word->op != GLASS_OP_POWER &&
         token->word->op != GLASS_OP_POLAR;
}

static gboolean
is_named (const GlassToken *token)
{
  return token->word != NULL && (token->word->op == GLASS_OP_CALL ||
                                 g_ascii_isalpha (*glass_word_get_written (token->word)));
}

/* Whether a bracket after @number could be taken for an uncertainty, for decimals that repeat or
 * for a remark, as in 1.234(5), 0.1(6) and 5 € (3). */
static gboolean
needs_times_before_bracket (const Writer *self, const GlassToken *number)
{
  const char *digits = glass_tokens_get_text (self->tokens, number);

  return strlen (digits) > 3 || strchr (digits, '.') != NULL || number->price == GLASS_PRICE_AFTER;
}

/* Whether @token is the number of 30′ or 36″. */
static gboolean
is_part_of_angle (const Writer *self, const GlassToken *token)
{
  const GlassToken *mark = get_token (self, token - glass_tokens_get (self->tokens, 0) + 1);

  return token->kind == GLASS_TOKEN_NUMBER && mark != NULL &&
         glass_token_is (mark, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES) &&
         !g_str_equal (mark->word->spelling, "°");
}

/* Whether two units in a row are a series, as in "to ft in", and not a product. */
static gboolean
is_in_series (const Writer *self, const GlassToken *unit)
{
  const GlassToken *first = unit;
  GlassUnitPart part;

  while (first > glass_tokens_get (self->tokens, self->range.first) &&
         first->kind == GLASS_TOKEN_UNIT && unit - first < GLASS_MAX_UNIT_PARTS)
    first--;
  return first->kind == GLASS_TOKEN_CONVERT &&
         glass_unit_part_find (&part, glass_tokens_get_text (self->tokens, unit)) &&
         glass_tokens_is_unit_of (self->tokens, unit - 1,
                                  &glass_unit_part_get_row (part)->measure->dimension);
}

/* The letter of 50k, unless the user has a name of that spelling; or the word. */
static const char *
get_scale_spelling (const Writer *self, const GlassToken *token)
{
  const char *written = glass_word_get_written (token->word);

  if (written[1] != '\0' || !glass_names_shadow (self->tokens, written))
    return written;
  return *written == 'k' ? "thousand" : "million";
}

/* Whether @number and @variable can be written as 2x is. "0x" would begin a hexadecimal number. */
static gboolean
is_coefficient (const Writer *self, const GlassToken *number, const GlassToken *variable)
{
  const char *digits = glass_tokens_get_text (self->tokens, number);

  return number->kind == GLASS_TOKEN_NUMBER && number->literal == GLASS_LITERAL_NUMERAL &&
         number->price == GLASS_PRICE_NONE && digits[strspn (digits, "0")] != '\0' &&
         glass_radix_of (digits) == 10 && glass_token_is_bound (variable) &&
         variable->word->spelling[1] == '\0' && strchr ("xyz", *variable->word->spelling) != NULL;
}

/* What goes between two operands, so that they are not read as one. */
static const char *
get_gap_in_product (const Writer *self, const GlassToken *before, const GlassToken *token)
{
  /* A single space could be read as a digit group separator. */
  if (before->kind == GLASS_TOKEN_NUMBER && token->kind == GLASS_TOKEN_NUMBER)
    return self->style != NULL ? " " : "  ";
  if (glass_token_is (before, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES) &&
      is_part_of_angle (self, token))
    return "";
  if (before->kind == GLASS_TOKEN_INVALID || before->kind == GLASS_TOKEN_POSTFIX ||
      before->in_phrase || token->kind == GLASS_TOKEN_UNIT)
    return " ";

  /* Adding a times sign would settle the ambiguity that the user is being asked about. */
  if (self->tokens->is_ambiguous)
    return glass_token_is_spaced (token) ? " " : "";
  if (is_coefficient (self, before, token))
    return "";
  /* An explicit times sign keeps a name from being read as a unit. */
  if (glass_token_is_name (before) || glass_token_is_name (token))
    return token->kind == GLASS_TOKEN_NUMBER ? " " : " × ";
  if (glass_tokens_follows_exponent (self->tokens, token - glass_tokens_get (self->tokens, 0)))
    return " × ";
  if (before->kind == GLASS_TOKEN_NUMBER && before->price != GLASS_PRICE_AFTER &&
      glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_I) &&
      glass_radix_of (glass_tokens_get_text (self->tokens, before)) == 10)
    return "";
  if (token->kind == GLASS_TOKEN_NUMBER || token->kind == GLASS_TOKEN_HELD ||
      before->kind == GLASS_TOKEN_HELD || glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_E))
    return " × ";
  if (before->kind == GLASS_TOKEN_NUMBER && token->kind == GLASS_TOKEN_OPEN &&
      needs_times_before_bracket (self, before))
    return " × ";
  if (is_named (token) || is_named (before) || before->kind == GLASS_TOKEN_SUPERSCRIPT ||
      (before->kind == GLASS_TOKEN_NUMBER && before->price == GLASS_PRICE_AFTER))
    return " ";
  return "";
}

static gboolean
is_unknown_word (const Writer *self, const GlassToken *token)
{
  const char *text = glass_tokens_get_text (self->tokens, token);

  return token->kind == GLASS_TOKEN_INVALID && *text != 'E' &&
         glass_char_is_letter (g_utf8_get_char (text));
}

static const char *
get_gap (const Writer *self, guint index)
{
  const GlassToken *token = get_token (self, index);
  const GlassToken *before = get_token (self, index - 1);

  if (before->kind == GLASS_TOKEN_HEAD)
    return " ";
  if (before->in_phrase && token->in_phrase)
    return token->kind == GLASS_TOKEN_UNIT && glass_tokens_follows_operand (self->tokens, index)
             ? (is_in_series (self, token) ? " " : "·")
             : "";
  if (is_spaced_operator (self, index) || is_spaced_operator (self, index - 1) ||
      before->kind == GLASS_TOKEN_SEPARATOR || before->kind == GLASS_TOKEN_BINDS ||
      token->kind == GLASS_TOKEN_BINDS || before->kind == GLASS_TOKEN_EQUALS ||
      token->kind == GLASS_TOKEN_EQUALS ||
      (before->kind == GLASS_TOKEN_SUPERSCRIPT && token->kind == GLASS_TOKEN_SUPERSCRIPT))
    return " ";
  if (glass_token_is (before, GLASS_TOKEN_POSTFIX, GLASS_OP_FACTORIAL) &&
      glass_token_is (token, GLASS_TOKEN_POSTFIX, GLASS_OP_FACTORIAL))
    return " "; /* "!!" would be a double factorial */
  if (token->kind == GLASS_TOKEN_BASE || (token->kind == GLASS_TOKEN_POSTFIX && is_named (token)))
    return glass_token_is_scale (token) && get_scale_spelling (self, token)[1] == '\0' ? "" : " ";
  if (before->kind == GLASS_TOKEN_FUNCTION)
    return is_named (before) && token->kind != GLASS_TOKEN_OPEN ? " " : "";
  if (glass_tokens_follows_operand (self->tokens, index) && glass_token_starts_operand (token))
    return get_gap_in_product (self, before, token);

  /* A word that is not known yet must not run into the one before it. */
  if (is_unknown_word (self, token) && (before->kind == GLASS_TOKEN_NUMBER || before->in_phrase ||
                                        is_named (before) || is_unknown_word (self, before)))
    return " ";
  return "";
}

static void
write_plain (Writer *self, const char *plain)
{
  GlassLocale locale = self->locale;

  /* No digit grouping where it would not parse back: log(1,024), 1,234e5 or 0,050. */
  if (self->list_depth > 0 || strchr (plain, 'e') != NULL || *plain == '0')
    locale.group_mark = 0;

  g_autofree char *shown = glass_format_show (plain, &locale);
  g_string_append (self->out, shown);
}

/* A code or a name is written as the code, and a sign as one that reads back as the same. */
static char *
dup_sign (const Writer *self, const GlassToken *price)
{
  const GlassCurrency *currency = &glass_currencies[price->currency];
  GString *sign = g_string_new (NULL);

  if (price->currency_form >= GLASS_CURRENCY_BY_CODE)
    g_string_append (sign, currency->row.symbol);
  else
    glass_currency_write_sign (sign, currency, self->style != NULL ? self->locale.currency : NULL);
  return g_string_free (sign, FALSE);
}

static void
write_number (Writer *self, const GlassToken *token)
{
  const char *text = glass_tokens_get_text (self->tokens, token);
  g_autofree char *sign = token->price != GLASS_PRICE_NONE ? dup_sign (self, token) : NULL;

  while (!self->is_editable && token->literal == GLASS_LITERAL_NUMERAL && text[0] == '0' &&
         g_ascii_isdigit (text[1]))
    text++;

  if (token->price == GLASS_PRICE_BEFORE)
    glass_money_text_write_prefix (self->out, sign);
  if (token->literal == GLASS_LITERAL_NUMERAL)
    write_plain (self, text);
  else
    glass_write_with_decimal_mark (self->out, text, &self->locale);
  if (self->is_editable && token->bare_mark)
    g_string_append_unichar (self->out, self->locale.decimal_mark);
  if (token->price == GLASS_PRICE_AFTER)
    g_string_append_printf (self->out, " %s", sign);
}

/* A held value is a single operand, so it may need brackets to look like one: (−3)², 2 ÷ (1/3). */
static void
write_held (Writer *self, guint index, GlassExtent *extent)
{
  const GlassToken *before = get_token (self, index - 1);
  const GlassToken *after = get_token (self, index + 1);
  const char *place = glass_tokens_get_text (self->tokens, get_token (self, index));
  GlassValueText value =
    self->style->get_label (g_ascii_strtoull (place, NULL, 10), self->style->user_data);
  gboolean is_base =
    after != NULL && (after->kind == GLASS_TOKEN_POWER || glass_token_is_postfix (after));
  gboolean leads =
    before == NULL || before->kind == GLASS_TOKEN_OPEN || before->kind == GLASS_TOKEN_SEPARATOR;
  gboolean is_factor =
    after != NULL && (after->kind == GLASS_TOKEN_PRODUCT || glass_token_starts_operand (after));
  GlassPrecedence binding = glass_value_text_get_binding (value);
  gboolean bracketed = is_base ? binding < GLASS_PRECEDENCE_ATOM
                               : (binding <= GLASS_PRECEDENCE_PRODUCT && !leads) ||
                                   (binding == GLASS_PRECEDENCE_SUM && is_factor);
  GlassLocale locale = self->locale;

  /* log(1,024) would not read back. */
  if (self->list_depth > 0)
    locale.group_mark = 0;

  g_string_append (self->out, bracketed ? "(" : "");
  extent->unit_start = glass_value_text_write_operand (self->out, value, self->tokens, &locale);
  g_string_append (self->out, bracketed ? ")" : "");
}

/* The user has a name that is spelled as @word is written. Names are case-sensitive and built-in
 * words are not, so capitals keep the two apart. But i and e are hidden only within a binder. */
static void
write_shadowed (Writer *self, const GlassWord *word)
{
  g_autofree char *spelling = g_strdup (word->spelling);
  gboolean has_cases = word->op != GLASS_OP_CALL && strlen (spelling) > 1;

  for (char *p = spelling; has_cases && *p != '\0' && glass_names_shadow (self->tokens, spelling);
       p++)
    *p = g_ascii_toupper (*p);
  g_string_append (self->out, spelling);
}

static void
write_word (Writer *self, guint index)
{
  const GlassToken *token = get_token (self, index);
  const GlassToken *before = get_token (self, index - 1);

  if (token->kind == GLASS_TOKEN_OPEN &&
      (self->list_depth > 0 ||
       (before != NULL && before->kind == GLASS_TOKEN_FUNCTION && before->word->max_arguments > 1)))
    self->list_depth++;
  else if (token->kind == GLASS_TOKEN_CLOSE && self->list_depth > 0)
    self->list_depth--;

  if (self->style == NULL && glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_E))
    g_string_append_unichar (self->out, GLASS_CHAR_E);
  else if (glass_tokens_may_be_xor (self->tokens, index) && !token->may_be_xor)
    g_string_append (self->out, "**");
  else if (token->in_phrase && token->kind == GLASS_TOKEN_PRODUCT)
    g_string_append (self->out, token->word->op == GLASS_OP_DIVIDE ? "/" : "·");
  else if (glass_token_is_scale (token))
    g_string_append (self->out, get_scale_spelling (self, token));
  else if (glass_names_shadow (self->tokens, glass_word_get_written (token->word)))
    write_shadowed (self, token->word);
  else
    g_string_append (self->out, glass_word_get_written (token->word));
}

/* "5 pm" would parse as a time of day, so picometres and attometres are spelled out there. */
static gboolean
could_be_clock_time (const Writer *self, const GlassToken *unit)
{
  const char *symbol = glass_tokens_get_text (self->tokens, unit);

  return (g_str_equal (symbol, "am") || g_str_equal (symbol, "pm")) &&
         unit[-1].kind == GLASS_TOKEN_NUMBER;
}

/* The symbols that are often typed for mL, mg and mm are spelled out, so that they read back. */
static gboolean
could_be_milli (const Writer *self, const char *symbol)
{
  static const char *const symbols[] = { "ML", "Mg", "Mm", NULL };

  return !self->tokens->is_ambiguous && g_strv_contains (symbols, symbol);
}

static void
write_unit_token (Writer *self, guint index)
{
  const GlassToken *token = get_token (self, index), *next = get_token (self, index + 1);
  const char *symbol = glass_tokens_get_text (self->tokens, token);
  GlassUnitPart part;

  glass_unit_part_find (&part, symbol);
  if (glass_unit_part_get_row (part)->imperial != NULL &&
      self->locale.region != GLASS_REGION_NONE) {
    g_autofree char *regional = glass_unit_part_dup_regional_symbol (part);

    g_string_append (self->out, regional);
  } else if (token->doubt == GLASS_UNIT_MAY_BE_STERLING) {
    g_string_append (self->out, "pounds");
  } else if (could_be_milli (self, symbol) || (index > 0 && could_be_clock_time (self, token))) {
    glass_write_unit_name (self->out, self->tokens, part);
  } else if (index > 0 && token[-1].kind == GLASS_TOKEN_CONVERT) {
    g_string_append (self->out, symbol);
  } else if (next != NULL && next->kind == GLASS_TOKEN_CONVERT &&
             next->word->op != GLASS_OP_CONVERT &&
             !glass_tokens_follows_operand (self->tokens, index)) {
    /* "days until" */
    glass_write_unit_name (self->out, self->tokens, part);
    g_string_append_c (self->out, 's');
  } else {
    glass_write_unit (self->out, self->tokens, symbol);
  }
}

static void
write_token (Writer *self, guint index, GlassExtent *extent)
{
  const GlassToken *token = get_token (self, index);
  const char *text = glass_tokens_get_text (self->tokens, token);

  switch (token->kind) {
  case GLASS_TOKEN_NUMBER:
    write_number (self, token);
    break;
  case GLASS_TOKEN_HELD:
    if (self->style != NULL)
      write_held (self, index, extent);
    else
      g_string_append_unichar (self->out, GLASS_CHAR_HELD);
    break;
  case GLASS_TOKEN_SUPERSCRIPT:
    for (; *text != '\0'; text++)
      g_string_append_unichar (self->out, glass_char_to_superscript (*text));
    break;
  case GLASS_TOKEN_UNIT:
    write_unit_token (self, index);
    break;
  case GLASS_TOKEN_HEAD:
  case GLASS_TOKEN_INVALID:
    g_string_append (self->out, text);
    break;
  default:
    write_word (self, index);
  }
}

static void
write_tokens (GString *out, const GlassTokens *tokens, GlassRange range, const GlassStyle *style,
              gboolean is_editable, GArray *extents)
{
  GlassLocale keyed = { .decimal_mark = GLASS_CHAR_DECIMAL, .region = GLASS_REGION_US };
  Writer self = {
    out, tokens, range, style, style != NULL ? *style->locale : keyed, .is_editable = is_editable
  };

  for (guint i = range.first; i < range.end; i++) {
    if (i > range.first)
      g_string_append (out, get_gap (&self, i));

    GlassExtent extent = { out->len, .unit_start = out->len };
    write_token (&self, i, &extent);
    extent.end = out->len;
    if (extents != NULL)
      g_array_append_val (extents, extent);
  }
}

void
glass_write (GString *out, const GlassTokens *tokens, GlassRange range, const GlassStyle *style)
{
  write_tokens (out, tokens, range, style, FALSE, NULL);
}

void
glass_write_editable (GString *out, const GlassTokens *tokens, const GlassStyle *style,
                      GArray *extents)
{
  write_tokens (out, tokens, glass_tokens_get_range (tokens), style, TRUE, extents);
}

GlassRange
glass_write_closed_with_extents (GString *out, const GlassTokens *tokens, GlassRange range,
                                 const GlassStyle *style, GArray *extents)
{
  GlassRange amount = glass_tokens_find_bracketed_amount (tokens, range);

  /* What is left of "($5" or "($5) +" must not read back as a negative amount. */
  if (amount.first < amount.end &&
      glass_tokens_get (tokens, amount.first)->price != GLASS_PRICE_NONE)
    range = amount;

  write_tokens (out, tokens, range, style, FALSE, extents);
  for (guint n = glass_tokens_count_open (tokens, range); n > 0; n--)
    g_string_append_c (out, ')');
  return range;
}

void
glass_write_closed (GString *out, const GlassTokens *tokens, GlassRange range,
                    const GlassStyle *style)
{
  glass_write_closed_with_extents (out, tokens, range, style, NULL);
}

void
glass_write_operand (GString *out, const GlassTokens *tokens, GlassRange range,
                     const GlassStyle *style)
{
  gboolean bracketed = glass_tokens_find_last_operand (tokens, range) != range.first;

  g_string_append (out, bracketed ? "(" : "");
  glass_write_closed (out, tokens, range, style);
  g_string_append (out, bracketed ? ")" : "");
}

/* Each cell is evaluated on its own, so brackets keep a cell such as 10% from applying to the cells
 * before it. */
void
glass_write_cells (GString *out, const GlassTokens *tokens, const GArray *cells, gboolean as_list)
{
  for (guint i = 0; i < cells->len; i++) {
    GlassRange cell = g_array_index (cells, GlassRange, i);
    gboolean bracketed = !as_list && cell.end - cell.first > 1;

    if (i > 0)
      g_string_append (out, as_list ? "; " : "+");
    g_string_append (out, bracketed ? "(" : "");
    glass_write (out, tokens, cell, NULL);
    g_string_append (out, bracketed ? ")" : "");
  }
}

char *
glass_name_to_string (const GlassName *self, const GlassLocale *locale)
{
  GString *text = g_string_new (self->word.spelling);

  for (guint i = 0; i < self->word.max_arguments; i++)
    g_string_append_printf (text, "%s%s", i == 0 ? "(" : "; ", self->parameters[i].word.spelling);
  if (self->word.max_arguments > 0)
    g_string_append_c (text, ')');
  if (self->body != NULL) {
    g_string_append (text, " = ");
    glass_write (text, self->body, glass_tokens_get_range (self->body),
                 locale != NULL ? &(GlassStyle){ locale } : NULL);
  }
  return g_string_free (text, FALSE);
}
