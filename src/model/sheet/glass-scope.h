#pragma once

#include "glass-cell.h"

/* The names that hold at one line of a sheet: those of the lines above, over the keypad's. Going
 * down a line may bind a name, and going up unbinds it. */
typedef struct _GlassScope GlassScope;

typedef struct _GlassBinding GlassBinding;

struct _GlassBinding {
  GlassDefinition definition; /* without a value; it has a text if it is a function */
  GlassSheetCell *cell;       /* of a variable; borrowed */
  GlassBinding *hidden;       /* the one that held before; set by the scope */
};

GlassScope *glass_scope_new (void);
void glass_scope_free (GlassScope *self);

/* @binding must stay as it is until it is unbound. Unbind in the opposite order. */
void glass_scope_bind (GlassScope *self, GlassBinding *binding);
void glass_scope_unbind (GlassScope *self, GlassBinding *binding);

/* The table for the parser. The value of each variable is its GlassBinding. */
const GlassNames *glass_scope_get_names (const GlassScope *self);

/* A hash of the names and of the functions' texts, but not of the values. A line parses the same
 * for as long as this stays the same. */
guint64 glass_scope_get_vocabulary (const GlassScope *self);

/* A name that differs from @words only in letter case or by one slip of the fingers; or NULL. */
const char *glass_scope_find_near_miss (const GlassScope *self, const char *words);
