#include "glass-line-item.h"

#include "glass-lexicon.h"
#include "glass-line-lead.h"
#include "glass-month-name.h"

/* What follows a number that describes an item. Prices are seldom given for each of these, as they
 * are for hours, kilograms and a tankful of litres. */
static const struct {
  const char *spelling;
  guint least, most; /* both 0 for any number */
} descriptions[] = {
  { "g" },        { "mg" }, { "ml" }, { "cl" }, { "oz" },      { "mm" },          { "cm" },
  { "mb" },       { "gb" }, { "tb" }, { "w" },  { "pack" },    { "pk" },          { "ct" },
  { "st", 1, 1 }, { "nd" }, { "rd" }, { "th" }, { "l", 0, 5 }, { "k", 401, 401 },
};

static const GlassGlyph *
skip_to_blank (const GlassGlyph *glyph, const GlassGlyph *end)
{
  while (glyph < end && !glass_glyph_is_blank (glyph))
    glyph++;
  return glyph;
}

/* Whether @span has a currency sign or a number with cents. */
static gboolean
has_price (GlassSpan span)
{
  for (const GlassGlyph *glyph = span.start; glyph < span.end; glyph++)
    if (glass_glyph_is_currency_sign (glyph) || glass_glyph_starts_cents (glyph))
      return TRUE;
  return FALSE;
}

/* The price that ends @text after a blank, with any sign: -$5, 5.75 or 5 €; or NULL. */
static const GlassGlyph *
find_last_price (GlassSpan text)
{
  const GlassGlyph *start = text.end;

  if (glass_glyph_is_currency_sign (start - 1))
    start = glass_span_trim_blanks ((GlassSpan){ text.start, start - 1 }).end;

  const GlassGlyph *number_end = start;
  while (start > text.start && !glass_glyph_is_blank (start - 1))
    start--;

  const GlassGlyph *number = start;
  while (number < start + 2 &&
         (number->c == '-' || number->c == '+' || glass_glyph_is_currency_sign (number)))
    number++;
  return start > text.start && glass_glyph_is_digit (number) &&
             glass_glyph_skip_number (number) == number_end &&
             has_price ((GlassSpan){ start, text.end })
           ? start
           : NULL;
}

/* Skips 2027-03-01, "04 Jan", 04/01 or 4.1., but not the 1/2 of "1/2 pizza". */
static const GlassGlyph *
skip_date (const GlassGlyph *start)
{
  const GlassGlyph *end = glass_lead_skip_date (start), *mark = glass_glyph_skip_digits (start);

  if (end > start || (end = glass_named_date_match (start, &(GlassNamedDate){ 0 })) != NULL)
    return end;
  if (mark == start || mark > start + 2 || (mark->c != '/' && mark->c != '.'))
    return start;

  end = glass_glyph_skip_digits (mark + 1);
  if (end == mark + 1 || end > mark + 3)
    return start;
  if (mark->c == '.')
    return end->c == '.' ? end + 1 : start;
  return end > start + 3 || mark[1].c == '1' ? end : start;
}

/* Skips "500g", "2.5 L", "4-pack" or 27"; or returns NULL. */
static const GlassGlyph *
skip_size (const GlassGlyph *start)
{
  const GlassGlyph *end = glass_glyph_skip_number (start);
  guint value = glass_glyph_read_digits (start);

  if (end->c == '"')
    return end + 1;
  if (end->c == '-' && glass_char_is_letter (end[1].c))
    return glass_lexicon_skip_name (end + 1);

  GlassSpan word = { end + (end->c == ' ') };
  word.end = glass_lexicon_skip_name (word.start);
  for (gsize i = 0; i < G_N_ELEMENTS (descriptions); i++)
    if (glass_span_is_spelt (word, descriptions[i].spelling) && value >= descriptions[i].least &&
        (descriptions[i].most == 0 || value <= descriptions[i].most))
      return word.end;
  return NULL;
}

/* Skips "(2 lines)" or "(8%)", but neither "(2)", "(x2)" nor "($3 each)"; or returns NULL. */
static const GlassGlyph *
skip_aside (const GlassGlyph *start, const GlassGlyph *limit)
{
  gboolean has_word = FALSE;

  for (const GlassGlyph *glyph = start + 1; glyph < limit && glyph->c != '('; glyph++) {
    if (glyph->c == ')')
      return has_word && !has_price ((GlassSpan){ start, glyph }) ? glyph + 1 : NULL;
    has_word |=
      glyph->c == '%' || (glass_char_is_letter (glyph->c) && glass_char_is_letter (glyph[1].c));
  }
  return NULL;
}

/* Whether @word is a shop's or a payment's number, as in "TESCO 3297" and "EBAY 402-935-7733". */
static gboolean
is_reference (GlassSpan word)
{
  for (const GlassGlyph *glyph = word.start; glyph < word.end; glyph++)
    if (glyph->c == '.' || glyph->c == ',')
      return FALSE;
  return word.end - word.start >= 4 && word.start[-1].c == ' ' &&
         g_unichar_isupper (word.start[-2].c);
}

/* Skips one part of a label that cannot be part of a sum; or returns NULL. */
static const GlassGlyph *
skip_description (const GlassGlyph *start, const GlassGlyph *limit, gboolean is_dated)
{
  GlassSpan word = { start, skip_to_blank (start, limit) };
  const GlassGlyph *end;

  if (start->c == '(')
    return skip_aside (start, limit);
  if (glass_glyph_is_digit (start) && (end = skip_size (start)) != NULL)
    return end;
  if (has_price (word))
    return NULL;
  if (glass_glyph_starts_amount (start))
    return is_dated && is_reference (word) ? word.end : NULL;

  /* Signs that stand in "Gas + water", "UBER *TRIP" and "Rent - flat" need a word after them. */
  for (const GlassGlyph *glyph = start; glyph < word.end; glyph++) {
    gboolean is_joiner = glyph->c == '+' || glyph->c == '-' || glyph->c == '/';

    if (glyph->c == '@' || glyph->c == '=' || (glyph->c == '(' && !is_dated) ||
        (glass_glyph_is_operator (glyph) && !(is_dated && glyph > start && glyph + 1 < word.end) &&
         !((is_dated || is_joiner) && glyph + 1 < limit &&
           glass_char_is_letter (glass_glyph_skip_spaces (glyph + 1)->c))))
      return NULL;
  }
  return word.end;
}

const GlassGlyph *
glass_item_find_price (GlassSpan text, const GlassScope *scope, const GlassLocale *locale)
{
  const GlassGlyph *price = find_last_price (text);

  if (price == NULL)
    return NULL;

  GlassSpan label = glass_span_trim_blanks ((GlassSpan){ text.start, price });
  const GlassGlyph *date_end = skip_date (label.start);
  gboolean is_dated = date_end > label.start;

  /* The sign of "Flour 500g -4.50" may subtract. */
  if (date_end >= label.end ||
      (glass_glyph_is_operator (price) && !is_dated && !glass_glyph_follows_gap (price)))
    return NULL;

  for (const GlassGlyph *glyph = date_end; glyph < label.end;) {
    glyph =
      glass_glyph_is_blank (glyph) ? glyph + 1 : skip_description (glyph, label.end, is_dated);
    if (glyph == NULL || glyph > label.end)
      return NULL;
  }
  for (const GlassGlyph *glyph = date_end; glyph < label.end; glyph = glass_lead_skip_word (glyph))
    if (glass_lead_match_value (glyph, scope) != NULL)
      return NULL;

  /* With no unknown word, as in "500 g $4", the line may be a sum. */
  return glass_words_classify (label, scope, locale) == GLASS_WORDS_PROSE ? price : NULL;
}
