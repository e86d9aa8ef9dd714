#include "glass-spelling.h"

#include "glass-common-units.h"
#include "glass-names.h"
#include "glass-unit.h"

/* What each kind of slip costs. The cheap ones seldom turn one real word into another. */
enum {
  COST_STUMBLE = 1, /* two letters swapped, or one doubled or not doubled */
  COST_OMISSION = 2,
  COST_NEAR_MISS = 3, /* one vowel for another, or a key for the one beside it */
  COST_OTHER = 4,
};

/* Words for which the closest unit would be a wrong suggestion: 5k is not kelvins, nor
 * 1.2M metres. */
static const char *const unlike_units[] = { "k",    "M",    "Nm",   "NM",   "mwh", "mhz",
                                            "kBps", "KBps", "MBps", "GBps", NULL };

/* What other calculators call some functions. These stay free for the user's own names. */
static const struct {
  const char *foreign, *ours;
} synonyms[] = {
  { "diff", "derivative" }, { "deriv", "derivative" }, { "differentiate", "derivative" },
  { "choose", "ncr" },      { "comb", "ncr" },         { "binomial", "ncr" },
  { "perm", "npr" },        { "sd", "stdev" },         { "std", "stdev" },
  { "invnorm", "norminv" }, { "invt", "tinv" },
};

typedef struct {
  const char *unknown;
  guint length;
  guint lenience; /* added to the cost that is allowed for the candidates at hand */
  guint cost;     /* of @nearest */
  char *nearest;
} Search;

static gboolean
is_near_miss (char a, char b)
{
  static const char *const keys = "qwertyuiop asdfghjkl zxcvbnm";
  const char *key = g_ascii_isalpha (a) ? strchr (keys, a) : NULL;

  return (strchr ("aeiouy", a) != NULL && strchr ("aeiouy", b) != NULL) ||
         (key != NULL && (key[1] == b || (key > keys && key[-1] == b)));
}

static gboolean
is_doubled (const char *text, guint length)
{
  return length > 1 && text[length - 1] == text[length - 2];
}

/* The weighted edit distance from @meant to @typed, which are in lower case. */
static guint
weigh_slips (const char *typed, guint typed_length, const char *meant, guint meant_length)
{
  guint8 costs[GLASS_MAX_SPELLING + 1][GLASS_MAX_SPELLING + 1];

  for (guint i = 0; i <= typed_length; i++) {
    for (guint j = 0; j <= meant_length; j++) {
      guint least = COST_OTHER * MAX (i, j);

      if (i > 0 && j > 0) {
        char a = typed[i - 1], b = meant[j - 1];
        guint changed = a == b ? 0 : is_near_miss (a, b) ? COST_NEAR_MISS : COST_OTHER;
        guint added = is_doubled (typed, i) ? COST_STUMBLE : COST_OTHER;
        guint omitted = is_doubled (meant, j) ? COST_STUMBLE : COST_OMISSION;

        least = MIN (least, costs[i - 1][j - 1] + changed);
        least = MIN (least, MIN (costs[i - 1][j] + added, costs[i][j - 1] + omitted));
      }
      if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1])
        least = MIN (least, (guint) costs[i - 2][j - 2] + COST_STUMBLE);
      costs[i][j] = least;
    }
  }
  return costs[typed_length][meant_length];
}

/* Short words lie close together, so the shorter a word, the fewer slips it may have. A symbol of
 * one or two letters may differ only in case. */
static guint
get_allowed_cost (guint length, guint lenience)
{
  static const guint8 by_length[] = { 0, 0, 0, 0, 1, 2, 3, 4, 4, 5, 6 };
  guint cost = by_length[MIN (length, G_N_ELEMENTS (by_length) - 1)] + lenience;

  return length < 3 ? 0 : MAX (cost, COST_STUMBLE);
}

/* A plural's "s" is left out of the comparison, and is kept in the suggestion. */
static void
consider (Search *self, const char *prefix, const char *name, guint name_length, gboolean is_plural)
{
  guint length = strlen (prefix) + name_length, typed_length = self->length - is_plural;
  char whole[GLASS_MAX_SPELLING + 2], lower[GLASS_MAX_SPELLING + 1] = "";

  if (length == 0 || length > GLASS_MAX_SPELLING || typed_length == 0)
    return;

  g_strlcpy (g_stpcpy (whole, prefix), name, name_length + 1);
  for (guint i = 0; i <= length; i++)
    lower[i] = g_ascii_tolower (whole[i]);

  /* People seldom get the first letter wrong, except by swapping it with the second. */
  if (*lower != *self->unknown && (lower[0] != self->unknown[1] || lower[1] != self->unknown[0]))
    return;

  guint cost = weigh_slips (self->unknown, typed_length, lower, length);
  guint allowed = get_allowed_cost (length < 3 ? length : self->length, self->lenience);
  if (cost < self->cost && cost <= allowed) {
    self->cost = cost;
    g_free (self->nearest);
    self->nearest = g_strconcat (whole, is_plural ? "s" : "", NULL);
  }
}

static gboolean
fits (const GlassWord *word, GlassWordPlace place)
{
  if (word->kind == GLASS_TOKEN_FUNCTION)
    return place == GLASS_PLACE_CALL || place == GLASS_PLACE_BEFORE_NUMBER;
  if (glass_token_kind_is_operator (word->kind))
    return place == GLASS_PLACE_BETWEEN;
  return place == GLASS_PLACE_OPERAND || place == GLASS_PLACE_AFTER_OPERAND;
}

static void
consider_word (Search *self, const GlassWord *word, GlassWordPlace place)
{
  if (fits (word, place) && strchr (word->spelling, '(') == NULL)
    consider (self, "", word->spelling, strlen (word->spelling), FALSE);
}

static void
consider_units (Search *self, const GlassPrefix *prefix)
{
  gboolean may_be_plural = self->unknown[self->length - 1] == 's';

  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    if (!glass_unit_is_common (row, prefix))
      continue;

    consider (self, prefix->symbol, row->symbol, strlen (row->symbol), FALSE);
    for (const char *name = row->names + 1; *name != '\0'; name = strchr (name, '|') + 1) {
      gsize length = strcspn (name, "|");

      consider (self, prefix->name, name, length, FALSE);
      if (may_be_plural && strchr ("sz", name[length - 1]) == NULL)
        consider (self, prefix->name, name, length, TRUE);
    }
  }
}

static void
consider_bases (Search *self)
{
  static const char *const bases[] = { "hex", "hexadecimal", "decimal", "octal", "bin", "binary" };

  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++)
    consider (self, "", bases[i], strlen (bases[i]), FALSE);
}

char *
glass_suggest_name (const GlassTokens *tokens, const char *unknown, GlassWordPlace place)
{
  g_autofree char *lower = g_ascii_strdown (unknown, -1);
  Search self = { lower, strlen (lower), .cost = G_MAXUINT };
  const GlassWord *word;

  if (self.length > GLASS_MAX_SPELLING)
    return NULL;

  for (gsize i = 0; place == GLASS_PLACE_CALL && i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (lower, synonyms[i].foreign))
      return g_strdup (synonyms[i].ours);

  /* The user's own names are few, and are likely to be what was meant. */
  g_autoptr (GPtrArray) names = tokens->names != NULL ? glass_names_list (tokens->names) : NULL;
  self.lenience = 2;
  for (guint i = 0; names != NULL && i < names->len; i++) {
    word = &((GlassName *) names->pdata[i])->word;
    consider_word (&self, word, word->kind == GLASS_TOKEN_CONSTANT ? GLASS_PLACE_OPERAND : place);
  }

  /* A bracket or a "to" shows that the word is no prose. */
  self.lenience = place == GLASS_PLACE_CALL ? 3
                  : place == GLASS_PLACE_UNIT
                    ? 2
                    : place == GLASS_PLACE_BETWEEN || place == GLASS_PLACE_BEFORE_NUMBER;

  /* A lone I or g is a letter in a formula, and not i or G in the wrong case. */
  for (guint i = 0; self.length > 1 && (word = glass_word_get_nth (i)) != NULL; i++)
    consider_word (&self, word, place);
  for (const GlassName *name = glass_constants; self.length > 1 && name->word.spelling != NULL;
       name++)
    consider_word (&self, &name->word, place);

  gboolean may_be_unit =
    place >= GLASS_PLACE_AFTER_OPERAND && !g_strv_contains (unlike_units, unknown);
  for (const GlassPrefix *prefix = glass_prefixes; may_be_unit && prefix->symbol != NULL; prefix++)
    consider_units (&self, prefix);
  if (place == GLASS_PLACE_UNIT)
    consider_bases (&self);

  /* The word is known, but not here, as the "km" of "$5 km" is. */
  if (g_strcmp0 (self.nearest, unknown) == 0)
    g_clear_pointer (&self.nearest, g_free);
  return self.nearest;
}
