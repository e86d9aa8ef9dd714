#pragma once

#include "glass-key.h"

/* The cursor, the selection, and what the editor remembers of the last input. Offsets
 * count bytes. */
typedef struct {
  gsize cursor;
  gsize anchor;   /* the other end of the selection; equal to @cursor if there is none */
  gboolean moved; /* the user moved the cursor and has entered nothing since */

  /* A "loose" operand is one that the user sees as a whole but the grammar does not: a number
   * negated with ±, or a pasted column. It is bracketed if the next operator would split it, so
   * that "3 ± x²" gives (−3)². */
  gboolean has_loose;
  gsize loose_at;
  gboolean loose_is_sum;

  /* A function key that was just pressed after an operand, and the offset of its text. */
  const GlassKey *call;
  gsize call_at;
} GlassCaret;
