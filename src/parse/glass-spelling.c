#include "glass-spelling.h"

#include "glass-names.h"
#include "glass-unit.h"

/* Names of at least SHORT_NAME characters may have one typo, and of at least LONG_NAME two. */
#define SHORT_NAME 3
#define LONG_NAME 6

/* Words for which the closest unit would be a wrong suggestion: 5k is not kelvins, nor
 * 1.2M metres. */
static const char *const unlike_units[] = { "k",   "M",   "million", "Nm",   "mhz",  "mwh",  "NM",
                                            "ppm", "mpg", "kBps",    "KBps", "MBps", "GBps", NULL };

typedef struct {
  const char *unknown;
  guint length;
  guint distance; /* a candidate must be closer than this */
  char *nearest;
} Search;

/* The edit distance: letters omitted, added, changed or swapped. A change of case is free. */
static guint
count_slips (const char *a, guint a_length, const char *b, guint b_length)
{
  guint8 slips[GLASS_MAX_SPELLING + 1][GLASS_MAX_SPELLING + 1];

  for (guint i = 0; i <= a_length; i++) {
    for (guint j = 0; j <= b_length; j++) {
      guint least = MAX (i, j);

      if (i > 0 && j > 0) {
        least = slips[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
        least = MIN (least, 1U + MIN (slips[i - 1][j], slips[i][j - 1]));
      }
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        least = MIN (least, 1U + slips[i - 2][j - 2]);
      slips[i][j] = least;
    }
  }
  return slips[a_length][b_length];
}

static void
consider (Search *self, const char *prefix, const char *name, guint name_length)
{
  guint length = strlen (prefix) + name_length;
  char whole[GLASS_MAX_SPELLING + 1];

  if (length > GLASS_MAX_SPELLING || length >= self->length + self->distance ||
      self->length >= length + self->distance)
    return;

  g_strlcpy (g_stpcpy (whole, prefix), name, name_length + 1);
  guint distance = count_slips (self->unknown, self->length, whole, length);

  /* A short symbol is one typo away from dozens of others, so it may differ only in case. */
  if (distance < self->distance && (distance == 0 || length >= SHORT_NAME) &&
      !g_str_equal (whole, self->unknown)) {
    self->distance = distance;
    g_free (self->nearest);
    self->nearest = g_strdup (whole);
  }
}

static void
consider_word (Search *self, const GlassWord *word)
{
  if (glass_char_is_letter (g_utf8_get_char (word->spelling)) && !strchr (word->spelling, '('))
    consider (self, "", word->spelling, strlen (word->spelling));
}

static void
consider_units (Search *self, const GlassPrefix *prefix)
{
  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    if (prefix->kind != 0 && !(row->prefixes & prefix->kind))
      continue;

    consider (self, prefix->symbol, row->symbol, strlen (row->symbol));
    for (const char *name = row->names + 1; *name != '\0'; name = strchr (name, '|') + 1)
      consider (self, prefix->name, name, strcspn (name, "|"));
  }
}

char *
glass_suggest_name (const GlassTokens *tokens, const char *unknown, gboolean may_be_unit)
{
  guint length = strlen (unknown);
  Search self = { unknown, length, 1 + (length >= SHORT_NAME) + (length >= LONG_NAME) };
  const GlassWord *word;

  if (length > GLASS_MAX_SPELLING)
    return NULL;

  may_be_unit &= !g_strv_contains (unlike_units, unknown);

  if (tokens->names != NULL) {
    g_autoptr (GPtrArray) names = glass_names_list (tokens->names);

    for (guint i = 0; i < names->len; i++)
      consider_word (&self, &((GlassName *) names->pdata[i])->word);
  }
  for (guint i = 0; (word = glass_word_get_nth (i)) != NULL; i++)
    consider_word (&self, word);
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    consider_word (&self, &name->word);
  for (const GlassPrefix *prefix = glass_prefixes; may_be_unit && prefix->symbol != NULL; prefix++)
    consider_units (&self, prefix);
  return self.nearest;
}
