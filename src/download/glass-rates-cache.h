#pragma once

#include "glass-rates.h"

/* Checks the downloaded @file, and puts it at glass_rates_dup_cache_path() in one step. Returns a
 * sentence about the new rates for the user. After an error the cache is as it was. */
char *glass_rates_cache_replace (GBytes *file, GError **error);
