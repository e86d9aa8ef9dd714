#include "config.h"

#include "glass-reader.h"

#include <glib/gi18n-lib.h>

#include "glass-cells.h"
#include "glass-definition.h"
#include "glass-parser.h"
#include "glass-scanner.h"
#include "glass-unknown-name.h"

GlassPaste *
glass_paste_new (void)
{
  GlassPaste *self = g_new0 (GlassPaste, 1);

  self->tokens = glass_tokens_new ();
  self->cells = g_array_new (FALSE, FALSE, sizeof (GlassRange));
  self->tree = glass_tree_new ();
  self->spans = g_array_new (FALSE, FALSE, sizeof (GlassCell));
  return self;
}

static void
clear_findings (GlassPaste *self)
{
  g_clear_pointer (&self->values, g_ptr_array_unref);
  g_clear_pointer (&self->variable, g_free);
  g_clear_pointer (&self->function, glass_name_free);
  g_clear_pointer (&self->heading, g_free);
  self->uses_answer = self->carries_on = FALSE;
}

void
glass_paste_free (GlassPaste *self)
{
  g_clear_pointer (&self->tokens, glass_tokens_free);
  g_clear_pointer (&self->tree, glass_tree_free);
  clear_findings (self);
  g_array_unref (self->cells);
  g_array_unref (self->spans);
  g_free (self);
}

/* A function or the caller may have taken the tokens or the tree. */
static void
reset (GlassPaste *self)
{
  self->tokens = self->tokens != NULL ? self->tokens : glass_tokens_new ();
  self->tree = self->tree != NULL ? self->tree : glass_tree_new ();
  glass_tokens_reset (self->tokens);
  glass_tree_reset (self->tree);
  clear_findings (self);
  g_array_set_size (self->cells, 0);
  g_array_set_size (self->spans, 0);
}

/* A spreadsheet formula begins with "=", and an expression copied from a display ends with it. */
static GlassSpan
strip_equals (GlassSpan text)
{
  if (text.start < text.end && text.start->c == '=')
    text.start++;
  if (text.start < text.end && text.end[-1].c == '=')
    text.end--;
  return glass_span_trim (text);
}

static void
scan_cell (GlassPaste *self, GlassSpan cell, GlassSource source, const GlassLocale *locale)
{
  GlassSpan text = strip_equals (cell);

  /* After "=", the text is arithmetic even if it looks like a date or accounting notation. */
  if (cell.start->c == '=')
    source = GLASS_SOURCE_FORMULA;
  else if (source == GLASS_SOURCE_CELL && glass_cell_has_call (text, self->tokens))
    source = GLASS_SOURCE_PASTED;

  GlassRange range = glass_scan (self->tokens, text, source, locale);
  g_array_append_val (self->cells, range);
}

static gboolean
read_cells (GlassPaste *self, const GlassCell *cells, guint n_cells, GlassSource source,
            const GlassLocale *locale, GlassReadFlags flags, GError **error)
{
  GlassParse parse = { .has_answer = (flags & GLASS_READ_HAS_ANSWER) != 0,
                       .only_checks = self->function != NULL && !(flags & GLASS_READ_PLOT),
                       .plots = (flags & GLASS_READ_PLOT) != 0 };

  for (guint i = 0; i < n_cells; i++)
    scan_cell (self, cells[i].text, source, locale);
  glass_scan_finish (self->tokens, cells->text.start, locale, FALSE);
  if (self->tokens->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&self->tokens->error));
    return FALSE;
  }

  for (guint i = 0; i < n_cells; i++) {
    GlassRange range = g_array_index (self->cells, GlassRange, i);
    const GlassToken *first = glass_tokens_get (self->tokens, range.first);

    /* The minus generated for ($45) is not a leading operator: the user did not write it. */
    if ((flags & GLASS_READ_MAY_CARRY_ON) && source == GLASS_SOURCE_PASTED &&
        range.first < range.end && glass_token_is_operator (first) &&
        cells[i].text.start->position == first->position && cells[i].text.start->c != '(') {
      self->carries_on = TRUE;
      range.first += first->kind != GLASS_TOKEN_SIGN;
    }

    parse.end_position = cells[i].text.end->position;
    gboolean is_parsed = glass_parse (&parse, self->tokens, range, self->tree, error);
    self->values = parse.values;
    if (!is_parsed)
      return FALSE;
    if (n_cells > 1 && parse.is_equation) {
      glass_set_error (error, GLASS_ERROR_SYNTAX, first->position, "%s",
                       _ ("Write several equations as in solve(x + y = 10; x − y = 2)"));
      return FALSE;
    }
    if (i > 0)
      glass_tree_append (self->tree, GLASS_OP_ADD, 2, first->position, NULL);
  }
  self->uses_answer = parse.uses_answer;
  return TRUE;
}

static gboolean
is_heading (const GlassPaste *self, const GlassCell *cell, const GlassLocale *locale)
{
  if (!glass_cell_is_label (cell->text) || glass_cell_has_call (cell->text, self->tokens))
    return FALSE;

  /* A lone "E" is a column heading, not the constant. */
  if (cell->text.end - cell->text.start == 1 && cell->text.start->c == 'E')
    return TRUE;

  g_autoptr (GlassPaste) trial = glass_paste_new ();
  return !read_cells (trial, cell, 1, GLASS_SOURCE_CELL, locale, GLASS_READ_HAS_ANSWER, NULL);
}

/* The number of cells in the first line, if all are headings and more lines follow; otherwise 0. */
static guint
count_headings (const GlassPaste *self, const GlassCell *cells, guint n_cells,
                const GlassLocale *locale)
{
  guint n = 0;

  if (cells[n_cells - 1].line == cells[0].line)
    return 0;
  for (; cells[n].line == cells[0].line; n++)
    if (!is_heading (self, &cells[n], locale))
      return 0;
  return n;
}

static char *
quote_headings (const GlassCell *cells, guint n_cells)
{
  g_autofree char *first = glass_span_quote (cells[0].text);

  return g_strconcat (first, n_cells > 1 ? "…" : "", NULL);
}

static void
name_line (GError **error, const GlassCell *cells, guint n_cells)
{
  guint i = 0;

  if (error == NULL)
    return;
  while (i + 1 < n_cells && cells[i + 1].text.start->position <= glass_error_get_position (*error))
    i++;

  /* Translators: goes before the reason why a pasted column was refused. */
  g_prefix_error (error, _ ("Line %u: "), cells[i].line);
}

static gboolean
read_column (GlassPaste *self, const GlassCell *cells, guint n_cells, const GlassLocale *locale,
             GlassReadFlags flags, GError **error)
{
  guint n_headings = count_headings (self, cells, n_cells, locale);
  const GlassCell *body = cells + n_headings;
  const GlassCell *extra = glass_cells_find_table (body, n_cells - n_headings);

  if (n_headings > 0)
    self->heading = quote_headings (cells, n_headings);

  if (extra != NULL)
    glass_set_error (error, GLASS_ERROR_SYNTAX, extra->text.start->position,
                     _ ("This is a table; copy one column or one row of it"));
  else if (read_cells (self, body, n_cells - n_headings, GLASS_SOURCE_CELL, locale, flags, error))
    return TRUE;

  name_line (error, cells, n_cells);
  return FALSE;
}

/* Spreadsheets add a line end even to a single copied cell, and may write −45 as (45.00). */
static gboolean
is_accounting_cell (GlassSpan text)
{
  gunichar after = glass_glyph_skip_spaces (text.end)->c;

  if (text.start->c != '(' || (after != '\n' && after != '\t'))
    return FALSE;

  for (const GlassGlyph *glyph = text.start + 1; glyph < text.end - 1; glyph++)
    if (glass_char_is_letter (glyph->c) || glyph->c == '(')
      return FALSE;
  return text.end[-1].c == ')';
}

static gboolean
read_line (GlassPaste *self, GlassCell cell, gboolean may_define, const GlassLocale *locale,
           GlassReadFlags flags, GError **error)
{
  GlassSource source = is_accounting_cell (cell.text) ? GLASS_SOURCE_CELL : GLASS_SOURCE_PASTED;
  GlassName *name = NULL;

  if (may_define && !glass_scan_is_equation (cell.text, locale, self->tokens->names) &&
      !glass_definition_read (&cell.text, locale, &name, error))
    return FALSE;

  if (name != NULL && self->tokens->names == NULL) {
    glass_name_free (name);
    glass_set_error (error, GLASS_ERROR_SYNTAX, 0, _ ("“=” cannot stand here"));
    return FALSE;
  }

  self->tokens->has_head = name != NULL;
  if (name != NULL && name->parameters == NULL) {
    self->variable = g_strdup (name->word.spelling);
    self->tokens->defines_rate = glass_definition_get_currency (self->variable) != NULL;
    g_clear_pointer (&name, glass_name_free);
  }
  self->tokens->function = self->function = name;
  if (self->variable != NULL || name != NULL)
    flags &= ~GLASS_READ_MAY_CARRY_ON;
  if (!read_cells (self, &cell, 1, source, locale, flags, error))
    return FALSE;

  if (flags & GLASS_READ_PLOT) {
    self->tokens->function = NULL;
    self->tokens->defined = g_steal_pointer (&self->function);
    g_clear_pointer (&self->variable, g_free);
  } else if (name != NULL) {
    name->body = g_steal_pointer (&self->tokens);
    g_clear_pointer (&self->tree, glass_tree_free);
  }
  return TRUE;
}

GlassPaste *
glass_paste_read (const char *text, gsize length, const GlassLocale *locale, GlassReadFlags flags,
                  const GlassNames *names, GError **error)
{
  g_autoptr (GlassPaste) self = glass_paste_new ();

  return glass_paste_fill (self, text, length, locale, flags, names, error)
           ? g_steal_pointer (&self)
           : NULL;
}

gboolean
glass_paste_fill (GlassPaste *self, const char *text, gsize length, const GlassLocale *locale,
                  GlassReadFlags flags, const GlassNames *names, GError **error)
{
  GArray *array = self->spans;
  gsize n_glyphs;

  reset (self);
  if (!glass_text_check (text, length, GLASS_MAX_TEXT_LENGTH, error))
    return FALSE;

  g_autofree GlassGlyph *glyphs = glass_glyphs_new (text, length, &n_glyphs);
  glass_cells_split ((GlassSpan){ glyphs, glyphs + n_glyphs }, array);
  if (array->len == 0) {
    glass_set_error (error, GLASS_ERROR_SYNTAX, 0, _ ("There is nothing to work out"));
    return FALSE;
  }

  const GlassCell *cells = (gpointer) array->data;
  self->tokens->names = names;

  /* Non-ASCII text may contain a character that folds to "=". */
  gboolean may_define = n_glyphs < length || memchr (text, '=', length) != NULL;
  gboolean understood = array->len == 1
                          ? read_line (self, *cells, may_define, locale, flags, error)
                          : read_column (self, cells, array->len, locale, flags, error);
  if (!understood && array->len == 1 && error != NULL)
    glass_unknown_name_explain (self->tokens, text, *error);
  return understood;
}
