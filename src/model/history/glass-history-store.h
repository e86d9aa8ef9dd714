#pragma once

#include "glass-row.h"
#include "glass-storage.h"

/* Both are called from the main loop, or from glass_history_store_flush(). */
typedef struct {
  void (*loaded) (GPtrArray *rows, gpointer user_data); /* takes the rows, oldest first */
  void (*failed) (const GError *error, gpointer user_data);
} GlassHistoryStoreHooks;

/* Reads and writes the history's file on the storage's thread, in the order of the calls. A change
 * that cannot be written is tried again with the next change. */
typedef struct _GlassHistoryStore GlassHistoryStore;

/* Starts to read the file. */
GlassHistoryStore *glass_history_store_new (GlassStorage *storage, const GlassLocale *locale,
                                            const GlassHistoryStoreHooks *hooks,
                                            gpointer user_data);

/* Waits for the changes to be written. */
void glass_history_store_free (GlassHistoryStore *self);

void glass_history_store_add (GlassHistoryStore *self, GlassRow *row);

/* The store keeps a reference to @rows, so the caller must not change the array afterwards.
 * Restored rows go before the row @before, or at the end if that is NULL. */
void glass_history_store_remove (GlassHistoryStore *self, GPtrArray *rows, gboolean is_all);
void glass_history_store_restore (GlassHistoryStore *self, GPtrArray *rows, GlassRow *before);

/* Completes @task once all earlier calls have been carried out and their hooks have been called. */
void glass_history_store_settle (GlassHistoryStore *self, GTask *task);

/* Blocks until all earlier calls have been carried out. */
void glass_history_store_flush (GlassHistoryStore *self);

/* The same, but it waits for the old rows only if a deletion does. */
void glass_history_store_save (GlassHistoryStore *self);
