#pragma once

#include <gio/gio.h>

/* Decides when the bank's exchange rates are downloaded, and runs the program that does it. It uses
 * the settings "download-rates" and "rates-failed-at". Dropping it cancels a download.
 *
 * Signals:
 *   changed (GlassRates *rates)  the cache has been replaced, by this program or another
 *   notice (const char *text)    something to tell the user in passing, as plain text
 */
#define GLASS_TYPE_RATE_UPDATER (glass_rate_updater_get_type ())
G_DECLARE_FINAL_TYPE (GlassRateUpdater, glass_rate_updater, GLASS, RATE_UPDATER, GObject)

GlassRateUpdater *glass_rate_updater_new (GSettings *settings);

/* The user has chosen "Get rates". This is their consent, and downloads at once. @pair, as in
 * "USD EUR", is what they want to convert; they are told if the bank lacks one of the two. */
void glass_rate_updater_get (GlassRateUpdater *self, const char *pair);

/* A conversion in view uses the bank's rates, or lacks a rate. With the user's consent, this
 * downloads if the cache is over a day old and no download has failed in the last hour. */
void glass_rate_updater_refresh (GlassRateUpdater *self);
