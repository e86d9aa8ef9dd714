#pragma once

#include <gio/gio.h>

#include "glass-renderer.h"
#include "glass-tone.h"

/* A background picture chosen by the user, decoded and ready to draw. */
typedef struct {
  GlassPicture picture;
  GlassBackdropKind kind;
} GlassBackdrop;

/* Loads @file on another thread. Error messages are suitable for showing to the user. */
void glass_backdrop_load_async (GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
GlassBackdrop *glass_backdrop_load_finish (GAsyncResult *result, GError **error);

void glass_backdrop_free (GlassBackdrop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassBackdrop, glass_backdrop_free)
