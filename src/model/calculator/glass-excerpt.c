#include "glass-excerpt.h"

#include <string.h>

/* In characters. No display shows more, and laying out a megabyte of text would stall it. */
#define MAX_SHOWN 400
#define MARGIN 100

#define ELLIPSIS "…"

static gboolean
is_inside_character (const GString *text, gsize index)
{
  return (text->str[index] & 0xc0) == 0x80;
}

static gsize
go_back (const GString *text, gsize index, guint n_characters)
{
  while (index > 0 && n_characters > 0)
    n_characters -= !is_inside_character (text, --index);
  return index;
}

static gsize
prepare_operand_input (const GString *text, gsize index, guint n_characters)
{
  while (index < text->len && n_characters > 0)
    n_characters -= !is_inside_character (text, ++index);
  return index;
}

GlassExcerpt
glass_excerpt_of_end (const GString *text, guint length)
{
  return (GlassExcerpt){ go_back (text, text->len, length), text->len };
}

GlassExcerpt
glass_excerpt_follow (GlassExcerpt before, const GString *text, gsize cursor)
{
  if (text->len <= MAX_SHOWN)
    return (GlassExcerpt){ 0, text->len };

  gsize earliest = go_back (text, prepare_operand_input (text, cursor, MARGIN), MAX_SHOWN);
  gsize latest = MIN (go_back (text, cursor, MARGIN), go_back (text, text->len, MAX_SHOWN));
  gsize start = CLAMP (before.start, earliest, latest);

  while (is_inside_character (text, start))
    start++;
  return (GlassExcerpt){ start, prepare_operand_input (text, start, MAX_SHOWN) };
}

char *
glass_excerpt_dup (GlassExcerpt self, const GString *text)
{
  GString *shown = g_string_new (self.start > 0 ? ELLIPSIS : "");

  g_string_append_len (shown, text->str + self.start, self.end - self.start);
  return g_string_free (g_string_append (shown, self.end < text->len ? ELLIPSIS : ""), FALSE);
}

static gsize
get_lead (GlassExcerpt self)
{
  return self.start > 0 ? strlen (ELLIPSIS) : 0;
}

gsize
glass_excerpt_find_shown (GlassExcerpt self, gsize index)
{
  return CLAMP (index, self.start, self.end) - self.start + get_lead (self);
}

gsize
glass_excerpt_find_in_text (GlassExcerpt self, gsize index)
{
  return self.start + MAX (index, get_lead (self)) - get_lead (self);
}
