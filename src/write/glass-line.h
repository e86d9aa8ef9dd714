#pragma once

#include "glass-writer.h"

/* A sum written out for editing, with the way between an offset into its text and an index into
 * what is written. Both count bytes. A cursor stops between tokens and between the digits of a
 * number, but not inside a name, "sin(" or an earlier result. */
typedef struct {
  GString *written;
  GArray *extents; /* of GlassExtent, one for each token */
  const GlassTokens *tokens;

  /* private */
  char *text;
  GlassLocale locale;
  GArray *points; /* made when they are needed */
} GlassLine;

/* @tokens are those of @text, and have to outlive the line. @style is as for glass_write(). */
GlassLine *glass_line_new (const char *text, const GlassTokens *tokens, const GlassStyle *style);
void glass_line_free (GlassLine *self);

gsize glass_line_get_index (GlassLine *self, gsize offset);

/* These give the offset of a stop: the one nearest to @index, or the next from @offset. */
gsize glass_line_find_stop (GlassLine *self, gsize index);
gsize glass_line_step (GlassLine *self, gsize offset, gboolean forward);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassLine, glass_line_free)
