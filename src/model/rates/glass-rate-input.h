#pragma once

#include "glass-calculator.h"

/* Brings a rate to the expression that lacks it, and then works that expression out again. */

/* The definition of a rate for @pair, such as "USD EUR", without its number: "1 USD =  EUR". The
 * number belongs at @gap, which counts both bytes and characters. */
char *glass_rate_input_write (const char *pair, guint *gap);

/* Puts that definition in place of the expression. Once the user has committed it, the expression
 * comes back. If they clear it or commit something else, only undo brings the expression back. */
void glass_rate_input_begin (GlassCalculator *calculator, const char *pair);

/* Gives the calculator the bank's @rates. If = has just failed for want of a rate, or has converted
 * at the bank's older ones, it is done again. */
void glass_rate_input_set_rates (GlassCalculator *calculator, GlassRates *rates);
