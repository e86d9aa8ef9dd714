#pragma once

#include "glass-appearance.h"
#include "glass-canvas.h"
#include "glass-graph.h"
#include "glass-slab.h"

/* The window's main widget, which holds the canvas, the slab's widgets and the history pane. It
 * turns calculator and pointer events into changes to the scene (the simulated glass and liquid),
 * and animates the scene for as long as anything moves.
 *
 * Signals:
 *   touched ()                         a button or finger went down on the slab or around it
 *   room-changed (gboolean has_spare)  the window gained or lost room that the keys cannot use
 *   notice (const char *text)          something to tell the user in passing
 */
#define GLASS_TYPE_STAGE (glass_stage_get_type ())
G_DECLARE_FINAL_TYPE (GlassStage, glass_stage, GLASS, STAGE, GtkWidget)

GlassStage *glass_stage_new (GlassCalculator *calculator, GlassAppearance *appearance);

const GlassScene *glass_stage_get_scene (GlassStage *self);
GlassCanvas *glass_stage_get_canvas (GlassStage *self);
GlassSlab *glass_stage_get_slab (GlassStage *self);
GlassGraph *glass_stage_get_graph (GlassStage *self);

void glass_stage_set_mode (GlassStage *self, GlassMode mode);

/* Sets the widget shown on the frosted history pane. Call it once, before the pane first opens. */
void glass_stage_set_pane_child (GlassStage *self, GtkWidget *child);
void glass_stage_set_pane_open (GlassStage *self, gboolean open);

/* Whether the pane is open and covers keys. */
gboolean glass_stage_is_covered (GlassStage *self);

/* An inactive window stops drawing as soon as the liquid has settled. */
void glass_stage_set_active (GlassStage *self, gboolean active);

/* In sheet mode, the page says what the liquid stands for; see glass_scene_set_value(). */
void glass_stage_show_value (GlassStage *self, double magnitude, GlassMood mood);

void glass_stage_splash (GlassStage *self, const GlassSplash *splash);
void glass_stage_tilt (GlassStage *self, double radians);
