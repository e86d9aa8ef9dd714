#pragma once

#include <adwaita.h>

/* Shows plain text in a single toast; new text replaces the old. Initialize it to zero. */
typedef struct {
  AdwToast *toast;
  guint timeout;
} GlassToaster;

/* Shows @text on @overlay, and has a screen reader speak it. If @undo_action is not NULL, the toast
 * has an Undo button. */
void glass_toaster_show_toast (GlassToaster *self, AdwToastOverlay *overlay, const char *text,
                               const char *undo_action);

/* The same with a button of another @label. */
void glass_toaster_offer (GlassToaster *self, AdwToastOverlay *overlay, const char *text,
                          const char *label, const char *action);

void glass_toaster_clear (GlassToaster *self);
