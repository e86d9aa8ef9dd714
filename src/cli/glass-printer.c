#include "config.h"

#include "glass-printer.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

#include "glass-plot-words.h"
#include "glass-sheet-listing.h"

struct _GlassPrinter {
  gboolean prints_json;
  gboolean counts_lines;
  gboolean has_errors;
  GString *output; /* reused for each line */
};

GlassPrinter *
glass_printer_new (gboolean prints_json, gboolean counts_lines)
{
  GlassPrinter *self = g_new (GlassPrinter, 1);

  *self = (GlassPrinter){ prints_json, counts_lines, .output = g_string_new (NULL) };
  return self;
}

void
glass_printer_free (GlassPrinter *self)
{
  g_string_free (self->output, TRUE);
  g_free (self);
}

static void
print_message (const GlassPrinter *self, guint64 number, const char *message)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, number);
  g_autofree char *text = self->counts_lines ? g_strdup_printf (_ ("line %s: %s"), digits, message)
                                             : g_strdup_printf (_ ("sum %s: %s"), digits, message);

  fflush (stdout);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), text);
}

static void
print_error (const GlassPrinter *self, guint64 number, const GlassOutcome *outcome)
{
  g_autoptr (GString) reason = g_string_new (outcome->error->message);

  /* Leave out long readings, and those of a column, which would take many lines. */
  for (char **reading = outcome->readings; reading != NULL && *reading != NULL; reading++)
    if (strlen (*reading) <= GLASS_SCRIPT_EXCERPT_LENGTH && strpbrk (*reading, "\r\n") == NULL)
      g_string_append_printf (reason, "\n  %s", *reading);
  print_message (self, number, reason->str);
}

static void
append_plain (GlassPrinter *self, guint64 number, const GlassOutcome *outcome, const char *function)
{
  if (outcome->error != NULL)
    print_error (self, number, outcome);
  if (outcome->heading != NULL) {
    g_autofree char *skipped = g_strdup_printf (_ ("Skipped the heading “%s”."), outcome->heading);

    print_message (self, number, skipped);
  }
  if (outcome->remark != NULL)
    print_message (self, number, outcome->remark);

  if (function != NULL)
    g_string_append (self->output, function);
  if (outcome->answer != NULL && outcome->answer->note != NULL) {
    print_message (self, number, outcome->answer->note);
    g_string_append (self->output, outcome->answer->zero_bound != 0 ? "≈ " : "");
  }
  if (outcome->answer != NULL && outcome->answer->plot != NULL) {
    g_autofree char *words =
      glass_plot_describe (g_bytes_get_data (outcome->answer->plot, NULL), &GLASS_LOCALE_PLAIN);

    g_string_append (self->output, words);
  } else if (outcome->answer != NULL) {
    g_string_append (self->output, outcome->answer->text);
  }
}

static void
report_cb (guint64 number, const GlassOutcome *outcome, const char *function, gpointer user_data)
{
  GlassPrinter *self = user_data;
  gboolean is_blank = outcome->answer == NULL && outcome->error == NULL && function == NULL;

  g_string_truncate (self->output, 0);
  if (self->prints_json && !is_blank)
    glass_json_append_outcome (self->output, outcome);
  else
    append_plain (self, number, outcome, function);

  g_string_append_c (self->output, '\n');
  fwrite (self->output->str, 1, self->output->len, stdout);
  self->has_errors |= outcome->error != NULL;
}

void
glass_printer_print_sheet_line (GlassPrinter *self, guint number, const GlassLineResult *line,
                                guint column)
{
  const GlassOutcome *outcome = &line->outcome;

  g_string_truncate (self->output, 0);
  if (self->prints_json) {
    glass_json_append_outcome (self->output, outcome);
    g_string_append_c (self->output, '\n');
  } else {
    append_plain (self, number, outcome, NULL);
    if (outcome->error != NULL)
      g_string_append (self->output, _ ("error"));

    g_autofree char *result = self->output->len > 0 ? g_strdup (self->output->str) : NULL;
    glass_line_result_list (line, column, result, g_string_truncate (self->output, 0));
  }
  fwrite (self->output->str, 1, self->output->len, stdout);
  self->has_errors |= outcome->error != NULL;
}

static void
stalled_cb (gpointer user_data)
{
  fflush (stdout);
}

const GlassScriptHooks glass_printer_hooks = { report_cb, stalled_cb };

gboolean
glass_printer_has_errors (const GlassPrinter *self)
{
  return self->has_errors;
}
