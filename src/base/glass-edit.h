#pragma once

#include <glib.h>

/* A change to a text: the characters from @start up to @end give way to @text. */
typedef struct {
  guint start;
  guint end;
  const char *text;
} GlassEdit;

/* An array of GlassEdit that owns their texts. */
GArray *glass_edits_new (void);
void glass_edits_add (GArray *edits, GlassEdit edit);

/* @text with @edits made, and trimmed. They may come in any order, but must not overlap. */
char *glass_edits_apply (GArray *edits, const char *text);

static inline GlassEdit
glass_edit_insert (guint position, const char *text)
{
  return (GlassEdit){ position, position, text };
}
