#include "config.h"

#include "glass-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "glass-widgets.h"

/* A row without keys begins a group. */
static const struct {
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Sums") },
  { N_ ("Work out the sum"), "Return equal" },
  { N_ ("Clear, or stop long work"), "Escape" },
  { N_ ("Delete backward"), "BackSpace" },
  { N_ ("Delete forward"), "Delete" },
  { N_ ("Move the cursor"), "Left Right" },
  { N_ ("Go to the start or the end"), "Home End" },
  { N_ ("Recall an earlier or later sum"), "Up Down" },
  { N_ ("Select"), "<Shift>Left" },
  { N_ ("Select all"), "<Control>a" },
  { N_ ("Complete a name"), "Tab" },
  { N_ ("Functions and units"), "<Control>i" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Results") },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Paste"), "<Control>v" },
  { N_ ("Swap the result and its other form"), "<Control>e" },
  { N_ ("Show details"), "<Control>d" },
  { N_ ("Degrees or radians"), "<Control>r" },
  { N_ ("History") },
  { N_ ("Show or hide history"), "<Control>h" },
  { N_ ("Search history"), "<Control>f" },
  { N_ ("Use a row’s result"), "Return" },
  { N_ ("Use a row’s sum"), "<Shift>Return" },
  { N_ ("Delete a row"), "Delete" },
  { N_ ("Graph") },
  { N_ ("Zoom in"), "<Control>plus" },
  { N_ ("Zoom out"), "<Control>minus" },
  { N_ ("Reset the view"), "<Control>0" },
  { N_ ("Go to the graph, to pan with the arrows"), "<Control>g" },
  { N_ ("Go to the next root or turning point"), "<Shift>Right" },
  { N_ ("Copy the picture"), "<Control><Shift>g" },
  { N_ ("Save the picture"), "<Control>s" },
  { N_ ("Sheet") },
  { N_ ("Show or hide the sheet"), "<Control>n" },
  { N_ ("New sheet"), "<Control>t" },
  { N_ ("Choose a sheet"), "<Control>o" },
  { N_ ("Rename the sheet"), "F2" },
  { N_ ("Copy the line’s result"), "<Control>c" },
  { N_ ("Choose what an ambiguous line means"), "<Alt>1...3" },
  { N_ ("General") },
  { N_ ("Scientific keys"), "<Control>m" },
  { N_ ("Programmer keys"), "<Control>p" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

static void
hide_group_cb (GtkEditable *search, GtkWidget *group)
{
  gtk_widget_set_visible (group, FALSE);
}

static void
filter_row_cb (GtkEditable *search, AdwPreferencesRow *row)
{
  gboolean matches =
    g_str_match_string (gtk_editable_get_text (search), adw_preferences_row_get_title (row), TRUE);

  gtk_widget_set_visible (GTK_WIDGET (row), matches);
  if (matches)
    gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (row), ADW_TYPE_PREFERENCES_GROUP),
                            TRUE);
}

/* Creates the page of shortcuts, whose rows are filtered by the text of @search. */
static GtkWidget *
make_shortcuts_page (GtkEditable *search)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].keys == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
      adw_preferences_page_add (page, group);
      /* Handlers run in the order connected: this hides the group, and a matching row shows
       * it again. */
      g_signal_connect_object (search, "search-changed", G_CALLBACK (hide_group_cb), group, 0);
      continue;
    }

    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcuts[i].title), NULL);
    GtkWidget *keys = gtk_shortcut_label_new (shortcuts[i].keys);

    gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (row, keys);
    adw_preferences_group_add (group, GTK_WIDGET (row));
    g_signal_connect_object (search, "search-changed", G_CALLBACK (filter_row_cb), row, 0);
  }
  return GTK_WIDGET (page);
}

/* Not a GtkShortcutsWindow, which is too wide for a phone, nor an AdwPreferencesWindow, which in
 * libadwaita 1.2 never frees its groups or their rows. */
void
glass_show_shortcuts (GtkWindow *parent)
{
  GtkWidget *search =
    g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), "margin-start", 12,
                  "margin-end", 12, "margin-top", 12, "margin-bottom", 6, NULL);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *window = g_object_new (
    ADW_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "content", content, "transient-for", parent,
    "modal", TRUE, "destroy-with-parent", TRUE, "default-width", 420, "default-height", 576, NULL);
  GtkEventController *escape = gtk_shortcut_controller_new ();

  gtk_box_append (content, adw_header_bar_new ());
  gtk_box_append (content, search);
  gtk_box_append (content, make_shortcuts_page (GTK_EDITABLE (search)));
  glass_set_spoken_name (search, _ ("Search"));

  /* In the capture phase, or the search entry would take the key. */
  gtk_event_controller_set_propagation_phase (escape, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (escape), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, escape);

  gtk_widget_grab_focus (search);
  gtk_window_present (GTK_WINDOW (window));
}

void
glass_show_about (GtkWindow *parent)
{
  /* clang-format off */
  adw_show_about_window (parent,
                         "application-name", g_get_application_name (),
                         "application-icon", APP_ID,
                         "version", VERSION,
                         "comments", _ ("Every digit shown is right, and nothing typed or pasted is silently misread."),
                         "license-type", GTK_LICENSE_MIT_X11,
                         NULL);
  /* clang-format on */
}
