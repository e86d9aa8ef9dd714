#include "config.h"

#include "glass-toaster.h"

#include <glib/gi18n.h>

#define SHORTEST_MS 1500
#define TO_ACT_MS 7000
#define MS_PER_CHARACTER 70

/* libadwaita 1.2 gives a toast its natural size, even in a narrower window. */
#define WIDTH_IN_CHARACTERS 26

static void
expire_cb (gpointer user_data)
{
  GlassToaster *self = user_data;
  g_autoptr (AdwToast) toast = g_object_ref (self->toast);

  self->timeout = 0;
  adw_toast_dismiss (toast);
}

/* The text changes in place, since libadwaita 1.2 crashes if a toast is dismissed while it is still
 * sliding in. */
AdwToast *
glass_toaster_offer (GlassToaster *self, const char *text, const char *label, const char *action)
{
  AdwToast *made = NULL;

  if (self->toast == NULL) {
    /* A label of our own, since a title is markup and is cut short in a narrow window. */
    GtkWidget *title = g_object_new (
      GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0f,
      "max-width-chars", WIDTH_IN_CHARACTERS, "margin-top", 6, "margin-bottom", 6, NULL);

    made = g_object_new (ADW_TYPE_TOAST, "custom-title", title, "timeout", 0, NULL);
    self->toast = g_object_ref (made);
    g_signal_connect_swapped (made, "dismissed", G_CALLBACK (glass_toaster_clear), self);
  }

  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)), text);
  adw_toast_set_button_label (self->toast, label);
  adw_toast_set_action_name (self->toast, action);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once ((action != NULL ? TO_ACT_MS : SHORTEST_MS) +
                                        MS_PER_CHARACTER * g_utf8_strlen (text, -1),
                                      expire_cb, self);
  return made;
}

AdwToast *
glass_toaster_show_toast (GlassToaster *self, const char *text, const char *undo_action)
{
  return glass_toaster_offer (self, text, undo_action != NULL ? _ ("_Undo") : NULL, undo_action);
}

void
glass_toaster_clear (GlassToaster *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
  g_clear_handle_id (&self->timeout, g_source_remove);
}
