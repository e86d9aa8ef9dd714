#include "config.h"

#include "glass-literal.h"

#include <glib/gi18n-lib.h>

#include "glass-clock.h"
#include "glass-date-literal.h"
#include "glass-mixed-number.h"
#include "glass-names.h"
#include "glass-numeral.h"
#include "glass-phrase.h"
#include "glass-price.h"
#include "glass-radix.h"
#include "glass-syntax-error.h"

/* Returns the reading in which every comma in the innermost brackets separates arguments. */
static GArray *
part_at_commas (const Scanner *self)
{
  GArray *edits = glass_text_edits_new ();
  const GlassGlyph *glyph = self->brackets.innermost.open + 1;

  for (int depth = 0; glyph < self->end && depth >= 0; glyph++) {
    depth += glass_char_get_bracket_step (glyph->c);
    if (depth == 0 && glyph->c == ',')
      glass_text_edits_add (edits, glass_glyphs_replace (glyph, glyph + 1, "; "));
  }
  return edits;
}

/* Reports @comma as ambiguous. In one reading all the commas separate arguments; in the other, only
 * @comma changes, to @replacement. */
static void
ask_about_comma (Scanner *self, const GlassGlyph *comma, const char *replacement)
{
  GError *error =
    glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, comma->position,
                       _ ("This comma may be part of a number: put “;” between arguments"));

  if (error == NULL)
    return;

  /* List the likelier reading first. That is the argument list if there are several commas, or if
   * one argument would be pointless, as in mean(90,100). But no argument begins with 0. */
  g_autoptr (GArray) list = part_at_commas (self);
  if (list->len > 1 || (self->brackets.innermost.wants_several && comma[1].c != '0'))
    glass_error_take_reading (error, g_steal_pointer (&list));
  glass_error_add_reading (error, glass_glyphs_replace (comma, comma + 1, replacement));
  if (list != NULL)
    glass_error_take_reading (error, g_steal_pointer (&list));
}

/* Where the digits of the exponent at @glyph begin, or NULL if there is none. */
static const GlassGlyph *
find_exponent (const GlassGlyph *glyph)
{
  if (glyph->c != 'e' && glyph->c != 'E')
    return NULL;
  glyph += is_sign (glyph[1].c) ? 2 : 1;
  return glass_glyph_is_digit (glyph) ? glyph : NULL;
}

/* Whether @comma belongs to the number before it, in an argument list with no
 * clearer separators. */
static gboolean
keeps_comma (Scanner *self, const char *before, gsize length, const GlassGlyph *comma)
{
  const GlassGlyph *after = glass_glyph_skip_digits (comma + 1);
  gsize n_after = after - comma - 1;

  if (self->mark == ',' && glass_numeral_is_whole (before, length, ',') && after->c != '.') {
    self->brackets.innermost.comma_is_point = TRUE;
    if (self->brackets.innermost.comma_separates)
      ask_about_comma (self, comma, "; ");
    return TRUE;
  }

  gboolean can_lead = length <= 3 && strspn (before, "0123456789") == length && *before != '0';
  if (can_lead && n_after == 3)
    ask_about_comma (self, comma, "");
  else if (comma[1].c == '0' && n_after > 1)
    ask_about_comma (self, comma, ".");
  return FALSE;
}

/* Whether @mark, with no digit after it, is the end of a number, as in "5." and "5.e3". In "2.
 * (3+4)" it numbers a list item, and in "10, -5" it separates items. */
static gboolean
ends_number (const Scanner *self, const GlassGlyph *mark)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (mark + 1);

  if (mark->c == GLASS_CHAR_DECIMAL || (mark->c == '.' && find_exponent (mark + 1) != NULL))
    return TRUE;
  if (mark->c == ',' && (self->mark != ',' || mark[1].c == ' '))
    return FALSE;
  if (next >= self->end)
    return TRUE;
  if (mark->c == ',' && self->brackets.innermost.takes_list)
    return next->c == ')' || next->c == ';';
  return next->c != '(' && (next->c == ',' || glass_word_for_sign (next->c) != NULL);
}

/* The apostrophes of 1'234 and 1'00'000 group digits, but that of 5'11 means feet. */
static gboolean
is_group_mark (const GlassGlyph *apostrophe)
{
  const GlassGlyph *end = glass_glyph_skip_digits (apostrophe + 1);

  return end - apostrophe > 3 ||
         (end > apostrophe + 1 && end->c == '\'' && glass_glyph_is_digit (end + 1));
}

static gboolean
continues_number (Scanner *self, const GlassGlyph *glyph, guint start)
{
  const GString *texts = self->tokens->texts;

  if (glass_glyph_is_digit (glyph))
    return TRUE;
  if (glyph->c == '\'')
    return is_group_mark (glyph);
  if (!is_decimal_mark (glyph->c))
    return (glyph->c == ' ' || glyph->c == '_') && glass_glyph_is_digit (glyph + 1);
  if (glass_brackets_has_dots (&self->brackets, glyph))
    return FALSE;
  if (!glass_glyph_is_digit (glyph + 1))
    return glyph == self->next || ends_number (self, glyph);
  if (glyph->c == ',' && glass_brackets_need_commas (&self->brackets))
    return keeps_comma (self, texts->str + start, texts->len - start, glyph);
  return TRUE;
}

static GlassToken *
add_number (Scanner *self, const char *text)
{
  GlassToken *token =
    glass_tokens_add (self->tokens, GLASS_TOKEN_NUMBER, self->next->position, text);

  if (self->price != NULL)
    glass_price_attach (self, token);
  return token;
}

/* The "0x5" of "10x0x5" is not hexadecimal: that is a product of three factors. */
static gboolean
starts_radix (const Scanner *self)
{
  return glass_radix_starts (self->next) &&
         !(follows (self, GLASS_TOKEN_PRODUCT) && self->next[-1].c == self->next[1].c);
}

static void
scan_radix (Scanner *self)
{
  const GlassGlyph *end;
  g_autofree char *plain = glass_radix_read (self->next, &end);

  if (plain == NULL) {
    refuse (self, end, GLASS_ERROR_SYNTAX,
            glass_syntax_error_describe_radix ((GlassSpan){ self->next, end }));
    return;
  }
  add_number (self, plain);
  self->tokens->has_radix = TRUE;
  self->next = end;
}

static gboolean
scan_subscripted (Scanner *self)
{
  const GlassGlyph *end;

  /* Only the first of a run of digits is tried, so that a long run takes linear time. */
  if (self->next > self->brackets.text.start && g_unichar_isxdigit (self->next[-1].c))
    return FALSE;

  g_autofree char *plain = glass_radix_read_subscripted (self->next, &end);
  if (plain == NULL)
    return FALSE;

  add_number (self, plain);
  self->tokens->has_radix |= glass_radix_of (plain) != 10;
  self->next = end;
  return TRUE;
}

static gboolean
scan_suffixed (Scanner *self)
{
  const GlassGlyph *end;
  g_autofree char *plain = glass_radix_read_suffixed (self->next, &end);

  if (plain == NULL)
    return FALSE;

  g_autofree char *letters =
    glass_span_quote ((GlassSpan){ glass_glyph_skip_digits (self->next), end });
  if (glass_names_shadow (self->tokens, letters)) {
    const GlassGlyph *start = self->next, *name = glass_glyph_skip_digits (start);
    if (name == start)
      return FALSE;

    GError *error =
      refuse (self, end, GLASS_ERROR_AMBIGUOUS,
              _ ("“%s” may be a number in another base, or end with a name that you defined"));
    glass_error_add_reading (error, glass_glyphs_replace (start, end, plain));
    glass_error_add_reading (error, glass_text_edit_insert (name->position, " × "));
    return TRUE;
  }

  add_number (self, plain);
  self->tokens->has_radix = TRUE;
  self->next = end;
  return TRUE;
}

/* The base whose name is at @start, or 0. */
static guint
match_base (const GlassGlyph *start, const GlassGlyph **end)
{
  const GlassWord *word =
    glass_phrase_match (glass_glyph_skip_spaces (start), GLASS_PLACE_TARGET, end);
  GlassOp op = word != NULL ? word->op : GLASS_OP_NONE;

  return op == GLASS_OP_HEX ? 16 : op == GLASS_OP_OCT ? 8 : op == GLASS_OP_BIN ? 2 : 0;
}

/* Scans the "FF hex" of "FF hex to dec". In "1010 in binary to decimal", the "in" may convert. */
static gboolean
scan_named_base (Scanner *self)
{
  GlassSpan digits = { self->next, self->next };
  const GlassGlyph *end;

  if (get_previous (self) != NULL || self->price != NULL || self->source == GLASS_SOURCE_CELL ||
      self->source == GLASS_SOURCE_VERSION_1)
    return FALSE;
  while (digits.end->c < 0x80 && g_ascii_isxdigit (digits.end->c))
    digits.end++;
  if (digits.end == digits.start || digits.end->c != ' ' || glass_radix_starts (digits.start))
    return FALSE;

  const GlassGlyph *in = glass_spelling_match (" in ", digits.end);
  guint base = match_base (in != NULL ? in : digits.end, &end);
  if (base == 0 ||
      (glass_spelling_match (" to", end) == NULL && glass_spelling_match (" in", end) == NULL))
    return FALSE;

  g_autofree char *spelling = glass_span_quote (digits);
  g_autofree char *plain = glass_radix_dup_plain (digits, base);
  if (plain == NULL || glass_names_shadow (self->tokens, spelling))
    return FALSE;

  if (in != NULL && glass_glyph_skip_digits (digits.start) == digits.end) {
    GError *error = glass_tokens_fail (
      self->tokens, GLASS_ERROR_AMBIGUOUS, digits.start->position,
      _ ("This number may be decimal, or already in that base: write it as in 0b101 or 0xFF"));

    glass_error_add_reading (error, glass_glyphs_replace (digits.start, end, plain));
    glass_error_add_reading (error, glass_glyphs_replace (digits.end, end, ""));
    return FALSE;
  }

  add_number (self, plain);
  self->tokens->has_radix = TRUE;
  self->next = end;
  return TRUE;
}

/* Reports sum(100 200 300) as ambiguous: the spaces more likely separate arguments than digit
 * groups. The number began at @start. */
static void
check_spaced_list (Scanner *self, const GlassGlyph *start, const char *numeral)
{
  const GlassToken *number = get_previous (self);
  const GlassGlyph *next = glass_glyph_skip_spaces (self->next);

  if (!self->brackets.innermost.takes_list || self->tokens->array->len < self->first + 3 ||
      number[-1].kind != GLASS_TOKEN_OPEN || number[-2].kind != GLASS_TOKEN_FUNCTION ||
      !glass_word_takes_any_number (number[-2].word) || (next->c != ')' && next < self->end) ||
      strchr (numeral, ' ') == NULL)
    return;

  GError *error = glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, number->position,
                                     _ ("These spaces may part a list: put “;” between arguments"));
  GlassSpan digits = { start, self->next };
  glass_error_take_reading (error, glass_span_replace_all (digits, " ", "; "));
  glass_error_take_reading (error, glass_span_replace_all (digits, " ", ""));
}

static void
scan_number (Scanner *self)
{
  GString *texts = self->tokens->texts;
  guint start = add_number (self, NULL)->text;
  const GlassGlyph *first = self->next, *glyph = first;

  if (!glass_glyph_is_digit (glyph))
    g_string_append_c (texts, '0');
  for (; glyph < self->end && continues_number (self, glyph, start); glyph++)
    g_string_append_c (texts, glyph->c == GLASS_CHAR_DECIMAL ? GLASS_NUMERAL_DECIMAL : glyph->c);

  const GlassGlyph *exponent = find_exponent (glyph);
  if (exponent != NULL) {
    g_string_append (texts, exponent[-1].c == '-' ? "e-" : "e");
    while (exponent->c == '0' && glass_glyph_is_digit (exponent + 1))
      exponent++;
    for (glyph = exponent; glass_glyph_is_digit (glyph); glyph++)
      g_string_append_c (texts, glyph->c);
  }
  g_string_append_c (texts, '\0');

  self->next = glyph;
  check_spaced_list (self, first, texts->str + start);
  if (glyph->c == 'E' && !glass_char_is_letter (glyph[1].c))
    refuse (self, glyph + (is_sign (glyph[1].c) ? 2 : 1), GLASS_ERROR_SYNTAX,
            _ ("The exponent is missing after “%s”"));
}

static gboolean
starts_number (const Scanner *self)
{
  const GlassGlyph *glyph = self->next;

  if (glass_glyph_is_digit (glyph))
    return TRUE;
  if (!is_decimal_mark (glyph->c) || follows_operand (self) ||
      (glyph->c == ',' && glass_brackets_need_commas (&self->brackets)))
    return FALSE;
  return glass_glyph_is_digit (glyph + 1) ||
         (is_typed (self) && glyph + 1 == self->end && glyph->c != ',');
}

/* Scans a date, a time or a fraction. Most numbers are ruled out by what follows their digits. */
static gboolean
scan_form (Scanner *self)
{
  const GlassGlyph *end = glass_glyph_skip_digits (self->next);

  if (end->c == '.')
    end = glass_glyph_skip_digits (end + 1);

  gunichar next = glass_glyph_skip_spaces (end)->c;
  if (next == 0 || next == '+' || next == '*' || next == ')' || next == '%' ||
      (end->c == ' ' && (next == '-' || next == '/')))
    return FALSE;
  return glass_date_literal_scan (self) || glass_clock_scan (self) ||
         glass_mixed_number_scan (self);
}

gboolean
glass_literal_scan (Scanner *self)
{
  if ((self->takes_suffixes && scan_suffixed (self)) || scan_subscripted (self) ||
      scan_named_base (self))
    return TRUE;

  if (self->next->c == '0' && starts_radix (self))
    scan_radix (self);
  else if (!starts_number (self))
    return FALSE;
  else if (!scan_form (self))
    scan_number (self);
  return TRUE;
}

gboolean
glass_literal_scan_comma (Scanner *self)
{
  GlassBracket *bracket = &self->brackets.innermost;

  if (self->next->c != ',')
    return FALSE;

  if (self->next[1].c != ' ') {
    if (!glass_brackets_need_commas (&self->brackets))
      return FALSE;
    bracket->comma_separates = TRUE;
    if (bracket->comma_is_point)
      ask_about_comma (self, self->next, "; ");
  }
  add_word (self, glass_word_for_sign (';'), self->next + 1);
  return TRUE;
}
