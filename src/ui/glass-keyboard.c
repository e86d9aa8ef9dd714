#include "glass-keyboard.h"

#include "glass-history-panel.h"

/* AltGr is not included, so that symbols typed with it reach the calculator. */
#define COMMAND_MODIFIERS                                                                          \
  (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_HYPER_MASK | GDK_META_MASK)

typedef struct {
  GtkWindow *window;
  GlassCalculator *calculator;
  guint held;       /* the keycode last pressed, until it is released; or 0 */
  GtkWidget *focus; /* weak; the last focused widget outside a menu */
  gboolean is_in_menu;

  /* For dead keys and Compose. It is GTK's own and not the desktop's input method, which would make
   * 2¹0 of a dead ^ in 2^10, and open an on-screen keyboard over the keypad. */
  GtkIMContext *composer;
} Keyboard;

static void
keyboard_free (gpointer data)
{
  Keyboard *self = data;

  g_clear_weak_pointer (&self->focus);
  g_signal_handlers_disconnect_by_data (self->composer, self);
  g_object_unref (self->composer);
  g_free (self);
}

static gboolean
is_focus_in_history (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && gtk_widget_get_ancestor (focus, GLASS_TYPE_HISTORY_PANEL) != NULL;
}

static gboolean
is_delete (guint keyval)
{
  return keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete;
}

/* Whether the focus is in a menu or a text field, or the keypad has given way to a sheet. */
static gboolean
takes_all_keys (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autoptr (GVariant) is_sheet =
    g_action_group_get_action_state (G_ACTION_GROUP (window), "sheet");

  return g_variant_get_boolean (is_sheet) ||
         (focus != NULL &&
          (gtk_widget_get_native (focus) != GTK_NATIVE (window) || GTK_IS_EDITABLE (focus)));
}

/* Whether the focused widget should get this key instead of the calculator. Menus and text fields
 * get every key, a focused button gets Enter and Space, and a history row gets Enter and Delete. */
static gboolean
belongs_to_focus (GtkWindow *window, guint keyval)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_ISO_Enter;

  if (takes_all_keys (window))
    return TRUE;
  if (GTK_IS_BUTTON (focus))
    return enter || keyval == GDK_KEY_space;
  return is_focus_in_history (window) &&
         (enter || keyval == GDK_KEY_KP_Enter || is_delete (keyval));
}

static gunichar
get_character (guint keyval)
{
  switch (keyval) {
  case GDK_KEY_dead_circumflex:
    return '^';
  case GDK_KEY_KP_Decimal:
  case GDK_KEY_KP_Separator:
    return 0; /* handled as a shortcut for the decimal mark in any layout */
  default: {
    gunichar character = gdk_keyval_to_unicode (keyval);

    return g_unichar_iscntrl (character) ? 0 : character;
  }
  }
}

static gboolean
starts_composing (guint keyval)
{
  return keyval == GDK_KEY_Multi_key ||
         (keyval != GDK_KEY_dead_circumflex &&
          g_str_has_prefix (gdk_keyval_name (keyval) ?: "", "dead_"));
}

/* What has been typed towards a composed character; empty if none is being composed. */
static char *
dup_pending (Keyboard *self)
{
  char *pending = NULL;

  gtk_im_context_get_preedit_string (self->composer, &pending, NULL, NULL);
  return pending;
}

/* Returns whether the key belongs to a composed character. */
static gboolean
compose (Keyboard *self, guint keyval, GdkEvent *event)
{
  g_autofree char *before = dup_pending (self);

  if ((*before == '\0' && !starts_composing (keyval)) ||
      !gtk_im_context_filter_keypress (self->composer, event))
    return FALSE;

  /* After a key that fits no sequence, GTK waits for one that does. The display has no sign of
   * that, so the keyboard would seem dead. */
  g_autofree char *after = dup_pending (self);
  if (g_str_equal (before, after) && !gdk_key_event_is_modifier (event))
    gtk_im_context_reset (self->composer);
  return TRUE;
}

static void
type_text (Keyboard *self, const char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), "history.leave", NULL);
  glass_calculator_type (self->calculator, text);
}

/* Handles auto-repeat, and returns TRUE to swallow the event. A key held a moment too long must not
 * add digits, repeat the last operation, paste again, clear the expression or delete several
 * history rows. */
static gboolean
take_repeat (Keyboard *self, guint keyval, GdkModifierType modifiers)
{
  gboolean is_undo =
    (modifiers & GDK_CONTROL_MASK) != 0 && gdk_keyval_to_lower (keyval) == GDK_KEY_z;

  if (is_delete (keyval) && !is_focus_in_history (self->window))
    glass_calculator_hold (self->calculator, glass_key_find ("delete-forward"));

  return (get_character (keyval) != 0 && !is_undo) || starts_composing (keyval) ||
         is_delete (keyval) || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         keyval == GDK_KEY_KP_Decimal || keyval == GDK_KEY_KP_Separator;
}

static gboolean
key_pressed_cb (Keyboard *self, guint keyval, guint keycode, GdkModifierType modifiers,
                GtkEventController *controller)
{
  gboolean repeats = keycode == self->held;
  gunichar character = get_character (keyval);
  char text[8] = "";

  self->held = keycode;
  if (keyval == GDK_KEY_Escape && repeats)
    return GDK_EVENT_STOP;
  if (keyval == GDK_KEY_Escape && is_focus_in_history (self->window) &&
      gtk_widget_get_native (gtk_window_get_focus (self->window)) == GTK_NATIVE (self->window))
    return gtk_widget_activate_action (GTK_WIDGET (self->window), "history.close", NULL);
  if (repeats && !takes_all_keys (self->window) && take_repeat (self, keyval, modifiers))
    return GDK_EVENT_STOP;
  if (!takes_all_keys (self->window) &&
      compose (self, keyval, gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_STOP;
  if (character == 0 || (modifiers & COMMAND_MODIFIERS) != 0 ||
      belongs_to_focus (self->window, keyval))
    return GDK_EVENT_PROPAGATE;

  g_unichar_to_utf8 (character, text);
  type_text (self, text);
  return GDK_EVENT_STOP;
}

static void
key_released_cb (Keyboard *self, guint keyval, guint keycode)
{
  if (keycode == self->held)
    self->held = 0;
}

/* A key released in another window is never reported to this one, so forget the held key, and any
 * accent that is waiting for its letter. */
static void
focus_moved_cb (GtkEventController *controller)
{
  Keyboard *self = g_object_get_data (G_OBJECT (controller), "keyboard");

  self->held = 0;
  gtk_im_context_reset (self->composer);
}

/* Restores the earlier focus when a menu closes. GTK would leave it on the menu button, where Enter
 * reopens the menu. */
static void
focus_changed_cb (GtkEventController *controller)
{
  Keyboard *self = g_object_get_data (G_OBJECT (controller), "keyboard");
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean was_in_menu = self->is_in_menu;

  if (focus == NULL)
    return;

  self->is_in_menu = gtk_widget_get_native (focus) != GTK_NATIVE (self->window);
  if (self->is_in_menu)
    return;

  if (was_in_menu && self->focus != NULL && gtk_widget_get_mapped (self->focus) &&
      GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    gtk_widget_grab_focus (self->focus);
  else
    g_set_weak_pointer (&self->focus, focus);
}

static gboolean
shortcut_cb (GtkWidget *window, GVariant *name, gpointer controller)
{
  guint keyval = gdk_key_event_get_keyval (gtk_event_controller_get_current_event (controller));

  if (belongs_to_focus (GTK_WINDOW (window), keyval))
    return FALSE;

  gtk_widget_activate_action (window, "history.leave", NULL);
  return gtk_widget_activate_action_variant (window, "app.press", name);
}

static GtkEventController *
make_shortcuts (void)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  const GlassKey *key;

  for (guint i = 0; (key = glass_key_get_nth (i)) != NULL; i++) {
    if (key->shortcuts == NULL)
      continue;

    GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->shortcuts),
                        gtk_callback_action_new (shortcut_cb, controller, NULL));

    gtk_shortcut_set_arguments (shortcut, g_variant_new_string (key->name));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  return controller;
}

void
glass_keyboard_attach (GtkWindow *window, GlassCalculator *calculator)
{
  GtkEventController *shortcuts = make_shortcuts ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  Keyboard *self = g_new0 (Keyboard, 1);

  self->window = window;
  self->calculator = calculator;
  self->composer = gtk_im_context_simple_new ();
  g_signal_connect_swapped (self->composer, "commit", G_CALLBACK (type_text), self);
  g_object_set_data_full (G_OBJECT (keys), "keyboard", self, keyboard_free);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (focus_moved_cb), keys,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), keys,
                           G_CONNECT_SWAPPED);
  focus_changed_cb (keys);

  /* The controller that is added last gets events first. */
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
