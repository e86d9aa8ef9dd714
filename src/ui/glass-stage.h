#pragma once

#include "glass-appearance.h"
#include "glass-canvas.h"
#include "glass-slab.h"

/* The glass with its keys on it. It turns what the calculator and the pointer do into changes to
 * the scene, and runs the scene for as long as anything moves. */
#define GLASS_TYPE_STAGE (glass_stage_get_type ())
G_DECLARE_FINAL_TYPE (GlassStage, glass_stage, GLASS, STAGE, GtkWidget)

GlassStage *glass_stage_new (GlassCalculator *calculator, GlassAppearance *appearance);

const GlassScene *glass_stage_get_scene (GlassStage *self);
GlassCanvas *glass_stage_get_canvas (GlassStage *self);
GlassSlab *glass_stage_get_slab (GlassStage *self);

/* Whether to show the mode's block of keys beside the main one. */
void glass_stage_set_extended (GlassStage *self, gboolean extended);

/* An inactive window stops drawing as soon as the liquid has settled. */
void glass_stage_set_active (GlassStage *self, gboolean active);

void glass_stage_splash (GlassStage *self, const GlassSplash *splash);
void glass_stage_tilt (GlassStage *self, double radians);
