#pragma once

#include <gio/gio.h>

#include "glass-renderer.h"
#include "glass-tone.h"

/* A picture of the user's, ready to be drawn. */
typedef struct {
  GlassPicture picture;
  GlassBackdropKind kind;
} GlassBackdrop;

/* Reads it on another thread. An error's message is fit to show. */
void glass_backdrop_load_async (GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
GlassBackdrop *glass_backdrop_load_finish (GAsyncResult *result, GError **error);

void glass_backdrop_free (GlassBackdrop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassBackdrop, glass_backdrop_free)
