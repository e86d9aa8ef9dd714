#include "config.h"

#include "glass-glyph.h"
#include "glass-install.h"
#include "glass-lines.h"
#include "glass-plot-command.h"
#include "glass-printer.h"
#include "glass-sheet-command.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXIT_USAGE 2

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  GlassModes modes;
  GlassFormat format;
  gboolean json;
  gboolean version;
  gboolean updates_rates;
  char *sheet;
  char *plot;
  GlassRates *rates;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->sheet);
  g_free (options->plot);
  g_clear_pointer (&options->rates, glass_rates_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* True for "-h" and "--json", but not for the expressions "-5+2" and "-e". */
static gboolean
is_option (const char *argument)
{
  if (argument[0] != '-')
    return FALSE;
  if (argument[1] == '-')
    return argument[2] == '\0' || g_ascii_isalpha (argument[2]);
  return (g_ascii_isalpha (argument[1]) || argument[1] == '?') && !strchr ("ei", argument[1]) &&
         argument[2] == '\0';
}

/* GOption would take "-5+2" for an option, so the expressions are set aside first. */
static GStrv
split_arguments (char **argv, GPtrArray *expressions)
{
  static const char *const with_values[] = { "--angle", "--digits", "--word", "--sheet",
                                             "--rates", "--plot",   NULL };
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  gboolean options_ended = FALSE;
  gboolean wants_value = TRUE; /* the program's name comes first */

  for (; *argv != NULL; argv++) {
    if (!wants_value && (options_ended || !is_option (*argv)))
      g_ptr_array_add (expressions, *argv);
    else if (!wants_value && g_str_equal (*argv, "--"))
      options_ended = TRUE;
    else
      g_strv_builder_add (options, *argv);

    wants_value = !wants_value && !options_ended && g_strv_contains (with_values, *argv);
  }
  return g_strv_builder_end (options);
}

static gboolean
read_options (GStrv *arguments, guint n_expressions, Options *options, GError **error)
{
  g_autofree char *angle = NULL;
  g_autofree char *digits = NULL;
  g_autofree char *word = NULL;
  g_autofree char *rates = NULL;
  GlassArithmetic arithmetic = { 0 };
  guint64 n_digits = options->format.digits;
  const GOptionEntry entries[] = {
    { "angle", 0, 0, G_OPTION_ARG_STRING, &angle, N_ ("The unit of angles (default: deg)"),
      "deg|rad" },
    { "digits", 0, 0, G_OPTION_ARG_STRING, &digits,
      N_ ("Significant digits, from 1 to 100000 (default: 12)"), "N" },
    { "word", 0, 0, G_OPTION_ARG_STRING, &word,
      N_ ("Wrap whole results round, as int8 to int64 or uint8 to uint64 do"), "TYPE" },
    { "complex", 0, 0, G_OPTION_ARG_NONE, &options->modes.is_complex,
      N_ ("Work every sum in complex numbers") },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &options->sheet,
      N_ ("Work out a sheet, with its labels and totals; - for standard input"), "FILE" },
    { "plot", 0, 0, G_OPTION_ARG_FILENAME, &options->plot,
      N_ ("Draw the graph of the last sum as an SVG picture"), "FILE" },
    { "rates", 0, 0, G_OPTION_ARG_FILENAME, &rates,
      N_ ("Take exchange rates from a daily file of the European Central Bank"), "FILE" },
    { "update-rates", 0, 0, G_OPTION_ARG_NONE, &options->updates_rates,
      N_ ("Download today’s exchange rates from the European Central Bank") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Write one JSON object for each sum") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (N_ ("[--] [SUM...]"));

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (
    context, N_ ("Works out each SUM, or else each line of standard input, and prints one line\n"
                 "for each. Every digit printed is right."));
  g_option_context_set_description (
    context, N_ ("The exit status is 1 if a sum had no value, and 2 for bad usage."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  if (options->sheet != NULL && n_expressions > 0) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--sheet takes one file, and no sums"));
    return FALSE;
  }
  if (options->plot != NULL && n_expressions == 0) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--plot needs a sum to draw"));
    return FALSE;
  }
  if (options->updates_rates && rates != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--update-rates cannot be used with --rates"));
    return FALSE;
  }
  if (angle != NULL && !g_str_equal (angle, "deg") && !g_str_equal (angle, "rad")) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--angle has to be deg or rad"));
    return FALSE;
  }
  if (digits != NULL &&
      !g_ascii_string_to_unsigned (digits, 10, 1, GLASS_FORMAT_MAX_DIGITS, &n_digits, NULL)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--digits has to be a whole number from 1 to %d"), GLASS_FORMAT_MAX_DIGITS);
    return FALSE;
  }
  if (word != NULL && !glass_arithmetic_read_word (&arithmetic, word)) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--word has to be int or uint, and then 8, 16, 32 or 64"));
    return FALSE;
  }
  if (rates != NULL && (options->rates = glass_rates_new_from_file (rates, error)) == NULL) {
    g_autofree char *name = g_filename_display_name (rates);

    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }

  options->modes.programmer = word != NULL;
  options->modes.word_size = arithmetic.word_size;
  options->modes.is_signed = arithmetic.is_signed;
  options->modes.angle = g_strcmp0 (angle, "rad") == 0 ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  options->format.digits = n_digits;
  return TRUE;
}

static gboolean
is_blank (const char *text, gsize length)
{
  const char *end = text + length;

  while (text < end && g_unichar_isspace (g_utf8_get_char_validated (text, end - text)))
    text = g_utf8_next_char (text);
  return text == end;
}

/* A blank line of a stream is passed over, but a blank argument is an error. */
static void
add_expression (GlassScript *script, const char *text, gsize length, gboolean skips_blank)
{
  gboolean is_too_long = length > GLASS_MAX_TEXT_LENGTH;
  gsize mark = strlen (BYTE_ORDER_MARK);

  if (!is_too_long && length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0) {
    text += mark;
    length -= mark;
  }

  if (skips_blank && !is_too_long && is_blank (text, length))
    glass_script_skip_line (script);
  else
    glass_script_add_line (script, text, length);
}

static void
add_standard_input (GlassScript *script, GError **error)
{
  g_autoptr (GlassLines) lines = glass_lines_new (STDIN_FILENO, GLASS_MAX_TEXT_LENGTH);

  while (!ferror (stdout) && glass_lines_read (lines, error)) {
    for (const GString *line; (line = glass_lines_take (lines)) != NULL;)
      add_expression (script, line->str, line->len, TRUE);

    /* The program that writes the input may be waiting for these answers before it writes more. */
    if (!glass_lines_is_ready (lines)) {
      glass_script_finish (script);
      fflush (stdout);
    }
  }
}

static int
evaluate_all (const Options *options, const GPtrArray *expressions)
{
  gboolean reads_input = expressions->len == 0 && options->sheet == NULL;
  guint n_sums = expressions->len - (options->plot != NULL);
  g_autoptr (GlassSession) session = glass_session_new (&GLASS_LOCALE_PLAIN);
  g_autoptr (GlassPrinter) printer = glass_printer_new (options->json, expressions->len == 0);
  g_autoptr (GlassScript) script = glass_script_new (session, &glass_printer_hooks, printer);
  g_autoptr (GError) error = NULL;

  glass_session_set_modes (session, &options->modes);
  glass_session_set_format (session, &options->format);
  if (options->rates != NULL)
    glass_session_set_rates (session, options->rates);
  else
    glass_session_use_cached_rates (session);

  if (options->sheet != NULL)
    glass_sheet_command_run (options->sheet, session, printer, &error);
  else
    glass_session_start_worker (session);

  if (reads_input)
    add_standard_input (script, &error);
  for (guint i = 0; i < n_sums; i++)
    add_expression (script, expressions->pdata[i], strlen (expressions->pdata[i]), FALSE);
  glass_script_finish (script);

  if (options->plot != NULL && !glass_plot_command_run (options->plot, expressions->pdata[n_sums],
                                                        n_sums + 1, session, printer, &error)) {
    g_printerr (_ ("%s: Cannot write the picture: %s\n"), g_get_prgname (), error->message);
    return EXIT_FAILURE;
  }
  fflush (stdout);

  if (error != NULL)
    g_printerr (_ ("%s: Cannot read the input: %s\n"), g_get_prgname (), error->message);
  if (ferror (stdout))
    g_printerr (_ ("%s: Cannot write the output\n"), g_get_prgname ());
  return error != NULL || ferror (stdout) || glass_printer_has_errors (printer) ? EXIT_FAILURE
                                                                                : EXIT_SUCCESS;
}

static gboolean
update_rates (void)
{
  g_autofree char *program = glass_rates_find_downloader ();
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;
  gboolean has_worked = g_spawn_sync (NULL, (char *[]){ program, NULL }, NULL, G_SPAWN_DEFAULT,
                                      NULL, NULL, &message, NULL, &status, &error) &&
                        g_spawn_check_wait_status (status, &error);

  g_printerr ("%s: %s\n", g_get_prgname (),
              has_worked || (message != NULL && *message != '\0') ? message : error->message);
  return has_worked;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) expressions = g_ptr_array_new ();
  g_auto (GStrv) arguments = split_arguments (argv, expressions);
  g_auto (Options) options = { GLASS_MODES_DEFAULT, GLASS_FORMAT_DEFAULT };
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  glass_install_bind_translations ();
  g_set_prgname ("glass-calc-cli");

  if (!read_options (&arguments, expressions->len, &options, &error)) {
    g_printerr (_ ("%s: %s\nSee --help for how to use it.\n"), g_get_prgname (), error->message);
    return EXIT_USAGE;
  }
  if (options.version) {
    g_print ("%s %s\n", g_get_prgname (), VERSION);
    return EXIT_SUCCESS;
  }

  /* A script that asked for new rates must not get answers at the old ones. */
  if (options.updates_rates && !update_rates ())
    return EXIT_FAILURE;
  if (options.updates_rates && expressions->len == 0 && options.sheet == NULL)
    return EXIT_SUCCESS;
  return evaluate_all (&options, expressions);
}
