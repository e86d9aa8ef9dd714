#pragma once

#include <glib.h>

/* Text edits: replacements of ranges of a text, which are collected and then applied together. */

/* Replaces the characters from @start up to, but not including, @end with @text. */
typedef struct {
  guint start;
  guint end;
  const char *text;
} GlassEdit;

/* An array of GlassEdit that owns their texts. */
GArray *glass_edits_new (void);
void glass_edits_add (GArray *edits, GlassEdit edit);

/* Returns @text with @edits applied and outer white space removed. The edits may come in any order,
 * but must not overlap. */
char *glass_edits_apply (GArray *edits, const char *text);

static inline GlassEdit
glass_edit_insert (guint position, const char *text)
{
  return (GlassEdit){ position, position, text };
}
