#include "config.h"

#include "glass-paste-input.h"

#include <glib/gi18n-lib.h>

#include "glass-definition-input.h"

/* Two equal cells are more likely a repeated number than a number and its total. */
#define MIN_CELLS_WITH_TOTAL 3

/* In bytes. How much of a refused text is put on the display for the user to correct. */
#define MAX_REFUSED_LENGTH 16384

void
glass_column_clear (GlassColumn *self)
{
  g_free (self->heading);
  g_clear_pointer (&self->difference, glass_tree_free);
  *self = (GlassColumn){ 0 };
}

char *
glass_column_describe (const GlassColumn *self, const GlassAnswer *difference)
{
  GString *text = g_string_new (NULL);
  guint n_cells = self->n_cells;

  if (n_cells == 1 || self->are_listed)
    g_string_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "Pasted %u cell.", "Pasted %u cells.", n_cells), n_cells);
  else
    g_string_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "Added up %u cell.", "Added up %u cells.", n_cells),
      n_cells);
  if (self->heading != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Skipped the heading “%s”."),
                            self->heading);
  if (difference != NULL && difference->exact && g_str_equal (difference->full, "0"))
    g_string_append (g_string_append_c (text, ' '),
                     /* Translators: the last of the cells that were pasted. */
                     _ ("The last equals the sum of the rest, so it may be a total."));
  return g_string_free (text, FALSE);
}

/* May steal the tree of @paste. */
static void
fill_column (GlassColumn *column, GlassPaste *paste, gboolean are_listed)
{
  *column = (GlassColumn){ paste->cells->len, are_listed, g_strdup (paste->heading) };
  if (column->n_cells < MIN_CELLS_WITH_TOTAL || paste->uses_answer || paste->values != NULL)
    return;

  /* The root of a column's tree adds the last cell to the rest. */
  GArray *nodes = paste->tree->nodes;
  g_array_index (nodes, GlassNode, nodes->len - 1).op = GLASS_OP_SUBTRACT;
  column->difference = g_steal_pointer (&paste->tree);
}

gboolean
glass_paste_input_take (GlassExpression *expression, const GlassSession *session, const char *text,
                        gboolean replaces, GlassColumn *column, GError **error)
{
  g_autoptr (GlassPaste) paste = glass_session_parse_paste (
    session, text, strlen (text), replaces ? GLASS_READ_DEFAULT : GLASS_READ_MAY_CARRY_ON, error);

  glass_column_clear (column);
  if (paste == NULL) {
    if (replaces || !glass_expression_paste_body (expression, text))
      return FALSE;
    g_clear_error (error);
    return TRUE;
  }
  if (glass_definition_input_paste (expression, paste))
    return TRUE;

  gboolean are_listed = paste->cells->len > 1 && !replaces &&
                        glass_expression_get_phase (expression) == GLASS_PHASE_EDITING &&
                        glass_editor_takes_list (glass_expression_get_editor (expression));
  if (!glass_expression_paste (expression, paste, replaces, error))
    return FALSE;

  if (paste->cells->len > 1 || paste->heading != NULL)
    fill_column (column, paste, are_listed);
  return TRUE;
}

/* Line ends, tabs and any cut-off rest become "↵", "⇥" and "…". None of those parses, so the line
 * cannot be evaluated as something other than what was pasted. */
static char *
make_one_line (const char *text)
{
  gsize length = strnlen (text, MAX_REFUSED_LENGTH);
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *line = g_string_new (NULL);

  for (const char *p = g_strstrip (valid); *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gunichar plain = glass_char_fold (c);

    if (plain == '\n' || plain == '\t')
      g_string_append (line, plain == '\n' ? "↵" : "⇥");
    else
      g_string_append_unichar (line, c == GLASS_CHAR_HELD ? 0xfffd : c);
  }
  return g_string_free (g_string_append (line, text[length] != '\0' ? "…" : ""), FALSE);
}

void
glass_paste_input_show_refusal (GlassExpression *expression, const char *text, const GError *reason)
{
  g_autofree char *line = text != NULL ? make_one_line (text) : NULL;

  if (line != NULL)
    glass_expression_set_text (expression, line, FALSE);
  else
    glass_expression_reopen (expression);
  glass_expression_fail (expression, reason);
  glass_expression_abandon (expression);
}
