#include "number-support.h"

#include "../read-tree.h"

#include <string.h>

const GlassSolution *
solve_text (GlassEngine *engine, const char *text, GlassAngle angle, GlassFormat format,
            GlassEffort effort, GError **error)
{
  g_autoptr (GlassTree) tree = read_tree (text, strlen (text), &GLASS_LOCALE_PLAIN, FALSE, error);

  if (tree == NULL)
    return NULL;

  GlassStep step = {
    NULL, (gpointer) tree->nodes->data, tree->nodes->len, tree->texts->str, angle,
  };
  return glass_engine_solve (engine, &(GlassProblem){ &step, 1, format, effort, G_MAXUINT }, error);
}

static void
proof_cb (gboolean proving, gpointer user_data)
{
  if (proving)
    g_test_message ("Asking Calcium");
}

GlassEngine *
new_engine (void)
{
  return glass_engine_new (proof_cb, NULL);
}

char *
mark_text (const GlassSolution *solution)
{
  return g_strconcat (solution->exact ? "" : "≈", solution->text->str, NULL);
}
