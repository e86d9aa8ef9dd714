#include "config.h"

#include "glass-evaluation.h"

#include <glib/gi18n-lib.h>

#include "glass-json.h"
#include "glass-reader.h"
#include "glass-readings.h"

/* The task may hold the last reference to the client's owner, so it ends outside the client. */
static gboolean
return_cb (gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  g_task_return_pointer (task, g_strdup (g_task_get_task_data (task)), g_free);
  return G_SOURCE_REMOVE;
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GTask *task = user_data;
  const char *text = g_task_get_task_data (task);
  const GlassNames *names = glass_calculator_get_names (g_task_get_source_object (task));
  g_auto (GStrv) readings = glass_readings_list (error, text, FALSE, &GLASS_LOCALE_PLAIN, names);
  GString *json = g_string_new (NULL);

  glass_json_append_outcome (json,
                             &(GlassOutcome){ text, strlen (text), answer, error, readings,
                                              g_object_get_data (G_OBJECT (task), "heading") });
  g_task_set_task_data (task, g_string_free (json, FALSE), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, return_cb, task, NULL);
}

void
glass_evaluation_start (GlassClient *client, const GlassMachine *machine, GTask *task)
{
  const char *text = g_task_get_task_data (task);
  const GlassAnswer *answer = glass_machine_get_result (machine);
  const GlassModes *modes = glass_machine_get_modes (machine);
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassPaste) paste = glass_paste_read_with_names (
    text, strlen (text), &GLASS_LOCALE_PLAIN, answer != NULL ? GLASS_READ_HAS_ANSWER : 0,
    glass_machine_get_names (machine), &error);

  if (paste != NULL && (paste->variable != NULL || paste->function != NULL))
    glass_set_error (&error, GLASS_ERROR_SYNTAX, g_utf8_strlen (text, strcspn (text, "=")),
                     _ ("“%s” has no meaning here"), "=");
  if (paste == NULL || error != NULL) {
    answered_cb (NULL, error, task);
    return;
  }

  g_object_set_data_full (G_OBJECT (task), "heading", g_steal_pointer (&paste->heading), g_free);

  g_autoptr (GPtrArray) held = g_ptr_array_new ();
  glass_held_append (held, answer, paste->values);

  GlassRequest request = {
    .tree = paste->tree,
    .angle = modes->angle,
    .arithmetic = glass_modes_get_arithmetic (modes),
    .format = GLASS_FORMAT_DEFAULT,
    .effort = GLASS_EFFORT_SCRIPT,
    .held = (GlassHeld **) held->pdata,
    .n_held = held->len,
  };
  glass_client_submit (client, &request, answered_cb, task);
}
