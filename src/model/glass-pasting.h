#pragma once

#include "glass-pad.h"

/* What to tell the user about a pasted column or row. */
typedef struct {
  guint n_cells; /* 0 if the paste was a plain sum, and there is nothing to tell */
  gboolean are_listed;
  char *heading;

  /* The other cells less the last. If that is zero, the last may be their total. May be NULL. */
  GlassTree *difference;
} GlassColumn;

void glass_column_clear (GlassColumn *self);

/* @difference is the value of that tree, or NULL if it is not known. */
char *glass_column_describe (const GlassColumn *self, const GlassAnswer *difference);

/* Reads @text into the sum, or in place of it, and fills in @column. A refusal changes nothing. */
gboolean glass_pasting_take (GlassPad *pad, const char *text, gboolean replaces,
                             GlassColumn *column, GError **error);
