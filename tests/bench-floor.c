/* The least that a libadwaita calculator can be: a window with a label that shows the keys typed.
 * Its start-up and its time from key to screen are a floor under the real one's. */

#include <adwaita.h>

static gboolean
key_pressed_cb (GtkLabel *label, guint keyval)
{
  gtk_label_set_text (label, gdk_keyval_name (keyval));
  return GDK_EVENT_STOP;
}

static void
activate_cb (GtkApplication *application)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "0", "yalign", 0.2f, NULL);
  GtkWidget *window =
    g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "content", label,
                  "default-width", 420, "default-height", 720, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_add_css_class (label, "title-1");
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), label);
  gtk_widget_add_controller (window, keys);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  /* The quicker of GTK's renderers to start. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  g_autoptr (AdwApplication) application = adw_application_new ("com.example.GlassCalc.Floor", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
