/* Keeps track of every GObject in the process, GTK's own included. LeakSanitizer reports only
 * memory that nothing points to, so it misses an object that a signal handler or a cache still
 * knows of. */

#pragma once

#include <glib-object.h>

/* Call this first in main(), since a class copies its parent's methods when it is first used. */
void census_start (void);

/* Objects made from now on belong to the round whose number this returns. */
guint census_begin_round (void);

/* The objects of @round that are not yet finalised, such as "2 GtkLabel, 1 GtkBox"; "" if none.
 * Those whose type is named in @ignored are left out. */
char *census_list_survivors (guint round, const char *const *ignored);
