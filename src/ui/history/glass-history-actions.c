#include "glass-history-actions.h"

#include "glass-history-panel.h"
#include "glass-splashes.h"

struct _GlassHistoryActions {
  GSimpleActionGroup parent_instance;

  GlassStage *stage;
  GlassCalculator *calculator;
  GlassHistory *history;
  GlassHistoryPanel *panel; /* NULL until it is first opened */
  gboolean open;
  gboolean is_filling_room; /* it opened by itself, in a large window */
  GtkWidget *focus_before;  /* weak */
};

G_DEFINE_FINAL_TYPE (GlassHistoryActions, glass_history_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static GtkWidget *
get_focus (GlassHistoryActions *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->stage)));
}

static gboolean
has_focus (GlassHistoryActions *self)
{
  GtkWidget *focus = get_focus (self);

  return focus == NULL || gtk_widget_get_ancestor (focus, GLASS_TYPE_HISTORY_PANEL) != NULL;
}

static void
focus_display (GlassHistoryActions *self)
{
  gtk_widget_grab_focus (glass_slab_get_display (glass_stage_get_slab (self->stage)));
}

static void
set_open (GlassHistoryActions *self, gboolean open)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self), "open", g_variant_new_boolean (open));
}

/* The user has returned to the expression, so move the focus to where Enter means Equals. */
static void
leave (GlassHistoryActions *self)
{
  if (GTK_IS_BUTTON (get_focus (self)))
    focus_display (self);
  if (!self->open)
    return;

  /* Do not restore the earlier focus: if that was a keypad button, Enter would press it. */
  g_clear_weak_pointer (&self->focus_before);
  if (glass_stage_is_covered (self->stage))
    set_open (self, FALSE);
  else if (has_focus (self))
    focus_display (self);
}

static void
reused_cb (GlassHistoryActions *self)
{
  glass_stage_splash (self->stage, &GLASS_SPLASH_RESURFACE);
  leave (self);
}

static void
panel_notice_cb (GlassHistoryActions *self, const char *text, gboolean undoable)
{
  g_signal_emit_by_name (self, "notice", text, undoable ? "history.undo-removal" : NULL);
}

static void
ensure_panel (GlassHistoryActions *self)
{
  if (self->panel != NULL)
    return;

  self->panel = glass_history_panel_new (self->calculator, self->history);
  g_signal_connect_object (self->panel, "reused", G_CALLBACK (reused_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->panel, "notice", G_CALLBACK (panel_notice_cb), self,
                           G_CONNECT_SWAPPED);
  glass_stage_set_pane_child (self->stage, GTK_WIDGET (self->panel));
}

static void
change_open_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  GlassHistoryActions *self = user_data;

  if (g_variant_get_boolean (state) == self->open)
    return;

  self->open = !self->open;
  g_simple_action_set_state (action, state);
  ensure_panel (self);

  gboolean had_focus = has_focus (self);

  glass_stage_set_pane_open (self->stage, self->open);
  self->is_filling_room &= self->open;
  if (self->is_filling_room) {
    g_clear_weak_pointer (&self->focus_before);
    glass_history_panel_reset (self->panel);
  } else if (self->open) {
    g_set_weak_pointer (&self->focus_before, get_focus (self));
    glass_history_panel_reset (self->panel);
    glass_history_panel_focus_first (self->panel);
  } else if (had_focus &&
             (self->focus_before == NULL || !gtk_widget_get_mapped (self->focus_before) ||
              !gtk_widget_grab_focus (self->focus_before))) {
    focus_display (self);
  }
}

/* A pane that the user has opened stays open. */
static void
room_changed_cb (GlassHistoryActions *self, gboolean has_spare_room)
{
  if (has_spare_room && !self->open) {
    self->is_filling_room = TRUE;
    set_open (self, TRUE);
  } else if (!has_spare_room && self->is_filling_room) {
    set_open (self, FALSE);
  }
}

static void
close_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  set_open (self, FALSE);
}

static void
leave_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  leave (self);
}

static void
search_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  set_open (self, TRUE);
  glass_history_panel_focus_search (GLASS_HISTORY_ACTIONS (self)->panel);
}

static void
undo_removal_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_history_undo_removal (GLASS_HISTORY_ACTIONS (self)->history);
}

static void
glass_history_actions_finalize (GObject *object)
{
  GlassHistoryActions *self = GLASS_HISTORY_ACTIONS (object);

  g_clear_weak_pointer (&self->focus_before);
  g_clear_object (&self->calculator);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (glass_history_actions_parent_class)->finalize (object);
}

static void
glass_history_actions_class_init (GlassHistoryActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_history_actions_finalize;

  g_signal_new ("notice", GLASS_TYPE_HISTORY_ACTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
glass_history_actions_init (GlassHistoryActions *self)
{
  static const GActionEntry actions[] = {
    { "open", .state = "false", .change_state = change_open_cb },
    { "close", close_cb },
    { "leave", leave_cb },
    { "search", search_cb },
    { "undo-removal", undo_removal_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

GlassHistoryActions *
glass_history_actions_new (GlassStage *stage, GSettings *settings, GlassCalculator *calculator,
                           GlassHistory *history)
{
  GlassHistoryActions *self = g_object_new (GLASS_TYPE_HISTORY_ACTIONS, NULL);
  g_autoptr (GAction) keep = g_settings_create_action (settings, "keep-history");

  self->stage = stage;
  self->calculator = g_object_ref (calculator);
  self->history = g_object_ref (history);
  g_action_map_add_action (G_ACTION_MAP (self), keep);
  g_signal_connect_object (stage, "touched", G_CALLBACK (leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (stage, "room-changed", G_CALLBACK (room_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
