#include "config.h"

#include "glass-paste-site.h"

#include <glib/gi18n-lib.h>

#include "glass-partial-parse.h"
#include "glass-text-end.h"

gboolean
glass_text_begins_number (const char *text)
{
  text += strspn (text, " ");

  gunichar c = glass_char_fold (g_utf8_get_char (text));
  GUnicodeType type = g_unichar_type (c);

  if (c == '.' || c == ',' || c == '\'' || c == '_')
    return g_ascii_isdigit (*g_utf8_next_char (text));
  return c == GLASS_CHAR_DECIMAL || type == G_UNICODE_DECIMAL_NUMBER ||
         type == G_UNICODE_CURRENCY_SYMBOL ||
         (type == G_UNICODE_OTHER_NUMBER && glass_char_lower_superscript (c) == 0);
}

gboolean
glass_text_needs_operand (const char *text)
{
  text += strspn (text, " ");

  gunichar c = glass_char_fold (g_utf8_get_char (text));
  return g_str_has_prefix (text, "to ") || c == ')' || c == ';' || glass_char_acts_on_operand (c);
}

static gboolean
follows_operand (GlassPasteSite self)
{
  g_autoptr (GString) before = g_string_new_len (self.text, self.start);

  return glass_text_end_is_operand (before);
}

gboolean
glass_paste_site_has_room (GlassPasteSite self)
{
  return !follows_operand (self) && !glass_text_begins_number (self.text + self.end);
}

gboolean
glass_paste_site_is_in_list (GlassPasteSite self, const GlassLocale *locale)
{
  g_autofree char *before = g_strndup (self.text, self.start);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (before, locale, NULL);
  int last = (int) tokens->array->len - 1;

  for (int i = last, depth = 0; i >= 0; i--) {
    const GlassToken *token = glass_tokens_get (tokens, i);
    GlassTokenKind kind = token->kind;

    if (i == last && kind != GLASS_TOKEN_OPEN && kind != GLASS_TOKEN_SEPARATOR)
      break;
    depth += (kind == GLASS_TOKEN_CLOSE) - (kind == GLASS_TOKEN_OPEN);
    if (depth < 0)
      return i > 0 && token[-1].kind == GLASS_TOKEN_FUNCTION &&
             glass_word_takes_any_number (token[-1].word);
  }
  return FALSE;
}

gboolean
glass_paste_site_check_paste (GlassPasteSite self, const GlassPaste *paste,
                              const GlassLocale *locale, GError **error)
{
  if (paste->carries_on && self.start == 0 &&
      glass_tokens_get (paste->tokens, 0)->kind != GLASS_TOKEN_SIGN)
    glass_set_error (error, GLASS_ERROR_SYNTAX, 0,
                     _ ("The text begins with an operator, and there is no sum to carry on"));
  else if (!paste->carries_on && follows_operand (self))
    glass_set_error (error, GLASS_ERROR_SYNTAX, 0,
                     _ ("Enter an operator before pasting, or clear the sum"));
  else if (glass_text_begins_number (self.text + self.end))
    glass_set_error (
      error, GLASS_ERROR_SYNTAX, 0,
      _ ("Select the number after the cursor to paste over it, or enter an operator before it"));
  else
    return TRUE;
  return FALSE;
}

/* Whether @text is one line with a letter in it. */
static gboolean
may_have_variable (const char *text)
{
  gboolean has_letter = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = glass_char_fold (g_utf8_get_char (p));

    if (c == '\n' || c == '\t' || c == GLASS_CHAR_HELD)
      return FALSE;
    has_letter |= glass_char_is_letter (c);
  }
  return has_letter;
}

char *
glass_paste_site_fit_body (GlassPasteSite self, const char *text, const GlassLocale *locale,
                           const GlassNames *names)
{
  if (!glass_paste_site_has_room (self) ||
      !glass_text_check (text, strlen (text), GLASS_MAX_TEXT_LENGTH, NULL))
    return NULL;

  g_autofree char *line = g_strstrip (g_strdup (text));
  g_autoptr (GString) whole = g_string_new_len (self.text, self.start);
  gunichar before = glass_text_end_get_char (whole);

  if (!may_have_variable (line))
    return NULL;

  /* Pasted text counts as one value, so it gets brackets unless it is a whole argument or body. */
  const char *after = self.text + self.end + strspn (self.text + self.end, " ");
  gboolean is_whole =
    (before == '(' || before == ';' || before == '=') && strchr (";)", *after) != NULL;
  g_autofree char *body = is_whole ? g_strdup (line) : g_strconcat ("(", line, ")", NULL);

  g_string_append (g_string_append (whole, body), self.text + self.end);

  g_autoptr (GlassPartialParse) trial =
    glass_partial_parse_new_with_names (whole->str, locale, TRUE, names);
  gboolean fits = trial->error != NULL
                    ? glass_partial_parse_lacks_binding (trial)
                    : trial->tokens->bound != NULL || trial->tokens->function != NULL;
  return fits ? g_steal_pointer (&body) : NULL;
}
