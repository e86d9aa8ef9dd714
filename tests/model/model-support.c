#include "model-support.h"

#include <glib/gstdio.h>

#include "glass-error.h"

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  *(gboolean *) user_data = TRUE;
}

void
start_settling (GlassCalculator *calculator, gboolean *settled)
{
  glass_calculator_settle_async (calculator, settled_cb, settled);
}

const GlassReadout *
settle (GlassCalculator *calculator)
{
  gboolean settled = FALSE;

  start_settling (calculator, &settled);
  while (!settled)
    g_main_context_iteration (NULL, TRUE);
  return glass_calculator_get_readout (calculator);
}

static void
keep_result_cb (GObject *calculator, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

char *
dup_copied (GlassCalculator *calculator)
{
  g_autoptr (GAsyncResult) result = NULL;

  glass_calculator_copy_async (calculator, keep_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return glass_calculator_copy_finish (calculator, result);
}

/* left, right, home and end, each with "shift-" or without; all, undo and redo; or @ and an index.
 */
static void
take_command (GlassCalculator *calculator, const char *command)
{
  static const char *const moves[] = { "left", "right", "home", "end" };
  gboolean extend = g_str_has_prefix (command, "shift-");

  command += extend ? strlen ("shift-") : 0;
  for (GlassMove move = 0; move < G_N_ELEMENTS (moves); move++) {
    if (g_str_equal (command, moves[move])) {
      glass_calculator_move (calculator, move, extend);
      return;
    }
  }

  if (*command == '@')
    glass_calculator_place_cursor (calculator, g_ascii_strtoll (command + 1, NULL, 10), extend);
  else if (g_str_equal (command, "all"))
    glass_calculator_select_all (calculator);
  else if (g_str_equal (command, "up") || g_str_equal (command, "down"))
    glass_calculator_recall (calculator, *command == 'u');
  else if (g_str_equal (command, "cancel"))
    glass_calculator_press (calculator, glass_key_find ("clear"));
  else if (g_str_equal (command, "undo"))
    glass_calculator_undo (calculator);
  else if (g_str_equal (command, "redo"))
    glass_calculator_redo (calculator);
  else
    g_error ("There is no key or command “%s”", command);
}

static void
take_step (const ScriptStep *step, gpointer calculator)
{
  if (step->key != NULL)
    glass_calculator_press (calculator, step->key);
  else if (step->command != NULL)
    take_command (calculator, step->command);
  else if (step->pasted != NULL)
    glass_calculator_paste (calculator, step->pasted, NULL);
  else
    glass_calculator_type (calculator, step->typed);
}

/* On a busy machine, Clear would find the worker still at work and cancel that. */
static void
take_step_patiently (const ScriptStep *step, gpointer calculator)
{
  if (step->key != NULL && step->key->entry == GLASS_ENTRY_CLEAR)
    settle (calculator);
  take_step (step, calculator);
}

void
play_without_settling (GlassCalculator *calculator, const char *script)
{
  play_script (script, take_step, calculator);
}

const GlassReadout *
play (GlassCalculator *calculator, const char *script)
{
  play_script (script, take_step_patiently, calculator);
  return settle (calculator);
}

char *
work_out (GlassCalculator *calculator, const char *text)
{
  g_autoptr (GError) refusal = NULL;
  const GError *error = glass_calculator_replace (calculator, text, &refusal)
                          ? play (calculator, "{equals}")->error
                          : refusal;

  return error != NULL ? g_strconcat ("error:", glass_error_get_name (error), NULL)
                       : dup_copied (calculator);
}

GStrv
read_lines (const char *path)
{
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);
  return g_strsplit (contents, "\n", -1);
}

char *
unescape (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);

  for (char *p; (p = strstr (plain->str, "\\u")) != NULL;) {
    g_autofree char *hex = g_strndup (p + 2, 4);
    gssize offset = p - plain->str;

    g_string_erase (plain, offset, 6);
    g_string_insert_unichar (plain, offset, g_ascii_strtoull (hex, NULL, 16));
  }
  return g_strcompress (plain->str);
}

void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_remove (folder);
}
