#pragma once

#include <glib.h>

/* An index of a constant table by the first byte of each spelling, so that a search looks only at
 * the few rows that may match. It is built once, and lasts as long as the process. */
typedef struct {
  GSList *rows[256]; /* in the order in which they were added */
} GlassInitials;

/* @spelling may be NULL. A row with several spellings is listed once under each initial. */
void glass_initials_add (GlassInitials *self, const char *spelling, gconstpointer row);

/* The same for each spelling in @list, which is like "|foot|feet|". */
void glass_initials_add_list (GlassInitials *self, const char *list, gconstpointer row);

static inline const GSList *
glass_initials_get (const GlassInitials *self, char initial)
{
  return self->rows[(guchar) initial];
}
