#include "glass-math.h"

#include <string.h>

GlassMath *
glass_math_new (const char *text)
{
  GlassMath *self = g_new (GlassMath, 1);

  *self = (GlassMath){ g_string_new (text), g_array_new (FALSE, FALSE, sizeof (GlassMathSpan)) };
  return self;
}

GlassMath *
glass_math_copy (const GlassMath *self)
{
  GlassMath *copy = glass_math_new (self->text->str);

  g_array_append_vals (copy->spans, self->spans->data, self->spans->len);
  return copy;
}

void
glass_math_free (GlassMath *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->spans);
  g_free (self);
}

static GlassMathSpan *
get_span (const GlassMath *self, guint place)
{
  return &g_array_index (self->spans, GlassMathSpan, place);
}

gboolean
glass_math_equal (const GlassMath *a, const GlassMath *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (!g_string_equal (a->text, b->text) || a->spans->len != b->spans->len)
    return FALSE;

  for (guint i = 0; i < a->spans->len; i++) {
    const GlassMathSpan *ours = get_span (a, i), *theirs = get_span (b, i);

    if (ours->kind != theirs->kind || ours->start != theirs->start || ours->end != theirs->end ||
        g_strcmp0 (ours->text, theirs->text) != 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean
comes_before (const GlassMathSpan *a, const GlassMathSpan *b)
{
  return a->start < b->start || (a->start == b->start && a->end > b->end);
}

void
glass_math_add_span (GlassMath *self, GlassMathSpan span)
{
  guint place = self->spans->len;

  while (place > 0 && comes_before (&span, get_span (self, place - 1)))
    place--;
  if (span.start < span.end)
    g_array_insert_val (self->spans, place, span);
}

void
glass_math_append (GlassMath *self, const char *text, GlassMathSpanKind kind)
{
  guint start = self->text->len;

  g_string_append (self->text, text);
  glass_math_add_span (self, (GlassMathSpan){ kind, start, self->text->len });
}

guint
glass_math_count_spans (const GlassMath *self, GlassMathSpanKind kind, guint index)
{
  guint count = 0;

  for (guint i = 0; i < self->spans->len && get_span (self, i)->start <= index; i++)
    count += get_span (self, i)->kind == kind;
  return count;
}

typedef struct {
  const GlassMath *plain;
  GlassMath *drawn;
  GArray *origins;
  guint index; /* into the plain text */
  guint place; /* of the next span */
} Expansion;

static void
put (Expansion *self, const char *text, gsize length)
{
  g_string_append_len (self->drawn->text, text, length);
  for (gsize i = 0; i < length; i++)
    g_array_append_val (self->origins, self->index);
}

static void
expand_until (Expansion *self, guint end)
{
  while (self->index < end) {
    const GlassMathSpan *span =
      self->place < self->plain->spans->len ? get_span (self->plain, self->place) : NULL;

    if (span == NULL || span->start > self->index) {
      put (self, self->plain->text->str + self->index, 1);
      self->index++;
      continue;
    }

    self->place++;
    if (span->kind == GLASS_SPAN_REPLACED) {
      put (self, span->text, strlen (span->text));
      self->index = MAX (self->index, span->end);
    } else if (span->kind == GLASS_SPAN_BRACKETED) {
      put (self, "(", 1);
      expand_until (self, span->end);
      put (self, ")", 1);
    } else {
      guint place = self->drawn->spans->len;

      g_array_append_val (self->drawn->spans,
                          ((GlassMathSpan){ span->kind, self->drawn->text->len }));
      expand_until (self, span->end);
      get_span (self->drawn, place)->end = self->drawn->text->len;
    }
  }
}

GlassMath *
glass_math_expand (const GlassMath *self, GArray *origins)
{
  Expansion expansion = { self, glass_math_new (""), origins };

  expand_until (&expansion, self->text->len);
  g_array_append_val (origins, expansion.index);
  return expansion.drawn;
}
