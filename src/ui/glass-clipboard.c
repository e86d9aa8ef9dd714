#include "config.h"

#include "glass-clipboard.h"

#include <glib/gi18n.h>

#include "glass-sheet-text.h"
#include "glass-splashes.h"

static GdkClipboard *
get_clipboard (GlassWindow *window)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (window));
}

static void
copied_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GlassWindow) window = user_data;
  g_autofree char *text = glass_calculator_copy_finish (GLASS_CALCULATOR (calculator), result);

  if (text == NULL) {
    glass_window_show_toast (window, _ ("There is no result to copy"));
    return;
  }

  /* A Wayland compositor may ignore a window that does not have the focus, and does not say so. */
  gdk_clipboard_set_text (get_clipboard (window), text);
  if (gtk_window_is_active (GTK_WINDOW (window)))
    glass_window_show_toast (window, _ ("Copied"));
}

static void
copy_result (GlassWindow *window)
{
  glass_calculator_copy_async (glass_window_get_calculator (window), copied_cb,
                               g_object_ref (window));
}

static gboolean
copy_selection (GlassWindow *window)
{
  g_autofree char *text = glass_calculator_dup_selection (glass_window_get_calculator (window));

  if (text != NULL)
    gdk_clipboard_set_text (get_clipboard (window), text);
  return text != NULL;
}

gboolean
glass_edit_sheet (GlassWindow *window, const char *action)
{
  GlassSheetPage *page = glass_window_get_sheet (window);

  if (page != NULL)
    gtk_widget_activate_action (GTK_WIDGET (glass_sheet_page_get_view (page)), action, NULL);
  return page != NULL;
}

void
glass_copy (GlassWindow *window)
{
  GlassSheetPage *page = glass_window_get_sheet (window);

  /* The text view's action for this is disabled while nothing is selected. */
  if (page != NULL)
    g_signal_emit_by_name (glass_sheet_page_get_view (page), "copy-clipboard");
  else if (!copy_selection (window))
    copy_result (window);
}

static void
copy_result_cb (GSimpleAction *action, GVariant *unused, gpointer window)
{
  copy_result (window);
}

static void
cut_cb (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (!glass_edit_sheet (window, "clipboard.cut") && copy_selection (window))
    glass_calculator_press (glass_window_get_calculator (window), glass_key_find ("delete"));
}

void
glass_clipboard_add_actions (GlassWindow *window)
{
  static const GActionEntry entries[] = { { "copy-result", copy_result_cb }, { "cut", cut_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

static void
splash (GlassWindow *window)
{
  glass_stage_splash (glass_window_get_stage (window), &GLASS_SPLASH_POUR);
}

static void
read_clipboard (GlassWindow *window, GAsyncReadyCallback callback)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "history.leave", NULL);
  glass_calculator_expect_paste (glass_window_get_calculator (window));
  gdk_clipboard_read_text_async (get_clipboard (window), NULL, callback, g_object_ref (window));
}

static void
read_for_user_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GlassWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, NULL);
  gboolean is_taken = glass_calculator_paste (glass_window_get_calculator (window), text, &error);

  if (!is_taken && text != NULL && glass_sheet_text_has_rows (text))
    glass_window_offer_sheet (window, text);
  else if (!is_taken)
    glass_window_show_toast (window, error->message);
  else if (text == NULL)
    glass_window_show_toast (window, _ ("There is no text to paste"));
  else
    splash (window);
}

void
glass_paste (GlassWindow *window)
{
  GlassSheetPage *page = glass_window_get_sheet (window);

  if (page != NULL)
    g_signal_emit_by_name (glass_sheet_page_get_view (page), "paste-clipboard");
  else
    read_clipboard (window, read_for_user_cb);
}

static void
read_for_script_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GlassWindow) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, NULL);

  if (glass_calculator_paste_for_script (glass_window_get_calculator (window),
                                         text != NULL ? text : "", NULL))
    splash (window);
}

void
glass_paste_for_script (GlassWindow *window)
{
  glass_window_show_keypad (window);
  read_clipboard (window, read_for_script_cb);
}

void
glass_replace_expression (GlassWindow *window, const char *text)
{
  glass_window_show_keypad (window);
  if (glass_calculator_replace (glass_window_get_calculator (window), text, NULL))
    splash (window);
}
