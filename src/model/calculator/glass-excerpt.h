#pragma once

#include <glib.h>

/* The bytes of a text that are shown. An ellipsis stands for what is left out on either side. */
typedef struct {
  gsize start;
  gsize end;
} GlassExcerpt;

/* At most @length characters from the end of @text. */
GlassExcerpt glass_excerpt_of_end (const GString *text, guint length);

/* As much of @text around @cursor as a display can use. It stays where @before was while the cursor
 * is well inside, so that the text does not slip away under the pointer. */
GlassExcerpt glass_excerpt_follow (GlassExcerpt before, const GString *text, gsize cursor);

char *glass_excerpt_dup (GlassExcerpt self, const GString *text);

/* From a byte index into the text to the nearest one into what is shown, and back. */
gsize glass_excerpt_find_shown (GlassExcerpt self, gsize index);
gsize glass_excerpt_find_in_text (GlassExcerpt self, gsize index);
