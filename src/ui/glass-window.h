#pragma once

#include <adwaita.h>

#include "glass-stage.h"

#define GLASS_TYPE_WINDOW (glass_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassWindow, glass_window, GLASS, WINDOW, AdwApplicationWindow)

GlassWindow *glass_window_new (GtkApplication *application, GSettings *settings,
                               GlassCalculator *calculator, GlassAppearance *appearance);

GlassStage *glass_window_get_stage (GlassWindow *self);

/* Shows plain text in a toast. */
void glass_window_tell (GlassWindow *self, const char *text);

void glass_window_copy (GlassWindow *self);
void glass_window_paste (GlassWindow *self);

/* Replaces the sum with @text, or says why not. */
void glass_window_replace_sum (GlassWindow *self, const char *text);

void glass_window_show_preferences (GlassWindow *self);
