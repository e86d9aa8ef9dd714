#include "glass-compat.h"

/* Each newer call is guarded by the version that it needs. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

void
glass_compat_load_css (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

GdkRGBA
glass_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
glass_compat_announce (GtkWindow *window, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* A screen reader speaks when the focused widget's description changes. Clearing it afterwards
   * lets the same text be announced twice, and keeps it from being read out again later. */
  GtkAccessible *speaker = GTK_ACCESSIBLE (gtk_window_get_focus (window) ?: GTK_WIDGET (window));

  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
#endif
}

void
glass_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, const char *text)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  /* The overlay announces the title. */
  g_object_set (toast, "use-markup", FALSE, "title", text, NULL);
#else
  glass_compat_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (overlay))), text);
#endif
  adw_toast_overlay_add_toast (overlay, toast);
}

/* GTK 4.14 brought a new renderer, which took over the old one's name in 4.20. */
const char *
glass_compat_get_gl_renderer (void)
{
  return gtk_get_minor_version () >= 14 && gtk_get_minor_version () < 20 ? "ngl" : "gl";
}

gboolean
glass_compat_get_reduced_motion (GtkSettings *settings)
{
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);
#endif
  return reduced != 0 || !animations;
}

void
glass_compat_watch_reduced_motion (GtkSettings *settings, GCallback callback, gpointer object)
{
  g_signal_connect_object (settings, "notify::gtk-enable-animations", callback, object,
                           G_CONNECT_SWAPPED);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect_object (settings, "notify::gtk-interface-reduced-motion", callback, object,
                           G_CONNECT_SWAPPED);
#endif
}

gboolean
glass_compat_get_accent (GdkRGBA *accent)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            accent);
  return TRUE;
#else
  return FALSE;
#endif
}

static void
flush_events_cb (gpointer clock)
{
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  g_object_unref (clock);
}

/* GTK 4.8 repeats the pointer's last motion only in the flush-events phase, but fails to request
 * that phase. Request it from an idle, since a request during a frame would start the next frame
 * at once. */
void
glass_compat_follow_pointer (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (clock != NULL)
    g_idle_add_once (flush_events_cb, g_object_ref (clock));
}

void
glass_compat_focus_first_item (GtkListView *list)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_scroll_to (list, 0, GTK_LIST_SCROLL_FOCUS, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (list));
#else
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", 0);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (list)));
#endif
}

static void
chooser_response_cb (GtkNativeDialog *chooser, int response, GlassFileChosenFunc chosen)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  if (response == GTK_RESPONSE_ACCEPT && gtk_native_dialog_get_transient_for (chooser) != NULL &&
      file != NULL)
    chosen (g_object_get_data (G_OBJECT (chooser), "asker"), file);
  g_object_unref (chooser);
}

/* Deprecated in 4.10, but its replacement is missing from 4.8, and both use the portal. */
static GtkFileChooser *
make_chooser (GtkWidget *asker, const char *title, GtkFileChooserAction action,
              GlassFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (asker)), action, NULL, NULL);

  g_object_set_data (G_OBJECT (chooser), "asker", asker);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), chosen);
  return GTK_FILE_CHOOSER (chooser);
}

void
glass_compat_choose_file (GtkWidget *asker, const char *title, GtkFileFilter *filter,
                          GlassFileChosenFunc chosen)
{
  GtkFileChooser *chooser = make_chooser (asker, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);

  gtk_file_chooser_add_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
glass_compat_choose_new_file (GtkWidget *asker, const char *title, const char *name,
                              GlassFileChosenFunc chosen)
{
  GtkFileChooser *chooser = make_chooser (asker, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

G_GNUC_END_IGNORE_DEPRECATIONS
