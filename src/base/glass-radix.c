#include "glass-radix.h"

#define SUBSCRIPT_ZERO 0x2080U

static guint
get_base (gunichar letter)
{
  switch (letter) {
  case 'x':
  case 'X':
    return 16;
  case 'o':
  case 'O':
    return 8;
  case 'b':
  case 'B':
    return 2;
  default:
    return 10;
  }
}

guint
glass_radix_of (const char *plain)
{
  return *plain == '0' ? get_base ((guchar) plain[1]) : 10;
}

const char *
glass_radix_get_prefix (guint base)
{
  return base == 16 ? "0x" : base == 8 ? "0o" : "0b";
}

gboolean
glass_radix_starts (const GlassGlyph *start)
{
  guint base = start->c == '0' ? get_base (start[1].c) : 10;

  if (base == 10 || base == 16)
    return base == 16;
  return glass_glyph_is_digit (start + 2) ||
         (start[1].c != 'B' && !glass_char_is_letter (start[2].c));
}

char *
glass_radix_read (const GlassGlyph *start, const GlassGlyph **end)
{
  guint base = get_base (start[1].c);
  GString *plain = g_string_new ("0");
  const GlassGlyph *glyph = start + 2;
  gboolean is_valid = TRUE;

  g_string_append_c (plain, g_ascii_tolower (start[1].c));
  for (; glass_char_is_letter (glyph->c) || glass_glyph_is_digit (glyph) || glyph->c == '_';
       glyph++) {
    if (glyph->c == '_')
      continue;

    is_valid = is_valid && glyph->c < 0x80 && (guint) g_ascii_xdigit_value (glyph->c) < base;
    g_string_append_c (plain, g_ascii_toupper (glyph->c));
  }

  /* There are no fractions in these bases, but "0x1..9" is a range. */
  if ((glyph->c == '.' || glyph->c == GLASS_CHAR_DECIMAL) && glass_glyph_is_digit (glyph + 1)) {
    glyph = glass_glyph_skip_digits (glyph + 1);
    is_valid = FALSE;
  }
  *end = glyph;
  return g_string_free (plain, !is_valid || plain->len == 2);
}

char *
glass_radix_dup_plain (GlassSpan digits, guint base)
{
  for (const GlassGlyph *glyph = digits.start; glyph < digits.end; glyph++)
    if ((guint) g_ascii_xdigit_value (glyph->c) >= base)
      return NULL;

  GString *plain = g_string_new (base != 10 ? glass_radix_get_prefix (base) : "");
  for (const GlassGlyph *glyph = digits.start; glyph < digits.end; glyph++)
    g_string_append_c (plain, g_ascii_toupper (glyph->c));
  return g_string_free (plain, FALSE);
}

char *
glass_radix_read_suffixed (const GlassGlyph *start, const GlassGlyph **end)
{
  for (*end = start; (*end)->c < 0x80 && g_ascii_isalnum ((*end)->c);)
    ++*end;
  if (*end - start < 2)
    return NULL;

  char suffix = g_ascii_tolower ((*end)[-1].c);
  guint base = suffix == 'h' ? 16 : suffix == 'b' ? 2 : suffix == 'o' ? 8 : 0;
  return glass_radix_dup_plain ((GlassSpan){ start, *end - 1 }, base);
}

char *
glass_radix_read_subscripted (const GlassGlyph *start, const GlassGlyph **end)
{
  GlassSpan digits = { start, start };
  guint base = 0;

  while (digits.end->c < 0x80 && g_ascii_isxdigit (digits.end->c))
    digits.end++;
  for (*end = digits.end; (*end)->c - SUBSCRIPT_ZERO <= 9 && base <= 16; ++*end)
    base = 10 * base + (*end)->c - SUBSCRIPT_ZERO;
  return digits.end > start && (base == 2 || base == 8 || base == 10 || base == 16)
           ? glass_radix_dup_plain (digits, base)
           : NULL;
}
