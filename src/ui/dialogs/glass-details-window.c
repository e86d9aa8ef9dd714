#include "config.h"

#include "glass-details-window.h"

#include <glib/gi18n.h>

#include "glass-toaster.h"

/* The digits are shown as a list of lines, because laying out 100,000 in one paragraph would take
 * seconds. A line of this length fits a phone screen with large text. */
#define LINE_LENGTH 25

struct _GlassDetailsWindow {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkWidget *form_row;
  GtkLabel *form;
  GtkSpinButton *count;
  GtkStringList *lines;
  GtkLabel *status;
  GtkSpinner *spinner;

  GlassCalculator *calculator;
  GCancellable *working;
  GlassDetails *details; /* NULL while being computed, and after an error */
  GlassToaster toaster;
};

G_DEFINE_FINAL_TYPE (GlassDetailsWindow, glass_details_window, ADW_TYPE_WINDOW)

static void
show_digits (GlassDetailsWindow *self, const char *digits)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  while (*digits != '\0') {
    const char *end = digits;

    for (int i = 0; i < LINE_LENGTH && *end != '\0'; i++)
      end = g_utf8_next_char (end);
    g_ptr_array_add (lines, g_strndup (digits, end - digits));
    digits = end;
  }
  gtk_string_list_splice (self->lines, 0, g_list_model_get_n_items (G_LIST_MODEL (self->lines)),
                          (const char *const *) lines->pdata);
}

static void
set_up_line_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *line = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", LINE_LENGTH, NULL);
  GtkExpression *string = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  /* In a right-to-left locale, a minus would otherwise move to the end of its line. */
  gtk_widget_set_direction (line, GTK_TEXT_DIR_LTR);
  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, string, "string"), line,
                       "text", item);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, line);
}

static void
details_ready_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GlassDetails *details =
    glass_calculator_details_finish (GLASS_CALCULATOR (calculator), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  GlassDetailsWindow *self = user_data;

  self->details = details;
  gtk_spinner_stop (self->spinner);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "details.copy", details != NULL);
  show_digits (self, details != NULL ? details->digits : "");
  if (details == NULL) {
    gtk_label_set_text (self->status, error->message);
    return;
  }

  gtk_label_set_text (self->status, details->exact ? _ ("This is the exact value")
                                                   : _ ("Rounded at the last digit"));
  gtk_label_set_text (self->form, details->form != NULL ? details->form : "");
  gtk_widget_set_visible (self->form_row, details->form != NULL);
}

static void
stop_working (GlassDetailsWindow *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_pointer (&self->details, glass_details_free);
}

static void
count_changed_cb (GlassDetailsWindow *self)
{
  stop_working (self);
  self->working = g_cancellable_new ();
  gtk_spinner_start (self->spinner);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "details.copy", FALSE);
  glass_calculator_details_async (self->calculator, gtk_spin_button_get_value_as_int (self->count),
                                  self->working, details_ready_cb, self);
}

static void
copy (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassDetailsWindow *self = GLASS_DETAILS_WINDOW (widget);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), self->details->digits);
  glass_toaster_show_toast (&self->toaster, self->toasts, _ ("Copied"), NULL);
}

static void
glass_details_window_dispose (GObject *object)
{
  GlassDetailsWindow *self = GLASS_DETAILS_WINDOW (object);

  /* The spin button commits its text when it loses the focus, which would call our handler. */
  if (self->calculator != NULL)
    g_signal_handlers_disconnect_by_data (self->count, self);
  stop_working (self);
  glass_toaster_clear (&self->toaster);
  g_clear_object (&self->calculator);

  G_OBJECT_CLASS (glass_details_window_parent_class)->dispose (object);
}

static void
glass_details_window_class_init (GlassDetailsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_details_window_dispose;

  gtk_widget_class_install_action (widget_class, "details.copy", NULL, copy);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "details.copy",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-details-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, form_row);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, form);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, count);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, lines);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GlassDetailsWindow, spinner);
  gtk_widget_class_bind_template_callback (widget_class, set_up_line_cb);
}

static void
glass_details_window_init (GlassDetailsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->form), GTK_TEXT_DIR_LTR);
  gtk_spin_button_set_range (self->count, 1, GLASS_FORMAT_MAX_DIGITS);
  gtk_spin_button_set_value (self->count, 100);
}

GtkWindow *
glass_details_window_new (GtkWindow *parent, GlassCalculator *calculator)
{
  GlassDetailsWindow *self =
    g_object_new (GLASS_TYPE_DETAILS_WINDOW, "transient-for", parent, NULL);

  self->calculator = g_object_ref (calculator);
  g_signal_connect_swapped (self->count, "value-changed", G_CALLBACK (count_changed_cb), self);
  count_changed_cb (self);
  return GTK_WINDOW (self);
}
