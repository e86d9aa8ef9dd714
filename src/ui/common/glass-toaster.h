#pragma once

#include <adwaita.h>

/* Shows plain text in a toast, with newer text taking the place of older. Starts zeroed. */
typedef struct {
  AdwToast *toast;
  guint timeout;
} GlassToaster;

/* Returns a toast for the caller to add to an overlay, or NULL if one is showing already. With
 * an @undo_action it has a button for that. */
AdwToast *glass_toaster_tell (GlassToaster *self, const char *text, const char *undo_action);

void glass_toaster_clear (GlassToaster *self);
