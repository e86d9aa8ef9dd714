#pragma once

#include <glib.h>

/* Plain text, with spans that say how to typeset it: "2^10" is drawn as 2¹⁰ because one span hides
 * the "^" and another raises the "10". Cursors and marks stay indexes into the plain text. */

typedef enum {
  GLASS_SPAN_REPLACED,  /* drawn as the span's text, which may be empty */
  GLASS_SPAN_BRACKETED, /* drawn in brackets */
  GLASS_SPAN_RAISED,
  GLASS_SPAN_ROOT,     /* a √ or ∛, and what stands under its bar */
  GLASS_SPAN_SOLUTION, /* one of several, to be kept on one line */
  GLASS_SPAN_SMALL,
  GLASS_SPAN_FAINT,
} GlassMathSpanKind;

typedef struct {
  GlassMathSpanKind kind;
  guint start; /* in bytes */
  guint end;
  const char *text; /* static */
} GlassMathSpan;

typedef struct {
  GString *text;
  GArray
    *spans; /* of GlassMathSpan. They nest, and are in order of their starts, the outer first. */
} GlassMath;

GlassMath *glass_math_new (const char *text);
GlassMath *glass_math_copy (const GlassMath *self);
void glass_math_free (GlassMath *self);

/* Either may be NULL. */
gboolean glass_math_equal (const GlassMath *a, const GlassMath *b);

/* The span must nest with those that there are. Of two with the same ends, the first is outside. */
void glass_math_add_span (GlassMath *self, GlassMathSpan span);

/* Appends @text in a span of @kind. */
void glass_math_append (GlassMath *self, const char *text, GlassMathSpanKind kind);

/* How many spans of @kind start at or before @index. */
guint glass_math_count_spans (const GlassMath *self, GlassMathSpanKind kind, guint index);

/* Returns the characters to draw, with the spans that are left once all replacements and brackets
 * have been put in. For each byte of those characters, and for their end, @origins gets the guint
 * index of the plain text that it came from. */
GlassMath *glass_math_expand (const GlassMath *self, GArray *origins);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassMath, glass_math_free)
