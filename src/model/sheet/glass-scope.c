#include "glass-scope.h"

/* A shorter name is one slip away from too many words. */
#define MIN_SLIP_LENGTH 3

/* A spelling in lower case. */
typedef struct {
  guint length;
  gunichar letters[GLASS_MAX_SPELLING + 1];
} Folded;

struct _GlassScope {
  GlassNames *names;
  GHashTable *bindings; /* from each spelling that was ever bound to its binding, or to NULL */
  guint64 vocabulary;

  /* One slip leaves either the first half or the last half of a name as it was. This leads from the
   * hash of such a half to a GSList of spellings, so that no search goes through all the names. */
  GHashTable *halves;
};

static void
keep_binding (gpointer binding)
{
}

GlassScope *
glass_scope_new (void)
{
  GlassScope *self = g_new0 (GlassScope, 1);

  self->names = glass_names_new (keep_binding);
  self->bindings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->halves = g_hash_table_new (NULL, NULL);
  return self;
}

static void
free_spellings (gpointer half, gpointer spellings, gpointer unused)
{
  g_slist_free (spellings);
}

void
glass_scope_free (GlassScope *self)
{
  glass_names_free (self->names);
  g_hash_table_unref (self->bindings);
  g_hash_table_foreach (self->halves, free_spellings, NULL);
  g_hash_table_unref (self->halves);
  g_free (self);
}

/* Near misses */

static void
fold (Folded *self, const char *text)
{
  for (self->length = 0; *text != '\0' && self->length < G_N_ELEMENTS (self->letters);
       text = g_utf8_next_char (text))
    self->letters[self->length++] = g_unichar_tolower (g_utf8_get_char (text));
}

/* The key for the first or the last half of @text, were it a name of @length letters. The halves
 * leave a letter between them, so that swapping two letters cannot change both. */
static gpointer
hash_half (const Folded *text, guint length, gboolean is_last)
{
  guint size = (length - 1) / 2;
  guint hash = 2 * length + is_last;

  for (guint i = 0; i < size; i++)
    hash = hash * 131 + text->letters[is_last ? text->length - size + i : i];
  return GUINT_TO_POINTER (hash);
}

static void
index_spelling (GlassScope *self, char *spelling)
{
  Folded name = { 0 };

  fold (&name, spelling);
  for (gboolean is_last = FALSE; is_last <= TRUE; is_last++) {
    gpointer half = hash_half (&name, name.length, is_last);

    g_hash_table_insert (self->halves, half,
                         g_slist_prepend (g_hash_table_lookup (self->halves, half), spelling));
  }
}

static gboolean
is_near (const Folded *a, const Folded *b)
{
  guint shorter = MIN (a->length, b->length), longer = MAX (a->length, b->length);
  guint head = 0, tail = 0;

  while (head < shorter && a->letters[head] == b->letters[head])
    head++;
  while (head + tail < shorter &&
         a->letters[a->length - 1 - tail] == b->letters[b->length - 1 - tail])
    tail++;

  guint n_different = longer - head - tail;
  gboolean is_swap = n_different == 2 && a->length == b->length &&
                     a->letters[head] == b->letters[head + 1] &&
                     a->letters[head + 1] == b->letters[head];
  return n_different == 0 || (shorter >= MIN_SLIP_LENGTH && (n_different == 1 || is_swap));
}

const char *
glass_scope_find_near_miss (const GlassScope *self, const char *words)
{
  const char *nearest = NULL;
  Folded text = { 0 }, name;

  if (self->vocabulary == 0)
    return NULL;

  fold (&text, words);
  for (guint length = MAX (text.length, 2) - 1; length <= text.length + 1; length++) {
    for (gboolean is_last = FALSE; is_last <= TRUE; is_last++) {
      for (GSList *link = g_hash_table_lookup (self->halves, hash_half (&text, length, is_last));
           link != NULL; link = link->next) {
        /* Of several, take the first by spelling: the order of the index depends on past edits. */
        fold (&name, link->data);
        if (is_near (&text, &name) && glass_names_find (self->names, link->data) != NULL &&
            (nearest == NULL || strcmp (link->data, nearest) < 0))
          nearest = link->data;
      }
    }
  }
  return nearest;
}

/* Binding */

/* FNV-1a, stirred so that a sum of such hashes is a good hash too. */
static guint64
hash_binding (const GlassBinding *binding)
{
  guint64 hash = 0xcbf29ce484222325;

  if (binding == NULL)
    return 0;

  const GlassDefinition *definition = &binding->definition;
  for (const char *p = definition->text != NULL ? definition->text : definition->spelling;
       *p != '\0'; p++)
    hash = (hash ^ (guchar) *p) * 0x100000001b3;
  hash = (hash ^ (hash >> 31)) * 0x94d049bb133111eb;
  return hash ^ (hash >> 29);
}

/* Returns the binding that @spelling had. */
static GlassBinding *
replace (GlassScope *self, const char *spelling, GlassBinding *binding)
{
  gpointer key, before = NULL;

  if (!g_hash_table_steal_extended (self->bindings, spelling, &key, &before))
    index_spelling (self, key = g_strdup (spelling));
  g_hash_table_insert (self->bindings, key, binding);
  self->vocabulary += hash_binding (binding) - hash_binding (before);

  if (binding == NULL)
    glass_names_remove (self->names, spelling);
  else if (binding->definition.text != NULL)
    glass_definition_apply (&binding->definition, self->names);
  else
    glass_names_set_value (self->names, spelling, binding);
  return before;
}

void
glass_scope_bind (GlassScope *self, GlassBinding *binding)
{
  binding->hidden = replace (self, binding->definition.spelling, binding);
}

void
glass_scope_unbind (GlassScope *self, GlassBinding *binding)
{
  replace (self, binding->definition.spelling, binding->hidden);
}

const GlassNames *
glass_scope_get_names (const GlassScope *self)
{
  return self->names;
}

guint64
glass_scope_get_vocabulary (const GlassScope *self)
{
  return self->vocabulary;
}
