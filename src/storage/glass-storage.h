#pragma once

#include <gio/gio.h>

/* What can go wrong with a file of the data folder. Each message is a translated notice. */
#define GLASS_STORAGE_ERROR (glass_storage_error_quark ())

typedef enum {
  GLASS_STORAGE_ERROR_ACCESS, /* the file cannot be read, or cannot be written */
  GLASS_STORAGE_ERROR_DAMAGED,
  GLASS_STORAGE_ERROR_NEWER,
} GlassStorageError;

GQuark glass_storage_error_quark (void);

/* Sets the same message whichever file could not be written, so that the user gets only one notice.
 * A @cause that is already in GLASS_STORAGE_ERROR is passed on as it is. */
void glass_storage_set_write_error (GError **error, const GError *cause);

/* The data folder, and the one background thread that works on its files. Jobs run in the order in
 * which they were queued. */
#define GLASS_TYPE_STORAGE (glass_storage_get_type ())
G_DECLARE_FINAL_TYPE (GlassStorage, glass_storage, GLASS, STORAGE, GObject)

typedef void (*GlassStorageFunc) (gpointer job);

/* @folder is created by the first write. */
GlassStorage *glass_storage_new (const char *folder);

/* Any thread may call this. */
const char *glass_storage_get_folder (GlassStorage *self);

/* Calls @run with @job on the background thread. Then calls @finish with it, from the main loop or
 * from glass_storage_flush(). */
void glass_storage_queue (GlassStorage *self, GlassStorageFunc run, GlassStorageFunc finish,
                          gpointer job);

/* Blocks until every job has run and been finished. Whoever queues jobs must call this before
 * dropping its reference. */
void glass_storage_flush (GlassStorage *self);
