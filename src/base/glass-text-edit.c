#include "glass-text-edit.h"

static void
clear_edit (gpointer edit)
{
  g_free ((char *) ((GlassTextEdit *) edit)->text);
}

GArray *
glass_text_edits_new (void)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (GlassTextEdit));

  g_array_set_clear_func (edits, clear_edit);
  return edits;
}

void
glass_text_edits_add (GArray *edits, GlassTextEdit edit)
{
  edit.text = g_strdup (edit.text);
  g_array_append_val (edits, edit);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return (int) ((const GlassTextEdit *) a)->start - (int) ((const GlassTextEdit *) b)->start;
}

char *
glass_text_edits_apply (GArray *edits, const char *text)
{
  GString *edited = g_string_new (NULL);
  guint position = 0;

  g_array_sort (edits, compare_starts);
  for (guint i = 0; i < edits->len; i++) {
    const GlassTextEdit *edit = &g_array_index (edits, GlassTextEdit, i);
    const char *start = g_utf8_offset_to_pointer (text, edit->start - position);

    g_string_append (g_string_append_len (edited, text, start - text), edit->text);
    text = g_utf8_offset_to_pointer (start, edit->end - edit->start);
    position = edit->end;
  }
  return g_strstrip (g_string_free (g_string_append (edited, text), FALSE));
}
