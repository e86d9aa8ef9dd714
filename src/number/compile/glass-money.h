#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* The ways in which a currency differs from other units. Its size comes from the step's exchange
 * rates, and people leave it out where it goes without saying. docs/money.md has the rules. */

void glass_money_begin_step (GlassBuilder *builder);

/* Checks that @value, the result of the step, is something that money can be. */
void glass_money_finish_step (GlassBuilder *builder, GlassValue *value);

/* Multiplies @scale by the rates that give @unit × @other^@sign in the currencies of @target. */
void glass_money_exchange (GlassBuilder *builder, GlassExact *scale, const GlassUnit *unit,
                           const GlassUnit *other, int sign, const GlassUnit *target);

/* Gives @unit the currency of @model, if it lacks nothing else: the 3 of $5 + 3 is in dollars. */
void glass_money_lend (GlassUnit *unit, const GlassUnit *model);

/* Makes @operands that are to be added or compared agree on being money. */
void glass_money_align (GlassBuilder *builder, GlassValue *operands, guint n_operands);

/* Makes an amount of money of 8 h × $40, where the price was one for each hour. */
void glass_money_settle (GlassBuilder *builder, GlassValue *value);

/* Applies GLASS_OP_AS_RATE for the currency @code. */
void glass_money_make_rate (GlassBuilder *builder, GlassValue *value, const char *code);
