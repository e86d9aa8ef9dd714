#pragma once

#include "glass-state.h"

/* Keeps state.json up to date, writing it off the main thread a moment after a change. */
typedef struct _GlassKeeper GlassKeeper;

typedef struct {
  JsonNode *(*dup_state) (gpointer user_data);
  void (*notice) (const char *text, gpointer user_data);

  /* The file cannot be read or written, which is likely to be so for the history's too. */
  void (*failed) (const GError *fault, gpointer user_data);
} GlassKeeperHooks;

GlassKeeper *glass_keeper_new (const char *folder, const GlassKeeperHooks *hooks,
                               gpointer user_data);

/* What has changed since the last flush may be lost. */
void glass_keeper_free (GlassKeeper *self);

/* What the file holds, or NULL. A damaged one is kept aside, and one that cannot be read or is from
 * a newer version is never written over. Each of these is reported. */
GlassSnapshot *glass_keeper_load (GlassKeeper *self);

/* The state may have changed. */
void glass_keeper_touch (GlassKeeper *self);

/* Blocks until the state is on disk. */
void glass_keeper_flush (GlassKeeper *self);
