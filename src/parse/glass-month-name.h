#pragma once

#include "glass-glyph.h"

/* Dates with a month's name, in English or in the language of the user's locale: "25 December
 * 2027", "Sat, Dec 25th", "25. Dez. 2027" and "25 de diciembre de 2027". */

typedef struct {
  int year; /* 0 if there is none */
  int month;
  int day;
  int weekday; /* from 1 for Monday; 0 if there is none */
  GlassSpan month_name;
} GlassNamedDate;

/* Returns the end of such a date at @start, or NULL. The day may not exist in that month. */
const GlassGlyph *glass_named_date_match (const GlassGlyph *start, GlassNamedDate *date);

/* Whether the word at @start is the name of a month or of a day of the week. */
gboolean glass_is_calendar_name (const GlassGlyph *start);

/* "december" for 12. */
const char *glass_month_get_english_name (int month);
