#include "config.h"

#include "glass-storage.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GlassStorageFunc run;
  GlassStorageFunc finish;
  gpointer data;
} Job;

struct _GlassStorage {
  GObject parent_instance;

  char *folder;
  GThreadPool *thread;
  GAsyncQueue *done; /* of Job: those that have run and are still to be finished */
  GSource *source;   /* ready when @done has any */
  guint n_unfinished;
};

G_DEFINE_FINAL_TYPE (GlassStorage, glass_storage, G_TYPE_OBJECT)
G_DEFINE_QUARK (GlassStorageError, glass_storage_error)

void
glass_storage_set_write_error (GError **error, const GError *cause)
{
  if (cause->domain == GLASS_STORAGE_ERROR)
    g_propagate_error (error, g_error_copy (cause));
  else
    g_set_error (error, GLASS_STORAGE_ERROR, GLASS_STORAGE_ERROR_ACCESS,
                 _ ("Sums cannot be saved: %s"), cause->message);
}

static void
run_job (gpointer data, gpointer user_data)
{
  GlassStorage *self = user_data;
  Job *job = data;

  job->run (job->data);

  /* Under the lock, so that the source cannot become ready after a flush has finished this job. */
  g_async_queue_lock (self->done);
  g_async_queue_push_unlocked (self->done, job);
  g_source_set_ready_time (self->source, 0);
  g_async_queue_unlock (self->done);
}

static void
finish_job (GlassStorage *self, Job *job)
{
  self->n_unfinished--;
  job->finish (job->data);
  g_free (job);
}

static gboolean
source_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  /* Finishing a job may drop the last other reference. */
  g_autoptr (GlassStorage) self = g_object_ref (user_data);

  g_source_set_ready_time (source, -1);
  for (Job *job; (job = g_async_queue_try_pop (self->done)) != NULL;)
    finish_job (self, job);
  return G_SOURCE_CONTINUE;
}

static void
glass_storage_finalize (GObject *object)
{
  GlassStorage *self = GLASS_STORAGE (object);

  g_warn_if_fail (self->n_unfinished == 0);
  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_async_queue_unref (self->done);
  g_source_destroy (self->source);
  g_source_unref (self->source);
  g_free (self->folder);

  G_OBJECT_CLASS (glass_storage_parent_class)->finalize (object);
}

static void
glass_storage_class_init (GlassStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_storage_finalize;
}

static void
glass_storage_init (GlassStorage *self)
{
  static GSourceFuncs functions = { .dispatch = source_dispatch };

  self->thread = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  self->done = g_async_queue_new ();
  self->source = g_source_new (&functions, sizeof (GSource));
  g_source_set_static_name (self->source, "GlassStorage");
  g_source_set_callback (self->source, NULL, self, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
}

GlassStorage *
glass_storage_new (const char *folder)
{
  GlassStorage *self = g_object_new (GLASS_TYPE_STORAGE, NULL);

  self->folder = g_strdup (folder);
  return self;
}

const char *
glass_storage_get_folder (GlassStorage *self)
{
  return self->folder;
}

void
glass_storage_queue (GlassStorage *self, GlassStorageFunc run, GlassStorageFunc finish,
                     gpointer job)
{
  self->n_unfinished++;
  g_thread_pool_push (self->thread, g_memdup2 (&(Job){ run, finish, job }, sizeof (Job)), NULL);
}

void
glass_storage_flush (GlassStorage *self)
{
  G_GNUC_UNUSED g_autoptr (GlassStorage) kept_alive = g_object_ref (self);

  while (self->n_unfinished > 0)
    finish_job (self, g_async_queue_pop (self->done));
  g_source_set_ready_time (self->source, -1);
}
