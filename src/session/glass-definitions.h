#pragma once

#include "glass-answer.h"
#include "glass-names.h"

/* A variable or a function of the user's. */
typedef struct {
  char *spelling;
  GlassAnswer *value; /* of a variable; NULL for a function */

  /* A function is kept as its text, "f(x) = rent × x", with the list of the names that the text
   * uses. The text then parses the same way whichever names are defined or deleted later. */
  char *text;
  GStrv uses; /* from glass_names_list_used() */

  /* When it was defined, in microseconds since 1970. This makes a repeated "a = 1" count as a
   * change, so that it overwrites an "a = 2" which another instance has saved meanwhile. */
  gint64 time;
} GlassDefinition;

void glass_definition_clear (GlassDefinition *self);

/* Defines the name in @names, the table that the parser looks names up in. */
void glass_definition_apply (const GlassDefinition *self, GlassNames *names);

/* A set of definitions, in the form that undo and the state file keep. NULL is the empty set.
 *
 * A set is reference-counted and copied on write. So whoever holds a reference sees no later
 * change, and comparing two pointers tells whether there has been one. */
typedef struct _GlassDefinitions GlassDefinitions;

void glass_definitions_unref (GlassDefinitions *self);

/* Like g_set_object(): stores a reference to @definitions in @place. */
void glass_definitions_set (GlassDefinitions **place, GlassDefinitions *definitions);

/* Takes over the members of @definition, and replaces any definition with the same spelling. */
void glass_definitions_put (GlassDefinitions **self, GlassDefinition definition);
void glass_definitions_put_all (GlassDefinitions **self, const GlassDefinitions *other);
void glass_definitions_remove (GlassDefinitions **self, const char *spelling);

guint glass_definitions_get_size (const GlassDefinitions *self);

/* A new array of borrowed GlassDefinition, sorted by spelling. */
GPtrArray *glass_definitions_list (const GlassDefinitions *self);

/* Updates @names, which has the definitions of @before, to have those of @self. */
void glass_definitions_apply (const GlassDefinitions *self, const GlassDefinitions *before,
                              GlassNames *names);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassDefinition, glass_definition_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassDefinitions, glass_definitions_unref)
