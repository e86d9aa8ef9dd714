#pragma once

#include "glass-writer.h"

/* A written line: an expression formatted for display while it is edited. It maps between an
 * "offset" into the source text and an "index" into the displayed text, both in bytes. The cursor
 * can stop between tokens and between digits, but not inside a name, "sin(" or a held value. */
typedef struct {
  GString *written;
  GArray *extents; /* of GlassExtent, one for each token */
  const GlassTokens *tokens;

  /* private */
  char *text;
  GlassLocale locale;
  GArray *points; /* the map between the two texts, built on demand */
} GlassLine;

/* @tokens must be the tokens of @text, and outlive the line. @style is as for glass_write(). */
GlassLine *glass_line_new (const char *text, const GlassTokens *tokens, const GlassStyle *style);
void glass_line_free (GlassLine *self);

gsize glass_line_get_index (GlassLine *self, gsize offset);

/* Both return the offset of a cursor stop: the nearest to @index, or the next from @offset. */
gsize glass_line_find_stop (GlassLine *self, gsize index);
gsize glass_line_step (GlassLine *self, gsize offset, gboolean forward);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassLine, glass_line_free)
