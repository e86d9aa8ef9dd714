#include "glass-display-keys.h"

#include "glass-compat.h"

typedef struct {
  GlassCalculator *calculator;
  GlassReadingButtons *readings;
} Keys;

static gboolean
move (Keys *self, GlassMove move, GdkModifierType modifiers)
{
  glass_calculator_move (self->calculator, move, modifiers == GDK_SHIFT_MASK);
  return GDK_EVENT_STOP;
}

/* Tab accepts the first reading, so Down goes into the buttons to reach the others. */
static gboolean
recall (Keys *self, gboolean older)
{
  GtkWidget *readings = GTK_WIDGET (self->readings);

  if (!older && gtk_widget_child_focus (readings, GTK_DIR_TAB_FORWARD))
    return GDK_EVENT_STOP;

  glass_calculator_recall (self->calculator, older);
  glass_compat_announce (GTK_WINDOW (gtk_widget_get_root (readings)),
                         glass_calculator_get_readout (self->calculator)->spoken);
  return GDK_EVENT_STOP;
}

static gboolean
complete (Keys *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);

  if (gtk_widget_get_visible (GTK_WIDGET (self->readings)))
    glass_reading_buttons_take (self->readings, 0);
  else if (readout->offers != NULL && readout->offer_kind == GLASS_OFFER_COMPLETION)
    glass_calculator_take_offer (self->calculator, 0);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                GdkModifierType modifiers, Keys *self)
{
  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (!gtk_widget_is_focus (gtk_event_controller_get_widget (controller)) ||
      (modifiers & ~GDK_SHIFT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return move (self, GLASS_MOVE_LEFT, modifiers);
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return move (self, GLASS_MOVE_RIGHT, modifiers);
  case GDK_KEY_Home:
  case GDK_KEY_KP_Home:
    return move (self, GLASS_MOVE_HOME, modifiers);
  case GDK_KEY_End:
  case GDK_KEY_KP_End:
    return move (self, GLASS_MOVE_END, modifiers);
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return recall (self, TRUE);
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return recall (self, FALSE);
  case GDK_KEY_Tab:
    return modifiers == 0 && complete (self);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
free_keys_cb (gpointer keys, GClosure *closure)
{
  g_free (keys);
}

void
glass_display_keys_attach (GtkWidget *display, GlassCalculator *calculator,
                           GlassReadingButtons *readings)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_data (controller, "key-pressed", G_CALLBACK (key_pressed_cb),
                         g_memdup2 (&(Keys){ calculator, readings }, sizeof (Keys)), free_keys_cb,
                         0);
  gtk_widget_add_controller (display, controller);
}
