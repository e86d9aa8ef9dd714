#include "glass-editor.h"

#include "glass-buffer.h"
#include "glass-insertion.h"
#include "glass-partial-parse.h"
#include "glass-paste-site.h"
#include "glass-repeat.h"
#include "glass-text-end.h"
#include "glass-writer.h"

#define MINUS "−"
#define TIMES "×"
#define POWER "**"

struct _GlassEditor {
  GlassBuffer buffer;
  GString *text; /* the buffer's head: input works on the text before the cursor */
  GlassLocale locale;
  GlassCaret caret;    /* its cursor and anchor are valid only while caret.moved is set */
  gboolean is_formula; /* the expression began with "=", so nothing in it is a date */
  gsize typed_length;  /* the text's length just after the last typed digit; or 0 */
};

GlassEditor *
glass_editor_new (const GlassLocale *locale, GDestroyNotify free_held)
{
  GlassEditor *self = g_new0 (GlassEditor, 1);

  glass_buffer_init (&self->buffer, free_held);
  self->text = self->buffer.head;
  self->locale = *locale;
  return self;
}

void
glass_editor_free (GlassEditor *self)
{
  glass_buffer_clear (&self->buffer);
  g_free (self);
}

void
glass_editor_set_names (GlassEditor *self, const GlassNames *names)
{
  self->buffer.names = names;
}

const char *
glass_editor_get_text (const GlassEditor *self)
{
  return glass_buffer_get_text (&self->buffer);
}

gsize
glass_editor_get_length (const GlassEditor *self)
{
  return glass_buffer_get_length (&self->buffer);
}

GPtrArray *
glass_editor_get_held (const GlassEditor *self)
{
  return self->buffer.held;
}

static gboolean
is_empty (const GlassEditor *self)
{
  return glass_editor_get_length (self) == 0;
}

static void
forget_last_input (GlassEditor *self)
{
  self->caret = (GlassCaret){ 0 };
}

void
glass_editor_clear (GlassEditor *self)
{
  glass_buffer_set_text (&self->buffer, "");
  g_ptr_array_set_size (self->buffer.held, 0);
  self->is_formula = FALSE;
  forget_last_input (self);
}

GlassCaret
glass_editor_get_caret (const GlassEditor *self)
{
  GlassCaret caret = self->caret;

  if (!caret.moved)
    caret.cursor = caret.anchor = self->text->len;
  return caret;
}

void
glass_editor_set_caret (GlassEditor *self, GlassCaret caret)
{
  glass_buffer_split_at (&self->buffer, caret.cursor);
  self->caret = caret;
  self->typed_length = 0;
}

void
glass_editor_load (GlassEditor *self, const char *text, const GlassLocale *locale, GPtrArray *held,
                   GlassCaret caret)
{
  glass_editor_clear (self);
  glass_buffer_set_text (&self->buffer, text);
  g_ptr_array_extend_and_steal (self->buffer.held, held);
  glass_editor_set_caret (self, caret);

  if (locale->decimal_mark != self->locale.decimal_mark ||
      (locale->region == GLASS_REGION_IMPERIAL) != (self->locale.region == GLASS_REGION_IMPERIAL)) {
    glass_buffer_rewrite (&self->buffer, locale, TRUE, &caret.anchor);
    self->caret = (GlassCaret){ self->text->len, caret.anchor, caret.moved };
  }
}

gboolean
glass_editor_is_within (const GlassEditor *self)
{
  return self->caret.moved || self->buffer.rest->len > 0;
}

/* Prepares for input after the cursor was moved. Returns TRUE if a selection was deleted. */
static gboolean
prepare_input (GlassEditor *self)
{
  GlassCaret caret = glass_editor_get_caret (self);

  if (!caret.moved)
    return FALSE;

  glass_buffer_rewrite (&self->buffer, &self->locale, FALSE, &caret.anchor);
  forget_last_input (self);
  if (caret.anchor == self->text->len)
    return FALSE;

  glass_buffer_erase_to (&self->buffer, caret.anchor);
  return TRUE;
}

static GlassTokens *
scan (const GlassEditor *self)
{
  return glass_scan_typed (self->text->str, &self->locale, self->buffer.names);
}

/* Wraps the last operand in @opening, such as "(" or "sin(", and a closing bracket. */
static void
enclose (GlassEditor *self, const char *opening)
{
  gsize start = self->caret.loose_at;

  if (!self->caret.has_loose) {
    g_autoptr (GlassTokens) tokens = scan (self);
    guint index = glass_tokens_find_last_operand (tokens, glass_tokens_get_range (tokens));

    start = glass_buffer_find_token (&self->buffer, tokens, index);
    if (self->text->str[start] == '(' && self->text->str[self->text->len - 1] == ')')
      g_string_erase (g_string_truncate (self->text, self->text->len - 1), start, 1);
    if (*opening != '(' && glass_tokens_follows_operand (tokens, index)) {
      g_string_insert (self->text, start, TIMES);
      start += strlen (TIMES);
    }
  }
  g_string_insert (self->text, start, opening);
  g_string_append_c (self->text, ')');
  forget_last_input (self);
}

/* Brackets a loose operand (see GlassCaret) if an operator of @kind would split it. */
static void
ready_operand (GlassEditor *self, GlassTokenKind kind)
{
  if (self->caret.has_loose && glass_text_end_is_operand (self->text) &&
      (kind == GLASS_TOKEN_POWER || (kind == GLASS_TOKEN_PRODUCT && self->caret.loose_is_sum)))
    enclose (self, "(");
}

/* Prepares for input other than an operator. @extends_operand is TRUE if the input continues the
 * last operand, as a digit does. */
static void
prepare_operand_input (GlassEditor *self, gboolean extends_operand)
{
  /* ± was pressed first, and its operand is still to come. */
  if (self->caret.has_loose && g_str_equal (self->text->str + self->caret.loose_at, MINUS))
    return;

  if (self->caret.call != NULL || !glass_text_end_is_operand (self->text)) {
    forget_last_input (self);
  } else if (!extends_operand) {
    ready_operand (self, GLASS_TOKEN_PRODUCT);
    forget_last_input (self);
  }
}

static void
start_number (GlassEditor *self, const char *digits)
{
  gboolean follows_currency =
    g_unichar_type (glass_text_end_get_char (self->text)) == G_UNICODE_CURRENCY_SYMBOL;

  prepare_operand_input (self, FALSE);
  if (glass_text_end_is_operand (self->text) && !follows_currency)
    g_string_append (self->text, TIMES);
  g_string_append (self->text, digits);
}

void
glass_editor_finish (GlassEditor *self)
{
  self->typed_length = 0;
  if (self->caret.call != NULL) {
    g_string_truncate (self->text, self->caret.call_at);
    enclose (self, self->caret.call->text);
  }
}

static void
drop_operators (GlassEditor *self, gboolean is_typed)
{
  glass_text_end_drop_operators (self->text, is_typed);
  self->caret.has_loose &= self->caret.loose_at < self->text->len;
}

/* A second operator in a row replaces the first, unless it can be a sign, as in 2 × −3 or 2^+3. */
static void
add_infix (GlassEditor *self, const char *text, gboolean is_typed)
{
  gunichar c = glass_char_fold (g_utf8_get_char (text + (*text == ' ')));
  const GlassWord *word = g_str_equal (text, POWER) ? NULL : glass_word_for_sign (c);

  if (c == '-' || (c == '+' && (glass_text_end_get_char (self->text) == '^' ||
                                glass_text_end_is (self->text, POWER)))) {
    self->caret.call = NULL;
  } else {
    glass_editor_finish (self);
    drop_operators (self, is_typed);
    if (is_empty (self) && c != '+')
      g_string_append_c (self->text, '0');
    ready_operand (self, word != NULL ? word->kind : GLASS_TOKEN_POWER);
  }

  /* Add a space so that 2027 − 1 − 4 from the keypad is not read as the date 2027-1-4. */
  if ((!is_typed || self->is_formula) && (c == '-' || c == '/') && self->text->len > 0 &&
      g_ascii_isdigit (self->text->str[self->text->len - 1]))
    g_string_append_c (self->text, ' ');

  /* Likewise, a space after the minus keeps 10% − 3 from being read as the remainder 10 % −3. */
  gboolean follows_percent = !is_typed && c == '-' && glass_text_end_is (self->text, "%");
  g_string_append (g_string_append (self->text, text), follows_percent ? " " : "");
}

/* A digit replaces a lone 0, unless both were typed in a row: they may be part of a date. */
static void
add_digit (GlassEditor *self, char digit, gboolean is_typed)
{
  prepare_operand_input (self, TRUE);
  if (glass_text_end_is_lone_zero (self->text) &&
      !(is_typed && self->typed_length == self->text->len))
    g_string_truncate (self->text, self->text->len - 1);
  g_string_append_c (self->text, digit);
  self->typed_length = is_typed ? self->text->len : 0;
}

static void
add_close (GlassEditor *self)
{
  glass_editor_finish (self);
  forget_last_input (self);
  g_string_append_c (self->text, ')');
}

void
glass_editor_type (GlassEditor *self, gunichar c)
{
  gunichar plain = glass_char_fold (c);
  const GlassWord *word = glass_word_for_sign (plain);
  char text[8] = { 0 };

  if (plain == 0)
    return;

  prepare_input (self);

  /* One space can separate groups of digits and two cannot, but a third changes nothing. */
  if (plain == ' ' &&
      (self->text->len == 0 || self->caret.call != NULL || glass_text_end_is (self->text, "  ")))
    return;

  /* A typed U+FFFC has no held value behind it, so it becomes the replacement character. */
  g_unichar_to_utf8 (c == GLASS_CHAR_HELD ? 0xfffd : plain == ' ' ? ' ' : c, text);

  if (plain == '=' && is_empty (self)) {
    self->is_formula = TRUE;
  } else if (plain == '*' && glass_text_end_is (self->text, "*") &&
             !glass_text_end_is (self->text, POWER)) {
    add_infix (self, POWER, TRUE);
  } else if (plain == '/' && glass_text_end_is (self->text, "/")) {
    /* Keep both slashes: whoever types "//" does not mean ordinary division. */
    g_string_append (self->text, text);
  } else if (word != NULL && glass_token_kind_is_operator (word->kind)) {
    add_infix (self, text, TRUE);
  } else if (plain >= '0' && plain <= '9') {
    add_digit (self, plain, TRUE);
  } else if (plain == ')') {
    add_close (self);
  } else {
    if (plain == '!' || glass_char_lower_superscript (c) != 0)
      ready_operand (self, GLASS_TOKEN_POWER);
    prepare_operand_input (self, plain == ' ' || plain == '.' || plain == ',');
    if (plain == '(')
      forget_last_input (self);
    g_string_append (self->text, text);
  }
}

static void
add_postfix (GlassEditor *self, const char *text)
{
  gboolean is_raised = glass_char_lower_superscript (g_utf8_get_char (text)) != 0;

  glass_editor_finish (self);
  drop_operators (self, FALSE);
  if (is_empty (self))
    g_string_append_c (self->text, '0');
  /* A final x looks like a times sign but may be a variable, so allow it. */
  if (!glass_text_end_is_operand (self->text) && glass_text_end_get_char (self->text) != 'x')
    return;

  ready_operand (self, *text == '%' ? GLASS_TOKEN_PRODUCT : GLASS_TOKEN_POWER);
  if (is_raised && glass_char_lower_superscript (glass_text_end_get_char (self->text)) != 0)
    enclose (self, "(");
  /* The space keeps two factorials from being read as the double factorial "!!". */
  g_string_append (g_string_append (self->text, glass_text_end_is (self->text, "!") ? " " : ""),
                   text);
}

static void
add_reciprocal (GlassEditor *self, const char *text)
{
  glass_editor_finish (self);
  if (glass_text_end_is_operand (self->text)) {
    g_autoptr (GlassTokens) tokens = scan (self);

    /* Without brackets, the ⁻¹ would apply to the unit alone. */
    if (tokens->has_units && glass_tokens_get (tokens, tokens->array->len - 1)->in_phrase)
      enclose (self, "(");
    add_postfix (self, text);
  } else {
    g_string_append (self->text, is_empty (self) ? "1÷" : "(1÷");
    forget_last_input (self);
  }
}

static void
add_call (GlassEditor *self, const GlassKey *key)
{
  const char *rest = self->buffer.rest->str;

  /* If an operator follows the cursor, no argument is coming: apply the function to the operand. */
  if (glass_text_end_is_operand (self->text) && glass_text_needs_operand (rest)) {
    enclose (self, key->text);
    return;
  }

  if (glass_text_end_is_operand (self->text)) {
    ready_operand (self, GLASS_TOKEN_PRODUCT);
    self->caret.has_loose &= *rest == '\0';
    self->caret.call = *rest == '\0' ? key : NULL;
    self->caret.call_at = self->text->len;

    /* Without the space, x³ and √ would read as a cube root. */
    g_string_append (self->text, g_ascii_isdigit (*key->text) ? TIMES : " ");
  } else {
    forget_last_input (self);
  }
  g_string_append (self->text, key->text);
}

static void
add_point (GlassEditor *self)
{
  GlassTextEndNumber number = glass_text_end_get_number (self->text, &self->locale);

  if (number == GLASS_TEXT_END_NO_NUMBER)
    start_number (self, "0");
  if (number == GLASS_TEXT_END_NO_NUMBER || number == GLASS_TEXT_END_WHOLE)
    g_string_append_unichar (self->text, GLASS_CHAR_DECIMAL);
}

static void
add_exponent (GlassEditor *self)
{
  GlassTextEndNumber number = glass_text_end_get_number (self->text, &self->locale);

  if (number == GLASS_TEXT_END_NO_NUMBER)
    start_number (self, "1");
  if (number != GLASS_TEXT_END_EXPONENT)
    g_string_append_unichar (self->text, GLASS_CHAR_EXPONENT);
}

static void
change_sign (GlassEditor *self)
{
  if (glass_insert_exponent_sign (&self->buffer))
    return;

  if (self->caret.loose_is_sum)
    ready_operand (self, GLASS_TOKEN_PRODUCT);

  gssize minus = glass_insert_sign (&self->buffer, &self->locale);
  self->caret = (GlassCaret){ .has_loose = minus >= 0, .loose_at = MAX (minus, 0) };
}

static void
delete_last (GlassEditor *self)
{
  glass_buffer_erase_last (&self->buffer, &self->locale);
  self->caret.call = NULL;
  self->caret.has_loose &= self->caret.loose_at < self->text->len;
}

void
glass_editor_press (GlassEditor *self, const GlassKey *key)
{
  /* A conversion applies to the whole expression, so it must not replace the selection. */
  self->caret.moved &= key->entry != GLASS_ENTRY_CONVERSION;
  if (prepare_input (self) && key->kind == GLASS_KEY_DELETE)
    return;

  switch (key->entry) {
  case GLASS_ENTRY_DIGIT:
    add_digit (self, *key->text, FALSE);
    break;
  case GLASS_ENTRY_POINT:
    add_point (self);
    break;
  case GLASS_ENTRY_EXPONENT:
    add_exponent (self);
    break;
  case GLASS_ENTRY_SIGN:
    change_sign (self);
    break;
  case GLASS_ENTRY_CHARACTER:
    glass_editor_type (self, g_utf8_get_char (key->text));
    break;
  case GLASS_ENTRY_INFIX:
    add_infix (self, key->text, FALSE);
    break;
  case GLASS_ENTRY_POSTFIX:
    add_postfix (self, key->text);
    break;
  case GLASS_ENTRY_RECIPROCAL:
    add_reciprocal (self, key->text);
    break;
  case GLASS_ENTRY_CALL:
    add_call (self, key);
    break;
  case GLASS_ENTRY_RANDOM:
    start_number (self, "0");
    glass_insert_random_decimals (&self->buffer);
    break;
  case GLASS_ENTRY_HEX_DIGIT:
  case GLASS_ENTRY_PREFIX:
    prepare_operand_input (self, g_ascii_isalnum (glass_text_end_get_char (self->text)));
    (key->entry == GLASS_ENTRY_PREFIX ? glass_insert_prefix
                                      : glass_insert_hex_digit) (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_CONVERSION:
    glass_editor_finish (self);
    glass_insert_conversion (&self->buffer, key->text, &self->locale);
    self->caret.has_loose &= self->caret.loose_at < self->text->len;
    break;
  case GLASS_ENTRY_COMPLETION:
    glass_insert_completion (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_WORD:
    prepare_operand_input (self, FALSE);
    glass_insert_word (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_DELETE:
    delete_last (self);
    break;
  case GLASS_ENTRY_DELETE_FORWARD:
    glass_buffer_erase_next (&self->buffer, &self->locale);
    break;
  default:
    break;
  }
}

void
glass_editor_add_held (GlassEditor *self, gpointer value)
{
  prepare_input (self);
  prepare_operand_input (self, FALSE);
  glass_buffer_add_held (&self->buffer, value);
}

static GlassPasteSite
get_paste_site (const GlassEditor *self)
{
  GlassCaret caret = glass_editor_get_caret (self);

  return (GlassPasteSite){ glass_editor_get_text (self), MIN (caret.cursor, caret.anchor),
                           MAX (caret.cursor, caret.anchor) };
}

gboolean
glass_editor_has_room (const GlassEditor *self)
{
  return glass_paste_site_has_room (get_paste_site (self));
}

gboolean
glass_editor_awaits_binding (const GlassEditor *self)
{
  GlassPasteSite site = get_paste_site (self);
  g_autofree char *before = g_strndup (site.text, site.start);

  return glass_partial_parse_awaits_binding (before, &self->locale, self->buffer.names);
}

gboolean
glass_editor_takes_list (const GlassEditor *self)
{
  return glass_paste_site_is_in_list (get_paste_site (self), &self->locale);
}

gboolean
glass_editor_paste (GlassEditor *self, const GlassPaste *paste, GError **error)
{
  const GlassTokens *tokens = paste->tokens;
  GlassRange all = glass_tokens_get_range (tokens);
  const GlassToken *first = glass_tokens_get (tokens, 0);

  if (!glass_paste_site_check_paste (get_paste_site (self), paste, &self->locale, error))
    return FALSE;

  gboolean as_list = paste->cells->len > 1 && glass_editor_takes_list (self);

  prepare_input (self);
  glass_buffer_pad (&self->buffer);
  gboolean alone = is_empty (self);
  if (paste->carries_on &&
      (first->kind != GLASS_TOKEN_SIGN || glass_text_end_is_operand (self->text))) {
    g_autofree char *infix = g_strconcat (" ", glass_word_get_written (first->word), " ", NULL);

    add_infix (self, infix, FALSE);
    forget_last_input (self);
    glass_write (self->text, tokens, (GlassRange){ 1, all.end }, NULL);
    return TRUE;
  }

  gboolean follows_division =
    glass_text_end_is (self->text, "/") || glass_text_end_is (self->text, "÷");

  /* The space keeps the paste from joining an unfinished number such as "2e-" or "1,". */
  g_string_append (self->text, alone ? "" : "  ");
  forget_last_input (self);
  if (as_list) {
    glass_write_cells (self->text, tokens, paste->cells, TRUE);
  } else if (paste->cells->len > 1) {
    self->caret =
      (GlassCaret){ .has_loose = TRUE, .loose_at = self->text->len, .loose_is_sum = TRUE };
    glass_write_cells (self->text, tokens, paste->cells, FALSE);
    if (!alone)
      enclose (self, "(");
  } else if (alone) {
    glass_write (self->text, tokens, all, NULL);
    self->caret.has_loose = all.end == 2 && first->kind == GLASS_TOKEN_SIGN;
  } else if (tokens->has_units && follows_division) {
    /* Without brackets, 1/ followed by "2 kg" would be read as half a kilogram. */
    glass_write_closed (g_string_append_c (self->text, '('), tokens, all, NULL);
    g_string_append_c (self->text, ')');
  } else {
    glass_write_operand (self->text, tokens, all, NULL);
  }
  return TRUE;
}

gboolean
glass_editor_repeat (GlassEditor *self, gpointer value)
{
  if (!glass_repeat_last_operation (&self->buffer, &self->locale, value))
    return FALSE;

  forget_last_input (self);
  return TRUE;
}
