#include "config.h"

#include "glass-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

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
  { N_ ("Show details"), "<Control>d" },
  { N_ ("Degrees or radians"), "<Control>r" },
  { N_ ("History") },
  { N_ ("Show or hide history"), "<Control>h" },
  { N_ ("Search history"), "<Control>f" },
  { N_ ("Use a row’s result"), "Return" },
  { N_ ("Use a row’s sum"), "<Shift>Return" },
  { N_ ("Delete a row"), "Delete" },
  { N_ ("General") },
  { N_ ("Scientific keys"), "<Control>m" },
  { N_ ("Programmer keys"), "<Control>p" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

/* Not a GtkShortcutsWindow, which is too wide for a phone. */
void
glass_show_shortcuts (GtkWindow *parent)
{
  GtkWidget *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                  parent, "destroy-with-parent", TRUE, "default-width", 420, NULL);
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].keys == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
      adw_preferences_page_add (page, group);
      continue;
    }

    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcuts[i].title), NULL);
    GtkWidget *keys = gtk_shortcut_label_new (shortcuts[i].keys);

    gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (row, keys);
    adw_preferences_group_add (group, GTK_WIDGET (row));
  }
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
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
