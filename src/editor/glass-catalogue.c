#include "config.h"

#include "glass-catalogue.h"

#include <glib/gi18n-lib.h>

#include "glass-currency.h"
#include "glass-names.h"
#include "glass-offer.h"
#include "glass-spoken.h"
#include "glass-unit.h"

typedef enum { MATCH_SAME, MATCH_START, MATCH_WITHIN, MATCH_NONE } Match;

/* What is not a word of glass-word.h. Where a row has an operation, that has its description and
 * its example. */
static const struct {
  GlassTopicKind kind;
  GlassOp op;
  const char *spelling;
  const char *other_spellings; /* with "|" between them */
  const char *description;
  const char *example;
} forms[] = {
  { GLASS_TOPIC_OPERATOR, GLASS_OP_NONE, ";", "", N_ ("between the arguments of a function"),
    "max(3; 8)" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_QUOTIENT, "div", "//" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_NCR, "choose", "nCr", .example = "5 choose 2" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_PERCENT_OF, "as % of", "is what % of" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_WHOLE_OF, "of what is", "" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_SPAN, "until", "" },
  { GLASS_TOPIC_OPERATOR, GLASS_OP_POLAR, "∠", "polar" },

  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "today", "tomorrow|yesterday", N_ ("today’s date"),
    "today + 30 days" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "now", "", N_ ("the date and the time"), "now + 8 h" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "2027-12-25", "25 Dec 2027", N_ ("date"),
    "2027-12-25 − today" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "days until", "days since|days between",
    N_ ("days between dates"), "days until 2027-12-25" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "9:15", "1:02:03|1h30", N_ ("hours and minutes"),
    "17:40 − 9:15" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "5:40 pm", "noon|midnight", N_ ("time of day"),
    "5:40 pm + 45 min" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "5:30 min/km", "", N_ ("running pace"),
    "5:30 min/km × 10 km" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "1 1/2", "1½", N_ ("whole number and fraction"),
    "1 1/2 + 2 3/4" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "5'11\"", "6 ft 2", N_ ("feet and inches"), "5'11\" to cm" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "12°30′36″", "", N_ ("degrees, minutes and seconds"),
    "12°30′36″ to deg" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "50k", "thousand|million|billion|dozen", N_ ("large number"),
    "2 million ÷ 50k" },
  { GLASS_TOPIC_FORM, GLASS_OP_ABS, "|−3|", "⌊x⌋|⌈x⌉", .example = "|−3| + ⌊π⌋" },
  { GLASS_TOPIC_FORM, GLASS_OP_NONE, "0xFF", "FF₁₆|0b101|0o17", N_ ("number in another base"),
    "0xFF + 0b101" },

  { GLASS_TOPIC_TARGET, GLASS_OP_TO_PERCENT, "%", "percent" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_FRACTION, "fraction", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_MIXED, "mixed", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_DECIMALS, "2 dp", "decimals" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_FIGURES, "3 sf", "sig figs" },
  { GLASS_TOPIC_TARGET, GLASS_OP_NONE, "ft in", "h min s|st lb", N_ ("in several units"),
    "180 cm to ft in" },
  { GLASS_TOPIC_TARGET, GLASS_OP_NONE, "1/16 in", "ft 1/16 in", N_ ("to the nearest fraction"),
    "100 mm to 1/16 in" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_CLOCK, "time", "h:mm" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_MULTIPLE, "nearest 100", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_DATE, "date", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_UNIX, "unix", "timestamp" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_DMS, "dms", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_TO_POLAR, "polar", "" },
  { GLASS_TOPIC_TARGET, GLASS_OP_NONE, "hex", "oct|bin|dec", N_ ("number in another base"),
    "255 to hex" },
  { GLASS_TOPIC_TARGET, GLASS_OP_NONE, "float", "double", N_ ("bits of a floating-point number"),
    "3 ÷ 2 to float" },
};

static void
clear_topic (gpointer data)
{
  GlassTopic *topic = data;

  g_strfreev (topic->other_spellings);
  g_free (topic->example);
  g_free (topic->synopsis);
}

static gboolean
is_typable (const GlassWord *word)
{
  return g_str_is_ascii (word->spelling) && strchr (word->spelling, '(') == NULL;
}

/* A function with one or two arguments needs no synopsis: its example shows their order. */
static char *
make_synopsis (const GlassWord *word)
{
  GlassOp binder = glass_op_get_info (word->op)->with_variable;

  if (binder != GLASS_OP_NONE && binder != word->op)
    return g_strdup (glass_op_get_info (binder)->example);
  if (word->max_arguments <= 2 || glass_word_takes_any_number (word))
    return NULL;
  return g_strdup_printf ("%s(%s)", word->spelling, glass_op_get_info (word->op)->arguments);
}

/* An operation gets one topic, under its first spelling, which lists the other spellings. */
static void
add_word (GArray *topics, const GlassWord *word)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  const GlassOpInfo *info = glass_op_get_info (word->op);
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
    g_strdup (info->example),
    make_synopsis (word),
    info->keywords != NULL ? _ (info->keywords) : NULL,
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
    g_strdup (name->formula),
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

/* The example converts to a common unit of the same kind, or failing that from the kilo- form. */
static void
add_unit (GArray *topics, const char *symbol, const GlassMeasure *measure)
{
  GlassUnit unit;

  symbol = g_intern_string (symbol);
  for (guint i = 0; i < topics->len; i++)
    if (g_array_index (topics, GlassTopic, i).spelling == symbol)
      return;

  g_auto (GStrv) targets = glass_offer_conversions (symbol, GLASS_REGION_NONE);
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

    /* "°" is a unit only after "to", and "100km" only after a slash. */
    if (!g_str_equal (row->symbol, "°") && glass_unit_row_get_hundredth (row) == NULL)
      add_unit (topics, row->symbol, row->measure);
  }
}

/* The table's names are in lower case, for the parser: "us dollar" is shown as "US Dollar". */
static void
capitalise (char *name)
{
  gboolean is_abbreviation = g_str_has_prefix (name, "us ") || g_str_has_prefix (name, "uae ");

  for (char *p = name; *p != '\0'; p++)
    if (p == name || p[-1] == ' ' || (is_abbreviation && p < strchr (name, ' ')))
      *p = g_ascii_toupper (*p);
}

/* Those with a name, which are the better known, come first. */
static void
add_currencies (GArray *topics)
{
  for (guint i = 0; i < 2 * GLASS_N_CURRENCIES; i++) {
    const GlassCurrency *currency = &glass_currencies[i % GLASS_N_CURRENCIES];
    const GlassUnitRow *row = &currency->row;

    if ((row->names[1] != '\0') != (i < GLASS_N_CURRENCIES) ||
        !glass_currency_has_code (currency) || g_str_equal (row->symbol, "XXX"))
      continue;

    g_autofree char *others =
      g_strconcat (row->names + 1, currency->signs ?: "", currency->shared_sign, NULL);
    if (g_str_has_suffix (others, "|"))
      others[strlen (others) - 1] = '\0';

    GlassTopic topic = {
      GLASS_TOPIC_UNIT,
      row->symbol,
      _ (row->measure->name),
      g_strsplit (others, "|", -1),
      g_strdup_printf ("3 × 20 %s", row->symbol),
    };
    if (row->names[1] != '\0')
      capitalise (topic.other_spellings[0]);
    g_array_append_val (topics, topic);
  }
}

static void
add_forms (GArray *topics)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    const GlassOpInfo *info = glass_op_get_info (forms[i].op);
    GlassTopic topic = {
      forms[i].kind,
      forms[i].spelling,
      _ (forms[i].description != NULL ? forms[i].description : info->description),
      g_strsplit (forms[i].other_spellings, "|", -1),
      g_strdup (forms[i].example != NULL ? forms[i].example : info->example),
    };

    g_array_append_val (topics, topic);
  }
}

GArray *
glass_catalogue_new (void)
{
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (GlassTopic));
  const GlassWord *word;

  g_array_set_clear_func (topics, clear_topic);
  add_forms (topics);
  for (guint i = 0; (word = glass_word_get_nth (i)) != NULL; i++)
    if (is_typable (word))
      add_word (topics, word);
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    add_constant (topics, name);
  add_units (topics);
  add_currencies (topics);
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
