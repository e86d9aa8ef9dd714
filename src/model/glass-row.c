#include "glass-row.h"

#include "glass-draft.h"
#include "glass-format.h"
#include "glass-row-search.h"
#include "glass-writer.h"

/* In characters. No list shows more, and laying out a megabyte of text would stall it. */
#define MAX_SHOWN 400

struct _GlassRow {
  GObject parent_instance;

  GlassLocale locale;
  gint64 time;
  char *sum;
  char *shown;
  char *key;
  GPtrArray *held;
  GlassAnswer *result;
};

G_DEFINE_FINAL_TYPE (GlassRow, glass_row, G_TYPE_OBJECT)

static void
glass_row_finalize (GObject *object)
{
  GlassRow *self = GLASS_ROW (object);

  g_free (self->sum);
  g_free (self->shown);
  g_free (self->key);
  g_ptr_array_unref (self->held);
  glass_answer_unref (self->result);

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
get_label (guint place, gconstpointer held)
{
  return ((GlassAnswer *const *) held)[place]->text;
}

GlassRow *
glass_row_new (const char *sum, GlassAnswer *const *held, guint n_held, GlassAngle angle,
               GlassAnswer *result, const GlassLocale *locale)
{
  GlassRow *self = g_object_new (GLASS_TYPE_ROW, NULL);
  g_autoptr (GlassDraft) draft = glass_draft_new (sum, locale, TRUE);
  g_autofree char *value = glass_format_show (result->text, locale);
  GString *keyed = g_string_new (NULL);
  GString *shown = g_string_new (NULL);
  GString *key = g_string_new (NULL);

  glass_write_closed (keyed, draft->tokens, draft->range, NULL);
  glass_write_closed (shown, draft->tokens, draft->range, &(GlassStyle){ locale, get_label, held });
  glass_row_search_fold (key, shown->str, locale);
  glass_row_search_fold (g_string_append_c (key, '='), value, locale);

  self->locale = *locale;
  self->time = g_get_real_time () / G_USEC_PER_SEC;
  self->sum = g_string_free (keyed, FALSE);
  self->shown = g_string_free (shown, FALSE);
  self->key = g_string_free (key, FALSE);
  self->result = glass_answer_ref (result);
  self->held = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref);
  for (guint i = 0; i < n_held; i++)
    g_ptr_array_add (self->held, glass_answer_ref (held[i]));
  return self;
}

char *
glass_row_dup_sum (GlassRow *self)
{
  const char *end = self->shown;

  for (guint i = 0; i < MAX_SHOWN && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - self->shown), self->shown,
                          *end != '\0' ? "…" : "");
}

char *
glass_row_dup_result (GlassRow *self)
{
  return glass_format_show (self->result->text, &self->locale);
}

gboolean
glass_row_is_approximate (GlassRow *self)
{
  return !self->result->exact;
}

gint64
glass_row_get_time (GlassRow *self)
{
  return self->time;
}

GlassAnswer *
glass_row_dup_answer (GlassRow *self, GError **error)
{
  return glass_answer_ref (self->result);
}

char *
glass_row_dup_editable_sum (GlassRow *self, GPtrArray **held, GError **error)
{
  *held = g_ptr_array_copy (self->held, (GCopyFunc) (GCallback) glass_answer_ref, NULL);
  return g_strdup (self->sum);
}

gboolean
glass_row_repeats (GlassRow *self, GlassRow *other)
{
  return g_str_equal (self->key, other->key);
}

gboolean
glass_row_matches (GlassRow *self, const char *query)
{
  return glass_row_search_find (self->key, query, &self->locale);
}

const char *
glass_row_get_sum (GlassRow *self)
{
  return self->shown;
}

const char *
glass_row_get_value (GlassRow *self)
{
  return self->result->full;
}
