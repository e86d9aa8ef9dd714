#pragma once

#include "glass-history.h"
#include "glass-snapshot.h"
#include "glass-storage.h"

/* Keeps state.json up to date, on the storage's thread and a moment after each change. Changes that
 * cannot be written are tried again with the next one. */
typedef struct _GlassStateStore GlassStateStore;

typedef struct {
  GlassSnapshot *(*dup_state) (gpointer user_data);

  /* Tells the user of a fault; once for each. */
  void (*notice) (gpointer user_data, const char *text);
} GlassStateStoreHooks;

GlassStateStore *glass_state_store_new (GlassStorage *storage, const GlassStateStoreHooks *hooks,
                                        gpointer user_data);

/* Flush first, or the latest changes may be lost. */
void glass_state_store_free (GlassStateStore *self);

/* Reads the file. Call it once, before anything is saved. */
GlassSnapshot *glass_state_store_load (GlassStateStore *self);

/* While @history is off, finished expressions are not saved; and a row that is deleted from it
 * leaves state.json too. It may be NULL. */
void glass_state_store_follow_history (GlassStateStore *self, GlassHistory *history);

/* Schedules a save, since the state may have changed. */
void glass_state_store_touch (GlassStateStore *self);

/* Blocks until the state is on disk. */
void glass_state_store_flush (GlassStateStore *self);
