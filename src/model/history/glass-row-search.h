#pragma once

#include "glass-locale.h"

/* Appends @text, written in @locale, in the form that searches compare: without spaces, group marks
 * or capitals, and with one spelling for each sign. */
void glass_row_search_fold (GString *key, const char *text, const GlassLocale *locale);

/* The folded forms of @query. A key that contains any of them is a match. */
GStrv glass_row_search_prepare (const char *query, const GlassLocale *locale);
