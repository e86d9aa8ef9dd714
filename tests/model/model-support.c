#include "model-support.h"

#include "glass-error.h"

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  *(gboolean *) user_data = TRUE;
}

const GlassReadout *
settle (GlassCalculator *calculator)
{
  gboolean settled = FALSE;

  glass_calculator_settle_async (calculator, settled_cb, &settled);
  while (!settled)
    g_main_context_iteration (NULL, TRUE);
  return glass_calculator_get_readout (calculator);
}

static void
take_step (const ScriptStep *step, gpointer calculator)
{
  if (step->key != NULL)
    glass_calculator_press (calculator, step->key);
  else if (step->pasted != NULL)
    glass_calculator_paste (calculator, step->pasted, NULL);
  else
    glass_calculator_type (calculator, step->typed);
}

const GlassReadout *
play (GlassCalculator *calculator, const char *script)
{
  play_script (script, take_step, calculator);
  return settle (calculator);
}

char *
work_out (GlassCalculator *calculator, const char *text)
{
  g_autoptr (GError) refusal = NULL;
  const GError *error =
    glass_calculator_replace (calculator, text, &refusal) ? play (calculator, "=")->error : refusal;

  return error != NULL ? g_strconcat ("error:", glass_error_get_name (error), NULL)
                       : glass_calculator_dup_copy_text (calculator);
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
