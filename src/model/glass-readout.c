#include "config.h"

#include "glass-readout.h"

#include <glib/gi18n-lib.h>

#include "glass-spoken.h"

/* In characters. */
#define MAX_CLOSING 40
#define MAX_FRAGMENT 40

/* The number line when there is a sum but no value to show for it. */
#define NO_NUMBER "…"

static void
take (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

void
glass_readout_init (GlassReadout *self)
{
  *self = (GlassReadout){
    .number = g_strdup ("0"),
    .sum = g_strdup (""),
    .closing = g_strdup (""),
    .note = g_strdup (""),
    .spoken = g_strdup (""),
    .cursor = -1,
    .anchor = -1,
  };
}

void
glass_readout_clear (GlassReadout *self)
{
  g_clear_pointer (&self->number, g_free);
  g_clear_pointer (&self->sum, g_free);
  g_clear_pointer (&self->closing, g_free);
  g_clear_pointer (&self->note, g_free);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->offers, g_strfreev);
  for (guint i = 0; i < GLASS_MAX_READINGS; i++) {
    g_clear_pointer (&self->readings[i].expression, g_free);
    g_clear_pointer (&self->readings[i].value, g_free);
  }
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    g_clear_pointer (&self->bases[base], g_free);
}

static gboolean
have_equal_extras (const GlassReadout *a, const GlassReadout *b)
{
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    if (g_strcmp0 (a->bases[base], b->bases[base]) != 0)
      return FALSE;
  for (guint i = 0; i < GLASS_MAX_READINGS; i++)
    if (g_strcmp0 (a->readings[i].expression, b->readings[i].expression) != 0 ||
        g_strcmp0 (a->readings[i].value, b->readings[i].value) != 0)
      return FALSE;
  if (a->offers == NULL || b->offers == NULL)
    return a->offers == b->offers;
  return a->offer_kind == b->offer_kind &&
         g_strv_equal ((const char **) a->offers, (const char **) b->offers);
}

/* The message of an error is in the sum line, so it needs no comparing of its own. */
gboolean
glass_readout_equal (const GlassReadout *a, const GlassReadout *b)
{
  return g_str_equal (a->number, b->number) && g_str_equal (a->sum, b->sum) &&
         g_str_equal (a->closing, b->closing) && g_str_equal (a->note, b->note) &&
         g_str_equal (a->spoken, b->spoken) && a->cursor == b->cursor && a->anchor == b->anchor &&
         a->approximate == b->approximate && a->committed == b->committed &&
         a->in_progress == b->in_progress && a->busy == b->busy && a->second == b->second &&
         a->has_memory == b->has_memory && a->negative == b->negative &&
         a->magnitude == b->magnitude && a->lit_operator == b->lit_operator &&
         (a->error == NULL) == (b->error == NULL) && have_equal_extras (a, b);
}

static char *
write_fragment (const GlassDraft *draft, GlassRange range, const GlassStyle *style)
{
  g_autoptr (GString) text = g_string_new (NULL);

  glass_write_operand (text, draft->tokens, range, style);
  return glass_excerpt_dup (glass_excerpt_of_end (text, MAX_FRAGMENT), text);
}

static void
show_doubts (GlassReadout *self, const GlassDraft *draft, const GlassStyle *style)
{
  g_autoptr (GString) readings = g_string_new (NULL);

  if (draft->state != GLASS_DRAFT_WHOLE)
    return;

  for (GlassDoubtKind kind = 0; kind < GLASS_N_DOUBTS; kind++) {
    GlassDoubt doubt = draft->parse.doubts[kind];

    if (doubt.right.first == doubt.right.end)
      continue;

    g_autofree char *left = write_fragment (draft, doubt.left, style);
    g_autofree char *right = write_fragment (draft, doubt.right, style);

    if (readings->len > 0)
      g_string_append (readings, "; ");
    if (kind == GLASS_DOUBT_SHARE)
      /* Translators: a percentage and what it is taken of, as in "10% of 50". */
      g_string_append_printf (readings, _ ("%1$s of %2$s"), right, left);
    else
      g_string_append_printf (readings, "%s × %s", left, right);
  }

  if (readings->len > 0)
    /* Translators: how a sum was understood, as in "Read as (8 ÷ 2) × (1 + 3)". */
    take (&self->note, g_strdup_printf (_ ("Read as %s"), readings->str));
}

/* Whether the sum is one number, no longer than a result would be. */
static gboolean
is_lone_number (const GlassTokens *tokens, const GlassFormat *format)
{
  guint n_tokens = tokens->array->len;
  const GlassToken *last = glass_tokens_get (tokens, n_tokens - 1);

  if (n_tokens > 2 || last->kind != GLASS_TOKEN_NUMBER || last->price != GLASS_PRICE_NONE ||
      (n_tokens == 2 && !glass_token_is (last - 1, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT)))
    return FALSE;

  const char *digits = glass_tokens_get_text (tokens, last);
  digits += strspn (digits, "0");
  return strchr (digits, 'e') == NULL &&
         strlen (digits) - (strchr (digits, '.') != NULL) <= format->digits;
}

static const GlassKey *
find_lit_operator (const GlassTokens *tokens)
{
  guint last = tokens->array->len - 1;
  const GlassToken *token = glass_tokens_get (tokens, last);

  if (!glass_token_is_operator (token) || !glass_tokens_follows_operand (tokens, last))
    return NULL;

  const GlassKey *key = glass_key_find (token->word->spelling);
  return key != NULL && key->kind == GLASS_KEY_OPERATOR ? key : NULL;
}

void
glass_readout_show_line (GlassReadout *self, const GString *written, GlassExcerpt excerpt,
                         gsize cursor, gsize anchor)
{
  take (&self->sum, glass_excerpt_dup (excerpt, written));
  self->cursor = glass_excerpt_find_shown (excerpt, cursor);
  self->anchor = glass_excerpt_find_shown (excerpt, anchor);
}

/* Puts @text in the sum line, which then has no cursor. */
static void
replace_sum (GlassReadout *self, const char *text)
{
  take (&self->sum, g_strdup (text));
  self->cursor = self->anchor = -1;
}

gboolean
glass_readout_show_draft (GlassReadout *self, const GlassDraft *draft, const GlassStyle *style,
                          const GlassFormat *format)
{
  const GlassTokens *tokens = draft->tokens;
  GlassRange all = glass_tokens_get_range (tokens);
  gboolean is_lone = is_lone_number (tokens, format);
  gboolean is_at_end = self->anchor == self->cursor && self->sum[self->cursor] == '\0';

  if (is_lone)
    take (&self->number, g_strdup (self->sum));
  if (is_at_end && (is_lone || (all.end == 1 && tokens->n_held == 1)))
    replace_sum (self, "");

  take (&self->closing, g_strnfill (MIN (glass_tokens_count_open (tokens, all), MAX_CLOSING), ')'));
  self->lit_operator = find_lit_operator (tokens);
  show_doubts (self, draft, style);
  return is_lone;
}

void
glass_readout_show_committed (GlassReadout *self, char *sum, const GlassDraft *draft,
                              const GlassStyle *style)
{
  take (&self->sum, sum);
  self->committed = TRUE;
  show_doubts (self, draft, style);
}

void
glass_readout_show_answer (GlassReadout *self, const GlassAnswer *answer, const GlassLocale *locale)
{
  take (&self->number, glass_format_show (answer->text, locale));
  if (answer->note != NULL)
    take (&self->note, g_strdup (answer->note));
  self->approximate = !answer->exact;
  self->negative = answer->negative;
  self->magnitude = answer->magnitude;
}

void
glass_readout_show_no_number (GlassReadout *self, const char *reason)
{
  take (&self->number, g_strdup (NO_NUMBER));
  if (reason != NULL)
    take (&self->note, g_strdup (reason));
}

void
glass_readout_show_error (GlassReadout *self, const GError *error)
{
  take (&self->note, g_strdup (self->sum));
  replace_sum (self, error->message);
  take (&self->spoken, g_strdup (error->message));
  take (&self->closing, g_strdup (""));
  take (&self->number, g_strdup (_ ("Error")));
  self->lit_operator = NULL;
  self->negative = FALSE;
  self->magnitude = 0;
  self->error = g_error_copy (error);
}

void
glass_readout_keep_number (GlassReadout *self, const GlassReadout *other)
{
  take (&self->number, g_strdup (other->error == NULL ? other->number : NO_NUMBER));
  self->approximate = other->approximate;
}

void
glass_readout_keep_bases (GlassReadout *self, const GlassReadout *other)
{
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    take (&self->bases[base], g_strdup (other->bases[base]));
  self->bits = other->bits;
}

char *
glass_readout_describe_cells (guint n_cells, gboolean as_list, const char *heading,
                              gboolean ends_on_total)
{
  GString *text = g_string_new (NULL);

  if (n_cells == 1 || as_list)
    g_string_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "Pasted %u cell.", "Pasted %u cells.", n_cells), n_cells);
  else
    g_string_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "Added up %u cell.", "Added up %u cells.", n_cells),
      n_cells);
  if (heading != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Skipped the heading “%s”."),
                            heading);
  if (ends_on_total)
    g_string_append (g_string_append_c (text, ' '),
                     /* Translators: the last of the cells that were pasted. */
                     _ ("The last equals the sum of the rest, so it may be a total."));
  return g_string_free (text, FALSE);
}

char *
glass_readout_speak_answer (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autofree char *shown = glass_format_show (answer->text, locale);
  g_autoptr (GString) words = g_string_new (NULL);

  glass_speak_number (words, shown);
  if (answer->exact)
    return g_strdup (words->str);
  /* Translators: a rounded result, as it is spoken. */
  return g_strdup_printf (_ ("approximately %s"), words->str);
}
