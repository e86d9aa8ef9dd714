#include "config.h"

#include "glass-sheet-export.h"

#include <glib/gi18n-lib.h>

#include "glass-csv.h"
#include "glass-money-text.h"
#include "glass-sheet-listing.h"

#define RESULT_MARK "// ⇒ "

char *
glass_sheet_show_answer (GlassSheet *self, const GlassAnswer *answer)
{
  g_autofree char *shown = glass_answer_show (answer, &glass_sheet_get_conventions (self)->locale);

  return g_strconcat (glass_answer_needs_mark (answer) ? "≈ " : "", shown, NULL);
}

char *
glass_line_result_describe_rates (const GlassLineResult *self)
{
  GlassRateOrigin origin =
    self->outcome.answer != NULL ? self->outcome.answer->type.rates : (GlassRateOrigin){ 0 };

  if (origin.own_day == 0 || !self->is_below_rate)
    return glass_rate_origin_describe (origin);

  /* A rate in a sheet is defined anew whenever the sheet is read, so its date would mislead. */
  g_autofree char *bank = glass_rate_origin_describe ((GlassRateOrigin){ origin.bank_day });
  return g_strjoin (" · ", _ ("Your own rate"), bank, NULL);
}

char *
glass_line_result_dup_note (const GlassLineResult *self)
{
  const GlassOutcome *outcome = &self->outcome;

  if (outcome->answer == NULL)
    return outcome->error != NULL ? g_strdup (outcome->error->message) : NULL;

  g_autofree char *rates = glass_line_result_describe_rates (self);
  const char *warning = outcome->remark != NULL ? outcome->remark : outcome->answer->note;
  return warning != NULL ? g_strjoin (" · ", warning, rates, NULL) : g_steal_pointer (&rates);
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
    g_autofree char *note = glass_line_result_dup_note (&line);
    g_autofree char *value =
      outcome->answer != NULL ? glass_sheet_show_answer (self, outcome->answer) : NULL;
    g_autofree char *comment = value != NULL || note != NULL
                                 ? g_strconcat (RESULT_MARK, value != NULL ? value : _ ("Error"),
                                                note != NULL ? " · " : NULL, note, NULL)
                                 : NULL;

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
  glass_csv_append_result_titles (csv, separator, separator);
  glass_csv_append_text (csv, _ ("Note"), "\r\n");
  for (guint i = 0; i < glass_sheet_get_n_lines (self); i++) {
    GlassLineResult line = glass_sheet_get_result (self, i);
    const GlassOutcome *outcome = &line.outcome;

    if (outcome->length == 0 && i + 1 == glass_sheet_get_n_lines (self))
      break;

    /* With its "=", a sum such as (5) or 1/3 cannot be taken for a number or a date. */
    gboolean is_bare = outcome->length > 0 && line.kind == GLASS_LINE_SUM &&
                       !g_unichar_isalpha (g_utf8_get_char (outcome->input));
    g_autofree char *input = g_strconcat (outcome->input, is_bare ? " =" : "", NULL);
    g_autofree char *note = glass_line_result_dup_note (&line);

    glass_csv_append_text (csv, input, separator);
    if (outcome->answer != NULL && outcome->error == NULL) {
      glass_csv_append_result (csv, outcome->answer, locale, separator);
    } else {
      glass_csv_append_text (csv, outcome->error != NULL ? _ ("Error") : "", separator);
      glass_csv_append_text (csv, "", separator);
      glass_csv_append_text (csv, "", separator);
    }
    glass_csv_append_text (csv, note != NULL ? note : "", "\r\n");
  }
  return csv;
}
