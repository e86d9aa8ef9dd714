/* Everything that opens over the window and closes again: dialogs, menus, the history, the other
 * modes and the graph. */

#pragma once

#include "window-support.h"

typedef struct {
  const char *name;
  /* Returns the dialog or menu that is now showing, or NULL for a part of the window. */
  GtkWidget *(*open) (Fixture *fixture, const char *action);
  const char *action;
  void (*close) (Fixture *fixture); /* for a mode or the graph */
} Popup;

/* NULL after the last. */
const Popup *popup_get_nth (guint index);

/* Opens @popup, waits until it is drawn, and closes it as the user would. */
void popup_open_and_close (Fixture *fixture, const Popup *popup);
