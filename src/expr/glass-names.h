#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The table of the user's variables and functions. A function refers to other names by spelling, so
 * it sees their new definitions when they change. Tokens that were scanned with a table must not
 * outlive it. */
GlassNames *glass_names_new (GDestroyNotify free_value);
void glass_names_free (GlassNames *self);

/* Lists the user-defined names in @tokens, once each. A function has its argument count: "f/2". */
GStrv glass_names_list_used (const GlassTokens *tokens);

/* Makes placeholder names from such a list: enough to parse the expression, but not to
 * evaluate it. */
GlassNames *glass_names_new_declared (const char *const *uses);

/* Whether a user-defined name or a parameter shadows @spelling in the expression of @tokens. */
gboolean glass_names_shadow (const GlassTokens *tokens, const char *spelling);

gboolean glass_names_is_parameter (const GlassTokens *tokens, const char *spelling);

/* Returns the warning to show when the user defines @spelling and it is also a unit, or
 * else NULL. */
char *glass_name_describe_clash (const char *spelling);

/* Finds or creates the bound variable @spelling of @tokens, such as the k of sum(k; k = 1..9). */
GlassName *glass_names_add_bound (GlassTokens *tokens, const char *spelling);

gboolean glass_names_is_empty (const GlassNames *self);

/* NULL unless @spelling is defined. */
const GlassName *glass_names_find (const GlassNames *self, const char *spelling);

/* FALSE if no name goes on with another word after @words. Only a sheet's names have spaces. */
gboolean glass_names_may_continue (const GlassNames *self, const char *words);

/* Returns the defined names, sorted by spelling. */
GPtrArray *glass_names_list (const GlassNames *self);

/* Takes ownership of @value, which the reader returns with each expression that uses
 * the variable. */
void glass_names_set_value (GlassNames *self, const char *spelling, gpointer value);

/* Moves the contents of @function into the table and frees it. From then on, the names in its body
 * refer to this table. */
void glass_names_set_function (GlassNames *self, GlassName *function);

void glass_names_remove (GlassNames *self, const char *spelling);

/* The physical constants, ending with a NULL spelling. Their short names are in word.written. */
extern const GlassName glass_constants[];

const GlassName *glass_constant_find (const char *spelling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassNames, glass_names_free)
