#include "config.h"

#include "glass-sheet-export.h"

#include <glib/gi18n-lib.h>

#include "glass-csv.h"
#include "glass-sheet-listing.h"

#define RESULT_MARK "// ⇒ "

char *
glass_sheet_show_answer (GlassSheet *self, const GlassAnswer *answer)
{
  g_autofree char *shown = glass_answer_show (answer, &glass_sheet_get_conventions (self)->locale);

  return g_strconcat (answer->exact ? "" : "≈ ", shown, NULL);
}

GString *
glass_sheet_export_text (GlassSheet *self)
{
  GString *text = g_string_new (NULL);
  guint column = glass_sheet_measure_column (self);

  glass_conventions_write (glass_sheet_get_conventions (self), text);
  for (guint i = 0; i < glass_sheet_get_n_lines (self); i++) {
    GlassLineResult line = glass_sheet_get_result (self, i);
    const GlassOutcome *outcome = &line.outcome;
    g_autofree char *result =
      outcome->answer != NULL  ? glass_sheet_show_answer (self, outcome->answer)
      : outcome->error != NULL ? g_strdup_printf (_ ("Error: %s"), outcome->error->message)
                               : NULL;
    g_autofree char *comment = result != NULL ? g_strconcat (RESULT_MARK, result, NULL) : NULL;

    if (outcome->length > 0 || i + 1 < glass_sheet_get_n_lines (self))
      glass_line_result_list (&line, column, comment, text);
  }
  return text;
}

void
glass_sheet_export_strip_results (GString *text)
{
  char *out = text->str;

  for (const char *p = text->str; *p != '\0';) {
    if (*p == ' ' && strncmp (p + 1, RESULT_MARK, strlen (RESULT_MARK)) == 0) {
      while (out > text->str && out[-1] == ' ')
        out--;
      p += strcspn (p, "\n");
    } else {
      *out++ = *p++;
    }
  }
  g_string_truncate (text, out - text->str);
}

GString *
glass_sheet_export_csv (GlassSheet *self, const GlassLocale *locale)
{
  const char *separator = glass_csv_get_separator (locale);
  GString *csv = glass_csv_new ();

  glass_csv_append_text (csv, C_ ("of a sheet", "Line"), separator);
  glass_csv_append_text (csv, _ ("Result"), separator);
  glass_csv_append_text (csv, _ ("Exact"), separator);
  glass_csv_append_text (csv, _ ("Error"), "\r\n");
  for (guint i = 0; i < glass_sheet_get_n_lines (self); i++) {
    GlassLineResult line = glass_sheet_get_result (self, i);
    const GlassOutcome *outcome = &line.outcome;

    if (outcome->length == 0 && i + 1 == glass_sheet_get_n_lines (self))
      break;

    /* With its "=", a sum such as (5) or 1/3 cannot be taken for a number or a date. */
    gboolean is_bare = outcome->length > 0 && line.kind == GLASS_LINE_SUM &&
                       !g_unichar_isalpha (g_utf8_get_char (outcome->input));
    g_autofree char *input = g_strconcat (outcome->input, is_bare ? " =" : "", NULL);
    const char *exactness = "";

    glass_csv_append_text (csv, input, separator);
    if (outcome->answer == NULL)
      g_string_append (csv, separator);
    else if (glass_csv_append_result (csv, outcome->answer, locale, separator))
      exactness = _ ("yes");
    else
      exactness = _ ("no");
    glass_csv_append_text (csv, exactness, separator);
    glass_csv_append_text (csv, outcome->error != NULL ? outcome->error->message : "", "\r\n");
  }
  return csv;
}
