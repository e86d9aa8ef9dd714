#include "config.h"

#include "glass-clock.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-names.h"

static guint
read_part (GlassSpan digits)
{
  guint value = 0;

  for (const GlassGlyph *glyph = digits.start; glyph < digits.end; glyph++)
    value = MIN (10 * value + (glyph->c - '0'), 1000);
  return value;
}

/* Matches am or pm, and sets @is_afternoon. */
static const GlassGlyph *
match_half (const GlassGlyph *glyph, gboolean *is_afternoon)
{
  static const char *const halves[] = { "am", "a.m.", "a.m", "pm", "p.m.", "p.m" };
  const GlassGlyph *end = NULL;

  glyph = glass_glyph_skip_spaces (glyph);
  *is_afternoon = (glyph->c | 0x20) == 'p';
  for (gsize i = 0; (*is_afternoon || (glyph->c | 0x20) == 'a') && i < G_N_ELEMENTS (halves); i++)
    if (end == NULL)
      end = glass_spelling_match (halves[i], glyph);

  /* Pm and Am are not times. */
  return end != NULL && (end[-1].c == '.' || (glyph->c & 0x20) == (end[-1].c & 0x20)) ? end : NULL;
}

static gboolean
has_length_unit (const Scanner *self, GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    GlassSpan word = { glyph, glyph };
    GlassUnitPart part;
    gboolean is_afternoon;

    while (glass_char_is_letter (word.end->c))
      word.end++;
    if (word.end > glyph && match_half (glyph, &is_afternoon) == NULL &&
        !(glyph > text.start && glyph[-1].c == '.') && glass_spelling_match ("in", glyph) == NULL &&
        glass_spelling_match ("m", glyph) == NULL &&
        glass_lexicon_find_unit (self->tokens, NULL, word, &part) &&
        glass_unit_part_measures (part, GLASS_DIMENSION_OF (METRE)))
      return TRUE;
    if (glass_spelling_match ("to m", glyph) != NULL ||
        glass_spelling_match ("in m", glyph) != NULL)
      return TRUE;
    glyph = MAX (glyph, word.end - 1);
  }
  return FALSE;
}

/* Whether the "5 pm" at @span is a time and not picometres: it is a term, in a text with no length.
 */
static gboolean
stands_as_time (Scanner *self, GlassSpan span)
{
  const GlassToken *before = get_previous (self);
  gunichar after = glass_glyph_skip_spaces (span.end)->c;
  const GlassWord *sign = glass_word_for_sign (after);
  g_autofree char *half = glass_span_quote ((GlassSpan){ span.end - 2, span.end });

  if (self->source == GLASS_SOURCE_VERSION_1 || self->price != NULL ||
      glass_names_shadow (self->tokens, half) || glass_char_lower_superscript (after) != 0 ||
      (sign != NULL && (sign->kind == GLASS_TOKEN_PRODUCT || sign->kind == GLASS_TOKEN_POWER)) ||
      (before != NULL &&
       (before->kind == GLASS_TOKEN_PRODUCT || before->kind == GLASS_TOKEN_POWER ||
        (before->kind == GLASS_TOKEN_OPEN && after == ')'))))
    return FALSE;

  if (self->lengths == LENGTHS_UNKNOWN)
    self->lengths = has_length_unit (self, self->brackets.text) ? LENGTHS_FOUND : LENGTHS_NONE;
  return self->lengths == LENGTHS_NONE;
}

static gboolean
has_two_digits (const GlassGlyph *glyph)
{
  return glass_glyph_skip_digits (glyph) == glyph + 2;
}

static gboolean
begins_decimals (const Scanner *self, const GlassGlyph *mark)
{
  return is_decimal_mark (mark->c) && glass_glyph_is_digit (mark + 1) &&
         glass_glyph_skip_digits (mark + 1)->c != ':' &&
         (mark->c != ',' || self->mark == ',' || !glass_brackets_need_commas (&self->brackets));
}

const GlassGlyph *
glass_clock_match (const Scanner *self, const GlassGlyph *start, gboolean is_time,
                   GlassClockText *clock)
{
  const GlassGlyph *end = glass_glyph_skip_digits (start), *half;
  gboolean is_afternoon;

  *clock = (GlassClockText){ { start, end }, { read_part ((GlassSpan){ start, end }) }, 1 };
  if (end == start)
    return NULL;

  /* A point parts the hour from the minutes only in 5.30pm. */
  gboolean is_dotted = end->c == '.' && has_two_digits (end + 1) && end[3].c != ' ' &&
                       match_half (end + 3, &is_afternoon) != NULL;
  for (; clock->n_parts < 3 && (end->c == ':' || (is_dotted && clock->n_parts == 1)) &&
         has_two_digits (end + 1);
       end += 3)
    clock->parts[clock->n_parts++] = read_part ((GlassSpan){ end + 1, end + 3 });
  if (clock->n_parts > 1 && begins_decimals (self, end)) {
    clock->decimals = (GlassSpan){ end + 1, glass_glyph_skip_digits (end + 1) };
    end = clock->decimals.end;
  }

  gboolean has_colon = clock->first.end->c == ':' && clock->n_parts > 1;
  gboolean is_hour = clock->parts[0] >= 1 && clock->parts[0] <= 12;
  if (clock->parts[1] > 59 || clock->parts[2] > 59)
    clock->fault = _ ("“%s” is not a time: minutes and seconds go up to 59");

  half = match_half (end, &is_afternoon);
  if (half == NULL || !(has_colon || (is_hour && is_time && clock->fault == NULL)))
    return has_colon ? end : NULL;

  if (!is_hour || (clock->decimals.start != NULL && clock->n_parts < 3))
    clock->fault = _ ("“%s” is not a time: with am and pm, hours go from 1 to 12");
  clock->has_half = TRUE;
  clock->parts[0] = clock->parts[0] % 12 + (is_afternoon ? 12 : 0);
  clock->n_parts = MAX (clock->n_parts, 2);
  return half;
}

static void
append_digits (GString *text, GlassSpan digits)
{
  for (const GlassGlyph *glyph = digits.start; glyph < digits.end; glyph++)
    g_string_append_c (text, (char) glyph->c);
}

static void
add_clock (Scanner *self, const GlassClockText *clock)
{
  g_autoptr (GString) text = g_string_new (NULL), fields = g_string_new (NULL);

  append_digits (text, clock->first);
  for (guint i = 1; i < clock->n_parts; i++)
    g_string_append_printf (text, ":%02u", clock->parts[i]);
  if (clock->decimals.start != NULL)
    append_digits (g_string_append_c (text, '.'), clock->decimals);

  if (clock->has_half) {
    g_string_printf (fields, "%u%s", clock->parts[0], strchr (text->str, ':'));
    g_string_append (text, clock->parts[0] < 12 ? " am" : " pm");
  } else {
    g_string_assign (fields, text->str);
  }
  glass_tokens_add_literal (self->tokens,
                            clock->has_half ? GLASS_LITERAL_TIME : GLASS_LITERAL_CLOCK,
                            self->next->position, text->str, g_strdelimit (fields->str, ":", ' '));
}

/* 12:4 may be a ratio, or a time that lacks a 0. @colon follows the first digits. */
static void
ask_about_colon (Scanner *self, const GlassGlyph *colon)
{
  const GlassGlyph *start = self->next, *end = colon;
  g_autoptr (GArray) padded = glass_text_edits_new ();
  gboolean may_be_time = TRUE;

  for (; end->c == ':'; end = glass_glyph_skip_digits (end + 1)) {
    gsize n_digits = glass_glyph_skip_digits (end + 1) - (end + 1);

    may_be_time &= n_digits == 1 || n_digits == 2;
    if (n_digits == 1)
      glass_text_edits_add (padded, glass_text_edit_insert (end[1].position, "0"));
  }

  /* More digits may yet be typed. */
  if (end[-1].c == ':' && end == self->end) {
    refuse (self, end, GLASS_ERROR_SYNTAX, _ ("A number is missing after “%s”"));
    return;
  }

  GError *error = refuse (self, end, GLASS_ERROR_AMBIGUOUS, _ ("“%s” may be a division or a time"));
  glass_error_take_reading (error, glass_span_replace_all ((GlassSpan){ start, end }, ":", " : "));
  if (may_be_time)
    glass_error_take_reading (error, g_steal_pointer (&padded));
}

gboolean
glass_clock_scan (Scanner *self)
{
  const GlassGlyph *start = self->next, *colon = glass_glyph_skip_digits (start);
  GlassClockText clock;

  /* Most numbers end here. */
  if (colon->c != ':' && colon - start > 2)
    return FALSE;

  const GlassGlyph *end = glass_clock_match (self, start, TRUE, &clock);
  if (colon->c == ':' && (end == NULL || end->c == ':')) {
    ask_about_colon (self, colon);
    return TRUE;
  }
  if (end == NULL || (colon->c != ':' && !stands_as_time (self, (GlassSpan){ start, end })))
    return FALSE;

  if (clock.fault != NULL || self->price != NULL) {
    refuse (self, end, GLASS_ERROR_SYNTAX,
            clock.fault != NULL ? clock.fault : _ ("“%s” is not a number"));
  } else {
    add_clock (self, &clock);
    self->next = end;
  }
  return TRUE;
}
