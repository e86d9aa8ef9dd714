#include "glass-evaluation.h"

#include "glass-json.h"
#include "glass-reader.h"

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
  GString *json = g_string_new (NULL);

  glass_json_append_outcome (json, text, strlen (text), answer, error);
  g_task_set_task_data (task, g_string_free (json, FALSE), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, return_cb, task, NULL);
}

void
glass_evaluation_start (GlassClient *client, const char *text, const GlassModes *modes,
                        const GlassAnswer *answer, GTask *task)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassTree) tree =
    glass_read (text, strlen (text), &GLASS_LOCALE_PLAIN, answer != NULL, &error);

  g_task_set_task_data (task, g_strdup (text), g_free);
  if (tree == NULL) {
    answered_cb (NULL, error, task);
    return;
  }

  GlassRequest request = {
    .tree = tree,
    .angle = modes->angle,
    .arithmetic = glass_modes_get_arithmetic (modes),
    .format = GLASS_FORMAT_DEFAULT,
    .effort = GLASS_EFFORT_SCRIPT,
    .held = answer != NULL ? &answer->held : NULL,
    .n_held = answer != NULL,
  };
  glass_client_submit (client, &request, answered_cb, task);
}
