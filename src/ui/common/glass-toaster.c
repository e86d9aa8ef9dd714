#include "config.h"

#include "glass-toaster.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-widgets.h"

#define SHORTEST_MS 1500
#define TO_ACT_MS 7000
#define MS_PER_CHARACTER 70

#define MOST_CHARACTERS 26
#define CHARACTER_WIDTH 0.6f /* in multiples of the font's size */

/* In pixels: a toast's margins with its close button, and the padding of another button. */
#define TRIM_WIDTH 84
#define BUTTON_PADDING 40

/* How long a line may be. libadwaita 1.2 gives a toast its natural size, even in a narrower window.
 */
static int
count_characters (AdwToastOverlay *overlay, const char *label)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (overlay))));
  float character = CHARACTER_WIDTH * glass_get_font_size (overlay);
  float button = label != NULL ? BUTTON_PADDING + character * g_utf8_strlen (label, -1) : 0;

  return width > 0 ? CLAMP ((width - TRIM_WIDTH - button) / character, 6, MOST_CHARACTERS)
                   : MOST_CHARACTERS;
}

static void
expire_cb (gpointer user_data)
{
  GlassToaster *self = user_data;
  g_autoptr (AdwToast) toast = g_object_ref (self->toast);

  self->timeout = 0;
  adw_toast_dismiss (toast);
}

static void
add_toast (GlassToaster *self, AdwToastOverlay *overlay, const char *text, const char *button_label)
{
  /* A label of our own, since a title is cut short in a narrow window. It replaces the title only
   * once that has been announced. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0f, "margin-top", 6, "margin-bottom", 6, NULL);

  self->toast = g_object_new (ADW_TYPE_TOAST, "button-label", button_label, "timeout", 0, NULL);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (glass_toaster_clear), self);
  glass_compat_add_toast (overlay, g_object_ref (self->toast), text);
  adw_toast_set_custom_title (self->toast, label);
}

/* The text changes in place, since libadwaita 1.2 crashes if a toast is dismissed while it is still
 * sliding in. */
void
glass_toaster_offer (GlassToaster *self, AdwToastOverlay *overlay, const char *text,
                     const char *label, const char *action)
{
  if (self->toast == NULL)
    add_toast (self, overlay, text, label);
  else
    glass_compat_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (overlay))), text);

  g_object_set (adw_toast_get_custom_title (self->toast), "label", text, "max-width-chars",
                count_characters (overlay, label), NULL);
  adw_toast_set_button_label (self->toast, label);
  adw_toast_set_action_name (self->toast, action);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once ((action != NULL ? TO_ACT_MS : SHORTEST_MS) +
                                        MS_PER_CHARACTER * g_utf8_strlen (text, -1),
                                      expire_cb, self);
}

void
glass_toaster_show_toast (GlassToaster *self, AdwToastOverlay *overlay, const char *text,
                          const char *undo_action)
{
  glass_toaster_offer (self, overlay, text, undo_action != NULL ? _ ("_Undo") : NULL, undo_action);
}

void
glass_toaster_clear (GlassToaster *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
  g_clear_handle_id (&self->timeout, g_source_remove);
}
