#pragma once

#include <json-glib/json-glib.h>

#include "glass-answer.h"
#include "glass-names.h"

#define GLASS_MAX_NAMES 1000

/* The user's names at one moment, as undo brings them back and as they are saved. Immutable and
 * reference-counted. Everywhere, NULL stands for none. */
typedef struct _GlassDefinitions GlassDefinitions;

void glass_definitions_unref (GlassDefinitions *self);

/* Puts a reference to @definitions in @place. */
void glass_definitions_set (GlassDefinitions **place, GlassDefinitions *definitions);

gboolean glass_definitions_has_room (const GlassDefinitions *self, const char *spelling);

/* Each gives a changed copy. @range is a whole definition, with its head. */
GlassDefinitions *glass_definitions_with_value (const GlassDefinitions *self, const char *spelling,
                                                GlassAnswer *value);
GlassDefinitions *glass_definitions_with_function (const GlassDefinitions *self,
                                                   const GlassTokens *tokens, GlassRange range);
GlassDefinitions *glass_definitions_without (const GlassDefinitions *self, const char *spelling);

/* Where both have a name, that of @newer counts. */
GlassDefinitions *glass_definitions_merge (const GlassDefinitions *older,
                                           const GlassDefinitions *newer);

/* Makes @names, whose values are GlassAnswers and which stand for @before, stand for @self. */
void glass_definitions_apply (const GlassDefinitions *self, const GlassDefinitions *before,
                              GlassNames *names);

/* An object for each name. */
JsonArray *glass_definitions_to_json (const GlassDefinitions *self);

/* Whether such an object is whole and passes its check. */
gboolean glass_definitions_is_sound (JsonObject *object);

/* Adds the name in the sound @object to a set that nobody else has a reference to yet. */
void glass_definitions_add_saved (GlassDefinitions **self, JsonObject *object);

/* The names that a saved sum uses, as glass_names_list_used() gives them, in its "names". */
void glass_uses_to_json (JsonObject *object, const char *const *uses);
GStrv glass_uses_from_json (JsonObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassDefinitions, glass_definitions_unref)
