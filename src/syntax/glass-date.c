#include "glass-date.h"

typedef struct {
  guint value;
  guint n_digits;
  gboolean padded; /* 01, which nobody writes in a sum */
} Field;

/* Reads up to three runs of digits with one kind of separator between them. */
static guint
read_fields (const GlassGlyph *glyph, Field fields[3], gunichar *separator, const GlassGlyph **end)
{
  for (guint n = 0;; glyph++) {
    Field field = { .padded = glyph->c == '0' && glass_glyph_is_digit (glyph + 1) };

    for (; glass_glyph_is_digit (glyph); glyph++, field.n_digits++)
      field.value = field.n_digits < 5 ? field.value * 10 + glyph->c - '0' : field.value;
    fields[n++] = field;
    *end = glyph;

    if (n == 1)
      *separator = glyph->c;
    if (n == 3 || glyph->c != *separator ||
        (glyph->c != '-' && glyph->c != '/' && glyph->c != '.') ||
        !glass_glyph_is_digit (glyph + 1))
      return n;
  }
}

static gboolean
is_up_to (Field field, guint most)
{
  return field.n_digits <= 2 && field.value >= 1 && field.value <= most;
}

static gboolean
are_day_and_month (Field a, Field b)
{
  return (is_up_to (a, 31) && is_up_to (b, 12)) || (is_up_to (a, 12) && is_up_to (b, 31));
}

static gboolean
is_year (Field field, gboolean padded)
{
  return field.n_digits == 4 && (padded || (field.value >= 1900 && field.value < 2100));
}

/* 2024-01, 01/2024 and 03/15. */
static gboolean
is_part_of_date (const Field f[2])
{
  if (is_year (f[0], FALSE))
    return f[1].padded && is_up_to (f[1], 12);
  if (is_year (f[1], FALSE))
    return f[0].padded && is_up_to (f[0], 12);
  return (f[0].padded || f[1].padded) && are_day_and_month (f[0], f[1]);
}

/* The more a text looks like an ordinary sum, the more it takes to call it a date. */
static gboolean
is_date (const Field f[3], gunichar separator, gboolean alone)
{
  gboolean padded = f[0].padded || f[1].padded || f[2].padded;

  if (is_year (f[0], padded) && is_up_to (f[1], 12) && is_up_to (f[2], 31))
    return alone || padded || (f[1].n_digits == 2 && f[2].n_digits == 2);
  if (is_year (f[2], padded) && are_day_and_month (f[0], f[1]))
    return alone || padded || separator != '-';
  if (f[2].n_digits != 2 || (separator == '.' && (f[0].n_digits != 2 || !is_up_to (f[1], 12))))
    return FALSE;
  if (are_day_and_month (f[0], f[1]))
    return padded || (alone && separator != '-');
  return padded && f[0].n_digits == 2 && is_up_to (f[1], 12) && is_up_to (f[2], 31);
}

static gboolean
joins_digits (const GlassGlyph *mark, const GlassGlyph *beyond, gunichar separator)
{
  return (mark->c == '.' || mark->c == ',' || mark->c == separator) &&
         glass_glyph_is_digit (beyond);
}

GlassSpan
glass_date_find (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    const GlassGlyph *end;
    gunichar separator = 0;
    Field fields[3];

    if (!glass_glyph_is_digit (glyph))
      continue;

    guint n_fields = read_fields (glyph, fields, &separator, &end);
    gboolean alone = glyph == text.start && end == text.end;
    if (n_fields == 2 && alone && separator != '.' && is_part_of_date (fields))
      return text;
    if (n_fields == 3 && is_date (fields, separator, alone) &&
        !(glyph > text.start + 1 && joins_digits (glyph - 1, glyph - 2, separator)) &&
        !(end < text.end && joins_digits (end, end + 1, separator)))
      return (GlassSpan){ glyph, end };

    glyph += fields[0].n_digits - 1;
  }
  return (GlassSpan){ text.end, text.end };
}
