#pragma once

#include "glass-window.h"

/* Gives @window the actions for exchange rates, and refreshes the rates when its keypad needs them.
 *
 *   rates.enter   starts a definition of the rate that the keypad's expression lacks
 *   rates.get     downloads the bank's rates; its parameter is the wanted pair, as in "USD EUR"
 *   rates.needed  a conversion in view needs the bank's rates; see glass_rate_updater_refresh()
 */
void glass_rate_actions_add (GlassWindow *window, GSettings *settings);
