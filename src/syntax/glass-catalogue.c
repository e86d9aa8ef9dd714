#include "config.h"

#include "glass-catalogue.h"

#include <glib/gi18n-lib.h>

#include "glass-names.h"
#include "glass-offer.h"
#include "glass-spoken.h"
#include "glass-unit.h"

/* A word that is not here has a 2 for its argument, or stands between 12 and 5. */
static const char *const examples[GLASS_N_OPS] = {
  [GLASS_OP_HELD] = "ans × 2",
  [GLASS_OP_PI] = "2π",
  [GLASS_OP_E] = "e²",
  [GLASS_OP_I] = "(1 + 2i) × (3 − i)",
  [GLASS_OP_CBRT] = "cbrt(27)",
  [GLASS_OP_ROOT] = "root(32; 5)",
  [GLASS_OP_LOG10] = "log10(1000)",
  [GLASS_OP_LOG2] = "log2(1024)",
  [GLASS_OP_LOG] = "log(81; 3)",
  [GLASS_OP_ABS] = "abs(−5)",
  [GLASS_OP_FLOOR] = "floor(7 ÷ 2)",
  [GLASS_OP_CEIL] = "ceil(7 ÷ 2)",
  [GLASS_OP_ROUND] = "round(π; 2)",
  [GLASS_OP_GAMMA] = "gamma(5)",
  [GLASS_OP_SIN] = "sin(30°)",
  [GLASS_OP_COS] = "cos(60°)",
  [GLASS_OP_TAN] = "tan(45°)",
  [GLASS_OP_ASIN] = "asin(1 ÷ 2)",
  [GLASS_OP_ACOS] = "acos(1 ÷ 2)",
  [GLASS_OP_ATAN] = "atan(1)",
  [GLASS_OP_ATANH] = "atanh(1 ÷ 2)",
  [GLASS_OP_NCR] = "ncr(52; 5)",
  [GLASS_OP_NPR] = "npr(10; 3)",
  [GLASS_OP_CONVERT] = "5 km to mi",
  [GLASS_OP_DIVIDE] = "60 km per h",
  [GLASS_OP_FACTOR] = "factor(360)",
  [GLASS_OP_PMT] = "pmt(6% ÷ 12; 360; 200000)",
  [GLASS_OP_PV] = "pv(5%; 10; −100)",
  [GLASS_OP_FV] = "fv(5%; 10; −100)",
  [GLASS_OP_NPER] = "nper(1%; −100; 1000)",
  [GLASS_OP_RATE] = "rate(12; −100; 1000)",
  [GLASS_OP_RE] = "re(3 + 4i)",
  [GLASS_OP_IM] = "im(3 + 4i)",
  [GLASS_OP_CONJ] = "conj(3 + 4i)",
  [GLASS_OP_ARG] = "arg(1 + i)",
};

static const char *const synopses[GLASS_N_OPS] = {
  [GLASS_OP_PMT] = "pmt(rate; nper; pv; [fv]; [type])",
  [GLASS_OP_PV] = "pv(rate; nper; pmt; [fv]; [type])",
  [GLASS_OP_FV] = "fv(rate; nper; pmt; [pv]; [type])",
  [GLASS_OP_NPER] = "nper(rate; pmt; pv; [fv]; [type])",
  [GLASS_OP_RATE] = "rate(nper; pmt; pv; [fv]; [type]; [guess])",
};

/* Translators: words that people may search for, to find the functions for money. */
#define MONEY_KEYWORDS N_ ("loan mortgage savings interest annuity money finance")

static const char *const keywords[GLASS_N_OPS] = {
  [GLASS_OP_PMT] = MONEY_KEYWORDS,
  [GLASS_OP_PV] = MONEY_KEYWORDS,
  [GLASS_OP_FV] = MONEY_KEYWORDS,
  [GLASS_OP_NPER] = MONEY_KEYWORDS,
  [GLASS_OP_RATE] = MONEY_KEYWORDS,
  /* Translators: words that people may search for, to find "mod". */
  [GLASS_OP_MOD] = N_ ("remainder"),
  /* Translators: words that people may search for, to find "and". */
  [GLASS_OP_AND] = N_ ("bit mask"),
};

typedef enum { MATCH_SAME, MATCH_START, MATCH_WITHIN, MATCH_NONE } Match;

static void
clear_topic (gpointer data)
{
  GlassTopic *topic = data;

  g_strfreev (topic->other_spellings);
  g_free (topic->example);
}

static gboolean
is_typable (const GlassWord *word)
{
  return g_str_is_ascii (word->spelling) && strchr (word->spelling, '(') == NULL;
}

static char *
make_example (const GlassWord *word)
{
  if (examples[word->op] != NULL)
    return g_strdup (examples[word->op]);
  if (word->kind != GLASS_TOKEN_FUNCTION)
    return g_strdup_printf ("12 %s 5", word->spelling);
  return g_strconcat (word->spelling, word->max_arguments > 1 ? "(12; 18; 42)" : "(2)", NULL);
}

/* Of the words for one operation, the first stands for the rest. */
static void
add_word (GArray *topics, const GlassWord *word)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  const GlassWord *other;

  for (guint i = 0; (other = glass_word_get_nth (i)) != NULL; i++) {
    if (other->op != word->op || other == word || !is_typable (other))
      continue;
    if (other < word)
      return;
    g_strv_builder_add (others, other->spelling);
  }

  GlassTopic topic = {
    word->kind == GLASS_TOKEN_FUNCTION   ? GLASS_TOPIC_FUNCTION
    : word->kind == GLASS_TOKEN_CONSTANT ? GLASS_TOPIC_CONSTANT
                                         : GLASS_TOPIC_OPERATOR,
    word->spelling,
    glass_speak_word (word),
    g_strv_builder_end (others),
    make_example (word),
    synopses[word->op],
    keywords[word->op] != NULL ? _ (keywords[word->op]) : NULL,
  };
  g_array_append_val (topics, topic);
}

static void
add_constant (GArray *topics, const GlassName *name)
{
  GlassTopic topic = {
    GLASS_TOPIC_CONSTANT,
    name->word.spelling,
    _ (name->description),
    g_strdupv ((char *[]){ (char *) name->word.written, NULL }),
    g_strconcat ("2 × ", glass_word_get_written (&name->word), NULL),
    name->formula,
  };

  g_array_append_val (topics, topic);
}

static GStrv
list_names (const GlassUnit *unit)
{
  const GlassUnitRow *row = glass_unit_get_lone_row (unit);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *p = row != NULL ? row->names + 1 : ""; *p != '\0'; p = strchr (p, '|') + 1) {
    g_autofree char *name = g_strdup_printf ("%s%.*s", glass_prefixes[unit->parts[0].prefix].name,
                                             (int) strcspn (p, "|"), p);

    g_strv_builder_add (names, name);
  }
  return g_strv_builder_end (names);
}

/* The example converts to a usual unit of the same kind, or else drops a prefix. */
static void
add_unit (GArray *topics, const char *symbol, const GlassMeasure *measure)
{
  GlassUnit unit;

  symbol = g_intern_string (symbol);
  for (guint i = 0; i < topics->len; i++)
    if (g_array_index (topics, GlassTopic, i).spelling == symbol)
      return;

  g_auto (GStrv) targets = glass_offer_conversions (symbol);
  glass_unit_from_string (&unit, symbol);

  GlassTopic topic = {
    GLASS_TOPIC_UNIT,
    symbol,
    _ (measure->name),
    list_names (&unit),
    targets != NULL ? g_strdup_printf ("5 %s to %s", symbol, targets[0])
                    : g_strdup_printf ("5 k%s to %s", symbol, symbol),
  };
  g_array_append_val (topics, topic);
}

static void
add_units (GArray *topics)
{
  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    gboolean is_first = row == glass_unit_rows || row[-1].measure != row->measure;
    const char *usual = is_first && row->measure->usual != NULL ? row->measure->usual : "";
    g_auto (GStrv) symbols = g_strsplit_set (usual, ",|", -1);

    for (char **symbol = symbols; *symbol != NULL; symbol++)
      add_unit (topics, *symbol, row->measure);

    /* "°" is a unit only after "to". */
    if (!g_str_equal (row->symbol, "°"))
      add_unit (topics, row->symbol, row->measure);
  }
}

GArray *
glass_catalogue_new (void)
{
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (GlassTopic));
  const GlassWord *word;
  GlassTopic separator = { GLASS_TOPIC_OPERATOR, ";", _ ("between the arguments of a function"),
                           g_new0 (char *, 1), g_strdup ("max(3; 8)") };

  g_array_set_clear_func (topics, clear_topic);
  g_array_append_val (topics, separator);
  for (guint i = 0; (word = glass_word_get_nth (i)) != NULL; i++)
    if (is_typable (word))
      add_word (topics, word);
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    add_constant (topics, name);
  add_units (topics);
  return topics;
}

static Match
match_text (const char *text, const char *query)
{
  g_autofree char *folded_text = g_utf8_casefold (text, -1);
  g_autofree char *folded_query = g_utf8_casefold (query, -1);
  const char *place = strstr (folded_text, folded_query);

  if (g_str_equal (text, query))
    return MATCH_SAME;
  return place == NULL ? MATCH_NONE : place == folded_text ? MATCH_START : MATCH_WITHIN;
}

gboolean
glass_catalogue_text_matches (const char *text, const char *query)
{
  return match_text (text, query) != MATCH_NONE;
}

static Match
match_topic (const GlassTopic *topic, const char *query)
{
  Match best = match_text (topic->spelling, query);

  if (glass_catalogue_text_matches (topic->description, query) ||
      (topic->keywords != NULL && glass_catalogue_text_matches (topic->keywords, query)))
    best = MIN (best, MATCH_WITHIN);
  for (char **other = topic->other_spellings; *other != NULL; other++) {
    g_autofree char *plural = g_strconcat (*other, "s", NULL);
    Match match = g_str_equal (*other, query) ? MATCH_SAME : match_text (plural, query);

    best = MIN (best, match);
  }
  return best;
}

GPtrArray *
glass_catalogue_search (GArray *topics, const char *query)
{
  GPtrArray *found = g_ptr_array_new ();
  guint ends[MATCH_NONE] = { 0 };

  for (guint i = 0; i < topics->len; i++) {
    GlassTopic *topic = &g_array_index (topics, GlassTopic, i);
    Match match = match_topic (topic, query);

    if (match != MATCH_NONE)
      g_ptr_array_insert (found, ends[match], topic);
    for (; match < MATCH_NONE; match++)
      ends[match]++;
  }
  return found;
}
