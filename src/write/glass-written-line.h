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
} GlassWrittenLine;

/* @tokens must be the tokens of @text, and outlive the line. @style is as for glass_write(). */
GlassWrittenLine *glass_written_line_new (const char *text, const GlassTokens *tokens,
                                          const GlassStyle *style);
void glass_written_line_free (GlassWrittenLine *self);

gsize glass_written_line_get_index (GlassWrittenLine *self, gsize offset);

/* Both return the offset of a cursor stop: the nearest to @index, or the next from @offset. */
gsize glass_written_line_find_stop (GlassWrittenLine *self, gsize index);
gsize glass_written_line_step (GlassWrittenLine *self, gsize offset, gboolean forward);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassWrittenLine, glass_written_line_free)
