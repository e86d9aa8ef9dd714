#pragma once

#include "glass-glyph.h"

/* What the scanner knows of the innermost open bracket, which decides what a comma means there. */
typedef struct {
  gboolean takes_list;     /* it holds the arguments of a function that can take several */
  gboolean parted;         /* a semicolon, or a comma and a space, stands directly in it */
  gboolean comma_parts;    /* a bare comma in it has been read as parting two arguments */
  gboolean comma_is_point; /* a bare comma in it has been read as a decimal mark */
  const GlassGlyph *open;
  gboolean takes_range; /* the "k" of "k = 1..9" has come in it */
} GlassBracket;

/* The brackets of one text, while it is scanned. Set @text and leave the rest zero. */
typedef struct {
  GlassSpan text;
  GlassBracket innermost;
  GArray *outer;  /* of GlassBracket; made when the first list opens */
  guint8 *parted; /* for each glyph, whether it opens a parted bracket; made with @outer */
} GlassBrackets;

void glass_brackets_clear (GlassBrackets *self);
void glass_brackets_open (GlassBrackets *self, const GlassGlyph *bracket, gboolean takes_list);
void glass_brackets_close (GlassBrackets *self);

/* Whether @glyph begins the ".." of a range, and so is no decimal mark. */
static inline gboolean
glass_brackets_has_dots (const GlassBrackets *self, const GlassGlyph *glyph)
{
  return self->innermost.takes_range && glyph->c == '.' && glyph[1].c == '.';
}

/* Whether only a bare comma could part the arguments here. */
static inline gboolean
glass_brackets_need_commas (const GlassBrackets *self)
{
  return self->innermost.takes_list && !self->innermost.parted;
}
