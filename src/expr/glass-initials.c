#include "glass-initials.h"

#include <string.h>

void
glass_initials_add (GlassInitials *self, const char *spelling, gconstpointer row)
{
  if (spelling != NULL && g_slist_find (self->rows[(guchar) *spelling], row) == NULL)
    self->rows[(guchar) *spelling] =
      g_slist_append (self->rows[(guchar) *spelling], (gpointer) row);
}

void
glass_initials_add_list (GlassInitials *self, const char *list, gconstpointer row)
{
  for (const char *spelling = list + 1; *spelling != '\0'; spelling = strchr (spelling, '|') + 1)
    glass_initials_add (self, spelling, row);
}
