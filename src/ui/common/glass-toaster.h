#pragma once

#include <adwaita.h>

/* Shows plain text in a single toast; new text replaces the old. Initialize it to zero. */
typedef struct {
  AdwToast *toast;
  guint timeout;
} GlassToaster;

/* Returns a new toast for the caller to add to an overlay, or NULL if the current toast was reused.
 * If @undo_action is not NULL, the toast has an Undo button. */
AdwToast *glass_toaster_show_toast (GlassToaster *self, const char *text, const char *undo_action);

/* The same with a button of another @label. */
AdwToast *glass_toaster_offer (GlassToaster *self, const char *text, const char *label,
                               const char *action);

void glass_toaster_clear (GlassToaster *self);
