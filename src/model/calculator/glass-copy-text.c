#include "glass-copy-text.h"

#include "glass-format.h"
#include "glass-glyph.h"
#include "glass-writer.h"

/* Whether @c is one of the marks between the symbols of a unit such as W/(m²·K). */
static gboolean
parts_symbols (gunichar c)
{
  return c == '/' || c == '(' || c == ')' || c == 0x00b7 /* · */ ||
         glass_char_lower_superscript (c) != 0;
}

char *
glass_copy_text_unhide (const char *plain, const GlassAnswer *answer, const GlassNames *names)
{
  if (answer->unit == NULL || !g_str_has_suffix (plain, answer->unit))
    return g_strdup (plain);

  g_autoptr (GlassTokens) scope = glass_tokens_new ();
  GString *text = g_string_new_len (plain, strlen (plain) - strlen (answer->unit));

  scope->names = names;
  for (const char *p = answer->unit; *p != '\0';) {
    const char *start = p;

    while (*p != '\0' && !parts_symbols (g_utf8_get_char (p)))
      p = g_utf8_next_char (p);

    g_autofree char *symbol = g_strndup (start, p - start);
    glass_write_unit (text, scope, symbol);
    for (; *p != '\0' && parts_symbols (g_utf8_get_char (p)); p = g_utf8_next_char (p))
      g_string_append_unichar (text, g_utf8_get_char (p));
  }
  return g_string_free (text, FALSE);
}

char *
glass_copy_text_new (const char *plain, const GlassAnswer *answer, const GlassNames *names,
                     const GlassLocale *locale)
{
  g_autofree char *unhidden = glass_copy_text_unhide (plain, answer, names);

  return glass_format_copy (unhidden, locale);
}
