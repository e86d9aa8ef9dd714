#include "glass-editor.h"

#include "glass-base-entry.h"
#include "glass-buffer.h"
#include "glass-insertion.h"
#include "glass-operand.h"
#include "glass-partial-parse.h"
#include "glass-paste-site.h"
#include "glass-repeat.h"
#include "glass-text-end.h"
#include "glass-writer.h"

#define POWER "**"

struct _GlassEditor {
  GlassBuffer buffer;
  GString *text;    /* the buffer's head: input works on the text before the cursor */
  GlassCaret caret; /* its cursor and anchor are valid only while caret.moved is set */
  GlassBaseEntry digits;
  gboolean is_formula; /* the expression began with "=", so nothing in it is a date */
  gsize typed_length;  /* the text's length just after the last typed digit; or 0 */
};

GlassEditor *
glass_editor_new (const GlassLocale *locale, GDestroyNotify free_held)
{
  GlassEditor *self = g_new0 (GlassEditor, 1);

  glass_buffer_init (&self->buffer, locale, free_held);
  self->text = self->buffer.head;
  self->digits.base = 10;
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

void
glass_editor_set_base (GlassEditor *self, guint base)
{
  if (base != self->digits.base)
    self->digits = (GlassBaseEntry){ base };
}

guint
glass_editor_get_digit_base (const GlassEditor *self)
{
  return glass_base_entry_get_digit_base (&self->digits, &self->buffer);
}

char *
glass_editor_prefix_text (const GlassEditor *self, const char *text)
{
  return glass_base_entry_prefix_text (&self->digits, &self->buffer, text);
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
  glass_base_entry_end_word (&self->digits);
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
  glass_base_entry_end_word (&self->digits);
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

  if (locale->decimal_mark != self->buffer.locale.decimal_mark ||
      (locale->region == GLASS_REGION_IMPERIAL) !=
        (self->buffer.locale.region == GLASS_REGION_IMPERIAL)) {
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

  glass_buffer_rewrite (&self->buffer, &self->buffer.locale, FALSE, &caret.anchor);
  forget_last_input (self);
  if (caret.anchor == self->text->len)
    return FALSE;

  glass_buffer_erase_to (&self->buffer, caret.anchor);
  return TRUE;
}

void
glass_editor_finish (GlassEditor *self)
{
  self->typed_length = 0;
  glass_base_entry_end_word (&self->digits);
  glass_operand_finish_call (&self->buffer, &self->caret);
}

/* A second operator in a row replaces the first, unless it can be a sign, as in 2 × −3 or 2^+3. */
static void
add_infix (GlassEditor *self, const char *text, gboolean is_typed)
{
  gunichar c = glass_char_fold (g_utf8_get_char (text + (*text == ' ')));
  const GlassWord *word = g_str_equal (text, POWER) ? NULL : glass_word_for_sign (c);

  glass_base_entry_split_number (&self->buffer);
  if (c == '-' || (c == '+' && (glass_text_end_get_char (self->text) == '^' ||
                                glass_text_end_is (self->text, POWER)))) {
    self->caret.call = NULL;
  } else {
    glass_editor_finish (self);
    glass_operand_drop_operators (&self->buffer, &self->caret, is_typed);
    if (is_empty (self) && c != '+')
      g_string_append_c (self->text, '0');
    glass_operand_ready (&self->buffer, &self->caret,
                         word != NULL ? word->kind : GLASS_TOKEN_POWER);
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
  glass_operand_prepare_input (&self->buffer, &self->caret, TRUE);
  gsize length = self->text->len;
  gboolean may_be_in_date = length > 2 && strchr ("-/", self->text->str[length - 2]) != NULL &&
                            g_ascii_isdigit (self->text->str[length - 3]);
  if (glass_text_end_is_lone_zero (self->text) &&
      !(is_typed && (self->typed_length == length || may_be_in_date)))
    g_string_truncate (self->text, self->text->len - 1);
  glass_base_entry_add (&self->digits, &self->buffer, digit);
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
      glass_operand_ready (&self->buffer, &self->caret, GLASS_TOKEN_POWER);
    glass_operand_prepare_input (&self->buffer, &self->caret,
                                 plain == ' ' || plain == '.' || plain == ',');
    if (plain == '(')
      forget_last_input (self);
    glass_base_entry_add (&self->digits, &self->buffer, g_utf8_get_char (text));
  }
}

static void
add_point (GlassEditor *self)
{
  GlassTextEndNumber number = glass_text_end_get_number (self->text, &self->buffer.locale);

  if (number == GLASS_TEXT_END_NO_NUMBER)
    glass_operand_start_number (&self->buffer, &self->caret, "0");
  if (number == GLASS_TEXT_END_NO_NUMBER || number == GLASS_TEXT_END_WHOLE)
    g_string_append_unichar (self->text, GLASS_CHAR_DECIMAL);
}

static void
add_exponent (GlassEditor *self)
{
  GlassTextEndNumber number = glass_text_end_get_number (self->text, &self->buffer.locale);

  if (number == GLASS_TEXT_END_NO_NUMBER)
    glass_operand_start_number (&self->buffer, &self->caret, "1");
  if (number != GLASS_TEXT_END_EXPONENT)
    g_string_append_unichar (self->text, GLASS_CHAR_EXPONENT);
}

static void
delete_last (GlassEditor *self)
{
  glass_buffer_erase_last (&self->buffer);
  glass_base_entry_join_numbers (&self->buffer);
  glass_base_entry_shorten (&self->digits, &self->buffer);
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
  if (key->entry != GLASS_ENTRY_DIGIT && key->entry != GLASS_ENTRY_DELETE)
    glass_base_entry_end_word (&self->digits);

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
    glass_operand_change_sign (&self->buffer, &self->caret);
    break;
  case GLASS_ENTRY_CHARACTER:
    glass_editor_type (self, g_utf8_get_char (key->text));
    break;
  case GLASS_ENTRY_INFIX:
    add_infix (self, key->text, FALSE);
    break;
  case GLASS_ENTRY_POSTFIX:
    glass_operand_add_postfix (&self->buffer, &self->caret, key->text);
    break;
  case GLASS_ENTRY_RECIPROCAL:
    glass_operand_add_reciprocal (&self->buffer, &self->caret, key->text);
    break;
  case GLASS_ENTRY_CALL:
    glass_operand_add_call (&self->buffer, &self->caret, key);
    break;
  case GLASS_ENTRY_OPERAND:
    glass_operand_start_number (&self->buffer, &self->caret, key->text);
    break;
  case GLASS_ENTRY_RANDOM:
    glass_operand_start_number (&self->buffer, &self->caret, "0");
    glass_insert_random_decimals (&self->buffer);
    break;
  case GLASS_ENTRY_HEX_DIGIT:
  case GLASS_ENTRY_PREFIX:
    glass_operand_prepare_input (&self->buffer, &self->caret,
                                 g_ascii_isalnum (glass_text_end_get_char (self->text)));
    (key->entry == GLASS_ENTRY_PREFIX ? glass_insert_prefix
                                      : glass_insert_hex_digit) (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_CONVERSION:
    glass_editor_finish (self);
    glass_insert_conversion (&self->buffer, key->text);
    self->caret.has_loose &= self->caret.loose_at < self->text->len;
    break;
  case GLASS_ENTRY_COMPLETION:
    glass_insert_completion (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_WORD:
    glass_operand_prepare_input (&self->buffer, &self->caret, FALSE);
    glass_insert_word (&self->buffer, key->text);
    break;
  case GLASS_ENTRY_DELETE:
    delete_last (self);
    break;
  case GLASS_ENTRY_DELETE_FORWARD:
    glass_buffer_erase_next (&self->buffer);
    glass_base_entry_join_numbers (&self->buffer);
    break;
  default:
    break;
  }
}

void
glass_editor_add_held (GlassEditor *self, gpointer value)
{
  prepare_input (self);
  glass_operand_prepare_input (&self->buffer, &self->caret, FALSE);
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
glass_editor_awaits_equals (const GlassEditor *self)
{
  GlassPasteSite site = get_paste_site (self);
  g_autofree char *before = g_strndup (site.text, site.start);

  return glass_partial_parse_awaits_equals (before, &self->buffer.locale, self->buffer.names);
}

gboolean
glass_editor_takes_list (const GlassEditor *self)
{
  return glass_paste_site_is_in_list (get_paste_site (self), &self->buffer.locale);
}

gboolean
glass_editor_paste (GlassEditor *self, const GlassPaste *paste, GError **error)
{
  const GlassTokens *tokens = paste->tokens;
  GlassRange all = glass_tokens_get_range (tokens);
  const GlassToken *first = glass_tokens_get (tokens, 0);

  if (!glass_paste_site_check_paste (get_paste_site (self), paste, &self->buffer.locale, error))
    return FALSE;

  gboolean as_list = paste->cells->len > 1 && glass_editor_takes_list (self);

  prepare_input (self);
  glass_buffer_pad (&self->buffer);
  glass_base_entry_end_word (&self->digits);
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
      glass_operand_enclose (&self->buffer, &self->caret, "(");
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
glass_editor_paste_body (GlassEditor *self, const char *text)
{
  g_autofree char *body = glass_paste_site_fit_body (get_paste_site (self), text,
                                                     &self->buffer.locale, self->buffer.names);

  if (body == NULL)
    return FALSE;

  prepare_input (self);
  glass_buffer_pad (&self->buffer);
  glass_base_entry_end_word (&self->digits);
  forget_last_input (self);
  g_string_append (self->text, body);
  return TRUE;
}

gboolean
glass_editor_repeat (GlassEditor *self, gpointer value)
{
  if (!glass_repeat_last_operation (&self->buffer, value))
    return FALSE;

  forget_last_input (self);
  glass_base_entry_end_word (&self->digits);
  return TRUE;
}
