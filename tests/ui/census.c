#include "census.h"

/* Global, as the methods that use it are given no data. GIO makes objects in other threads too. */
static struct {
  GMutex lock;
  GHashTable *rounds; /* from each live object to the round in which it was made */
  guint round;
  void (*constructed) (GObject *object);
  void (*finalize) (GObject *object);
} census;

/* Turns an object's address into its key and back. The address itself would hide a leaked object
 * from LeakSanitizer. */
static gpointer
flip (gpointer pointer)
{
  return GSIZE_TO_POINTER (~GPOINTER_TO_SIZE (pointer));
}

static void
note_birth (GObject *object)
{
  g_mutex_lock (&census.lock);
  g_hash_table_insert (census.rounds, flip (object), GUINT_TO_POINTER (census.round));
  g_mutex_unlock (&census.lock);
  census.constructed (object);
}

static void
note_death (GObject *object)
{
  g_mutex_lock (&census.lock);
  g_hash_table_remove (census.rounds, flip (object));
  g_mutex_unlock (&census.lock);
  census.finalize (object);
}

/* GLib's own instance counts exist only in its debug builds. Every class chains up to these two. */
void
census_start (void)
{
  GObjectClass *base = g_type_class_ref (G_TYPE_OBJECT);

  census.rounds = g_hash_table_new (NULL, NULL);
  census.constructed = base->constructed;
  census.finalize = base->finalize;
  base->constructed = note_birth;
  base->finalize = note_death;
}

guint
census_begin_round (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&census.lock);

  return ++census.round;
}

char *
census_list_survivors (guint round, const char *const *ignored)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&census.lock);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GString *list = g_string_new (NULL);
  GHashTableIter iter;
  gpointer key, made_in, type, count;

  g_hash_table_iter_init (&iter, census.rounds);
  while (g_hash_table_iter_next (&iter, &key, &made_in)) {
    if (GPOINTER_TO_UINT (made_in) != round)
      continue;

    type = (gpointer) G_OBJECT_TYPE_NAME (flip (key));
    if (g_strv_contains (ignored, type))
      continue;

    count = g_hash_table_lookup (counts, type);
    g_hash_table_insert (counts, type, GUINT_TO_POINTER (GPOINTER_TO_UINT (count) + 1));
  }

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, &type, &count))
    g_string_append_printf (list, "%s%u %s", list->len > 0 ? ", " : "", GPOINTER_TO_UINT (count),
                            (const char *) type);
  return g_string_free (list, FALSE);
}
