#pragma once

#include "glass-value.h"

/* The value that an unknown takes. */
typedef struct {
  GlassValue value;
  char *unknown;
  char *form; /* such as "(1+√5)/2", which no GlassExact can hold; or NULL */
} GlassRoot;

/* What solving gives: the roots of an equation in rising order, or a value for each unknown of a
 * system. */
typedef struct {
  GArray *roots; /* of GlassRoot */
  gboolean is_system;
  GString *searched; /* see GlassAnswer; empty if no root can be missing */
} GlassRootSet;

GlassRootSet *glass_root_set_new (void);
void glass_root_set_free (GlassRootSet *self);

/* The root that is returned lasts until the next is added. */
GlassRoot *glass_root_set_add (GlassRootSet *self, GlassComplex number);

static inline GlassRoot *
glass_root_set_get (const GlassRootSet *self, guint index)
{
  return &g_array_index (self->roots, GlassRoot, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassRootSet, glass_root_set_free)
