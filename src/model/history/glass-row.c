#include "glass-row.h"

#include "glass-angle-use.h"
#include "glass-json-input.h"
#include "glass-money-text.h"
#include "glass-partial-parse.h"
#include "glass-saved-value.h"
#include "glass-stored.h"
#include "glass-typeset.h"
#include "glass-upgrade.h"

/* In characters. No list shows more, and laying out a megabyte of text would stall it. */
#define MAX_SHOWN 400

typedef enum {
  TEXT_LINE,
  TEXT_EXPRESSION,
  TEXT_RESULT,
  TEXT_VALUE,
  TEXT_DISPLAY,
  TEXT_RATE,
  TEXT_KEY,
  N_TEXTS
} Text;

/* There can be a million rows, so each keeps only the texts that lists and searches need, in one
 * allocation. Everything else is parsed from its line again when the row is reused. */
struct _GlassRow {
  GObject parent_instance;

  gint64 time;
  char *texts; /* NUL-terminated, one after another */
  guint32 starts[N_TEXTS];
  gboolean is_exact;
  gboolean shows_exact;
  const char *angle; /* static */

  /* These let a search for an expression or a value skip most rows without parsing their lines. */
  guint expression_hash;
  guint value_hash;
};

G_DEFINE_FINAL_TYPE (GlassRow, glass_row, G_TYPE_OBJECT)

static void
glass_row_finalize (GObject *object)
{
  g_free (GLASS_ROW (object)->texts);

  G_OBJECT_CLASS (glass_row_parent_class)->finalize (object);
}

static void
glass_row_class_init (GlassRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_row_finalize;
}

static void
glass_row_init (GlassRow *self)
{
}

static const char *
get_text (GlassRow *self, Text text)
{
  return self->texts + self->starts[text];
}

static GPtrArray *
read_held (JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref);
  JsonArray *array = glass_json_find_array (object, "held");

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    GlassAnswer *answer = glass_answer_from_json (json_array_get_element (array, i), error);

    if (answer == NULL)
      return NULL;
    g_ptr_array_add (held, answer);
  }
  return g_steal_pointer (&held);
}

static GlassValueText
get_label (guint place, gconstpointer held)
{
  return glass_answer_get_operand (((GlassAnswer *const *) held)[place], FALSE);
}

/* Placeholders for the names that the expression used, so that it parses as it did then. NULL if it
 * needs none. */
static GlassNames *
read_names (JsonObject *object)
{
  if (!json_object_has_member (object, "names") &&
      strchr (glass_json_find_text (object, "sum"), '=') == NULL)
    return NULL;

  g_auto (GStrv) uses = glass_stored_dup_used_names (object);
  return glass_names_new_declared ((const char **) uses);
}

/* The expression, rewritten in today's grammar if it was saved in an older one. */
static char *
read_expression (JsonObject *object, const GlassNames *names)
{
  const char *expression = glass_json_find_text (object, "sum");

  return glass_stored_is_old_grammar (object)
           ? glass_upgrade_text (expression, &GLASS_LOCALE_PLAIN, names)
           : g_strdup (expression);
}

/* The expression as the list shows it, followed by any word size, as in "255 + 1 (uint8)". */
static char *
show_expression (const char *expression, const GlassTokens *tokens, JsonObject *object,
                 const GPtrArray *held, const GlassLocale *locale)
{
  const char *word = glass_json_find_text (object, "word");

  if (tokens->error != NULL)
    return g_strdup (expression);

  GString *shown = g_string_new (NULL);
  glass_write (shown, tokens, glass_tokens_get_range (tokens),
               &(GlassStyle){ locale, get_label, held->pdata });
  if (word != NULL)
    g_string_append_printf (shown, " (%s)", word);
  return g_string_free (shown, FALSE);
}

/* A row of version 0.1 does not say whether its angle unit matters. */
static const char *
read_angle (JsonObject *object, const GlassTokens *tokens)
{
  gboolean matters = glass_stored_is_old_grammar (object)
                       ? glass_tokens_may_use_angle (tokens)
                       : glass_json_find_flag (object, "uses-angle");
  const char *angle = glass_json_find_text (object, "angle");

  if (!matters || angle == NULL)
    return NULL;
  return g_str_equal (angle, "rad") ? "rad" : "deg";
}

static char *
read_true_value (JsonObject *object)
{
  return glass_stored_dup_true_value (json_object_get_object_member (object, "result"));
}

static void
append_line (GString *lines, const char *text)
{
  g_string_append_c (g_string_append (lines, text != NULL ? text : ""), '\n');
}

/* The checksum of every member that has a meaning. A saved value contributes its own checksum, so
 * the values must have been checked already. */
static char *
make_check (JsonObject *object)
{
  static const char *const text_members[] = { "time", "sum", "word", "angle" };
  g_autoptr (GString) lines = g_string_new (NULL);
  JsonArray *names = glass_json_find_array (object, "names");
  JsonArray *held = glass_json_find_array (object, "held");

  for (gsize i = 0; i < G_N_ELEMENTS (text_members); i++)
    append_line (lines, glass_json_find_text (object, text_members[i]));
  append_line (lines, glass_json_find_flag (object, "uses-angle") ? "uses-angle" : NULL);
  for (guint i = 0; names != NULL && i < json_array_get_length (names); i++)
    append_line (lines, glass_json_get_text (json_array_get_element (names, i)));
  for (guint i = 0; held != NULL && i < json_array_get_length (held); i++)
    append_line (lines, glass_json_find_text (json_array_get_object_element (held, i), "check"));
  append_line (lines,
               glass_json_find_text (json_object_get_object_member (object, "result"), "check"));
  return glass_stored_make_check (object, lines->str);
}

/* Version 0.1 wrote neither "grammar" nor "check". A newer row with one of those keys damaged still
 * has the other, so it cannot pass for an old row. */
static gboolean
passes_check (JsonObject *object)
{
  if (glass_stored_is_old_grammar (object) && !json_object_has_member (object, "check"))
    return TRUE;

  g_autofree char *check = make_check (object);
  return g_strcmp0 (check, glass_json_find_text (object, "check")) == 0;
}

static void
set_texts (GlassRow *self, const char *const *texts)
{
  gsize size = 0;

  for (Text text = 0; text < N_TEXTS; text++) {
    self->starts[text] = size;
    size += strlen (texts[text]) + 1;
  }
  self->texts = g_malloc (size);
  for (Text text = 0; text < N_TEXTS; text++)
    g_stpcpy (self->texts + self->starts[text], texts[text]);
}

static GlassRow *
make_row (const char *line, GDateTime *time, const char *shown, const GlassAnswer *result,
          const GlassLocale *locale)
{
  GlassRow *self = g_object_new (GLASS_TYPE_ROW, NULL);
  g_autoptr (GString) key = g_string_new (NULL);
  g_autofree char *display = glass_answer_show (result, locale);
  g_autofree char *rate = glass_rate_origin_describe_briefly (result->type.rates);
  g_autofree char *value = g_str_equal (result->full, result->number)
                             ? g_strdup ("")
                             : g_strjoin (" ", result->full, result->unit, NULL);

  glass_row_search_fold (key, shown, locale);
  glass_row_search_fold (g_string_append_c (key, '='), result->text, &GLASS_LOCALE_PLAIN);
  if (result->amount != NULL)
    glass_row_search_fold (g_string_append_c (key, '='), display, locale);
  g_string_append (g_string_append_c (key, '\n'), value);

  self->time = g_date_time_to_unix (time);
  self->is_exact = result->exact;
  self->shows_exact = !glass_answer_needs_mark (result);
  set_texts (self, (const char *[]){ line, shown, result->text, value, display,
                                     rate != NULL ? rate : "", key->str });
  return self;
}

GlassRow *
glass_row_new_saved (const char *line, JsonObject *object, const GlassLocale *locale)
{
  const char *date = glass_json_find_text (object, "time");

  if (date == NULL || glass_json_find_text (object, "sum") == NULL)
    return NULL;

  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (date, NULL);
  g_autoptr (GlassAnswer) result =
    glass_answer_from_json (json_object_get_member (object, "result"), NULL);
  g_autoptr (GPtrArray) held = read_held (object, NULL);

  if (time == NULL || result == NULL || held == NULL || !passes_check (object))
    return NULL;

  g_autoptr (GlassNames) names = read_names (object);
  g_autofree char *expression = read_expression (object, names);
  GlassLocale saved = GLASS_LOCALE_PLAIN;

  /* Only version 0.1 saved a bare "$", which was the user's own dollar. */
  memcpy (saved.currency, locale->currency, sizeof saved.currency);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (expression, &saved, names);

  if (tokens->n_held > held->len)
    return NULL;

  g_autofree char *shown = show_expression (expression, tokens, object, held, locale);
  g_autofree char *value = read_true_value (object);
  GlassRow *self = make_row (line, time, shown, result, locale);

  self->angle = read_angle (object, tokens);
  self->expression_hash = g_str_hash (expression);
  self->value_hash = g_str_hash (value);
  return self;
}

static gboolean
has_angle (GlassAnswer *const *values, guint n_values)
{
  for (guint i = 0; i < n_values; i++)
    if (values[i]->type.kind == GLASS_KIND_ANGLE)
      return TRUE;
  return FALSE;
}

/* Saves the expression in the form that parses the same way in every locale. */
static void
write_expression (JsonObject *object, const char *expression, GlassAnswer *const *held,
                  guint n_held, const GlassNames *names, const GlassLocale *locale)
{
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new_with_names (expression, locale, TRUE, names);
  g_autoptr (GString) keyed = g_string_new (NULL);
  g_auto (GStrv) uses = glass_names_list_used (partial->tokens);
  const GPtrArray *variables = partial->parse.values;

  glass_write_closed (keyed, partial->tokens, partial->range, NULL);
  json_object_set_string_member (object, "sum", keyed->str);
  glass_stored_set_grammar (object);
  glass_stored_set_used_names (object, (const char **) uses);
  if ((partial->tree != NULL && glass_tree_uses_angle (partial->tree)) ||
      has_angle (held, n_held) ||
      (variables != NULL && has_angle ((GlassAnswer **) variables->pdata, variables->len)))
    json_object_set_boolean_member (object, "uses-angle", TRUE);
}

static void
write_modes (JsonObject *object, const GlassModes *modes)
{
  GlassArithmetic word = glass_modes_get_arithmetic (modes);
  g_autofree char *name = g_strdup_printf ("%sint%u", word.is_signed ? "" : "u", word.word_size);

  json_object_set_string_member (object, "angle",
                                 modes->angle == GLASS_ANGLE_RADIANS ? "rad" : "deg");
  if (word.word_size > 0)
    json_object_set_string_member (object, "word", name);
}

GlassRow *
glass_row_new (const char *expression, GlassAnswer *const *held, guint n_held,
               const GlassModes *modes, const GlassNames *names, GlassAnswer *result,
               const GlassLocale *locale)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format_iso8601 (now);

  json_object_set_string_member (object, "time", date);
  write_expression (object, expression, held, n_held, names, locale);
  if (n_held > 0) {
    JsonArray *array = json_array_sized_new (n_held);

    for (guint i = 0; i < n_held; i++)
      json_array_add_element (array, glass_answer_to_json (held[i]));
    json_object_set_array_member (object, "held", array);
  }
  write_modes (object, modes);
  json_object_set_member (object, "result", glass_answer_to_json (result));

  g_autofree char *check = make_check (object);
  json_object_set_string_member (object, "check", check);

  /* The row is built from its saved line, so that it is the same before and after a restart. */
  g_autofree char *line = json_to_string (root, FALSE);
  return glass_row_new_saved (line, object, locale);
}

const char *
glass_row_get_line (GlassRow *self)
{
  return get_text (self, TEXT_LINE);
}

char *
glass_row_dup_expression (GlassRow *self)
{
  const char *expression = get_text (self, TEXT_EXPRESSION);
  const char *end = expression;

  for (guint i = 0; i < MAX_SHOWN && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - expression), expression, *end != '\0' ? "…" : "");
}

char *
glass_row_dup_result (GlassRow *self)
{
  return g_strdup (get_text (self, TEXT_DISPLAY));
}

gboolean
glass_row_is_approximate (GlassRow *self)
{
  return !self->shows_exact;
}

const char *
glass_row_get_rate (GlassRow *self)
{
  return *get_text (self, TEXT_RATE) != '\0' ? get_text (self, TEXT_RATE) : NULL;
}

const char *
glass_row_get_expression (GlassRow *self)
{
  return get_text (self, TEXT_EXPRESSION);
}

const char *
glass_row_get_value (GlassRow *self, gboolean *exact)
{
  gboolean has_more_digits = *get_text (self, TEXT_VALUE) != '\0';

  *exact = self->is_exact || has_more_digits;
  return get_text (self, has_more_digits ? TEXT_VALUE : TEXT_RESULT);
}

const char *
glass_row_get_angle (GlassRow *self)
{
  return self->angle;
}

gint64
glass_row_get_time (GlassRow *self)
{
  return self->time;
}

static JsonObject *
dup_object (GlassRow *self)
{
  g_autoptr (JsonNode) root = json_from_string (glass_row_get_line (self), NULL);

  return json_node_dup_object (root);
}

GlassAnswer *
glass_row_dup_answer (GlassRow *self, GError **error)
{
  g_autoptr (JsonObject) object = dup_object (self);

  return glass_answer_from_json (json_object_get_member (object, "result"), error);
}

char *
glass_row_dup_editable_text (GlassRow *self, GPtrArray **held, GError **error)
{
  g_autoptr (JsonObject) object = dup_object (self);

  *held = read_held (object, error);
  if (*held == NULL)
    return NULL;

  g_autoptr (GlassNames) names = read_names (object);
  return read_expression (object, names);
}

GlassMath *
glass_row_typeset_expression (GlassRow *self, const GlassLocale *locale)
{
  g_autofree char *shown = glass_row_dup_expression (self);

  /* Most rows have nothing to typeset, and need not be parsed again. */
  if (strlen (shown) > GLASS_MAX_TYPESET_LENGTH ||
      shown[strspn (shown, "0123456789., +−×÷%()")] == '\0')
    return glass_math_new (shown);

  g_autoptr (JsonObject) object = dup_object (self);
  g_autoptr (GPtrArray) held = read_held (object, NULL);
  g_autoptr (GlassNames) names = read_names (object);
  g_autofree char *expression = read_expression (object, names);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (expression, &GLASS_LOCALE_PLAIN, names);
  g_autoptr (GlassMath) math = glass_typeset_closed (
    tokens, glass_tokens_get_range (tokens), &(GlassStyle){ locale, get_label, held->pdata });

  if (tokens->error != NULL || !g_str_has_prefix (shown, math->text->str))
    return glass_math_new (shown);

  /* A word size may follow. */
  g_string_assign (math->text, shown);
  return g_steal_pointer (&math);
}

GlassMath *
glass_row_typeset_result (GlassRow *self)
{
  GlassMath *math = glass_math_new (glass_row_is_approximate (self) ? "≈ " : "");

  glass_typeset_append_value (math, get_text (self, TEXT_DISPLAY));
  return math;
}

gboolean
glass_row_repeats (GlassRow *self, GlassRow *other)
{
  for (Text text = TEXT_EXPRESSION; text <= TEXT_VALUE; text++)
    if (!g_str_equal (get_text (self, text), get_text (other, text)))
      return FALSE;
  return g_str_equal (get_text (self, TEXT_RATE), get_text (other, TEXT_RATE)) &&
         self->is_exact == other->is_exact && g_strcmp0 (self->angle, other->angle) == 0;
}

gboolean
glass_row_matches (GlassRow *self, GStrv query)
{
  for (; *query != NULL; query++)
    if (strstr (get_text (self, TEXT_KEY), *query) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
glass_rows_have_expression (const GPtrArray *rows, const char *expression)
{
  guint hash = g_str_hash (expression);

  for (guint i = 0; i < rows->len; i++) {
    GlassRow *row = g_ptr_array_index (rows, i);

    if (row->expression_hash != hash)
      continue;

    g_autoptr (JsonObject) object = dup_object (row);
    g_autoptr (GlassNames) names = read_names (object);
    g_autofree char *own_expression = read_expression (object, names);
    if (g_str_equal (own_expression, expression))
      return TRUE;
  }
  return FALSE;
}

gboolean
glass_rows_have_result (const GPtrArray *rows, const char *value)
{
  guint hash = g_str_hash (value);

  for (guint i = 0; i < rows->len; i++) {
    GlassRow *row = g_ptr_array_index (rows, i);

    if (row->value_hash != hash)
      continue;

    g_autoptr (JsonObject) object = dup_object (row);
    g_autofree char *own_value = read_true_value (object);
    if (g_str_equal (own_value, value))
      return TRUE;
  }
  return FALSE;
}
