#include "config.h"

#include "glass-reading-note.h"

#include <glib/gi18n-lib.h>

#include "glass-excerpt.h"
#include "glass-radix.h"
#include "glass-share.h"

/* In characters. */
#define MAX_FRAGMENT 40

typedef struct {
  GlassExpression *expression;
  const GlassSession *session;
} Context;

static void
begin_item (GString *readings)
{
  g_string_append (readings, readings->len > 0 ? "; " : "");
}

static char *
write_fragment (const GlassPartialParse *partial, GlassRange range, const GlassStyle *style)
{
  g_autoptr (GString) text = g_string_new (NULL);

  glass_write_operand (text, partial->tokens, range, style);
  return glass_excerpt_dup (glass_excerpt_of_end (text, MAX_FRAGMENT), text);
}

static GlassKind
get_kind (guint place, gconstpointer user_data)
{
  const Context *self = user_data;
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);
  const GPtrArray *held = glass_editor_get_held (glass_expression_get_editor (self->expression));

  return glass_session_find_held (self->session, partial, held, place)->type.kind;
}

/* People disagree on what 8/2(1+3) and 50+10% mean. */
static void
add_doubts (const Context *self, GString *readings)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (self->expression);
  const GlassStyle *style = glass_expression_get_style (self->expression);
  GlassOperands share = glass_share_find (partial->tree, partial->tokens, get_kind, self);
  const GlassOperands *doubts[] = { &partial->parse.doubtful_product, &share };
  for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++) {
    GlassOperands doubt = *doubts[i];

    if (doubt.right.first == doubt.right.end)
      continue;

    g_autofree char *left = write_fragment (partial, doubt.left, style);
    g_autofree char *right = write_fragment (partial, doubt.right, style);

    begin_item (readings);
    if (doubts[i] == &share)
      /* Translators: a percentage and what it is taken of, as in "10% of 50". */
      g_string_append_printf (readings, _ ("%1$s of %2$s"), right, left);
    else
      g_string_append_printf (readings, "%s × %s", left, right);
  }
}

/* Programmers count bits in decimal, so under HEX "1 << 10" may be meant as a shift by ten. */
static gboolean
add_shift (const GlassTokens *tokens, const GlassToken *token, GString *readings)
{
  if (token->kind != GLASS_TOKEN_NUMBER || token == glass_tokens_get (tokens, 0) ||
      (!glass_token_is (token - 1, GLASS_TOKEN_LOOSE, GLASS_OP_SHIFT_LEFT) &&
       !glass_token_is (token - 1, GLASS_TOKEN_LOOSE, GLASS_OP_SHIFT_RIGHT)))
    return FALSE;

  const char *number = glass_tokens_get_text (tokens, token);
  guint base = glass_radix_of (number);
  guint64 count, as_decimal;

  if (base == 10 || !g_ascii_string_to_unsigned (number + 2, base, 0, G_MAXINT, &count, NULL) ||
      !g_ascii_string_to_unsigned (number + 2, 10, 0, G_MAXUINT64, &as_decimal, NULL) ||
      count == as_decimal)
    return FALSE;

  begin_item (readings);
  /* Translators: completes "Read as". */
  g_string_append_printf (
    readings, g_dngettext (GETTEXT_PACKAGE, "a shift by %u bit", "a shift by %u bits", count),
    (guint) count);
  return TRUE;
}

/* Under HEX, a variable such as "a" or "face" hides a number. */
static gboolean
add_hex_name (const GlassToken *token, GString *readings)
{
  if (!glass_token_is_name (token) || ((const GlassName *) token->word)->value == NULL)
    return FALSE;

  const char *name = token->word->spelling;
  if (name[strspn (name, "0123456789abcdefABCDEF")] != '\0')
    return FALSE;

  begin_item (readings);
  /* Translators: completes "Read as". Both are a name such as "a". */
  g_string_append_printf (readings, _ ("your name “%1$s”; the number is 0x%2$s"), name, name);
  return TRUE;
}

/* Only the first of each kind is named, as the note has room for no more. */
static void
add_base_doubts (const GlassTokens *tokens, guint base, GString *readings)
{
  gboolean has_shift = FALSE, has_name = FALSE;

  for (guint i = 0; base != 10 && i < tokens->array->len; i++) {
    has_shift = has_shift || add_shift (tokens, glass_tokens_get (tokens, i), readings);
    has_name = has_name || (base == 16 && add_hex_name (glass_tokens_get (tokens, i), readings));
  }
}

char *
glass_reading_note_write (GlassExpression *expression, const GlassSession *session)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);
  g_autoptr (GString) readings = g_string_new (NULL);

  if (partial->state == GLASS_PARTIAL_PARSE_COMPLETE) {
    add_doubts (&(Context){ expression, session }, readings);
    add_base_doubts (partial->tokens, glass_modes_get_base (glass_session_get_modes (session)),
                     readings);
  }
  /* Translators: how an expression was understood, as in "Read as (8 ÷ 2) × (1 + 3)". */
  return readings->len > 0 ? g_strdup_printf (_ ("Read as %s"), readings->str) : g_strdup ("");
}
