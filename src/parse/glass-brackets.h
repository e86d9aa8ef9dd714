#pragma once

#include "glass-glyph.h"

/* The scanner's state for one open bracket. It decides whether a bare comma (one with no space
 * after it) separates arguments or is part of a number. */
typedef struct {
  gboolean takes_list;      /* it holds the arguments of a function that can take several */
  gboolean parted;          /* it directly contains ";" or ", " as a separator */
  gboolean comma_separates; /* a bare comma in it was read as a separator */
  gboolean comma_is_point;  /* a bare comma in it was read as a decimal mark */
  const GlassGlyph *open;
  gboolean takes_range;   /* the "k" of "k = 1..9" has been scanned in it */
  gboolean wants_several; /* its function is one such as mean, and not one such as log */
} GlassBracket;

/* The stack of open brackets while a text is scanned. Set @text and leave the rest zero. */
typedef struct {
  GlassSpan text;
  GlassBracket innermost;
  GArray *outer;  /* of GlassBracket; created at the first argument list */
  guint8 *parted; /* GlassBracket.parted for each glyph; created with @outer */
} GlassBrackets;

void glass_brackets_clear (GlassBrackets *self);
void glass_brackets_open (GlassBrackets *self, const GlassGlyph *bracket, gboolean takes_list);
void glass_brackets_close (GlassBrackets *self);

/* Whether @glyph begins the ".." of a range, and so is not a decimal mark. */
static inline gboolean
glass_brackets_has_dots (const GlassBrackets *self, const GlassGlyph *glyph)
{
  return self->innermost.takes_range && glyph->c == '.' && glyph[1].c == '.';
}

/* Whether this is an argument list in which only bare commas could be the separators. */
static inline gboolean
glass_brackets_need_commas (const GlassBrackets *self)
{
  return self->innermost.takes_list && !self->innermost.parted;
}
