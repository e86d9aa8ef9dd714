#pragma once

#include "glass-line-words.h"

/* Takes a line of a sheet apart: heading, bullet, label, name, sum and comment. */

typedef enum {
  GLASS_LINE_BLANK,
  GLASS_LINE_HEADING,
  GLASS_LINE_NOTE, /* a note, a comment, or a label with nothing after it */
  GLASS_LINE_SUM,  /* it has a result or an error, or defines a function */
} GlassLineKind;

/* What the lines above, back to a blank line or a heading, say about a dash at the start of a line.
 */
typedef enum {
  GLASS_ABOVE_PLAIN_AMOUNT = 1 << 0,
  GLASS_ABOVE_DASH_BULLET = 1 << 1,
} GlassAbove;

typedef struct {
  GlassLineKind kind;
  GlassSpan body;         /* from after any bullet or colon, up to any comment */
  GlassSpan name;         /* of the variable or function that is defined; or empty */
  GlassSpan sum;          /* what the parser is to read; of a function, with its head */
  GlassTotalKind role;    /* if the line stands for a total, so that no other total counts it */
  gboolean is_stated;     /* the role comes from a label or a name: "Total: 500" */
  gboolean may_be_total;  /* it is counted, but its label has the word: "Food total: 500" */
  gboolean is_head_count; /* its label or name says what it counts: "Guests: 80" */
  gboolean is_rate;       /* it defines an exchange rate; the sum includes the head */
  gboolean has_dash;      /* it begins with a dash, so its meaning depends on GlassAbove */
  gboolean has_dash_bullet;
  gboolean is_bracketed_negative; /* the sum is a number in brackets that stand for a minus sign */
  const GlassGlyph *label_start;  /* after any bullet; NULL if the line was not taken apart */
} GlassLineLayout;

/* On an error @self is still set, so that a name whose line is wrong has no value. The readings of
 * the error are edits of the whole line. */
gboolean glass_line_layout_read (GlassLineLayout *self, GlassSpan line, const GlassScope *scope,
                                 const GlassLocale *locale, GlassAbove above, GError **error);
