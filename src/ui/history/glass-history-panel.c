#include "config.h"

#include "glass-history-panel.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-row-view.h"

/* How many rows a search examines in one frame. */
#define SEARCH_STEP 12000

struct _GlassHistoryPanel {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkListView *list;
  GtkLabel *nothing;
  GtkSliceListModel *searched;
  GtkFilterListModel *found;
  guint search_tick;
  char *entered; /* the query on which Enter was pressed, until its first row is found; or NULL */
  GMenuModel *row_menu;
  GtkWidget *popover;   /* NULL until a row's menu is first shown */
  GtkWidget *menu_item; /* the list item that it was shown for; weak */

  GlassCalculator *calculator;
  GlassHistory *history;
  GlassRow *chosen; /* the row that the row actions apply to */
};

G_DEFINE_FINAL_TYPE (GlassHistoryPanel, glass_history_panel, GTK_TYPE_BOX)

static void
tell (GlassHistoryPanel *self, const char *text, gboolean undoable)
{
  g_signal_emit_by_name (self, "notice", text, undoable);
}

static void
use_result (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);

  glass_calculator_reuse_result (self->calculator, self->chosen);
  g_signal_emit_by_name (self, "reused");
}

static void
use_sum (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);

  glass_calculator_reuse_expression (self->calculator, self->chosen);
  g_signal_emit_by_name (self, "reused");
}

static void
copy_result (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
    glass_calculator_dup_row_copy_text (self->calculator, self->chosen, &error);

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  tell (self, text != NULL ? _ ("Copied") : error->message, FALSE);
}

static void
tell_removal (GlassHistoryPanel *self, const char *text)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->found)) == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  tell (self, text, TRUE);
}

static void
delete_row (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);

  glass_history_remove (self->history, self->chosen);
  tell_removal (self, _ ("Row deleted"));
}

static void
clear_all (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);

  glass_history_remove_all (self->history);
  tell_removal (self, _ ("History cleared"));
}

static void
exported_cb (GObject *history, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GlassHistoryPanel) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean done = glass_history_export_finish (GLASS_HISTORY (history), result, &error);

  tell (self, done ? _ ("History exported") : error->message, FALSE);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  glass_history_export_async (GLASS_HISTORY_PANEL (widget)->history, file, exported_cb,
                              g_object_ref (widget));
}

static void export(GtkWidget *widget, const char *name, GVariant *unused)
{
  /* Translators: the name of a file. */
  glass_compat_choose_new_file (widget, _ ("Export History"), _ ("Calculator History.csv"),
                                export_to);
}

static void
choose_and_activate (GlassHistoryPanel *self, GlassRow *row, const char *action)
{
  g_set_object (&self->chosen, row);
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static void
row_activated_cb (GlassHistoryPanel *self, guint position)
{
  g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (self->found), position);

  if (row != NULL)
    choose_and_activate (self, row, "row.use-result");
}

static void
row_held_cb (GlassHistoryPanel *self, GlassRowView *view)
{
  choose_and_activate (self, glass_row_view_get_row (view), "row.use-sum");
}

static void
menu_closed_cb (GlassHistoryPanel *self)
{
  gtk_widget_grab_focus (self->menu_item != NULL ? self->menu_item : GTK_WIDGET (self));
}

static void
row_menu_cb (GlassHistoryPanel *self, double x, double y, GlassRowView *view)
{
  graphene_point_t at;

  if (!gtk_widget_compute_point (GTK_WIDGET (view), GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y),
                                 &at))
    return;

  if (self->popover == NULL) {
    self->popover = gtk_popover_menu_new_from_model (self->row_menu);
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (menu_closed_cb), self);
  }
  g_set_weak_pointer (&self->menu_item, gtk_widget_get_parent (GTK_WIDGET (view)));
  g_set_object (&self->chosen, glass_row_view_get_row (view));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &(GdkRectangle){ at.x, at.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

/* @action names the action to apply to the focused row, or is "" to open the row's menu. */
static gboolean
row_shortcut_cb (GtkWidget *widget, GVariant *action, gpointer unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *view = focus != NULL ? gtk_widget_get_first_child (focus) : NULL;
  const char *name = NULL;

  if (!GLASS_IS_ROW_VIEW (view))
    return FALSE;

  g_variant_get (action, "&s", &name);
  if (*name != '\0')
    choose_and_activate (self, glass_row_view_get_row (GLASS_ROW_VIEW (view)), name);
  else
    row_menu_cb (self, gtk_widget_get_width (view) / 2.0, gtk_widget_get_height (view),
                 GLASS_ROW_VIEW (view));
  return TRUE;
}

static void
set_up_item_cb (GlassHistoryPanel *self, GtkListItem *item)
{
  GtkWidget *view = g_object_new (GLASS_TYPE_ROW_VIEW, NULL);

  g_signal_connect_swapped (view, "held", G_CALLBACK (row_held_cb), self);
  g_signal_connect_swapped (view, "menu", G_CALLBACK (row_menu_cb), self);
  gtk_list_item_set_child (item, view);
}

static void
bind_item_cb (GlassHistoryPanel *self, GtkListItem *item)
{
  GtkWidget *view = gtk_list_item_get_child (item);
  GlassRow *row = gtk_list_item_get_item (item);
  g_autofree char *sum = glass_row_view_describe_expression (row);
  g_autofree char *result = glass_row_dup_result (row);
  const char *rate = glass_row_get_rate (row);
  g_autofree char *name = g_strconcat (sum, glass_row_is_approximate (row) ? " ≈ " : " = ", result,
                                       rate != NULL ? ", " : NULL, rate, NULL);

  glass_row_view_set_row (GLASS_ROW_VIEW (view), row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (view)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean
matches (gpointer row, gpointer query)
{
  return glass_row_matches (row, query);
}

static const char *
explain_emptiness (GlassHistoryPanel *self, gboolean has_rows)
{
  gboolean enabled = TRUE;

  if (!glass_history_is_complete (self->history))
    return _ ("Loading…");
  if (has_rows)
    return self->search_tick == 0 ? _ ("Nothing found") : "";

  g_object_get (self->history, "enabled", &enabled, NULL);
  return enabled ? _ ("Each sum that you finish appears here") : _ ("History is turned off");
}

static void
show_count (GlassHistoryPanel *self)
{
  gboolean has_rows = g_list_model_get_n_items (G_LIST_MODEL (self->history)) > 0;
  gboolean none_found = g_list_model_get_n_items (G_LIST_MODEL (self->found)) == 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rows.export", has_rows);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rows.clear", has_rows);
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), none_found);
  gtk_label_set_text (self->nothing, explain_emptiness (self, has_rows));
}

static void
use_first_found (GlassHistoryPanel *self)
{
  if (self->search_tick != 0 && g_list_model_get_n_items (G_LIST_MODEL (self->found)) == 0)
    return;

  g_autofree char *entered = g_steal_pointer (&self->entered);
  if (g_strcmp0 (entered, gtk_editable_get_text (self->search)) == 0 &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    row_activated_cb (self, 0);
}

/* Extends the search by one step in each frame. GTK's own incremental filter runs only when no
 * frame is due, which on a slow machine is never while the glass is animating. */
static gboolean
search_further_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (widget);
  guint done = gtk_slice_list_model_get_size (self->searched);
  gboolean finished = done >= g_list_model_get_n_items (G_LIST_MODEL (self->history));

  gtk_slice_list_model_set_size (self->searched, finished ? G_MAXINT : done + SEARCH_STEP);
  self->search_tick = finished ? 0 : self->search_tick;
  show_count (self);
  use_first_found (self);
  return !finished;
}

static void
search_changed_cb (GlassHistoryPanel *self)
{
  const char *text = gtk_editable_get_text (self->search);
  const GlassLocale *locale = glass_calculator_get_locale (self->calculator);
  g_autoptr (GtkCustomFilter) filter =
    *text != '\0' ? gtk_custom_filter_new (matches, glass_row_search_prepare (text, locale),
                                           (GDestroyNotify) g_strfreev)
                  : NULL;

  if (filter != NULL && self->search_tick == 0)
    self->search_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), search_further_cb, NULL, NULL);
  /* Also when the search ends, since the list visits every row that a change of filter brings. */
  gtk_slice_list_model_set_size (self->searched, SEARCH_STEP);
  gtk_filter_list_model_set_filter (self->found, GTK_FILTER (filter));
  if (filter == NULL)
    gtk_slice_list_model_set_size (self->searched, G_MAXINT);
}

/* Search afresh, as the list may not have caught up with the typing. */
static void
search_activated_cb (GlassHistoryPanel *self)
{
  search_changed_cb (self);
  g_free (self->entered);
  self->entered = g_strdup (gtk_editable_get_text (self->search));
  use_first_found (self);
}

/* Scrolls to a new top row. The list would otherwise keep its position and leave that
 * row hidden. */
static void
rows_changed_cb (GlassHistoryPanel *self, guint position, guint removed, guint added)
{
  show_count (self);
  if (position > 0 || added == 0)
    return;

  /* The panel itself has the focus only if the list was empty. */
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    glass_compat_focus_first_item (self->list);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

/* Makes Tab leave the list instead of visiting every row. */
static gboolean
glass_history_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gboolean is_in_list = focus != NULL && gtk_widget_is_ancestor (
                                           focus, GTK_WIDGET (GLASS_HISTORY_PANEL (widget)->list));

  if (is_in_list && direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (is_in_list && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
  return GTK_WIDGET_CLASS (glass_history_panel_parent_class)->focus (widget, direction);
}

static void
glass_history_panel_dispose (GObject *object)
{
  GlassHistoryPanel *self = GLASS_HISTORY_PANEL (object);

  if (self->history != NULL) {
    g_signal_handlers_disconnect_by_data (self->history, self);
    g_signal_handlers_disconnect_by_data (self->found, self);
  }
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_pointer (&self->entered, g_free);
  g_clear_weak_pointer (&self->menu_item);
  g_clear_object (&self->chosen);
  g_clear_object (&self->history);
  g_clear_object (&self->calculator);

  G_OBJECT_CLASS (glass_history_panel_parent_class)->dispose (object);
}

static void
glass_history_panel_class_init (GlassHistoryPanelClass *klass)
{
  static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } row_shortcuts[] = {
    { GDK_KEY_Return, GDK_SHIFT_MASK, "row.use-sum" },
    { GDK_KEY_KP_Enter, GDK_SHIFT_MASK, "row.use-sum" },
    { GDK_KEY_c, GDK_CONTROL_MASK, "row.copy" },
    { GDK_KEY_Delete, 0, "row.delete" },
    { GDK_KEY_KP_Delete, 0, "row.delete" },
    { GDK_KEY_Menu, 0, "" },
    { GDK_KEY_F10, GDK_SHIFT_MASK, "" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_history_panel_dispose;
  widget_class->focus = glass_history_panel_focus;

  g_signal_new ("reused", GLASS_TYPE_HISTORY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("notice", GLASS_TYPE_HISTORY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);

  gtk_widget_class_install_action (widget_class, "row.use-result", NULL, use_result);
  gtk_widget_class_install_action (widget_class, "row.use-sum", NULL, use_sum);
  gtk_widget_class_install_action (widget_class, "row.copy", NULL, copy_result);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, delete_row);
  gtk_widget_class_install_action (widget_class, "rows.clear", NULL, clear_all);
  gtk_widget_class_install_action (widget_class, "rows.export", NULL, export);
  for (guint i = 0; i < G_N_ELEMENTS (row_shortcuts); i++)
    gtk_widget_class_add_binding (widget_class, row_shortcuts[i].key, row_shortcuts[i].modifiers,
                                  row_shortcut_cb, "s", row_shortcuts[i].action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                       "history.undo-removal", NULL);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-history-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, search);
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, list);
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, nothing);
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, searched);
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, found);
  gtk_widget_class_bind_template_child (widget_class, GlassHistoryPanel, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_item_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_item_cb);
}

static void
glass_history_panel_init (GlassHistoryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GlassHistoryPanel *
glass_history_panel_new (GlassCalculator *calculator, GlassHistory *history)
{
  GlassHistoryPanel *self = g_object_new (GLASS_TYPE_HISTORY_PANEL, NULL);

  self->calculator = g_object_ref (calculator);
  self->history = g_object_ref (history);
  gtk_slice_list_model_set_model (self->searched, G_LIST_MODEL (history));
  g_signal_connect_data (self->found, "items-changed", G_CALLBACK (rows_changed_cb), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (history, "items-changed", G_CALLBACK (show_count), self);
  g_signal_connect_swapped (history, "notify::enabled", G_CALLBACK (show_count), self);
  show_count (self);
  return self;
}

void
glass_history_panel_reset (GlassHistoryPanel *self)
{
  gtk_editable_set_text (self->search, "");
  search_changed_cb (self);
}

void
glass_history_panel_focus_first (GlassHistoryPanel *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0)
    glass_compat_focus_first_item (self->list);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
glass_history_panel_focus_search (GlassHistoryPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}
