#include "glass-row-search.h"

#include "glass-glyph.h"

/* What a character becomes in a search key, after glass_char_fold(). The letter x becomes "*" in
 * both the row and the query, so "2x3" finds 2 × 3 and "max" still finds max. */
static const struct {
  gunichar c;
  const char *spelling;
} spellings[] = {
  { ' ', "" },
  { '\t', "" },
  { '\n', "" },
  { '\'', "" },
  { 'x', "*" },
  { GLASS_CHAR_TIMES, "*" },
  { GLASS_CHAR_DIVIDE, "/" },
  { GLASS_CHAR_DECIMAL, "." },
  { GLASS_CHAR_E, "e" },
  { 0x03c0, "pi" },
  { 0x221a, "sqrt" },
  { 0x221b, "cbrt" },
};

static const char *
find_spelling (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (spellings[i].c == c)
      return spellings[i].spelling;
  return NULL;
}

/* Whichever of "." and "," is not @decimal_mark is a group mark, and is dropped. */
static void
fold (GString *key, const char *text, gunichar decimal_mark)
{
  gboolean was_raised = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_unichar_tolower (glass_char_fold (g_utf8_get_char (text)));
    char lowered = glass_char_lower_superscript (c);
    const char *spelling = find_spelling (c);

    if (lowered != 0) {
      g_string_append_c (g_string_append (key, was_raised ? "" : "^"), lowered);
    } else if (c == '.' || c == ',') {
      g_string_append (key, c == decimal_mark ? "." : "");
    } else if (c == '*' && text[1] == '*') {
      g_string_append_c (key, '^');
      text++;
    } else if (spelling != NULL) {
      g_string_append (key, spelling);
    } else if (c != 0) {
      g_string_append_unichar (key, c);
    }
    was_raised = lowered != 0;
  }
}

void
glass_row_search_fold (GString *key, const char *text, const GlassLocale *locale)
{
  fold (key, text, locale->decimal_mark);
}

static char *
dup_folded (const char *query, gunichar decimal_mark)
{
  GString *folded = g_string_new (NULL);

  fold (folded, query, decimal_mark);
  return g_string_free (folded, FALSE);
}

/* The user can type 1.5 or 1,5 into an expression, so either has to find it again. */
GStrv
glass_row_search_prepare (const char *query, const GlassLocale *locale)
{
  char other_mark = locale->decimal_mark == '.' ? ',' : '.';
  GStrv forms = g_new0 (char *, 3);

  forms[0] = dup_folded (query, locale->decimal_mark);
  if (strchr (query, other_mark) != NULL)
    forms[1] = dup_folded (query, other_mark);
  return forms;
}
