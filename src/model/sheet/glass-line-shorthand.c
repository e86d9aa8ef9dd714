#include "glass-line-shorthand.h"

#include "glass-currency.h"
#include "glass-lexicon.h"
#include "glass-line-lead.h"

#define A_GRAVE 0xe0

/* Things that people count. Any other word may be a factor, such as "dozens", or a mistyped name.
 */
static const char *const count_nouns[] = {
  "adults",  "bags",    "bottles", "boxes", "children", "copies",   "guests", "items",
  "kids",    "lessons", "meals",   "night", "nights",   "packs",    "pcs",    "people",
  "persons", "pieces",  "rolls",   "rooms", "seats",    "sessions", "shares", "stk",
  "tickets", "trips",   "units",   "users", "visits",
};

typedef struct {
  GArray *array; /* NULL until there is an edit */
  guint origin;  /* the position of the sum in its line */
} Edits;

static void
overwrite (Edits *edits, const GlassGlyph *glyph, const char *character)
{
  guint position = glyph->position - edits->origin;

  if (edits->array == NULL)
    edits->array = glass_text_edits_new ();
  glass_text_edits_add (edits->array, (GlassTextEdit){ position, position + 1, character });
}

static gboolean
is_count_noun (GlassSpan word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (count_nouns); i++)
    if (glass_span_is_spelt (word, count_nouns[i]))
      return TRUE;
  return FALSE;
}

/* Whether what follows an "@" is the price of one. In "5000 @ 5%" and "Table for 4 @ 8" it is not,
 * and "3 cups @ 2.50" would come out in cups. */
static gboolean
is_unit_price (const GlassGlyph *start, gboolean follows_unit)
{
  const GlassGlyph *end = glass_glyph_skip_number (start);
  const GlassGlyph *next = glass_glyph_skip_spaces (end);

  return glass_glyph_is_currency_sign (start) ||
         (end > start && (glass_glyph_is_currency_sign (next) ||
                          (follows_unit ? next->c == '/'
                                        : end > start + 3 && glass_glyph_starts_cents (end - 3) &&
                                            next->c != '%' && !glass_char_is_letter (next->c))));
}

/* "4 bags × €18", "3 nights @ €95", "12 h @ £65" and "3 à 0,45 €" are products. */
static void
expand_count (GlassSpan sum, const GlassScope *scope, const GlassLocale *locale, Edits *edits)
{
  GlassSpan word = { glass_glyph_skip_spaces (glass_glyph_skip_number (sum.start)) };

  if (!glass_glyph_is_digit (sum.start) || word.start >= sum.end)
    return;

  word.end = word.start->c == A_GRAVE ? word.start : glass_lexicon_skip_name (word.start);
  gboolean has_word = word.end > word.start;
  const GlassGlyph *word_end = word.end + (has_word && word.end->c == '.');
  const GlassGlyph *sign = glass_glyph_skip_spaces (word_end);
  gboolean is_at = sign->c == '@' || (sign->c == A_GRAVE && sign[1].c == ' ');
  gboolean is_times =
    sign->c == '*' || sign->c == GLASS_CHAR_TIMES || (sign->c == 'x' && sign[1].c == ' ');

  if (sign >= sum.end || !(is_at || (is_times && has_word)) ||
      (has_word && glass_glyph_match_name (word.start, scope) != NULL))
    return;

  /* "100 USD @ 1.25" has an exchange rate. */
  gboolean is_noun = is_count_noun (word), is_unit = has_word && !is_noun;
  if (is_unit &&
      (!is_at || glass_currency_match (word.start, "", &(GlassCurrencyMatch){ 0 }) == word.end ||
       glass_words_classify (word, scope, locale) != GLASS_WORDS_UNITS))
    return;
  if (is_at && !is_unit_price (glass_glyph_skip_spaces (sign + 1), is_unit))
    return;

  for (const GlassGlyph *glyph = word.start; is_noun && glyph < word_end; glyph++)
    overwrite (edits, glyph, " ");
  if (is_at)
    overwrite (edits, sign, "*");
}

/* The parser asks about 1.100, as pasted text may come from anywhere. A sheet has a decimal mark of
 * its own, so a round price or a round amount after a label is in thousands. 1.799 € still asks. */
static void
expand_thousands (const GlassLineLayout *layout, Edits *edits)
{
  GlassSpan sum = layout->sum;

  for (const GlassGlyph *glyph = sum.start; glyph < sum.end; glyph++) {
    if (!glass_glyph_is_digit (glyph))
      continue;

    const GlassGlyph *point = glass_glyph_skip_digits (glyph),
                     *end = glass_glyph_skip_number (glyph);
    const GlassGlyph *next = glass_glyph_skip_spaces (end);
    gboolean is_all = sum.start > layout->label_start && end == sum.end &&
                      glyph == sum.start + (sum.start->c == '-');

    if (glyph->c != '0' && point <= glyph + 3 && point->c == '.' && end == point + 4 &&
        glass_glyph_skip_digits (point + 1) == end && end[-1].c == '0' &&
        (is_all || (next->c == 0x20ac && next[1].c != '/')))
      overwrite (edits, point, "'");
    glyph = end - 1;
  }
}

void
glass_line_expand_shorthand (const GlassLineLayout *layout, const GlassScope *scope,
                             const GlassLocale *locale, char **text)
{
  Edits edits = { NULL, layout->sum.start->position };

  if (layout->is_bracketed_negative) {
    overwrite (&edits, layout->sum.start, "-");
    overwrite (&edits, layout->sum.end - 1, " ");
  } else {
    expand_count (layout->sum, scope, locale, &edits);
    if (locale->decimal_mark == ',' && !layout->is_rate)
      expand_thousands (layout, &edits);
  }

  if (edits.array != NULL) {
    g_autofree char *before = *text;

    *text = glass_text_edits_apply (edits.array, before);
    g_array_unref (edits.array);
  }
}
