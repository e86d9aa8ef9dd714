#include "glass-offer.h"

#include "glass-common-units.h"
#include "glass-currency.h"
#include "glass-names.h"
#include "glass-phrase.h"
#include "glass-radix.h"
#include "glass-unit.h"

/* Best first. Within a rank, shorter words come first, except that units keep the order of their
 * table, which has the common ones first. */
typedef enum {
  RANK_NAME,
  RANK_OPERATOR,
  RANK_USUAL_UNIT,
  RANK_UNIT,
  RANK_WORD,
  RANK_CONSTANT,
  RANK_CURRENCY,
  RANK_RARE_CURRENCY, /* one that has no name */
} Rank;

typedef struct {
  char *label;
  gsize cost;
} Offer;

typedef struct {
  char *word;
  Offer offers[GLASS_MAX_OFFERS + 1];
  guint count;
} Search;

static const GlassMeasure *
find_measure (const char *symbol)
{
  GlassUnit unit;

  if (!glass_unit_from_string (&unit, symbol))
    return NULL;

  /* L/100km is no area, and min/km converts to the same units as km/h. */
  gboolean is_travel_rate = glass_unit_is_travel_rate (&unit);
  for (guint i = 0; is_travel_rate && i < unit.n_parts; i++)
    if (unit.parts[i].power < 0 &&
        glass_unit_part_measures (unit.parts[i], &(GlassDimension){ { 1 } }))
      unit = glass_unit_invert (&unit);

  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++)
    if (glass_unit_has_dimension (&unit, &row->measure->dimension))
      return row->measure;
  return NULL;
}

static GStrv
finish (Search *self)
{
  GStrv labels = self->count > 0 ? g_new0 (char *, self->count + 1) : NULL;

  for (guint i = 0; i < self->count; i++)
    labels[i] = self->offers[i].label;
  return labels;
}

/* Takes ownership of @label. Offers are sorted by cost, and ties keep their order. */
static void
add (Search *self, char *label, gsize cost)
{
  guint place = self->count;

  for (guint i = 0; i < self->count; i++) {
    if (g_str_equal (self->offers[i].label, label)) {
      g_free (label);
      return;
    }
  }

  for (; place > 0 && self->offers[place - 1].cost > cost; place--)
    self->offers[place] = self->offers[place - 1];
  self->offers[place] = (Offer){ label, cost };
  if (self->count < GLASS_MAX_OFFERS)
    self->count++;
  else
    g_free (self->offers[self->count].label);
}

/* Labels "gal" as "US gal" or "imp gal", by @region. Returns NULL if that is @unit itself. */
static char *
label_conversion (const char *symbol, const char *unit, GlassRegion region)
{
  GlassUnitPart part;
  const char *imperial = region != GLASS_REGION_NONE && glass_unit_part_find (&part, symbol)
                           ? glass_unit_part_get_row (part)->imperial
                           : NULL;

  if (imperial != NULL && region == GLASS_REGION_IMPERIAL)
    return g_str_equal (imperial, unit) ? NULL : g_strdup (imperial);
  if (g_str_equal (symbol, unit))
    return NULL;
  return imperial != NULL ? glass_unit_part_dup_regional_symbol (part) : g_strdup (symbol);
}

/* Adds the usual units for @unit. */
static void
add_conversions (Search *search, const char *unit, gboolean with_own, GlassRegion region)
{
  const GlassMeasure *measure = find_measure (unit);

  if (measure == NULL || measure->usual == NULL)
    return;

  /* A temperature difference converts to the same scales as a temperature, so ignore the Δ. */
  unit += g_str_has_prefix (unit, "Δ") ? strlen ("Δ") : 0;

  g_auto (GStrv) groups = g_strsplit (measure->usual, "|", -1);
  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) symbols = g_strsplit (*group, ",", -1);
    gboolean is_near = g_strv_contains ((const char **) symbols, unit);

    for (char **symbol = symbols; *symbol != NULL; symbol++) {
      char *label = label_conversion (*symbol, with_own ? "" : unit, region);

      if (label != NULL)
        add (search, label, !is_near);
    }
  }
}

GStrv
glass_offer_conversions (const char *unit, GlassRegion region)
{
  Search search = { 0 };

  add_conversions (&search, unit, FALSE, region);
  return finish (&search);
}

GStrv
glass_offer_targets (const GlassValueType *type, GlassRegion region)
{
  static const char *const forms[][2] = { { "in", "1/16 in" },
                                          { "ft", "ft 1/16 in" },
                                          { "mm", "1/16 in" },
                                          { "cm", "ft in" },
                                          { "deg", "dms" } };
  GlassUnit shown = glass_unit_get_shown (&type->unit);
  g_autofree char *unit = glass_unit_to_string (&shown);
  Search search = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_str_equal (forms[i][0], unit))
      add (&search, g_strdup (forms[i][1]), 0);

  /* From 8:30, "h" gives the decimal. */
  add_conversions (&search, unit, glass_number_shape_includes_unit (type->shape), region);
  return finish (&search);
}

static gboolean
is_word_character (const char *p)
{
  return glass_char_is_letter (g_utf8_get_char (p)) || *p == '_';
}

gsize
glass_offer_find_word (const char *text, gsize cursor)
{
  const char *end = text + cursor, *start = end;

  while (start > text && end - start < GLASS_MAX_SPELLING &&
         is_word_character (g_utf8_prev_char (start)))
    start = g_utf8_prev_char (start);
  if (start == end || is_word_character (end) || *end == '(')
    return cursor;

  const char *run = start;
  while (run > text && start - run < GLASS_MAX_SPELLING && g_ascii_isalnum (run[-1]))
    run--;

  /* These letters are not words to complete: 0xFF, 12x3, 2e5 and 2i. */
  if (glass_radix_of (run) != 10 ||
      (run < start && end - start == 1 && strchr ("xXeEi", *start) != NULL))
    return cursor;
  return start - text;
}

/* Offers the first @length bytes of @spelling, if they begin with the typed word and extend it. */
static gboolean
try_spelling (Search *self, const char *spelling, gsize length, const char *ending, Rank rank)
{
  gsize typed = strlen (self->word);

  if (length < typed || (length == typed && *ending == '\0') ||
      (rank == RANK_USUAL_UNIT ? strncmp : g_ascii_strncasecmp) (spelling, self->word, typed) != 0)
    return FALSE;

  add (self, g_strdup_printf ("%.*s%s", (int) length, spelling, ending),
       (gsize) rank * GLASS_MAX_SPELLING +
         (rank != RANK_UNIT ? length : strchr (spelling, ' ') != NULL));
  return TRUE;
}

static void
try_word (Search *self, const GlassWord *word, Rank rank)
{
  try_spelling (self, word->spelling, strlen (word->spelling),
                word->kind == GLASS_TOKEN_FUNCTION ? "(" : "", rank);
}

static void
try_unit (Search *self, const GlassUnitRow *row, const GlassPrefix *prefix)
{
  for (const char *name = row->names + 1; *name != '\0'; name = strchr (name, '|') + 1) {
    char spelling[GLASS_MAX_SPELLING];

    g_snprintf (spelling, sizeof spelling, "%s%.*s", prefix->name, (int) strcspn (name, "|"), name);
    if (try_spelling (self, spelling, strlen (spelling), "", RANK_UNIT))
      break;
  }
}

/* Offers the units of @measure, or all units if it is NULL. Common prefixed units are offered only
 * once the prefix has been typed in full. */
static void
try_units (Search *self, const GlassMeasure *measure)
{
  const GlassPrefix *prefix = glass_prefixes + 1;

  while (prefix->symbol != NULL && !g_str_has_prefix (self->word, prefix->name))
    prefix++;

  for (const GlassUnitRow *row = glass_unit_rows; row->symbol != NULL; row++) {
    if (measure != NULL && row->measure != measure)
      continue;

    const char *usual = row->measure->usual;
    while (usual != NULL && *usual != '\0') {
      gsize length = strcspn (usual, ",|");

      try_spelling (self, usual, length, "", RANK_USUAL_UNIT);
      usual += length + (usual[length] != '\0');
    }
    try_unit (self, row, glass_prefixes);
    if (prefix->symbol != NULL && glass_unit_is_common (row, prefix))
      try_unit (self, row, prefix);
  }
}

/* Offers the code of each currency that has a code or a name that begins with the word. */
static void
try_currencies (Search *self, gboolean with_rare)
{
  gsize typed = strlen (self->word);

  for (guint i = 0; i < GLASS_N_CURRENCIES; i++) {
    const GlassUnitRow *row = &glass_currencies[i].row;
    gboolean is_rare = row->names[1] == '\0';
    gboolean matches =
      typed < strlen (row->symbol) && g_ascii_strncasecmp (row->symbol, self->word, typed) == 0;

    for (const char *name = row->names + 1; *name != '\0'; name = strchr (name, '|') + 1)
      matches |= typed > 1 && typed < strcspn (name, "|") &&
                 g_ascii_strncasecmp (name, self->word, typed) == 0;
    if (matches && glass_currency_has_code (&glass_currencies[i]) && (with_rare || !is_rare) &&
        g_ascii_strcasecmp (row->symbol, self->word) != 0)
      add (self, g_strdup (row->symbol),
           (gsize) (is_rare ? RANK_RARE_CURRENCY : RANK_CURRENCY) * GLASS_MAX_SPELLING);
  }
}

static gboolean
is_money (const char *symbol)
{
  GlassUnit unit;

  return symbol != NULL && glass_unit_from_string (&unit, symbol) && glass_unit_is_currency (&unit);
}

/* The unit being converted from. Used when there is no value to take it from, because the partly
 * typed target is itself a unit of the wrong kind. */
static const char *
find_source_unit (const GlassPartialParse *partial)
{
  guint n_nodes = partial->state == GLASS_PARTIAL_PARSE_COMPLETE ? partial->tree->nodes->len : 0;
  const GlassNode *node =
    n_nodes > 1 ? &g_array_index (partial->tree->nodes, GlassNode, n_nodes - 2) : NULL;

  return node != NULL && node->op == GLASS_OP_UNIT ? glass_tree_get_text (partial->tree, node)
                                                   : NULL;
}

static void
try_phrases (Search *self, GlassPlace places, Rank rank)
{
  /* Other spellings have the first as their written form. */
  for (const GlassPhrase *phrase = glass_phrases; phrase->word.spelling != NULL; phrase++)
    if ((phrase->place & places) &&
        g_str_equal (phrase->word.spelling, glass_word_get_written (&phrase->word)))
      try_word (self, &phrase->word, rank);
}

static void
try_targets (Search *self, const char *unit)
{
  const GlassMeasure *measure = unit != NULL ? find_measure (unit) : NULL;

  /* After a unit, other targets wait for a second letter. */
  if (measure != NULL)
    try_units (self, measure);
  if (is_money (unit))
    try_currencies (self, TRUE);
  else if (measure == NULL || strlen (self->word) > 1)
    try_phrases (self, GLASS_PLACE_TARGET, RANK_WORD);
}

static void
try_words (Search *self, const GlassNames *names, gboolean follows_operand)
{
  g_autoptr (GPtrArray) defined = names != NULL ? glass_names_list (names) : NULL;
  const GlassWord *word;

  for (guint i = 0; defined != NULL && i < defined->len; i++)
    try_word (self, defined->pdata[i], RANK_NAME);
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    try_word (self, &name->word, RANK_CONSTANT);

  for (guint i = 0; (word = glass_word_get_nth (i)) != NULL; i++) {
    if (!g_str_is_ascii (word->spelling) || strchr (word->spelling, '(') != NULL)
      continue;
    if (!glass_token_kind_is_operator (word->kind))
      try_word (self, word, RANK_WORD);
    else if (follows_operand)
      try_word (self, word, RANK_OPERATOR);
  }
  try_phrases (self,
               follows_operand ? GLASS_PLACE_AFTER_OPERAND | GLASS_PLACE_AFTER_AMOUNT
                               : GLASS_PLACE_OPERAND,
               RANK_WORD);
}

GStrv
glass_offer_completions (const GlassPartialParse *partial, const char *text, gsize cursor,
                         gboolean has_value, const char *unit)
{
  gsize start = glass_offer_find_word (text, cursor);

  if (start == cursor)
    return NULL;

  const GlassTokens *tokens = partial->tokens;
  guint position = g_utf8_strlen (text, start);
  guint index = glass_tokens_count_before (tokens, position + 1);

  /* Offer nothing for the second word of a unit, or for a word that is already an operator. */
  const GlassToken *token = index > 0 ? glass_tokens_get (tokens, --index) : NULL;
  if (token == NULL || token->position != position || glass_token_is_operator (token))
    return NULL;

  g_autofree char *word = g_strndup (text + start, cursor - start);
  gboolean follows_operand = glass_tokens_follows_operand (tokens, index);
  Search search = { word };

  if (index > 0 && token[-1].kind == GLASS_TOKEN_CONVERT) {
    try_targets (&search, has_value ? unit : find_source_unit (partial));
  } else {
    try_words (&search, tokens->names, follows_operand);
    if (follows_operand ||
        (index > 1 && token[-1].kind == GLASS_TOKEN_PRODUCT && token[-2].in_phrase))
      try_units (&search, NULL);
    if (follows_operand && strlen (word) > 1)
      try_currencies (&search, FALSE);
  }
  return finish (&search);
}

/* The keypad has no "..", and its "=" takes two presses. @last is the kind of the last "=" or ".."
 * among the arguments of @function, or else GLASS_TOKEN_OPEN. */
static const char *
offer_binding (const GlassTokens *tokens, const GlassWord *function, guint n_arguments,
               GlassTokenKind last)
{
  if (last == GLASS_TOKEN_BINDS && function->op != GLASS_OP_DERIVATIVE)
    return "..";
  if (last != GLASS_TOKEN_OPEN)
    return ")";
  if (function->op == GLASS_OP_SOLVE || function->op == GLASS_OP_PLOT)
    return ")|;|; x =";
  if (n_arguments == 1 && (glass_op_get_info (function->op)->is_binder || tokens->has_unknown))
    return "; x =";
  return function->op == GLASS_OP_INTEGRATE && n_arguments == 2 ? ";" : NULL;
}

GStrv
glass_offer_separators (const GlassTokens *tokens, guint position)
{
  guint index = glass_tokens_count_before (tokens, position);
  guint depth = 1, n_arguments = 1;
  GlassTokenKind last = GLASS_TOKEN_OPEN;

  if (!glass_tokens_follows_operand (tokens, index) ||
      glass_tokens_count_open (tokens, glass_tokens_get_range (tokens)) == 0)
    return NULL;

  while (index > 0 && depth > 0) {
    GlassTokenKind kind = glass_tokens_get (tokens, --index)->kind;

    depth += kind == GLASS_TOKEN_CLOSE;
    depth -= kind == GLASS_TOKEN_OPEN;
    n_arguments += kind == GLASS_TOKEN_SEPARATOR && depth == 1;
    if (depth == 1 && last == GLASS_TOKEN_OPEN &&
        (kind == GLASS_TOKEN_BINDS || kind == GLASS_TOKEN_RANGE))
      last = kind;
  }

  const GlassToken *function = index > 0 ? glass_tokens_get (tokens, index - 1) : NULL;
  if (function == NULL || function->kind != GLASS_TOKEN_FUNCTION)
    return NULL;

  const char *binding = glass_op_get_info (function->word->op)->with_variable != GLASS_OP_NONE
                          ? offer_binding (tokens, function->word, n_arguments, last)
                          : NULL;
  if (binding != NULL)
    return g_strsplit (binding, "|", -1);
  if (n_arguments >= function->word->max_arguments)
    return NULL;
  return g_strsplit (n_arguments < function->word->min_arguments ? ";" : "; )", " ", -1);
}
