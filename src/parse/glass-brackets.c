#include "glass-brackets.h"

#include "glass-word.h"

void
glass_brackets_clear (GlassBrackets *self)
{
  g_clear_pointer (&self->outer, g_array_unref);
  g_clear_pointer (&self->parted, g_free);
}

/* One pass for the whole text, as looking ahead from each bracket would be quadratic. */
static guint8 *
find_parted (GlassSpan text)
{
  guint length = text.end - text.start;
  guint8 *parted = g_new0 (guint8, length);
  g_autofree guint *open = g_new (guint, length);
  guint depth = 0;

  for (guint i = 0; i < length; i++) {
    gunichar c = text.start[i].c;

    if (glass_char_get_bracket_step (c) > 0)
      open[depth++] = i;
    else if (depth > 0 && glass_char_get_bracket_step (c) < 0)
      depth--;
    else if (depth > 0 && (c == ';' || (c == ',' && text.start[i + 1].c == ' ')))
      parted[open[depth - 1]] = TRUE;
  }
  return parted;
}

void
glass_brackets_open (GlassBrackets *self, const GlassGlyph *bracket, gboolean takes_list)
{
  if (self->outer == NULL) {
    if (!takes_list)
      return;
    self->outer = g_array_new (FALSE, FALSE, sizeof (GlassBracket));
    self->parted = find_parted (self->text);
  }

  g_array_append_val (self->outer, self->innermost);
  self->innermost =
    (GlassBracket){ takes_list, self->parted[bracket - self->text.start], .open = bracket };
}

void
glass_brackets_close (GlassBrackets *self)
{
  if (self->outer == NULL || self->outer->len == 0)
    return;

  self->innermost = g_array_index (self->outer, GlassBracket, self->outer->len - 1);
  g_array_set_size (self->outer, self->outer->len - 1);
}
