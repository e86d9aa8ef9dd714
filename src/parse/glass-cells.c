#include "glass-cells.h"

#include "glass-currency.h"
#include "glass-date.h"
#include "glass-lexicon.h"
#include "glass-name-match.h"
#include "glass-names.h"
#include "glass-unit.h"

void
glass_cells_split (GlassSpan text, GArray *cells)
{
  GlassCell cell = { .text.start = text.start, .line = 1 };

  for (const GlassGlyph *glyph = text.start; glyph <= text.end; glyph++) {
    if (glyph < text.end && glyph->c != '\n' && glyph->c != '\t')
      continue;

    cell.text = glass_span_trim ((GlassSpan){ cell.text.start, glyph });
    if (cell.text.start < cell.text.end)
      g_array_append_val (cells, cell);

    cell.text.start = glyph + 1;
    cell.line += glyph->c == '\n';
    cell.column = glyph->c == '\n' ? 0 : cell.column + 1;
  }
}

/* What spreadsheets and programs write where a number has gone wrong. */
static gboolean
is_placeholder (GlassSpan text)
{
  static const char *const placeholders[] = {
    "n/a", "na", "n.a.", "nan", "null", "none", "inf", "infinity", "error", "undefined", NULL,
  };
  g_autofree char *quoted = glass_span_quote (text);
  g_autofree char *lower = g_ascii_strdown (quoted, -1);

  return g_strv_contains (placeholders, lower) || g_str_has_prefix (lower, "err:") ||
         (lower[0] == '#' && lower[1] != ' ' && lower[1] != '\0');
}

/* Whether these digits may be an amount. A label may contain a short number within a word (Q1) or a
 * year (Sales 2024), but not directly after a currency (AED 2000). */
static gboolean
is_amount (GlassSpan text, const GlassGlyph *digits, const GlassGlyph *end)
{
  if (digits == text.start ||
      glass_currency_is_named (glass_span_trim ((GlassSpan){ text.start, digits })))
    return TRUE;

  gboolean is_year = glass_date_is_year (digits);
  if (glass_char_is_letter (digits[-1].c))
    return end - digits > 2 && !is_year;
  return !is_year || (digits[-1].c != ' ' && digits[-1].c != '(');
}

gboolean
glass_cell_is_label (GlassSpan text)
{
  gboolean has_word = FALSE;

  /* A leading fraction, as in "½ cup", is an amount. */
  if (g_unichar_type (text.start->c) == G_UNICODE_OTHER_NUMBER)
    return FALSE;

  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    if (glass_glyph_is_digit (glyph)) {
      const GlassGlyph *years = glass_date_match_years (glyph);

      if (years == NULL && is_amount (text, glyph, glass_glyph_skip_digits (glyph)))
        return FALSE;
      glyph = (years != NULL ? years : glass_glyph_skip_digits (glyph)) - 1;
      has_word |= years != NULL && years == text.end;
    }
    if (glyph->c == ';')
      return FALSE;
    has_word |= glass_char_is_letter (glyph->c) || glyph->c == '%' || glyph->c == '#' ||
                glass_glyph_is_currency_sign (glyph);
  }
  return has_word && !is_placeholder (text);
}

const GlassCell *
glass_cells_find_table (const GlassCell *cells, guint n_cells)
{
  gboolean one_line = TRUE;
  gboolean one_column = TRUE;

  for (guint i = 1; i < n_cells; i++) {
    one_line &= cells[i].line == cells[0].line;
    one_column &= cells[i].column == cells[0].column;
    if (!one_line && !one_column)
      return &cells[i];
  }
  return NULL;
}

/* "sqrt 2" and "ln e" are calls, but "Round 2", "floor 3" and "max temp" are labels. */
static gboolean
is_bare_call (const GlassWord *function, GlassSpan name)
{
  const GlassGlyph *argument = glass_glyph_skip_spaces (name.end), *end;
  const GlassWord *constant = glass_word_match (argument, &end);

  if (g_unichar_isupper (name.start->c) || function->op == GLASS_OP_ROUND ||
      function->op == GLASS_OP_FLOOR || glass_word_takes_any_number (function) ||
      function->min_arguments > 1)
    return FALSE;
  return glass_glyph_is_digit (argument) ||
         (constant != NULL && constant->kind == GLASS_TOKEN_CONSTANT);
}

/* Whether the brackets at @open hold only the unit of a heading, as in "Change(%)" or "Avg(ms)". */
static gboolean
holds_unit (const GlassGlyph *open, GlassSpan text, const GlassTokens *tokens)
{
  GlassSpan inside = { open + 1, text.end - 1 };
  GlassUnitPart part;

  if (inside.start >= inside.end || inside.end->c != ')')
    return FALSE;

  g_autofree char *spelling = glass_span_quote (inside);
  return !glass_names_shadow (tokens, spelling) &&
         (g_str_equal (spelling, "%") || glass_currency_is_named (inside) ||
          glass_unit_part_find (&part, spelling));
}

gboolean
glass_cell_has_call (GlassSpan text, const GlassTokens *tokens)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    const GlassGlyph *after = glass_lexicon_skip_name (glyph), *end = NULL;

    if ((after->c == '(' || (after->c == ' ' && glyph == text.start)) && after > glyph) {
      const GlassWord *word = tokens->names != NULL ? glass_name_match (tokens, glyph, &end) : NULL;

      if (word == NULL)
        word = glass_word_match (glyph, &end);
      if (word != NULL && word->kind == GLASS_TOKEN_FUNCTION && end == after &&
          (after->c == '(' ? !holds_unit (after, text, tokens)
                           : is_bare_call (word, (GlassSpan){ glyph, after })))
        return TRUE;
    }
    glyph = MAX (glyph, after - 1);
  }
  return FALSE;
}
