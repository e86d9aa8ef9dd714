#pragma once

#include <gio/gio.h>

#include "glass-renderer.h"
#include "glass-tone.h"

/* A background picture chosen by the user, decoded and ready to draw. */
typedef struct {
  GFile *file;
  GlassPicture picture;
  GlassBackdropKind kind;
} GlassBackdrop;

/* Loads @file on another thread. Error messages are suitable for showing to the user. */
void glass_backdrop_load_async (GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);

/* The same, but the backdrop's file is then a copy in the data folder. In a Flatpak, a file that
 * was dropped on the window can be read only until the user logs out. */
void glass_backdrop_import_async (GFile *file, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);

/* Finishes either. */
GlassBackdrop *glass_backdrop_load_finish (GAsyncResult *result, GError **error);

/* Deletes the backdrop's file if that is such a copy. */
void glass_backdrop_delete_copy (GlassBackdrop *self);

void glass_backdrop_free (GlassBackdrop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassBackdrop, glass_backdrop_free)
