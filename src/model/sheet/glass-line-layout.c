#include "config.h"

#include "glass-line-layout.h"

#include <glib/gi18n-lib.h>

#include "glass-definition.h"
#include "glass-lexicon.h"
#include "glass-line-comment.h"
#include "glass-line-label.h"
#include "glass-scanner.h"

static gboolean
is_empty (GlassSpan span)
{
  return span.start == span.end;
}

static GlassSpan
trim (const GlassGlyph *start, const GlassGlyph *end)
{
  return glass_span_trim_blanks ((GlassSpan){ start, end });
}

/* Neither a spreadsheet's #REF! nor "#1 Rent 1400" may pass for a heading, which would hide it from
 * a total. */
static gboolean
is_heading (GlassSpan line)
{
  if (line.start->c != '#' || glass_span_is_cell_error (line))
    return FALSE;

  GlassSpan rest = { glass_glyph_skip_digits (line.start + 1), line.end };
  return rest.start == line.start + 1 || !glass_span_has_digit (rest);
}

/* The last colon that is followed by a blank or ends the text; or NULL. That of 9:15 is not. */
static const GlassGlyph *
find_colon (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.end; glyph-- > text.start;)
    if (glyph->c == ':' && (glyph + 1 == text.end || glass_glyph_is_blank (glyph + 1)))
      return glyph;
  return NULL;
}

/* Returns what follows a list's bullet or number, such as "- " or "2. "; or the start. */
static const GlassGlyph *
skip_bullet (GlassSpan text)
{
  const GlassGlyph *end = glass_glyph_skip_digits (text.start);
  gunichar c = end->c;

  if (end > text.start) {
    gboolean is_number = end - text.start <= 3 && (c == '.' || c == ')') &&
                         glass_glyph_is_blank (end + 1) && end + 1 < text.end;
    const GlassGlyph *next = is_number ? trim (end + 1, text.end).start : text.start;

    return glass_char_is_letter (next->c) ? next : text.start;
  }

  /* •, ‣, ◦, ▪ and ● mean nothing else. */
  if (c == 0x2022 || c == 0x2023 || c == 0x25e6 || c == 0x25aa || c == 0x25cf || c == '-' ||
      c == '*' || c == '+')
    return trim (end + 1, text.end).start;
  return text.start;
}

static const GlassGlyph *
find_equals (GlassSpan text)
{
  int depth = 0;

  for (const GlassGlyph *glyph = text.start; glyph + 1 < text.end; glyph++) {
    depth += (glyph->c == '(') - (glyph->c == ')');
    if (glyph->c == '=' && depth == 0)
      return glyph;
  }
  return NULL;
}

static gboolean
is_rate (GlassSpan text, const GlassGlyph *equals, const GlassLocale *locale)
{
  g_autoptr (GlassName) name = NULL;

  return glass_span_has_digit ((GlassSpan){ text.start, equals }) &&
         glass_definition_read (&text, locale, &name, NULL) && name != NULL &&
         glass_definition_get_currency (name->word.spelling) != NULL;
}

/* "x − 2 = 5" and "f(x) + 1 = 5" begin as a definition might. */
static gboolean
is_equation (GlassSpan text, const GlassScope *scope, const GlassLocale *locale)
{
  const GlassGlyph *letter = text.start;
  g_autoptr (GlassName) name = NULL;
  GlassSpan body = text;

  while (letter < text.end && letter->c != 'x')
    letter++;
  if (letter == text.end)
    return FALSE;
  if (glass_scan_is_equation (text, locale, glass_scope_get_names (scope)))
    return TRUE;
  if (glass_definition_read (&body, locale, &name, NULL) && name != NULL)
    return FALSE;

  g_autoptr (GlassTokens) tokens = glass_tokens_new ();
  tokens->names = glass_scope_get_names (scope);
  glass_scan (tokens, text, GLASS_SOURCE_FORMULA, locale);
  return tokens->has_unknown && tokens->error == NULL;
}

/* A sheet may use "rate" and "pmt" as names. Such a function takes several arguments, so a call
 * below that line is an error, and never a product. */
static gboolean
is_reserved (GlassSpan name)
{
  const GlassGlyph *end = NULL;

  if (!glass_definition_is_reserved (name))
    return FALSE;

  const GlassWord *word = glass_word_match (name.start, &end);
  return word == NULL || end != name.end || word->kind != GLASS_TOKEN_FUNCTION ||
         word->min_arguments < 3;
}

/* Reads "monthly rent = 1400" or "f(x) = 2x". Other text before "=" is left to the parser. */
static gboolean
read_definition (GlassLineLayout *self, const GlassGlyph *equals, GError **error)
{
  GlassSpan head = trim (self->body.start, equals);
  const GlassGlyph *word_end = glass_lexicon_skip_name (head.start), *glyph = word_end;

  self->sum = self->body;
  while (glyph < head.end && (glass_glyph_is_blank (glyph) || glass_char_is_letter (glyph->c) ||
                              glass_glyph_is_digit (glyph) || glyph->c == '_'))
    glyph++;

  if (word_end == head.start ||
      (glyph == word_end && is_reserved ((GlassSpan){ head.start, word_end })))
    return TRUE;
  if (glyph == word_end && glyph->c == '(') {
    self->name = (GlassSpan){ head.start, word_end };
    return TRUE;
  }

  if (glyph < head.end) {
    if (glass_glyph_is_operator (glyph) && glyph->c != '-')
      return TRUE;
    glass_set_error (error, GLASS_ERROR_SYNTAX, glyph->position,
                     _ ("A name has only letters, digits and spaces; a label ends with a colon"));
    glass_error_add_reading (
      *error, glass_glyphs_replace (head.end, trim (equals + 1, self->body.end).start, ": "));
    return FALSE;
  }

  g_autofree char *spelling = glass_span_dup_words (head);
  if (strlen (spelling) >= GLASS_MAX_SPELLING) {
    glass_set_error (error, GLASS_ERROR_LIMIT, head.start->position, _ ("This name is too long"));
    return FALSE;
  }

  self->name = head;
  self->sum = trim (equals + 1, self->body.end);
  return TRUE;
}

static gboolean
has_total_word (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    GlassSpan word = { glyph, glass_lexicon_skip_name (glyph) };

    if (glass_span_is_spelt (word, "total") || glass_span_is_spelt (word, "subtotal"))
      return TRUE;
    glyph = MAX (glyph, word.end - 1);
  }
  return FALSE;
}

static gboolean
is_head_count (GlassSpan words)
{
  static const char *const nouns[] = { "people", "persons", "guests", "nights", "qty", "quantity" };
  GlassSpan last = { glass_span_find_last_word (words), words.end };

  for (gsize i = 0; i < G_N_ELEMENTS (nouns); i++)
    if (glass_span_is_spelt (last, nouns[i]))
      return last.start == words.start || !glass_span_has_digit (words);
  return FALSE;
}

/* Finds the word that stands for the sum in "Total due", "Sub total" and "Grand total in EUR". */
static gboolean
read_total_phrase (GlassLineLayout *self, const GlassScope *scope)
{
  GlassSpan body = self->body;
  gunichar initial = glass_char_to_ascii_lower (body.start->c);

  if (initial != 't' && initial != 'g' && initial != 's')
    return FALSE;

  GlassSpan word = glass_span_find_total (body, body.start, scope);
  if (is_empty (word) || glass_glyph_match_name (body.start, scope) != NULL)
    return FALSE;

  const GlassGlyph *next = glass_glyph_skip_spaces (word.end);
  if (glass_label_get_total_kind (body) != GLASS_TOTAL_NONE)
    self->sum = word;
  else if ((next->c == '=' || glass_glyph_starts_conversion (next)) &&
           glass_label_get_total_kind ((GlassSpan){ body.start, word.end }) != GLASS_TOTAL_NONE)
    self->sum.start = word.start;
  else
    return FALSE;
  return TRUE;
}

/* "total", "total =" and "total in EUR" are totals. "total × 12" only uses one. */
static void
find_role (GlassLineLayout *self, GlassSpan label, const GlassScope *scope)
{
  GlassSpan total = glass_span_find_total (self->sum, self->sum.start, scope);

  if (total.start == self->sum.start) {
    GlassSpan rest = trim (total.end, self->sum.end);

    if (is_empty (rest) || rest.start->c == '=' || glass_glyph_starts_conversion (rest.start))
      self->role = glass_span_get_total_kind (total);
  }
  if (self->role == GLASS_TOTAL_SUM) {
    GlassTotalKind phrase = glass_label_get_total_kind ((GlassSpan){ self->body.start, total.end });

    if (glass_label_get_total_kind (label) == GLASS_TOTAL_GRAND)
      self->role = GLASS_TOTAL_GRAND;
    else if (phrase != GLASS_TOTAL_NONE)
      self->role = phrase;
  }
  if (self->role == GLASS_TOTAL_NONE) {
    self->role = is_empty (self->name) ? glass_label_get_total_kind (label)
                                       : glass_span_get_total_kind (self->name);
    self->is_stated = self->role != GLASS_TOTAL_NONE;
    self->may_be_total =
      !self->is_stated && has_total_word ((GlassSpan){ label.start, self->sum.start });
    self->is_head_count =
      is_head_count (!is_empty (self->name) ? self->name
                     : !is_empty (label)    ? label
                                            : trim (self->body.start, self->sum.start));
  }
}

/* Reads @text, which has no comment and no bullet. */
static gboolean
read_body (GlassLineLayout *self, GlassSpan text, const GlassScope *scope,
           const GlassLocale *locale, GError **error)
{
  const GlassGlyph *colon = find_colon (text);
  GlassSpan label = trim (text.start, colon != NULL ? colon : text.start);

  self->body = self->sum = colon != NULL ? trim (colon + 1, text.end) : text;
  if (is_empty (self->body) && glass_label_get_total_kind (label) != GLASS_TOTAL_NONE)
    self->body = self->sum = label;

  const GlassGlyph *equals = find_equals (self->body);
  if (is_empty (self->body)) {
    self->kind = GLASS_LINE_NOTE;
  } else if (equals != NULL &&
             (equals > self->body.start ? self->body.start->c != '=' : equals[1].c != '=')) {
    self->is_rate = is_rate (self->body, equals, locale);
    if (!self->is_rate && !is_equation (self->body, scope, locale) &&
        !read_definition (self, equals, error))
      return FALSE;
  } else if (!read_total_phrase (self, scope)) {
    const GlassGlyph *start = glass_label_find_end (self->body, scope, locale, error);

    if (start == NULL)
      return FALSE;
    self->sum.start = start;
  }

  /* In "$5: coffee", the amount would be lost as a label. */
  if (is_empty (self->sum) && !is_empty (self->body) && glass_glyph_starts_amount (label.start) &&
      !is_empty (label)) {
    glass_set_error (error, GLASS_ERROR_SYNTAX, label.start->position,
                     _ ("Text before a colon is a label: put the amount after it"));
    return FALSE;
  }

  if (is_empty (self->sum))
    self->kind = GLASS_LINE_NOTE;
  else if (!self->is_rate)
    find_role (self, label, scope);
  return TRUE;
}

static gboolean
is_checkbox (const GlassGlyph *start)
{
  return start->c == '[' && (start[1].c == ' ' || start[1].c == 'x') && start[2].c == ']';
}

/* Settles whether the +, − or * that begins @text is a bullet. The rest, from @rest on, has been
 * read. */
static gboolean
settle_sign (GlassLineLayout *self, GlassSpan text, const GlassGlyph *rest, GlassAbove above,
             GError **error)
{
  gboolean defines = !is_empty (self->name) || self->is_rate;
  gboolean is_item = self->sum.start > rest || defines;
  gboolean is_spaced = rest > text.start + 1;

  if (!is_item && self->kind == GLASS_LINE_SUM) {
    self->body.start = self->sum.start = text.start;
    self->role = GLASS_TOTAL_NONE;
  }
  if (text.start->c != '-' || self->kind != GLASS_LINE_SUM)
    return TRUE;

  /* Below "Salary 3000", a dash may well subtract. In a list of dashes it hardly does. */
  self->has_dash = TRUE;
  self->has_dash_bullet = is_item;
  if (is_item
        ? !(above & GLASS_ABOVE_PLAIN_AMOUNT) || defines || is_checkbox (rest)
        : !is_spaced || !((above & GLASS_ABOVE_DASH_BULLET) || glass_char_is_letter (rest->c)))
    return TRUE;

  GlassTextEdit no_dash = glass_glyphs_replace (text.start, rest, "");
  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, text.start->position,
                   _ ("The dash may be a bullet, or a minus sign"));
  glass_error_add_reading (*error, no_dash);
  if (is_item)
    glass_error_add_negated_reading (*error, no_dash, self->sum);
  else
    glass_error_add_reading (*error, glass_glyphs_replace (text.start, rest, "-"));
  return FALSE;
}

gboolean
glass_line_layout_read (GlassLineLayout *self, GlassSpan line, const GlassScope *scope,
                        const GlassLocale *locale, GlassAbove above, GError **error)
{
  GlassSpan text = glass_span_trim_blanks (line);
  g_autoptr (GError) doubt = NULL;

  *self = (GlassLineLayout){ GLASS_LINE_SUM, text, { text.start, text.start }, text };
  if (is_empty (text) || is_heading (text)) {
    self->kind = is_empty (text) ? GLASS_LINE_BLANK : GLASS_LINE_HEADING;
    return TRUE;
  }
  if (glass_span_is_cell_error (text))
    return TRUE;

  /* The rest is read all the same, to find any name that the line defines. */
  glass_comment_cut (&text, scope, locale, &doubt);

  const GlassGlyph *rest = is_empty (text) ? text.start : skip_bullet (text);
  if (!read_body (self, (GlassSpan){ rest, text.end }, scope, locale, error) ||
      (rest > text.start && glass_glyph_is_operator (text.start) &&
       !settle_sign (self, text, rest, above, error)))
    return FALSE;

  self->label_start = MIN (rest, self->body.start);
  if (doubt == NULL || self->kind != GLASS_LINE_SUM)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&doubt));
  return FALSE;
}
