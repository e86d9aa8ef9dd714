#include "glass-base-entry.h"

#include "glass-names.h"
#include "glass-partial-parse.h"
#include "glass-radix.h"

#define PREFIX_LENGTH 2

/* In bytes. A longer word is no name, so more digits cannot change what it is. */
#define MAX_UNDECIDED 80

/* In bytes: how much text before a word is scanned to see whether a number can stand there. */
#define CONTEXT_LENGTH 16

static gboolean
is_word_char (gunichar c)
{
  return c < 0x80 && (g_ascii_isalnum (c) || c == '_');
}

static gboolean
is_subscript (gunichar c)
{
  return c >= 0x2080 && c <= 0x2089;
}

/* The folded character before @offset, or 0 at the start. */
static gunichar
peek (const GString *text, gsize offset)
{
  return offset > 0 ? glass_char_fold (g_utf8_get_char (g_utf8_prev_char (text->str + offset))) : 0;
}

/* Whether a word at @offset would continue a name or a number, as in "μF", "°C" and "1.5". */
static gboolean
is_attached (const GString *text, gsize offset)
{
  gunichar before = peek (text, offset);

  if (before == '.' || before == GLASS_CHAR_DECIMAL)
    return !(offset > 1 && text->str[offset - 2] == '.');
  return is_word_char (before) || before == 0x00b0 /* ° */ ||
         (glass_char_is_letter (before) && before != GLASS_CHAR_E && before != 0x03c0 /* π */);
}

/* Scans the last few whole words before the cursor, on the same line. */
static GlassTokens *
scan_context (const GlassBuffer *buffer)
{
  const char *end = buffer->head->str + buffer->head->len, *start = end;

  while (start > buffer->head->str && strchr ("\n\r\t", start[-1]) == NULL &&
         end - start < (is_word_char ((guchar) start[-1]) ? MAX_UNDECIDED : CONTEXT_LENGTH))
    start = g_utf8_prev_char (start);
  return glass_scan_typed (start, &buffer->locale, buffer->names);
}

/* Whether @c could begin a number at the cursor. After "to" come a unit, a base or a count of
 * digits. After an operand, letters are an operator or a unit, as in "ff and" and "10 B". */
static gboolean
may_begin_number (const GlassBuffer *buffer, char c)
{
  gunichar before = peek (buffer->head, buffer->head->len);

  if (!g_ascii_isxdigit (c))
    return FALSE;
  if (before != ' ' && before != '>' && before != 0x2192 /* → */)
    return TRUE;

  g_autoptr (GlassTokens) tokens = scan_context (buffer);
  return !tokens->wants_unit &&
         (g_ascii_isdigit (c) || !glass_tokens_follows_operand (tokens, tokens->array->len));
}

/* In base 16, a copied 0b101 keeps its meaning, but 0b12 and 0B1 are hexadecimal. */
static gboolean
has_own_prefix (const char *word, guint base)
{
  if (base != 16 || glass_radix_of (word) != 2)
    return glass_radix_of (word) != 10;

  const char *digits = word + PREFIX_LENGTH;
  return word[1] == 'b' && *digits != '\0' && digits[strspn (digits, "01_")] == '\0';
}

static gboolean
is_variable (const GlassNames *names, const char *word)
{
  const GlassName *name = names != NULL ? glass_names_find (names, word) : NULL;

  return name != NULL && name->word.kind == GLASS_TOKEN_CONSTANT;
}

/* A word that begins with a digit gets the prefix even if the base lacks that digit. The scanner
 * then refuses it, where it would otherwise read a decimal number. */
static gboolean
needs_prefix (const GlassBaseEntry *self, const GlassBuffer *buffer)
{
  const char *word = buffer->head->str + self->start;

  if (g_ascii_isdigit (*word))
    return !has_own_prefix (word, self->base);
  return self->base == 16 && word[strspn (word, "0123456789abcdefABCDEF_")] == '\0' &&
         !is_variable (buffer->names, word);
}

static void
remove_prefix (GlassBaseEntry *self, GString *text)
{
  if (self->is_prefixed)
    g_string_erase (text, self->start, PREFIX_LENGTH);
  self->is_prefixed = FALSE;
}

static void
update_prefix (GlassBaseEntry *self, GlassBuffer *buffer)
{
  if (!self->has_word || buffer->head->len > self->start + MAX_UNDECIDED)
    return;

  remove_prefix (self, buffer->head);
  self->is_prefixed = needs_prefix (self, buffer);
  if (self->is_prefixed)
    g_string_insert (buffer->head, self->start, glass_radix_get_prefix (self->base));
}

void
glass_base_entry_add (GlassBaseEntry *self, GlassBuffer *buffer, gunichar c)
{
  GString *text = buffer->head;
  gunichar plain = glass_char_fold (c);

  if (self->base == 10 || !is_word_char (plain)) {
    /* These make something else of the word before them: f(x), café and FF₁₆. */
    if (self->has_word && self->is_prefixed && is_word_char (peek (text, text->len)) &&
        (is_subscript (plain) || (g_ascii_isalpha (text->str[self->start + PREFIX_LENGTH]) &&
                                  (plain == '(' || glass_char_is_letter (plain)))))
      remove_prefix (self, text);
    g_string_append_unichar (text, c);
    self->has_word = FALSE;
    return;
  }

  if (!is_attached (text, text->len))
    *self = (GlassBaseEntry){ self->base, may_begin_number (buffer, plain), .start = text->len };
  g_string_append_c (text, plain);
  update_prefix (self, buffer);
}

static gsize
find_word (const GString *text)
{
  gsize start = text->len;

  while (start > 0 && is_word_char ((guchar) text->str[start - 1]))
    start--;
  return start;
}

void
glass_base_entry_split_number (GlassBuffer *buffer)
{
  const char *rest = buffer->rest->str;

  /* The editor writes digits in capitals, so "0b" is a prefix and "0B" is two digits. */
  if (!g_ascii_isxdigit (*rest) || (glass_radix_of (rest) != 10 && g_ascii_islower (rest[1])))
    return;

  guint base = glass_radix_of (buffer->head->str + find_word (buffer->head));
  if (base != 10)
    g_string_prepend (buffer->rest, glass_radix_get_prefix (base));
}

void
glass_base_entry_join_numbers (GlassBuffer *buffer)
{
  guint base = glass_radix_of (buffer->rest->str);

  if (base != 10 && base == glass_radix_of (buffer->head->str + find_word (buffer->head)))
    g_string_erase (buffer->rest, 0, PREFIX_LENGTH);
}

void
glass_base_entry_shorten (GlassBaseEntry *self, GlassBuffer *buffer)
{
  GString *text = buffer->head;
  gsize start = find_word (text);

  if (self->base != 10 && g_str_equal (text->str + start, glass_radix_get_prefix (self->base)) &&
      !g_ascii_isxdigit (*buffer->rest->str))
    g_string_truncate (text, start);

  self->has_word &= start == self->start && start < text->len;
  update_prefix (self, buffer);
}

void
glass_base_entry_end_word (GlassBaseEntry *self)
{
  self->has_word = FALSE;
}

guint
glass_base_entry_get_digit_base (const GlassBaseEntry *self, const GlassBuffer *buffer)
{
  const char *word = buffer->head->str + find_word (buffer->head);

  return g_ascii_isdigit (*word) ? glass_radix_of (word) : self->base;
}

char *
glass_base_entry_prefix_text (const GlassBaseEntry *self, const GlassBuffer *scope,
                              const char *text)
{
  if (self->base == 10 || !glass_text_check (text, strlen (text), GLASS_MAX_TEXT_LENGTH, NULL))
    return g_strdup (text);

  GlassBaseEntry entry = { self->base };
  GlassBuffer buffer = { g_string_new (NULL), .locale = scope->locale, .names = scope->names };

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (glass_char_fold (g_utf8_get_char (p)) != 0)
      glass_base_entry_add (&entry, &buffer, g_utf8_get_char (p));
  return g_string_free (buffer.head, FALSE);
}
