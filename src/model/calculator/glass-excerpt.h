#pragma once

#include <glib.h>

/* The part of a long text that is shown, as byte indexes. An ellipsis stands for what is left out
 * on either side. */
typedef struct {
  gsize start;
  gsize end;
} GlassExcerpt;

/* At most @length characters from the end of @text. */
GlassExcerpt glass_excerpt_of_end (const GString *text, guint length);

/* As much of @text around @cursor as a display can use. While the cursor is well inside @before,
 * the excerpt stays there, so that the text does not move under the pointer. */
GlassExcerpt glass_excerpt_follow (GlassExcerpt before, const GString *text, gsize cursor);

char *glass_excerpt_dup (GlassExcerpt self, const GString *text);

/* These map a byte index into the whole text to the nearest one into the shown text, and back. */
gsize glass_excerpt_find_shown (GlassExcerpt self, gsize index);
gsize glass_excerpt_find_in_text (GlassExcerpt self, gsize index);
