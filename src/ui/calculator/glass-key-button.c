#include "config.h"

#include "glass-key-button.h"

#include <glib/gi18n.h>

#include "glass-widgets.h"

/* In multiples of a key's height. */
#define DIGIT_SIZE 0.45f
#define OPERATOR_SIZE 0.54f
#define FUNCTION_SIZE 0.35f
#define WORD_SIZE 0.28f
#define LARGEST_SIZE 0.62f
#define LABEL_MARGIN 0.14f

/* Labels shrink more slowly than keys, so a low key counts as halfway to this height. */
#define USUAL_HEIGHT 64.0f

struct _GlassKeyButton {
  GtkButton parent_instance;

  const GlassKey *key;
  GtkLabel *label;
  graphene_size_t size;
  graphene_size_t squash;
};

G_DEFINE_FINAL_TYPE (GlassKeyButton, glass_key_button, GTK_TYPE_BUTTON)

static gboolean
is_operator (const GlassKey *key)
{
  return key->kind == GLASS_KEY_OPERATOR || key->kind == GLASS_KEY_EQUALS;
}

static gboolean
is_digit (const GlassKey *key)
{
  return key->kind == GLASS_KEY_DIGIT || key->kind == GLASS_KEY_POINT;
}

static void
fit_label (GlassKeyButton *self)
{
  gboolean word = g_utf8_strlen (gtk_label_get_text (self->label), -1) > 2;
  float size = word ? WORD_SIZE : FUNCTION_SIZE;

  if (is_operator (self->key))
    size = OPERATOR_SIZE;
  else if (is_digit (self->key) || self->key->kind == GLASS_KEY_SIGN)
    size = DIGIT_SIZE;

  float height = self->size.height;

  size *= MAX (height, (height + USUAL_HEIGHT) / 2) * glass_get_text_scale (self);
  if (height > 0)
    glass_label_fit (self->label, self->size.width - 2 * LABEL_MARGIN * height, 1,
                     MIN (size, LARGEST_SIZE * height));
}

static void
glass_key_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassKeyButton *self = GLASS_KEY_BUTTON (widget);
  float x = gtk_widget_get_width (widget) / 2.0f;
  float y = gtk_widget_get_height (widget) / 2.0f;

  gtk_snapshot_translate (
    snapshot, &GRAPHENE_POINT_INIT (x * (1 - self->squash.width), y * (1 - self->squash.height)));
  gtk_snapshot_scale (snapshot, self->squash.width, self->squash.height);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->label), snapshot);
}

/* Include the corners outside the round key: a near miss should press it, not drag the slab. */
static gboolean
glass_key_button_contains (GtkWidget *widget, double x, double y)
{
  return x >= 0 && y >= 0 && x < gtk_widget_get_width (widget) &&
         y < gtk_widget_get_height (widget);
}

static void
long_pressed_cb (GlassKeyButton *self, double x, double y, GtkGesture *gesture)
{
  if (self->key->kind != GLASS_KEY_DELETE)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (GTK_WIDGET (self), "app.press", "s", "clear");
}

static void
glass_key_button_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (glass_key_button_parent_class)->system_setting_changed (widget, setting);

  fit_label (GLASS_KEY_BUTTON (widget));
}

static void
glass_key_button_class_init (GlassKeyButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = glass_key_button_snapshot;
  widget_class->contains = glass_key_button_contains;
  widget_class->system_setting_changed = glass_key_button_system_setting_changed;

  /* Not "button", so that none of the theme's looks or transitions apply. */
  gtk_widget_class_set_css_name (widget_class, "key");
}

static void
glass_key_button_init (GlassKeyButton *self)
{
  self->squash = GRAPHENE_SIZE_INIT (1, 1);
  self->label = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_set_direction (GTK_WIDGET (self->label), GTK_TEXT_DIR_LTR);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->label));
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

static gboolean
is_toggle (const GlassKey *key)
{
  return key->entry == GLASS_ENTRY_SECOND || key->entry == GLASS_ENTRY_BASE;
}

static void
set_key (GlassKeyButton *self, const GlassKey *key)
{
  if (key == self->key)
    return;

  self->key = key;
  glass_set_css_class (self, "operator", is_operator (key));
  glass_set_css_class (self, "equals", key->kind == GLASS_KEY_EQUALS);
  glass_set_css_class (self, "digit", is_digit (key));
  glass_set_css_class (self, "lit", FALSE);
  if (is_toggle (key))
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED, FALSE, -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED);
  glass_key_button_set_markup (self, key->label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", key->name);
  glass_set_spoken_name (self, _ (key->spoken));
}

GlassKeyButton *
glass_key_button_new (const GlassKey *key)
{
  GlassKeyButton *self = g_object_new (GLASS_TYPE_KEY_BUTTON, NULL);

  set_key (self, key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "app.press");
  if (key->kind == GLASS_KEY_CLEAR) {
    GtkGesture *hold = gtk_gesture_long_press_new ();

    gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (hold), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped (hold, "pressed", G_CALLBACK (long_pressed_cb), self);
    gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
  }
  return self;
}

void
glass_key_button_set_markup (GlassKeyButton *self, const char *markup)
{
  if (g_str_equal (markup, gtk_label_get_label (self->label)))
    return;

  gtk_label_set_markup (self->label, markup);
  fit_label (self);
}

static void
set_lit (GlassKeyButton *self, gboolean lit)
{
  if (lit == gtk_widget_has_css_class (GTK_WIDGET (self), "lit"))
    return;

  glass_set_css_class (self, "lit", lit);
  if (is_toggle (self->key))
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED, lit, -1);
}

void
glass_key_button_show (GlassKeyButton *self, const GlassKey *key, const GlassReadout *readout)
{
  set_key (self, key);
  if (key->entry == GLASS_ENTRY_BASE)
    set_lit (self, glass_key_get_base (key) == readout->base);
  else
    set_lit (self,
             key->entry == GLASS_ENTRY_SECOND ? readout->second : key == readout->lit_operator);
  gtk_widget_set_sensitive (GTK_WIDGET (self), glass_key_fits_base (key, readout->digit_base));
}

void
glass_key_button_set_size (GlassKeyButton *self, graphene_size_t size)
{
  if (graphene_size_equal (&size, &self->size))
    return;

  self->size = size;
  fit_label (self);
}

void
glass_key_button_set_squash (GlassKeyButton *self, graphene_size_t squash)
{
  if (graphene_size_equal (&squash, &self->squash))
    return;

  self->squash = squash;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
