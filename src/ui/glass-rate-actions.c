#include "config.h"

#include "glass-rate-actions.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-rate-input.h"
#include "glass-rate-updater.h"

static GlassRateUpdater *
get_updater (gpointer window)
{
  return g_object_get_data (window, "rate-updater");
}

static const GlassReadout *
get_readout (GlassWindow *window)
{
  return glass_calculator_get_readout (glass_window_get_calculator (window));
}

static void
enter_cb (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (*get_readout (window)->wanted_rate != '\0')
    glass_rate_input_begin (glass_window_get_calculator (window),
                            get_readout (window)->wanted_rate);
}

static void
get_cb (GSimpleAction *action, GVariant *pair, gpointer window)
{
  glass_rate_updater_get (get_updater (window), g_variant_get_string (pair, NULL));
}

static void
needed_cb (GSimpleAction *action, GVariant *unused, gpointer window)
{
  glass_rate_updater_refresh (get_updater (window));
}

static void
readout_changed_cb (GlassWindow *window)
{
  if (get_updater (window) != NULL && glass_window_get_sheet (window) == NULL &&
      (get_readout (window)->has_bank_rate || *get_readout (window)->wanted_rate != '\0'))
    glass_rate_updater_refresh (get_updater (window));
}

/* A screen reader has just spoken the error, but would not mention the buttons. */
static void
committed_cb (GlassWindow *window, const char *spoken)
{
  if (get_updater (window) == NULL || *get_readout (window)->wanted_rate == '\0')
    return;

  /* Translators: %s says that there is no exchange rate. Down is the arrow key. */
  g_autofree char *text =
    g_strdup_printf (_ ("%s. Press Down to enter a rate or get rates."), spoken);
  glass_compat_announce (GTK_WINDOW (window), text);
}

static void
rates_changed_cb (GlassWindow *window, GlassRates *rates)
{
  glass_rate_input_set_rates (glass_window_get_calculator (window), rates);
  if (glass_window_get_sheet (window) != NULL)
    glass_sheet_store_follow_keypad (glass_sheet_page_get_store (glass_window_get_sheet (window)));
}

static void
closed_cb (GObject *window)
{
  g_object_set_data (window, "rate-updater", NULL);
}

void
glass_rate_actions_add (GlassWindow *window, GSettings *settings)
{
  static const GActionEntry entries[] = {
    { "enter", enter_cb },
    { "get", get_cb, "s" },
    { "needed", needed_cb },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GlassCalculator *calculator = glass_window_get_calculator (window);
  GlassRateUpdater *updater = glass_rate_updater_new (settings);

  g_object_set_data_full (G_OBJECT (window), "rate-updater", updater, g_object_unref);
  g_signal_connect (window, "unrealize", G_CALLBACK (closed_cb), NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), window);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "rates", G_ACTION_GROUP (actions));

  g_signal_connect_swapped (updater, "changed", G_CALLBACK (rates_changed_cb), window);
  g_signal_connect_swapped (updater, "notice", G_CALLBACK (glass_window_show_toast), window);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (readout_changed_cb), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (calculator, "committed", G_CALLBACK (committed_cb), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
