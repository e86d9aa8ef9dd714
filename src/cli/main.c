#include "config.h"

#include "glass-batch.h"
#include "glass-glyph.h"
#include "glass-install.h"
#include "glass-lines.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXIT_USAGE 2

/* Tells "-5+2" and "-e" from "-h" and "--json". */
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

/* GOption would take a negative sum for an option, so the sums are set aside first. */
static GStrv
split_arguments (char **argv, GPtrArray *sums)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  gboolean options_ended = FALSE;
  gboolean wants_value = TRUE; /* the program's name comes first */

  for (; *argv != NULL; argv++) {
    if (!wants_value && (options_ended || !is_option (*argv)))
      g_ptr_array_add (sums, *argv);
    else if (!wants_value && g_str_equal (*argv, "--"))
      options_ended = TRUE;
    else
      g_strv_builder_add (options, *argv);

    wants_value = !wants_value && !options_ended &&
                  (g_str_equal (*argv, "--angle") || g_str_equal (*argv, "--digits") ||
                   g_str_equal (*argv, "--word"));
  }
  return g_strv_builder_end (options);
}

static gboolean
read_options (GStrv *arguments, GlassBatchOptions *options, gboolean *version, GError **error)
{
  g_autofree char *angle = NULL;
  g_autofree char *digits = NULL;
  g_autofree char *word = NULL;
  gboolean is_complex = FALSE;
  guint64 n_digits = options->format.digits;
  const GOptionEntry entries[] = {
    { "angle", 0, 0, G_OPTION_ARG_STRING, &angle, N_ ("The unit of angles (default: deg)"),
      "deg|rad" },
    { "digits", 0, 0, G_OPTION_ARG_STRING, &digits,
      N_ ("Significant digits, from 1 to 100000 (default: 12)"), "N" },
    { "word", 0, 0, G_OPTION_ARG_STRING, &word,
      N_ ("Wrap whole results round, as int8 to int64 or uint8 to uint64 do"), "TYPE" },
    { "complex", 0, 0, G_OPTION_ARG_NONE, &is_complex, N_ ("Work every sum in complex numbers") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Write one JSON object for each sum") },
    { "version", 0, 0, G_OPTION_ARG_NONE, version, N_ ("Show the version") },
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
  if (word != NULL && !glass_arithmetic_read_word (&options->arithmetic, word)) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--word has to be int or uint, and then 8, 16, 32 or 64"));
    return FALSE;
  }

  options->arithmetic.is_complex = is_complex;
  options->angle = g_strcmp0 (angle, "rad") == 0 ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  options->format.digits = n_digits;
  return TRUE;
}

static void
add_lines (GlassBatch *batch, GError **error)
{
  g_autoptr (GlassLines) lines = glass_lines_new (STDIN_FILENO, GLASS_MAX_TEXT_LENGTH);

  while (!ferror (stdout) && glass_lines_read (lines, error)) {
    for (const GString *line; (line = glass_lines_take (lines)) != NULL;)
      glass_batch_add (batch, line->str, line->len);

    /* Whoever writes the input may be waiting for these answers. */
    if (!glass_lines_is_ready (lines))
      glass_batch_flush (batch);
  }
}

static int
work_out (const GlassBatchOptions *options, const GPtrArray *sums)
{
  g_autoptr (GlassBatch) batch = glass_batch_new (options);
  g_autoptr (GError) error = NULL;

  if (options->from_lines)
    add_lines (batch, &error);
  for (guint i = 0; i < sums->len; i++)
    glass_batch_add (batch, sums->pdata[i], strlen (sums->pdata[i]));
  glass_batch_flush (batch);

  if (error != NULL)
    g_printerr (_ ("%s: Cannot read the input: %s\n"), g_get_prgname (), error->message);
  if (ferror (stdout))
    g_printerr (_ ("%s: Cannot write the output\n"), g_get_prgname ());
  return error != NULL || ferror (stdout) || glass_batch_has_failed (batch) ? EXIT_FAILURE
                                                                            : EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) sums = g_ptr_array_new ();
  g_auto (GStrv) arguments = split_arguments (argv, sums);
  GlassBatchOptions options = { .format = GLASS_FORMAT_DEFAULT, .from_lines = sums->len == 0 };
  gboolean version = FALSE;
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  glass_install_bind_translations ();
  g_set_prgname ("glass-calc-cli");

  if (!read_options (&arguments, &options, &version, &error)) {
    g_printerr (_ ("%s: %s\nSee --help for how to use it.\n"), g_get_prgname (), error->message);
    return EXIT_USAGE;
  }
  if (version) {
    g_print ("%s %s\n", g_get_prgname (), VERSION);
    return EXIT_SUCCESS;
  }
  return work_out (&options, sums);
}
