#pragma once

#include <json-glib/json-glib.h>

/* What the stored objects have in common: rows of the history, the last expression, names and
 * values. */

/* Marks @object as holding text in today's grammar. Version 0.1 wrote no such mark, and its text
 * has to go through glass_upgrade_text(). */
void glass_stored_set_grammar (JsonObject *object);
gboolean glass_stored_is_old_grammar (JsonObject *object);

/* The user's names that the text of @object uses, as glass_names_list_used() gives them. */
void glass_stored_set_used_names (JsonObject *object, const char *const *uses);
GStrv glass_stored_dup_used_names (JsonObject *object);

/* The checksum to save beside @text. It covers the grammar mark of @object too. */
char *glass_stored_make_check (JsonObject *object, const char *text);

/* The true value of the saved value @saved, as text that does not depend on the format it was shown
 * in. */
char *glass_stored_dup_true_value (JsonObject *saved);
