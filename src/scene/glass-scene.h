#pragma once

#include "glass-layout.h"
#include "glass-lens-state.h"
#include "glass-pane.h"
#include "glass-pose.h"
#include "glass-tank.h"
#include "glass-tone.h"

/* What the liquid does, and with a key where. */
typedef struct {
  float kick; /* downward speed */
  float kick_width;
  float slosh;
  int bubbles;
  float bubble_spread;
} GlassSplash;

typedef enum {
  GLASS_MOOD_POSITIVE,
  GLASS_MOOD_NEGATIVE,
  GLASS_MOOD_ERROR,
} GlassMood;

/* What a scene did in the time that it was given, from least to most. */
typedef enum {
  GLASS_ACTIVITY_RESTING,  /* nothing will move until it is touched */
  GLASS_ACTIVITY_GLINTING, /* only the shimmer */
  GLASS_ACTIVITY_LIVELY,
  GLASS_ACTIVITY_TRAVELLING, /* the slab or its keys changed place */
} GlassActivity;

/* The glass as a plain value: it knows nothing of sums, widgets or clocks.
 *
 * Anyone may read the fields. Those of the first group may be set too, followed by
 * glass_scene_touch(). */
typedef struct {
  GlassLensState lenses[GLASS_N_KEYS];
  GlassPose pose;
  GlassMaterial material;
  gboolean reduced_motion;
  gboolean glints;      /* the shimmer goes on after all else has settled */
  gboolean is_mirrored; /* for a right-to-left language; set it before the size */

  graphene_size_t size;
  float text_scale;
  GlassMode mode;
  gboolean has_graph; /* which a sheet hides */
  GlassLayout layout; /* as it is now: a mix of the next two */
  GlassLayout layout_from, layout_to;
  GlassSpring morph;
  GlassPane pane;
  GlassSpring opening; /* of the pane */

  GlassPalette palette_from, palette_to;
  GlassSpring fade;

  GlassTank tank;
  GlassSpring level; /* a share of the keypad's height */
  GlassSpring coral, grey;
  GlassSpring tilt;

  GlassSpring light_x, light_y; /* from where the light rests */

  GlassActivity activity;
  gint64 remainder; /* of a step, in microseconds × steps a second */
  int idle_steps;
  double shimmer_seconds;
} GlassScene;

#define GLASS_MAX_TILT 0.55f

/* It has no size yet, and needs one before it advances or gives a frame. */
void glass_scene_init (GlassScene *self);

/* Wakes it, and starts the time until it rests anew. All that follow do so too. */
void glass_scene_touch (GlassScene *self);

/* Returns whether the size is new. */
gboolean glass_scene_resize (GlassScene *self, int width, int height);

void glass_scene_set_text_scale (GlassScene *self, float text_scale);
void glass_scene_set_mode (GlassScene *self, GlassMode mode);
void glass_scene_set_has_graph (GlassScene *self, gboolean has_graph);
void glass_scene_set_pane_open (GlassScene *self, gboolean open);
void glass_scene_set_palette (GlassScene *self, const GlassPalette *palette);

/* @magnitude is log10 (1 + |value|). */
void glass_scene_set_value (GlassScene *self, double magnitude, GlassMood mood);

/* @key is a key's number, or −1 for the middle of the tank. */
void glass_scene_splash (GlassScene *self, const GlassSplash *splash, int key);

/* Leans the liquid as if the window were turned clockwise by @radians. */
void glass_scene_set_tilt (GlassScene *self, double radians);

/* @pointer is in the window; with NULL the light goes to rest. */
void glass_scene_set_pointer (GlassScene *self, const graphene_point_t *pointer);

/* It does while it is open, and until it has slid out of sight. */
gboolean glass_scene_shows_pane (const GlassScene *self);

GlassActivity glass_scene_advance (GlassScene *self, gint64 microseconds);

/* Puts everything where it would come to rest. */
void glass_scene_settle (GlassScene *self);

/* For a scene without buttons to read them from: puts each lens where the layout has its key. */
void glass_scene_place_lenses (GlassScene *self);

void glass_scene_get_frame (const GlassScene *self, GlassFrame *frame);
