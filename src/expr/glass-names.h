#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The names that the user has defined. A function refers to others by name, and so follows them
 * when they change. Tokens that were scanned with the names must not outlive them. */
GlassNames *glass_names_new (GDestroyNotify free_value);
void glass_names_free (GlassNames *self);

/* The user's names in @tokens, each once, a function with how many arguments it takes: "f/2". */
GStrv glass_names_list_used (const GlassTokens *tokens);

/* Stand-ins for such a list, with which the sum can be read again, but not worked out. */
GlassNames *glass_names_new_declared (const char *const *uses);

/* Whether a name or a parameter takes the place of @spelling in the sum of @tokens. */
gboolean glass_names_hide (const GlassTokens *tokens, const char *spelling);

gboolean glass_names_is_parameter (const GlassTokens *tokens, const char *spelling);

/* What to tell a user who defines @spelling, if that is also a unit; or else NULL. */
char *glass_name_describe_clash (const char *spelling);

/* The variable that bindings in @tokens have for @spelling. It is made if it is new. */
GlassName *glass_names_add_bound (GlassTokens *tokens, const char *spelling);

gboolean glass_names_is_empty (const GlassNames *self);

/* NULL unless @spelling is defined. */
const GlassName *glass_names_find (const GlassNames *self, const char *spelling);

/* Those that are defined, in the order of their spellings. */
GPtrArray *glass_names_list (const GlassNames *self);

/* Takes over @value, which the reader hands back for each sum that uses the variable. */
void glass_names_set_value (GlassNames *self, const char *spelling, gpointer value);

/* Takes over what is in @function, and frees it. From then on, the names in it are those here. */
void glass_names_set_function (GlassNames *self, GlassName *function);

void glass_names_remove (GlassNames *self, const char *spelling);

/* The physical constants, up to one with no spelling. Their short names are in word.written. */
extern const GlassName glass_constants[];

const GlassName *glass_constant_find (const char *spelling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassNames, glass_names_free)
