#pragma once

#include "glass-window.h"

/* What the running program owns: the settings, the calculator, the history and the window. The
 * actions, the D-Bus service and desktop search all work on it. */

#define GLASS_TYPE_WORKSPACE (glass_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GlassWorkspace, glass_workspace, GLASS, WORKSPACE, GObject)

/* @application has to outlive it. */
GlassWorkspace *glass_workspace_new (GtkApplication *application);
GApplication *glass_workspace_get_application (GlassWorkspace *self);

/* Start-up has two steps, so that the worker process can start while GTK does. */
void glass_workspace_start_calculator (GlassWorkspace *self);
void glass_workspace_open (GlassWorkspace *self);

/* Waits briefly for a sum that is being worked out, and saves everything. */
void glass_workspace_close (GlassWorkspace *self);

/* These exist once it is open. */
GSettings *glass_workspace_get_settings (GlassWorkspace *self);
GlassCalculator *glass_workspace_get_calculator (GlassWorkspace *self);
GlassHistory *glass_workspace_get_history (GlassWorkspace *self);
GlassAppearance *glass_workspace_get_appearance (GlassWorkspace *self);

/* NULL unless there is a window, and it is in sheet mode. */
GlassSheetPage *glass_workspace_get_sheet (GlassWorkspace *self);

/* How the settings say that values are shown. */
GlassFormat glass_workspace_get_format (GlassWorkspace *self);

/* Opens the window if there is none, without raising one that there is. */
GlassWindow *glass_workspace_ensure_window (GlassWorkspace *self);

/* Whether the action that is running was activated by another program, not by a key or a menu. */
gboolean glass_workspace_is_called_over_bus (GlassWorkspace *self);
void glass_workspace_set_called_over_bus (GlassWorkspace *self, gboolean is_called_over_bus);
