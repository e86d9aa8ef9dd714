/* Choosing a picture for the backdrop, as Preferences and a drop on the window do. */

#include <glib/gstdio.h>

#include "window-support.h"

#define RED_SVG                                                                                    \
  "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='16'>"                                \
  "<rect width='32' height='16' fill='red'/></svg>"

static void
note_reply (gboolean *has_replied)
{
  *has_replied = TRUE;
}

/* Chooses a file that is gone soon afterwards, as a portal's document is. */
static void
choose (GlassWorkspace *workspace, const char *name, const char *contents, gsize size)
{
  GlassAppearance *appearance = glass_workspace_get_appearance (workspace);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), name, NULL);
  g_autofree gboolean *has_replied = g_new0 (gboolean, 1);

  g_signal_connect_swapped (appearance, "changed", G_CALLBACK (note_reply), has_replied);
  g_signal_connect_swapped (appearance, "notice", G_CALLBACK (note_reply), has_replied);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, size, NULL));
  glass_appearance_choose_backdrop (appearance, file);
  RUN_UNTIL (*has_replied);
  g_signal_handlers_disconnect_by_data (appearance, has_replied);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

static void
choose_png (GlassWorkspace *workspace, const char *name, int width)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, 1);
  g_autofree char *png = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (pixbuf, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", NULL, NULL));
  choose (workspace, name, png, size);
}

/* Checks that the data folder has this one copy, and that a new run would show it. */
static void
expect_kept (GlassWorkspace *workspace, const char *name, int width)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "glass-calc/backdrop", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GlassAppearance) next =
    glass_appearance_new (glass_workspace_get_settings (workspace));

  g_assert_cmpstr (g_dir_read_name (folder), ==, name);
  g_assert_null (g_dir_read_name (folder));
  g_assert_cmpint (glass_appearance_get_picture (glass_workspace_get_appearance (workspace))->width,
                   ==, width);
  RUN_UNTIL (glass_appearance_get_picture (next) != NULL);
  g_assert_cmpint (glass_appearance_get_picture (next)->width, ==, width);
}

static void
test_keeps_one_copy (gconstpointer data)
{
  GlassWorkspace *workspace = glass_application_get_workspace ((gpointer) data);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "glass-calc/backdrop", NULL);

  choose_png (workspace, "wall.png", 2);
  expect_kept (workspace, "wall.png", 2);
  choose_png (workspace, "wall.png", 3);
  expect_kept (workspace, "wall.png", 3);
  choose (workspace, "wall.png", "text", strlen ("text"));
  expect_kept (workspace, "wall.png", 3);

  /* A drawing is as sharp as the largest photograph, whatever size it claims. */
  choose (workspace, "drawing.svg", RED_SVG, strlen (RED_SVG));
  expect_kept (workspace, "drawing.svg", 2880);

  /* Only an empty folder can be removed. */
  g_settings_reset (glass_workspace_get_settings (workspace), "backdrop");
  RUN_UNTIL (g_rmdir (folder) == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GlassApplication) application = start_application ();

  g_test_add_data_func ("/backdrop/keeps-one-copy", application, test_keeps_one_copy);
  return g_test_run ();
}
