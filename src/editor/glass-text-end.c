#include "glass-text-end.h"

#include "glass-key.h"
#include "glass-numeral.h"

/* The folded character before @offset, or 0 at the start. */
static gunichar
peek (const GString *text, gsize offset)
{
  return offset > 0 ? glass_char_fold (g_utf8_get_char (g_utf8_prev_char (text->str + offset))) : 0;
}

static gsize
step_back (const GString *text, gsize offset)
{
  return g_utf8_prev_char (text->str + offset) - text->str;
}

static gsize
skip_spaces (const GString *text, gsize offset)
{
  while (peek (text, offset) == ' ')
    offset = step_back (text, offset);
  return offset;
}

static gsize
skip_digits (const GString *text, gsize offset)
{
  while (offset > 0 && g_ascii_isdigit (text->str[offset - 1]))
    offset--;
  return offset;
}

static gsize
skip_sign (const GString *text, gsize offset)
{
  gunichar c = peek (text, offset);

  return c == '-' || c == '+' ? step_back (text, offset) : offset;
}

static gboolean
has_suffix (const GString *text, gsize end, const char *suffix)
{
  gsize length = strlen (suffix);

  return end >= length && memcmp (text->str + end - length, suffix, length) == 0;
}

gunichar
glass_text_end_get_char (const GString *text)
{
  return peek (text, skip_spaces (text, text->len));
}

/* The offset of the operator at the end of @text, or the length of @text if there is none. */
static gsize
find_operator (const GString *text)
{
  gsize end = skip_spaces (text, text->len);
  gunichar c = peek (text, end);
  const GlassWord *word = glass_word_for_sign (c);
  const GlassKey *key;

  if (word != NULL && glass_token_kind_is_operator (word->kind))
    return step_back (text, end);

  /* Match whole words only: the "or" of "floor" is not an operator. */
  for (guint i = 0; !g_unichar_isdigit (c) && (word = glass_word_get_nth (i)) != NULL; i++)
    if (glass_token_kind_is_operator (word->kind) && g_str_is_ascii (word->spelling) &&
        has_suffix (text, end, word->spelling) &&
        !(glass_char_is_letter (c) &&
          glass_char_is_letter (peek (text, end - strlen (word->spelling)))))
      return end - strlen (word->spelling);

  /* "of" and "off" are operators only after a percentage; elsewhere they may be names. */
  if (has_suffix (text, end, "of") || has_suffix (text, end, "off")) {
    gsize start = end - strlen (has_suffix (text, end, "of") ? "of" : "off");

    if (peek (text, skip_spaces (text, start)) == '%')
      return start;
  }

  for (guint i = 0; c >= 0x80 && (key = glass_key_get_nth (i)) != NULL; i++)
    if (key->entry == GLASS_ENTRY_INFIX && has_suffix (text, end, key->text))
      return end - strlen (key->text);
  return text->len;
}

/* Whether the text ends with an x that means "times": true of "12x" and "pix", but not of "tax" or
 * "2 + x". */
static gboolean
ends_on_times_letter (const GString *text)
{
  gsize end = skip_spaces (text, text->len);

  if (peek (text, end) != 'x')
    return FALSE;

  gsize start = step_back (text, end);
  gunichar before = peek (text, skip_spaces (text, start));
  const GlassWord *sign = glass_word_for_sign (before);

  if (glass_char_is_letter (peek (text, start)))
    return has_suffix (text, start, "pi");
  if (sign != NULL)
    return sign->kind == GLASS_TOKEN_CLOSE || sign->kind == GLASS_TOKEN_POSTFIX;
  return before != 0 && before != '=';
}

gboolean
glass_text_end_is_operand (const GString *text)
{
  static const gunichar waiting[] = { 0, '(', ';', ',', '=', 0x221a /* √ */, 0x221b /* ∛ */ };
  gunichar c = glass_text_end_get_char (text);

  for (gsize i = 0; i < G_N_ELEMENTS (waiting); i++)
    if (c == waiting[i])
      return FALSE;

  /* A range, as in "k = 1..", waits for its upper bound. */
  if (c == 0x2026 /* … */ ||
      (c == '.' && peek (text, step_back (text, skip_spaces (text, text->len))) == '.'))
    return FALSE;
  return !ends_on_times_letter (text) && find_operator (text) == text->len;
}

gboolean
glass_text_end_is_lone_zero (const GString *text)
{
  if (peek (text, text->len) != '0')
    return FALSE;

  gunichar before = peek (text, skip_spaces (text, step_back (text, text->len)));
  return before == 0 || before == '=' || glass_word_for_sign (before) != NULL;
}

static gboolean
is_mantissa_end (gunichar c)
{
  return (c >= '0' && c <= '9') || c == '.' || c == GLASS_CHAR_DECIMAL;
}

GlassTextEndNumber
glass_text_end_get_number (const GString *text, const GlassLocale *locale)
{
  gsize digits = skip_digits (text, text->len);
  gsize sign = skip_sign (text, digits);
  gunichar before = peek (text, digits);
  gboolean has_digits = digits < text->len;

  if ((peek (text, sign) == 'E' || (peek (text, sign) == 'e' && has_digits)) &&
      is_mantissa_end (peek (text, step_back (text, sign))))
    return GLASS_TEXT_END_EXPONENT;
  if (before == GLASS_CHAR_DECIMAL || before == (gunichar) glass_numeral_get_mark (locale))
    return GLASS_TEXT_END_DECIMAL;
  return has_digits ? GLASS_TEXT_END_WHOLE : GLASS_TEXT_END_NO_NUMBER;
}

gsize
glass_text_end_find_keyed_exponent (const GString *text)
{
  gsize sign = skip_sign (text, skip_digits (text, text->len));

  return sign > 0 && g_utf8_get_char (g_utf8_prev_char (text->str + sign)) == GLASS_CHAR_EXPONENT
           ? sign
           : 0;
}

void
glass_text_end_drop_spaces (GString *text)
{
  g_string_truncate (text, skip_spaces (text, text->len));
}

gboolean
glass_text_end_is (const GString *text, const char *ending)
{
  gsize length = strlen (ending);

  return text->len >= length && g_str_equal (text->str + text->len - length, ending);
}

/* Whether a new operator replaces @operator. A typed operator replaces only a symbol such as + or
 * ×. A key also replaces an operator that has its own key, such as "mod", but never "to". */
static gboolean
is_replaceable (const char *operator, gboolean is_typed)
{
  g_autofree char *word = g_strstrip (g_strdup (operator));

  if (glass_word_for_sign (glass_char_fold (g_utf8_get_char (word))) != NULL)
    return TRUE;
  return !is_typed &&
         (!g_str_is_ascii (word) || !g_ascii_isalpha (*word) || glass_key_find (word) != NULL);
}

void
glass_text_end_drop_operators (GString *text, gboolean is_typed)
{
  gsize start;

  while ((start = find_operator (text)) < text->len && is_replaceable (text->str + start, is_typed))
    g_string_truncate (text, start);
}
