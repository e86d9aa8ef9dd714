#include "glass-written-line.h"

/* A position in the source text and the matching position in the displayed text. Both increase from
 * each point to the next. */
typedef struct {
  guint first_offset; /* before any spaces, which are not displayed as typed */
  guint offset;
  guint index;
  gboolean is_stop;
} Point;

GlassWrittenLine *
glass_written_line_new (const char *text, const GlassTokens *tokens, const GlassStyle *style)
{
  GlassWrittenLine *self = g_new0 (GlassWrittenLine, 1);

  self->written = g_string_new (NULL);
  self->extents = g_array_sized_new (FALSE, FALSE, sizeof (GlassExtent), tokens->array->len);
  self->tokens = tokens;
  self->text = g_strdup (text);
  self->locale = style != NULL ? *style->locale : GLASS_LOCALE_PLAIN;
  glass_write_editable (self->written, tokens, style, self->extents);
  return self;
}

void
glass_written_line_free (GlassWrittenLine *self)
{
  g_string_free (self->written, TRUE);
  g_array_unref (self->extents);
  g_clear_pointer (&self->points, g_array_unref);
  g_free (self->text);
  g_free (self);
}

static Point *
get_point (const GlassWrittenLine *self, guint place)
{
  return &g_array_index (self->points, Point, place);
}

/* Skips a point that does not advance: one word, such as Nm, can produce several tokens. */
static void
add_point (GlassWrittenLine *self, Point point)
{
  const Point *last = get_point (self, self->points->len - 1);

  if (point.first_offset > last->offset && point.index > last->index)
    g_array_append_val (self->points, point);
}

/* Normalizes a character so that its source and displayed forms compare equal. */
static gunichar
get_likeness (const char *p)
{
  gunichar c = glass_char_fold (g_utf8_get_char (p));

  return c == ',' || c == GLASS_CHAR_DECIMAL ? '.' : c < 0x80 ? (gunichar) g_ascii_tolower (c) : c;
}

/* Matches a token's source characters with its displayed characters. Works backwards, because they
 * differ most at the start: .5 is displayed as 0.5. */
static void
add_inner_points (GlassWrittenLine *self, const GlassToken *token, GlassExtent source,
                  GlassExtent written, GArray *found)
{
  const char *text = self->text, *out = self->written->str;
  guint offset = source.end, index = written.end;

  g_array_set_size (found, 0);
  while (offset > source.start && index > written.start) {
    const char *ours = g_utf8_prev_char (text + offset);
    const char *theirs = g_utf8_prev_char (out + index);
    gboolean is_alike = get_likeness (ours) == get_likeness (theirs);

    if ((token->kind == GLASS_TOKEN_NUMBER &&
         g_utf8_get_char (theirs) == self->locale.group_mark) ||
        (*theirs == ' ' && !is_alike)) {
      index = theirs - out;
      continue;
    }

    if (is_alike && offset < source.end && index < written.end)
      g_array_append_val (found, ((Point){ offset, offset, index, token->word == NULL }));
    offset = ours - text;
    index = is_alike ? (guint) (theirs - out) : index;
  }

  for (guint i = found->len; i > 0; i--)
    add_point (self, g_array_index (found, Point, i - 1));
}

/* After an operand, the cursor is drawn at the operand's end. After any other token, it is drawn at
 * the start of the next token. */
static void
add_point_after (GlassWrittenLine *self, guint place, guint end, guint next_start)
{
  const GlassToken *token = glass_tokens_get (self->tokens, place);
  const GlassExtent *extent = &g_array_index (self->extents, GlassExtent, place);
  gboolean opens_call = token->kind == GLASS_TOKEN_FUNCTION && token[1].kind == GLASS_TOKEN_OPEN;

  if (glass_tokens_follows_operand (self->tokens, place + 1))
    add_point (self, (Point){ end, end, extent->end, TRUE });
  else
    add_point (self, (Point){ end, next_start, extent[1].start, !opens_call });
}

static void
find_points (GlassWrittenLine *self)
{
  guint n_tokens = self->extents->len;
  guint length = strlen (self->text);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Point));
  guint offset = 0, position = 0;

  self->points = g_array_sized_new (FALSE, FALSE, sizeof (Point), n_tokens + 1);
  g_array_append_val (self->points, ((Point){ .is_stop = TRUE }));

  for (guint i = 0; i < n_tokens; i++) {
    const GlassToken *token = glass_tokens_get (self->tokens, i);
    guint next_position = i + 1 < n_tokens ? token[1].position : G_MAXUINT;
    GlassExtent source = { offset };
    guint first_position = position;

    for (; position < next_position && offset < length; position++)
      offset = g_utf8_next_char (self->text + offset) - self->text;
    for (source.end = offset; source.end > source.start && self->text[source.end - 1] == ' ';)
      source.end--;

    if (position > first_position + 1)
      add_inner_points (self, token, source, g_array_index (self->extents, GlassExtent, i), found);
    if (i + 1 < n_tokens)
      add_point_after (self, i, source.end, offset);
    else
      add_point (self, (Point){ source.end, length, self->written->len, TRUE });
  }

  Point *last = get_point (self, self->points->len - 1);
  if (self->points->len > 1)
    *last = (Point){ last->first_offset, length, self->written->len, TRUE };
}

static guint
count_points (GlassWrittenLine *self)
{
  if (self->points == NULL)
    find_points (self);
  return self->points->len;
}

static guint
find_place (GlassWrittenLine *self, gsize offset)
{
  guint place = count_points (self) - 1;

  while (get_point (self, place)->first_offset > offset)
    place--;
  return place;
}

gsize
glass_written_line_get_index (GlassWrittenLine *self, gsize offset)
{
  /* The usual case, a cursor at the end, does not need the map. */
  if (self->text[offset] == '\0')
    return self->written->len;
  return get_point (self, find_place (self, offset))->index;
}

gsize
glass_written_line_find_stop (GlassWrittenLine *self, gsize index)
{
  guint n_points = count_points (self);
  const Point *before = get_point (self, 0);

  for (guint i = 1; i < n_points && before->index < index; i++) {
    const Point *point = get_point (self, i);

    if (point->is_stop && (point->index <= index || point->index - index < index - before->index))
      before = point;
    else if (point->is_stop)
      break;
  }
  return before->offset;
}

gsize
glass_written_line_step (GlassWrittenLine *self, gsize offset, gboolean forward)
{
  guint place = find_place (self, offset);
  guint limit = forward ? self->points->len - 1 : 0;

  while (place != limit) {
    place = forward ? place + 1 : place - 1;
    if (get_point (self, place)->is_stop)
      break;
  }
  return get_point (self, place)->offset;
}
