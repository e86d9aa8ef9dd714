#pragma once

#include <glib.h>

/* Text edits: replacements of ranges of a text, which are collected and then applied together. */

/* Replaces the characters from @start up to, but not including, @end with @text. */
typedef struct {
  guint start;
  guint end;
  const char *text;
} GlassTextEdit;

/* An array of GlassTextEdit that owns their texts. */
GArray *glass_text_edits_new (void);
void glass_text_edits_add (GArray *edits, GlassTextEdit edit);

/* Returns @text with @edits applied and outer white space removed. The edits may come in any order,
 * but must not overlap. */
char *glass_text_edits_apply (GArray *edits, const char *text);

static inline GlassTextEdit
glass_text_edit_insert (guint position, const char *text)
{
  return (GlassTextEdit){ position, position, text };
}
