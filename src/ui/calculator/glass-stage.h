#pragma once

#include "glass-appearance.h"
#include "glass-canvas.h"
#include "glass-slab.h"

/* The glass with its keys on it. It turns what the calculator and the pointer do into changes to
 * the scene, and runs the scene for as long as anything moves.
 *
 * Signals:
 *   touched ()  a button or finger went down anywhere but on the pane
 */
#define GLASS_TYPE_STAGE (glass_stage_get_type ())
G_DECLARE_FINAL_TYPE (GlassStage, glass_stage, GLASS, STAGE, GtkWidget)

GlassStage *glass_stage_new (GlassCalculator *calculator, GlassAppearance *appearance);

const GlassScene *glass_stage_get_scene (GlassStage *self);
GlassCanvas *glass_stage_get_canvas (GlassStage *self);
GlassSlab *glass_stage_get_slab (GlassStage *self);

void glass_stage_set_mode (GlassStage *self, GlassMode mode);

/* What lies on the frosted pane. It is set once, before the pane is first opened. */
void glass_stage_set_pane_child (GlassStage *self, GtkWidget *child);
void glass_stage_set_pane_open (GlassStage *self, gboolean open);

/* Whether the pane is open and lies over keys. */
gboolean glass_stage_is_covered (GlassStage *self);

/* An inactive window stops drawing as soon as the liquid has settled. */
void glass_stage_set_active (GlassStage *self, gboolean active);

void glass_stage_splash (GlassStage *self, const GlassSplash *splash);
void glass_stage_tilt (GlassStage *self, double radians);
