#pragma once

#include "glass-jet.h"

/* Everyday operations on intervals, with their domains, poles and jumps. */

/* NULL if @rule has to be evaluated on balls. */
GlassIntervalRule glass_interval_rule_find (const GlassRule *rule);
