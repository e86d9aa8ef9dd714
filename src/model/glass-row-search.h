#pragma once

#include "glass-locale.h"

/* Appends @text, written in @locale, in the form that searches compare: without spaces, group marks
 * or capitals, and with one spelling for each sign. */
void glass_row_search_fold (GString *key, const char *text, const GlassLocale *locale);

/* Whether @key, which has been folded, contains @query, which has not. */
gboolean glass_row_search_find (const char *key, const char *query, const GlassLocale *locale);
