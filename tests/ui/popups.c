#include "popups.h"

#include "glass-display.h"
#include "glass-look-chooser.h"
#include "glass-row-view.h"

/* A list keeps rows mapped that are scrolled far away, where no user could open their menus. */
static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_point_t centre = GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0f,
                                                 gtk_widget_get_height (widget) / 2.0f);
  graphene_point_t at;

  return gtk_widget_compute_point (widget, native, &centre, &at) &&
         gtk_widget_contains (native, at.x, at.y);
}

/* The first of @widget and its descendants that is of @type and is showing, or NULL. */
static GtkWidget *
find_shown (GtkWidget *widget, GType type)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && is_in_view (widget))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_shown (child, type);
  return found;
}

static GtkWidget *
wait_for_widget (gpointer parent, GType type)
{
  GtkWidget *found = NULL;

  RUN_UNTIL ((found = find_shown (parent, type)) != NULL && gtk_widget_get_width (found) > 0);
  return found;
}

static GtkWidget *
find_dialog (Fixture *fixture)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == fixture->window &&
        gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

static void
activate_in_window (Fixture *fixture, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (fixture->window), action, NULL));
}

/* While the history or the slab moves, a menu could open off the screen. */
static void
move_history (Fixture *fixture, const char *action)
{
  activate_in_window (fixture, action);
  do
    run_frame (fixture);
  while (glass_spring_is_moving (&fixture->scene->opening) ||
         glass_spring_is_moving (&fixture->scene->morph));
}

static GtkWidget *
open_dialog (Fixture *fixture, const char *action)
{
  activate_in_window (fixture, action);
  g_assert_nonnull (find_dialog (fixture));

  int least_width = 0;

  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (find_dialog (fixture))),
                      GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  /* libadwaita fixes the width of About. */
  if (!g_str_equal (action, "win.about"))
    g_assert_cmpint (least_width, <=, GLASS_MIN_WIDTH);
  return wait_for_widget (find_dialog (fixture), GTK_TYPE_WINDOW);
}

static gboolean
are_pictures_drawn (GtkWidget *widget)
{
  if (GTK_IS_PICTURE (widget))
    return gtk_picture_get_paintable (GTK_PICTURE (widget)) != NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!are_pictures_drawn (child))
      return FALSE;
  return TRUE;
}

static GtkWidget *
open_with_tone_previews (Fixture *fixture, const char *action)
{
  GtkWidget *dialog = open_dialog (fixture, action);
  GtkWidget *chooser = wait_for_widget (dialog, GLASS_TYPE_LOOK_CHOOSER);

  RUN_UNTIL (are_pictures_drawn (chooser));
  return dialog;
}

/* The previews' GL context exists from the first picture until the last. */
static GtkWidget *
open_with_first_tone_preview (Fixture *fixture, const char *action)
{
  GtkWidget *dialog = open_dialog (fixture, action);
  GtkWidget *chooser = wait_for_widget (dialog, GLASS_TYPE_LOOK_CHOOSER);
  GtkWidget *picture = wait_for_widget (chooser, GTK_TYPE_PICTURE);

  RUN_UNTIL (are_pictures_drawn (picture));
  return dialog;
}

static GtkWidget *
open_and_search (Fixture *fixture, const char *action)
{
  GtkWidget *dialog = open_dialog (fixture, action);
  GtkWidget *search = wait_for_widget (dialog, GTK_TYPE_SEARCH_ENTRY);

  gtk_editable_set_text (GTK_EDITABLE (search), "co");
  /* The entry itself would report the change only after a pause. */
  g_signal_emit_by_name (search, "search-changed");
  return dialog;
}

static GtkWidget *
open_and_wait_for_digits (Fixture *fixture, const char *action)
{
  GtkWidget *dialog = open_dialog (fixture, action);
  GtkWidget *spinner = wait_for_widget (dialog, GTK_TYPE_SPINNER);

  RUN_UNTIL (!gtk_spinner_get_spinning (GTK_SPINNER (spinner)));
  return dialog;
}

static GtkWidget *
open_history (Fixture *fixture, const char *action)
{
  move_history (fixture, action);
  return NULL;
}

static GtkWidget *
open_main_menu (Fixture *fixture, const char *unused)
{
  GtkWidget *button = wait_for_widget (fixture->window, GTK_TYPE_MENU_BUTTON);

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return wait_for_widget (button, GTK_TYPE_POPOVER);
}

static GtkWidget *
open_display_menu (Fixture *fixture, const char *unused)
{
  GtkWidget *display = wait_for_widget (fixture->window, GLASS_TYPE_DISPLAY);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (display);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE_CLICK (controller) &&
        gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) == GDK_BUTTON_SECONDARY)
      g_signal_emit_by_name (controller, "pressed", 1, 10.0, 10.0);
  }
  return wait_for_widget (display, GTK_TYPE_POPOVER);
}

static GtkWidget *
open_row_menu (Fixture *fixture, const char *action)
{
  /* So that there is a row. */
  activate (fixture, "mode", "basic");
  activate (fixture, "expr", "6*7");
  activate (fixture, "press", "equals");
  settle (fixture);

  open_history (fixture, action);

  GtkWidget *row = wait_for_widget (fixture->window, GLASS_TYPE_ROW_VIEW);

  g_signal_emit_by_name (row, "menu", gtk_widget_get_width (row) / 2.0,
                         gtk_widget_get_height (row) / 2.0);
  return wait_for_widget (fixture->window, GTK_TYPE_POPOVER);
}

/* The menu whose button is at this end of the sheet's bar. */
static GtkWidget *
open_sheet_menu (Fixture *fixture, const char *end)
{
  activate (fixture, "mode", "sheet");
  run_until_in_place (fixture);

  GtkWidget *page = wait_for_widget (fixture->window, GLASS_TYPE_SHEET_PAGE);
  GtkWidget *bar = gtk_widget_get_first_child (page);
  GtkWidget *button =
    g_str_equal (end, "first") ? gtk_widget_get_first_child (bar) : gtk_widget_get_last_child (bar);

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return wait_for_widget (button, GTK_TYPE_POPOVER);
}

/* Without the morph, which makes no objects but is slow, and fills Pango's cache with font sizes.
 */
static GtkWidget *
open_mode (Fixture *fixture, const char *mode)
{
  gboolean animates = FALSE;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animates, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  activate (fixture, "mode", mode);
  run_until_in_place (fixture);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animates, NULL);
  return NULL;
}

static void
close_mode (Fixture *fixture)
{
  open_mode (fixture, "basic");
}

static GtkWidget *
open_new_sheet (Fixture *fixture, const char *text)
{
  open_mode (fixture, "sheet");
  activate_in_window (fixture, "sheets.new");

  GlassSheetPage *page = glass_window_get_sheet (GLASS_WINDOW (fixture->window));
  GlassSheet *sheet = glass_sheet_store_get_sheet (glass_sheet_page_get_store (page));

  g_signal_emit_by_name (glass_sheet_page_get_view (page), "insert-at-cursor", text);
  RUN_UNTIL (glass_sheet_get_result (sheet, glass_sheet_get_n_lines (sheet) - 1).outcome.answer !=
             NULL);
  run_frame (fixture);
  return NULL;
}

static void
delete_sheet (Fixture *fixture)
{
  activate_in_window (fixture, "sheets.delete");
  close_mode (fixture);
}

static GtkWidget *
open_graph (Fixture *fixture, const char *function)
{
  GlassGraph *graph = glass_stage_get_graph (fixture->stage);

  activate (fixture, "mode", "basic");
  activate (fixture, "expr", function);
  RUN_UNTIL (glass_graph_is_open (graph));
  run_until_in_place (fixture);
  glass_graph_trace_next (graph, 1);
  RUN_UNTIL (!glass_graph_is_busy (graph));
  g_assert_nonnull (glass_graph_get_plot (graph));
  run_frame (fixture);
  return NULL;
}

static void
close_graph (Fixture *fixture)
{
  activate (fixture, "clear", NULL);
  RUN_UNTIL (!glass_graph_is_open (glass_stage_get_graph (fixture->stage)));
}

static const Popup popups[] = {
  { "preferences", open_with_tone_previews, "app.preferences" },
  { "preferences-half-drawn", open_with_first_tone_preview, "app.preferences" },
  { "functions-and-units", open_and_search, "win.catalogue" },
  { "details", open_and_wait_for_digits, "win.details" },
  { "shortcuts", open_and_search, "win.shortcuts" },
  { "about", open_dialog, "win.about" },
  { "history", open_history, "history.search" },
  { "main-menu", open_main_menu },
  { "display-menu", open_display_menu },
  { "row-menu", open_row_menu, "history.search" },
  { "sheet-switcher", open_sheet_menu, "first" },
  { "sheet-menu", open_sheet_menu, "last" },
  { "sheet", open_new_sheet, "rent = 1400\nFood: 85 * 4\ntotal", delete_sheet },
  { "scientific", open_mode, "scientific", close_mode },
  { "programmer", open_mode, "programmer", close_mode },
  { "graph", open_graph, "x^3-x", close_graph },
};

const Popup *
popup_get_nth (guint index)
{
  return index < G_N_ELEMENTS (popups) ? &popups[index] : NULL;
}

void
popup_open_and_close (Fixture *fixture, const Popup *popup)
{
  /* The history or the sheet may be covering the display. */
  if (popup->open != open_sheet_menu)
    glass_window_show_keypad (GLASS_WINDOW (fixture->window));
  move_history (fixture, "history.close");

  GtkWidget *shown = popup->open (fixture, popup->action);

  if (popup->close != NULL)
    popup->close (fixture);
  else if (GTK_IS_WINDOW (shown))
    gtk_window_close (GTK_WINDOW (shown));
  else if (GTK_IS_POPOVER (shown))
    gtk_popover_popdown (GTK_POPOVER (shown));
  move_history (fixture, "history.close");
  g_assert_null (find_dialog (fixture));
}
