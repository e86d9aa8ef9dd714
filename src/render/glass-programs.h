#pragma once

#include <epoxy/gl.h>

#include "glass-frame.h"

#define GLASS_RENDER_ERROR (glass_render_error_quark ())

typedef enum {
  GLASS_RENDER_ERROR_SHADER,
} GlassRenderError;

GQuark glass_render_error_quark (void);

/* In the order in which they are drawn. */
typedef enum {
  GLASS_LAYER_SCENERY, /* plus its GlassBackdropKind */
  GLASS_LAYER_SURROUND = GLASS_LAYER_SCENERY + GLASS_N_SCENERIES,
  GLASS_LAYER_SLAB_RIM,
  GLASS_LAYER_SLAB_MIDDLE,
  GLASS_LAYER_RIBBON,
  GLASS_LAYER_LIQUID,
  GLASS_LAYER_HIGH_LIQUID,
  GLASS_LAYER_DEEP_LIQUID,
  GLASS_LAYER_BUBBLES,
  GLASS_LAYER_LENS_SHADOWS,
  GLASS_LAYER_LENSES,
  GLASS_LAYER_GLINT,
  GLASS_LAYER_PANE_FROST,
  GLASS_LAYER_PANE,
  GLASS_N_LAYERS
} GlassLayer;

/* Software GL runs both sides of every branch, so each finish has shaders of its own. */
typedef enum {
  GLASS_FINISH_BUBBLE,
  GLASS_FINISH_SOLID,
  GLASS_FINISH_FROSTED,
  GLASS_N_FINISHES
} GlassFinish;

/* The layers' programs, each compiled when it is first needed. Starts zeroed. */
typedef struct {
  GLuint linked[GLASS_N_LAYERS][GLASS_N_FINISHES];
} GlassPrograms;

/* Makes the layer's program current and returns it, or returns 0. */
GLuint glass_programs_use (GlassPrograms *self, GlassLayer layer, const GlassMaterial *material,
                           GError **error);

void glass_programs_clear (GlassPrograms *self);
