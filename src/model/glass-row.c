#include "glass-row.h"

#include "glass-draft.h"
#include "glass-format.h"
#include "glass-saved.h"
#include "glass-writer.h"

/* In characters. No list shows more, and laying out a megabyte of text would stall it. */
#define MAX_SHOWN 400

typedef enum { TEXT_LINE, TEXT_SUM, TEXT_RESULT, TEXT_VALUE, TEXT_KEY, N_TEXTS } Text;

/* There can be very many rows, so each keeps only what lists and searches need, in one block. The
 * rest is read from its line when it is reused. */
struct _GlassRow {
  GObject parent_instance;

  gint64 time;
  char *texts; /* NUL-terminated, one after another */
  guint32 starts[N_TEXTS];
  GlassLocale locale;
  gboolean is_exact;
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

static const char *
get_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;
}

static GPtrArray *
read_held (JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref);
  JsonNode *node = json_object_get_member (object, "held");
  JsonArray *array =
    node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    GlassAnswer *answer = glass_answer_from_json (json_array_get_element (array, i), error);

    if (answer == NULL)
      return NULL;
    g_ptr_array_add (held, answer);
  }
  return g_steal_pointer (&held);
}

static const char *
get_label (guint place, gconstpointer held)
{
  return ((GlassAnswer *const *) held)[place]->text;
}

/* NULL if @held is too short for @sum. */
static char *
show_sum (const char *sum, const GPtrArray *held, const GlassLocale *locale)
{
  g_autoptr (GlassTokens) tokens = glass_draft_scan (sum, &GLASS_LOCALE_PLAIN);

  if (tokens->n_held > held->len)
    return NULL;
  if (tokens->error != NULL)
    return g_strdup (sum);

  GString *shown = g_string_new (NULL);
  glass_write (shown, tokens, glass_tokens_get_range (tokens),
               &(GlassStyle){ locale, get_label, held->pdata });
  return g_string_free (shown, FALSE);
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
  const char *value = g_str_equal (result->full, result->text) ? "" : result->full;

  glass_row_search_fold (key, shown, locale);
  glass_row_search_fold (g_string_append_c (key, '='), result->text, &GLASS_LOCALE_PLAIN);
  g_string_append (g_string_append_c (key, '\n'), value);

  self->time = g_date_time_to_unix (time);
  self->locale = *locale;
  self->is_exact = result->exact;
  set_texts (self, (const char *[]){ line, shown, result->text, value, key->str });
  return self;
}

GlassRow *
glass_row_new_saved (const char *line, JsonObject *object, const GlassLocale *locale)
{
  const char *date = get_string (object, "time");
  const char *sum = get_string (object, "sum");

  if (date == NULL || sum == NULL || !g_utf8_validate (sum, -1, NULL))
    return NULL;

  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (date, NULL);
  g_autoptr (GlassAnswer) result =
    glass_answer_from_json (json_object_get_member (object, "result"), NULL);
  g_autoptr (GPtrArray) held = read_held (object, NULL);
  g_autofree char *shown = held != NULL ? show_sum (sum, held, locale) : NULL;

  if (time == NULL || result == NULL || shown == NULL)
    return NULL;
  return make_row (line, time, shown, result, locale);
}

/* The sum as keys would enter it, which reads the same in every locale. */
static char *
write_keyed (const char *sum, const GlassLocale *locale)
{
  g_autoptr (GlassDraft) draft = glass_draft_new (sum, locale, TRUE);
  GString *keyed = g_string_new (NULL);

  glass_write_closed (keyed, draft->tokens, draft->range, NULL);
  return g_string_free (keyed, FALSE);
}

GlassRow *
glass_row_new (const char *sum, GlassAnswer *const *held, guint n_held, GlassAngle angle,
               GlassAnswer *result, const GlassLocale *locale)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format_iso8601 (now);
  g_autofree char *keyed = write_keyed (sum, locale);

  json_object_set_string_member (object, "time", date);
  json_object_set_string_member (object, "sum", keyed);
  if (n_held > 0) {
    JsonArray *array = json_array_sized_new (n_held);

    for (guint i = 0; i < n_held; i++)
      json_array_add_element (array, glass_answer_to_json (held[i]));
    json_object_set_array_member (object, "held", array);
  }
  json_object_set_string_member (object, "angle", angle == GLASS_ANGLE_RADIANS ? "rad" : "deg");
  json_object_set_member (object, "result", glass_answer_to_json (result));

  /* By way of its line, so that a row is the same before and after a restart. */
  g_autofree char *line = json_to_string (root, FALSE);
  return glass_row_new_saved (line, object, locale);
}

const char *
glass_row_get_line (GlassRow *self)
{
  return get_text (self, TEXT_LINE);
}

char *
glass_row_dup_sum (GlassRow *self)
{
  const char *sum = get_text (self, TEXT_SUM);
  const char *end = sum;

  for (guint i = 0; i < MAX_SHOWN && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - sum), sum, *end != '\0' ? "…" : "");
}

char *
glass_row_dup_result (GlassRow *self)
{
  return glass_format_show (get_text (self, TEXT_RESULT), &self->locale);
}

gboolean
glass_row_is_approximate (GlassRow *self)
{
  return !self->is_exact;
}

const char *
glass_row_get_sum (GlassRow *self)
{
  return get_text (self, TEXT_SUM);
}

const char *
glass_row_get_value (GlassRow *self, gboolean *exact)
{
  gboolean has_more_digits = *get_text (self, TEXT_VALUE) != '\0';

  *exact = self->is_exact || has_more_digits;
  return get_text (self, has_more_digits ? TEXT_VALUE : TEXT_RESULT);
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
glass_row_dup_editable_sum (GlassRow *self, GPtrArray **held, GError **error)
{
  g_autoptr (JsonObject) object = dup_object (self);

  *held = read_held (object, error);
  return *held != NULL ? g_strdup (get_string (object, "sum")) : NULL;
}

gboolean
glass_row_repeats (GlassRow *self, GlassRow *other)
{
  for (Text text = TEXT_SUM; text <= TEXT_VALUE; text++)
    if (!g_str_equal (get_text (self, text), get_text (other, text)))
      return FALSE;
  return self->is_exact == other->is_exact;
}

gboolean
glass_row_matches (GlassRow *self, GStrv query)
{
  for (; *query != NULL; query++)
    if (strstr (get_text (self, TEXT_KEY), *query) != NULL)
      return TRUE;
  return FALSE;
}
