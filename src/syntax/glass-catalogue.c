#include "config.h"

#include "glass-catalogue.h"

#include <glib/gi18n-lib.h>

#include "glass-names.h"
#include "glass-spoken.h"
#include "glass-unit-table.h"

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
  };
  g_array_append_val (topics, topic);
}

static void
add_constant (GArray *topics, const GlassName *name)
{
  GlassTopic topic = {
    GLASS_TOPIC_CONSTANT,           name->word.spelling,
    _ (name->description),          g_strdupv ((char *[]){ (char *) name->word.written, NULL }),
    g_strdup (name->word.spelling),
  };

  g_array_append_val (topics, topic);
}

/* The example converts to another unit of the same kind, or else drops a prefix. */
static void
add_unit (GArray *topics, const GlassUnitRow *row)
{
  const GlassUnitRow *target = glass_unit_rows;
  g_autofree char *names = g_strndup (row->names + 1, MAX (strlen (row->names), 2) - 2);

  while (target->symbol != NULL && (target->measure != row->measure || target == row))
    target++;

  GlassTopic topic = {
    GLASS_TOPIC_UNIT,
    row->symbol,
    _ (row->measure->name),
    g_strsplit (names, "|", -1),
    target->symbol != NULL ? g_strdup_printf ("5 %s to %s", row->symbol, target->symbol)
                           : g_strdup_printf ("5 k%s to %s", row->symbol, row->symbol),
  };
  g_array_append_val (topics, topic);
}

GArray *
glass_catalogue_new (void)
{
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (GlassTopic));
  const GlassWord *word;

  g_array_set_clear_func (topics, clear_topic);
  for (guint i = 0; (word = glass_word_get_nth (i)) != NULL; i++)
    if (is_typable (word))
      add_word (topics, word);
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    add_constant (topics, name);

  /* "°" is a unit only after "to". */
  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++)
    if (!g_str_equal (row->symbol, "°"))
      add_unit (topics, row);
  return topics;
}
