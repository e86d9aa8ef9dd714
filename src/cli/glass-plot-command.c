#include "glass-plot-command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "glass-plot-svg.h"

typedef struct {
  GlassAnswer *answer;
  GError *error;
} Reply;

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  *(Reply *) user_data = answer != NULL ? (Reply){ glass_answer_ref (answer) }
                                        : (Reply){ .error = g_error_copy (error) };
}

/* Writes in place, since @path may be a pipe or /dev/stdout. */
static gboolean
write_file (const char *path, const char *text, GError **error)
{
  FILE *file = fopen (path, "we");
  gboolean is_written = file != NULL && fputs (text, file) >= 0;

  if ((file != NULL && fclose (file) != 0) || !is_written) {
    int code = errno;
    g_autofree char *name = g_filename_display_name (path);

    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name,
                 g_strerror (code));
    return FALSE;
  }
  return TRUE;
}

gboolean
glass_plot_command_run (const char *path, const char *text, guint number, GlassSession *session,
                        GlassPrinter *printer, GError **error)
{
  Reply reply = { 0 };
  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (session, text, strlen (text), GLASS_READ_PLOT, &reply.error);

  if (paste != NULL)
    glass_session_wait (
      session,
      glass_session_evaluate_line (session, paste, GLASS_EFFORT_SCRIPT, answered_cb, &reply), -1);

  g_autoptr (GlassAnswer) answer = reply.answer;
  g_autoptr (GError) failure = reply.error;

  glass_printer_hooks.report (number, &(GlassOutcome){ text, strlen (text), answer, failure }, NULL,
                              printer);
  if (answer == NULL)
    return TRUE;

  g_autofree char *svg = glass_plot_write_svg (g_bytes_get_data (answer->plot, NULL),
                                               glass_session_get_locale (session));
  return write_file (path, svg, error);
}
