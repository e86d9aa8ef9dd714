#include "glass-currency.h"

#include <stdlib.h>

#include "glass-initials.h"

typedef struct {
  const char *spelling;
  const char *usual; /* what it means if it does not fit the user's currency; may be NULL */
} Shared;

static const Shared shared_signs[] = { { "$", "USD" }, { "¥", "JPY" }, { "kr", "kr" } };

static const Shared shared_names[] = {
  { "dollar", "USD" }, { "rupee", "INR" }, { "franc", "CHF" }, { "lira", "TRY" },
  { "krona", "kr" },   { "krone", "kr" },  { "kroner", "kr" }, { "peso", NULL },
};

static int
compare_codes (gconstpointer code, gconstpointer currency)
{
  const char *symbol = ((const GlassCurrency *) currency)->row.symbol;
  int order = *(const guchar *) code - *(const guchar *) symbol;

  /* Every unit is looked up here first, and most differ at once. */
  return order != 0 ? order : strcmp (code, symbol);
}

const GlassCurrency *
glass_currency_find (const char *code)
{
  return bsearch (code, glass_currencies, GLASS_N_CURRENCIES, sizeof (GlassCurrency),
                  compare_codes);
}

static const GlassCurrency *
resolve_sign (const Shared *sign, const char *local)
{
  const GlassCurrency *own = glass_currency_find (local);

  return own != NULL && g_strcmp0 (own->shared_sign, sign->spelling) == 0
           ? own
           : glass_currency_find (sign->usual);
}

/* Matches @sign, which ends at a bar or a NUL. */
static const GlassGlyph *
match_text (const GlassGlyph *glyph, const char *sign)
{
  for (; *sign != '\0' && *sign != '|'; sign = g_utf8_next_char (sign), glyph++)
    if (g_utf8_get_char (sign) != glyph->c)
      return NULL;
  return glass_char_is_letter (glyph[-1].c) && glass_char_is_letter (glyph->c) ? NULL : glyph;
}

static const GlassGlyph *
match_sign (const GlassGlyph *start, const char *local, GlassCurrencyMatch *match)
{
  const GlassGlyph *end = start;

  for (gsize i = 0; i < G_N_ELEMENTS (shared_signs); i++) {
    if ((end = match_text (start, shared_signs[i].spelling)) != NULL) {
      *match = (GlassCurrencyMatch){ resolve_sign (&shared_signs[i], local),
                                     GLASS_CURRENCY_BY_SHARED_SIGN };
      return end;
    }
  }

  /* Every sign has a $ or a character beyond ASCII among its first three. */
  for (end = start; end < start + 3 && end->c < 0x80 && g_ascii_isalpha (end->c);)
    end++;
  if (end == start + 3 || (end->c < 0x80 && end->c != '$'))
    return NULL;

  match->form = GLASS_CURRENCY_BY_SIGN;
  for (guint i = 0; i < GLASS_N_CURRENCIES; i++) {
    match->currency = &glass_currencies[i];
    for (const char *p = match->currency->signs; p != NULL && *p != '\0'; p = strchr (p, '|') + 1)
      if ((end = match_text (start, p)) != NULL)
        return end;
  }

  match->currency = glass_currency_find ("XXX");
  return glass_glyph_is_currency_sign (start) ? start + 1 : NULL;
}

/* Matches @name, which ends at a bar or a NUL, in any letter case and in the plural too. */
static const GlassGlyph *
match_words (const GlassGlyph *glyph, const char *name)
{
  for (; *name != '\0' && *name != '|'; name = g_utf8_next_char (name)) {
    if (g_utf8_get_char (name) != g_unichar_tolower (glyph->c))
      return NULL;
    glyph = glyph->c == ' ' ? glass_glyph_skip_spaces (glyph) : glyph + 1;
  }
  glyph += glyph->c == 's' || glyph->c == 'S';
  return glass_char_is_letter (glyph->c) || glyph->c == '_' ? NULL : glyph;
}

static const GlassCurrency *
resolve_name (const Shared *name, const char *local)
{
  const GlassCurrency *own = glass_currency_find (local);

  if (own != NULL && strstr (own->row.names, name->spelling) != NULL)
    return own;
  return name->usual != NULL ? glass_currency_find (name->usual) : NULL;
}

static gpointer
index_names (gpointer unused)
{
  GlassInitials *index = g_new0 (GlassInitials, 1);

  for (guint i = 0; i < GLASS_N_CURRENCIES; i++)
    glass_initials_add_list (index, glass_currencies[i].row.names, &glass_currencies[i]);
  return index;
}

static const GlassGlyph *
match_name (const GlassGlyph *start, const char *local, GlassCurrencyMatch *match)
{
  static GOnce once = G_ONCE_INIT;
  char initial = start->c < 0x80 ? g_ascii_tolower ((char) start->c) : '\0';
  const GlassGlyph *end;

  if (!g_ascii_isalpha (initial))
    return NULL;

  const GlassInitials *index = g_once (&once, index_names, NULL);
  match->form = GLASS_CURRENCY_BY_NAME;
  for (const GSList *link = glass_initials_get (index, initial); link != NULL; link = link->next) {
    match->currency = link->data;
    for (const char *p = match->currency->row.names + 1; *p != '\0'; p = strchr (p, '|') + 1)
      if (*p == initial && (end = match_words (start, p)) != NULL)
        return end;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (shared_names); i++)
    if (*shared_names[i].spelling == initial &&
        (end = match_words (start, shared_names[i].spelling)) != NULL &&
        (match->currency = resolve_name (&shared_names[i], local)) != NULL)
      return end;
  return NULL;
}

static const GlassGlyph *
match_code (const GlassGlyph *start, GlassCurrencyMatch *match)
{
  char code[4] = "";

  match->form = GLASS_CURRENCY_BY_CODE;
  for (guint i = 0; i < 3; i++) {
    if (start[i].c >= 0x80 || !g_ascii_isalpha (start[i].c))
      return NULL;
    code[i] = g_ascii_toupper ((char) start[i].c);
    if (g_ascii_islower (start[i].c))
      match->form = GLASS_CURRENCY_BY_LOOSE_CODE;
  }
  if (glass_char_is_letter (start[3].c) || start[3].c == '_')
    return NULL;

  match->currency = glass_currency_find (code);
  return match->currency != NULL ? start + 3 : NULL;
}

const GlassGlyph *
glass_currency_match (const GlassGlyph *start, const char *local, GlassCurrencyMatch *match)
{
  const GlassGlyph *end = match_sign (start, local, match);

  if (end == NULL)
    end = match_code (start, match);
  return end != NULL ? end : match_name (start, local, match);
}

void
glass_currency_write_sign (GString *out, const GlassCurrency *self, const char *local)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shared_signs) && local != NULL; i++) {
    if (self->shared_sign != NULL && resolve_sign (&shared_signs[i], local) == self) {
      g_string_append (out, self->shared_sign);
      return;
    }
  }

  const char *sign = self->signs != NULL ? self->signs : self->row.symbol;
  g_string_append_len (out, sign, (gssize) strcspn (sign, "|"));
}

gboolean
glass_currency_is_named (GlassSpan word)
{
  static const GlassUnitRow others = {
    .names = "|cup|eth|r|rs|rp|rm|fr|sfr|ft|dh|sr|tk|tl|ksh|tsh|ush|cfa|pound|peso|real|shilling"
             "|dinar|dirham|riyal|",
  };

  word.end -= word.end[-1].c == '.';
  if (glass_currency_match (word.start, "", &(GlassCurrencyMatch){ 0 }) == word.end)
    return TRUE;

  g_autofree char *quoted = glass_span_quote (word);
  g_autofree char *lower = g_ascii_strdown (quoted, -1);
  return glass_unit_row_has_name (&others, lower);
}
