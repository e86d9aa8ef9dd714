#include "glass-scene.h"

#include <math.h>

#define MAX_ADVANCE (50 * G_TIME_SPAN_MILLISECOND)

/* Seconds after the last touch. */
#define LIVELY_UNTIL 2.5f
#define GLINTING_UNTIL 7.0f

/* The length that a material measures its corner by, in paddings. */
#define CORNER_UNIT 3.1f

#define DRAINED_LEVEL 0.03f
#define LOWEST_LEVEL 0.13f
#define MORPH_SLOSH 110.0f
#define DRAG_SLOSH 0.22f
#define MAX_DRAG_SLOSH 160.0f

static const GlassSpringFeel light_feel = { 90, GLASS_CRITICAL, 0.5 };
static const GlassSpringFeel level_feel = { 26, 9, 0.0002 };
static const GlassSpringFeel reduced_level_feel = { 160, GLASS_CRITICAL, 0.0002 };
static const GlassSpringFeel morph_feel = { 190, 21, 0.0004 };
static const GlassSpringFeel opening_feel = { 170, 22, 0.0004 };
static const GlassSpringFeel tilt_feel = { 40, GLASS_CRITICAL, 0.0005 };
static const GlassSpringFeel color_feel = { 260, GLASS_CRITICAL, 0.004 };

static GlassSlabShape
get_slab (const GlassScene *self)
{
  const GlassLayout *layout = &self->layout;
  GlassSlabShape slab = {
    .half = { layout->slab.size.width / 2, layout->slab.size.height / 2 },
    .lean = self->pose.lean.value,
    .corner = glass_material_get_corner (&self->material, CORNER_UNIT * layout->padding),
    .padding = layout->padding,
    .display_height = layout->display_height,
    .tank_inset = layout->tank_inset,
  };

  graphene_rect_get_center (&layout->slab, &slab.home);
  slab.centre.x = slab.home.x + self->pose.x.value;
  slab.centre.y = slab.home.y + self->pose.y.value;
  return slab;
}

/* From the slab's home. */
static graphene_point_t
get_resting_light (const GlassScene *self)
{
  const graphene_size_t *size = &self->layout.slab.size;

  if (self->material.kind == GLASS_MATERIAL_SOLID)
    return GRAPHENE_POINT_INIT (-0.52f / 0.8f * GLASS_LIGHT_HEIGHT,
                                -0.48f / 0.8f * GLASS_LIGHT_HEIGHT);
  return GRAPHENE_POINT_INIT (-1.2f * size->width / 2, -1.1f * size->height / 2);
}

static GlassPalette
get_tone_palette (const GlassScene *self)
{
  return glass_palette_mix (&self->palette_from, &self->palette_to, self->fade.value);
}

static GlassLayout
get_morphed_layout (const GlassScene *self)
{
  GlassLayout layout = self->layout_to;

  if (glass_spring_is_moving (&self->morph))
    glass_layout_mix (&layout, &self->layout_from, &self->layout_to, self->morph.value);
  return layout;
}

/* Brings what depends on the morph, the pane, the level and the leans up to date. */
static void
follow_springs (GlassScene *self, gboolean layout_changed)
{
  const GlassLayout *layout = &self->layout;

  if (layout_changed) {
    self->layout = get_morphed_layout (self);
    self->pane =
      glass_pane_place (self->size, &self->layout, self->opening.value, self->is_mirrored);
  }

  float keypad_height = layout->slab.size.height - layout->display_height - layout->padding;

  self->tank.width = layout->slab.size.width - layout->tank_inset - 2 * GLASS_TANK_WALL;
  self->tank.depth =
    layout->padding - GLASS_TANK_WALL + self->level.value * keypad_height +
    layout->pool *
      CLAMP ((self->level.value - DRAINED_LEVEL) / (LOWEST_LEVEL - DRAINED_LEVEL), 0, 1);
  glass_tank_set_slope (&self->tank, -tanf (self->pose.lean.value + self->tilt.value));
}

static void
choose_layout (GlassScene *self)
{
  float taken = self->opening.target * glass_pane_get_taken_width (self->size);

  glass_layout_init (&self->layout_to, &(GlassLayoutRequest){
                                         .window = self->size,
                                         .mode = self->mode,
                                         .has_graph = self->has_graph,
                                         .taken_left = self->is_mirrored ? 0 : taken,
                                         .taken_right = self->is_mirrored ? taken : 0,
                                         .text_scale = self->text_scale,
                                       });
}

static void
start_transition (GlassSpring *spring)
{
  *spring = (GlassSpring){ .target = 1 };
}

static void
start_morph (GlassScene *self, const GlassLayout *from)
{
  self->layout_from = *from;
  if (self->reduced_motion) {
    glass_spring_jump (&self->morph, 1);
  } else {
    start_transition (&self->morph);
    glass_tank_slosh (&self->tank, self->mode != GLASS_MODE_BASIC ? MORPH_SLOSH : -MORPH_SLOSH);
  }
}

void
glass_scene_init (GlassScene *self)
{
  *self = (GlassScene){
    .material = GLASS_MATERIAL_DEFAULT,
    .glints = TRUE,
    .palette_to = glass_tone_get_palette (glass_tone_get_default (FALSE), GLASS_BACKDROP_STUDIO),
    .fade = { .value = 1, .target = 1 },
  };
  for (int i = 0; i < GLASS_N_KEYS; i++)
    self->lenses[i].style = glass_keypad_get_key_style (i);
  glass_scene_set_value (self, 0, GLASS_MOOD_POSITIVE);
}

void
glass_scene_touch (GlassScene *self)
{
  self->idle_steps = 0;
  self->activity = MAX (self->activity, GLASS_ACTIVITY_LIVELY);
}

gboolean
glass_scene_resize (GlassScene *self, int width, int height)
{
  graphene_size_t old_size = self->size;

  if (width == old_size.width && height == old_size.height)
    return FALSE;

  GlassLayout old = get_morphed_layout (self);

  self->size = GRAPHENE_SIZE_INIT (width, height);
  choose_layout (self);

  /* A morph that is under way just changes course: it has probably made the window wider itself. */
  if ((self->layout_to.kind != old.kind ||
       (self->layout_to.tank_inset > 0) != (old.tank_inset > 0)) &&
      old_size.width > 0 && !glass_spring_is_moving (&self->morph))
    start_morph (self, &old);

  follow_springs (self, TRUE);
  glass_scene_touch (self);
  return TRUE;
}

void
glass_scene_set_text_scale (GlassScene *self, float text_scale)
{
  self->text_scale = text_scale;
  glass_scene_set_mode (self, self->mode);
}

void
glass_scene_set_mode (GlassScene *self, GlassMode mode)
{
  GlassLayout old = get_morphed_layout (self);
  gboolean same_block = (mode == GLASS_MODE_PROGRAMMER) == (self->mode == GLASS_MODE_PROGRAMMER);

  self->mode = mode;
  if (self->size.width == 0)
    return;

  choose_layout (self);
  if (glass_same (&self->layout_to, &old, sizeof old))
    return;

  /* Keys that stay where they are but change their faces bounce once. */
  for (int i = GLASS_FIRST_FUNCTION_KEY; !same_block && i < GLASS_N_KEYS; i++)
    if (old.keys[i].presence > 0)
      glass_lens_state_tap (&self->lenses[i]);
  start_morph (self, &old);
  follow_springs (self, TRUE);
  glass_scene_touch (self);
}

void
glass_scene_set_has_graph (GlassScene *self, gboolean has_graph)
{
  GlassLayout old = get_morphed_layout (self);

  self->has_graph = has_graph;
  if (self->size.width == 0 || self->mode == GLASS_MODE_SHEET)
    return;

  choose_layout (self);
  start_morph (self, &old);
  follow_springs (self, TRUE);
  glass_scene_touch (self);
}

void
glass_scene_set_pane_open (GlassScene *self, gboolean open)
{
  self->opening.target = open;
  glass_scene_touch (self);
  if (self->size.width == 0)
    return;

  if (self->reduced_motion)
    glass_spring_jump (&self->opening, open);
  if (self->pane.kind == GLASS_PANE_DOCKED) {
    GlassLayout old = get_morphed_layout (self);

    choose_layout (self);
    start_morph (self, &old);
  }
  follow_springs (self, TRUE);
}

gboolean
glass_scene_shows_pane (const GlassScene *self)
{
  return self->opening.target > 0 || self->opening.value > 0;
}

void
glass_scene_set_palette (GlassScene *self, const GlassPalette *palette)
{
  if (glass_same (palette, &self->palette_to, sizeof *palette))
    return;

  self->palette_from = get_tone_palette (self);
  self->palette_to = *palette;
  start_transition (&self->fade);
  glass_scene_touch (self);
}

void
glass_scene_set_value (GlassScene *self, double magnitude, GlassMood mood)
{
  float level = LOWEST_LEVEL + 0.82f * powf (CLAMP (magnitude / 9, 0, 1), 1.2f);

  self->level.target = mood == GLASS_MOOD_ERROR ? DRAINED_LEVEL : level;
  self->coral.target = mood == GLASS_MOOD_NEGATIVE;
  self->grey.target = mood == GLASS_MOOD_ERROR;
  glass_scene_touch (self);
}

void
glass_scene_splash (GlassScene *self, const GlassSplash *splash, int key)
{
  float x = 0;

  glass_scene_touch (self);
  if (self->reduced_motion || self->size.width == 0)
    return;

  if (key >= 0 && self->layout.keys[key].presence > 0) {
    const graphene_rect_t *bounds = &self->layout.keys[key].bounds;

    x = bounds->origin.x +
        (bounds->size.width - self->layout.slab.size.width - self->layout.tank_inset) / 2;
  }
  glass_tank_kick (&self->tank, x, splash->kick, splash->kick_width);
  glass_tank_slosh (&self->tank, splash->slosh);
  glass_tank_add_bubbles (&self->tank, splash->bubbles, x, splash->bubble_spread);
}

void
glass_scene_set_tilt (GlassScene *self, double radians)
{
  if (!isfinite (radians))
    return;

  self->tilt.target = CLAMP (radians, -GLASS_MAX_TILT, GLASS_MAX_TILT);
  glass_scene_touch (self);
}

void
glass_scene_set_pointer (GlassScene *self, const graphene_point_t *pointer)
{
  graphene_point_t home = get_slab (self).home;
  graphene_point_t rest = get_resting_light (self);

  self->light_x.target = pointer != NULL ? pointer->x - home.x - rest.x : 0;
  self->light_y.target = pointer != NULL ? pointer->y - home.y - rest.y : 0;
  glass_scene_touch (self);
}

static gboolean
step_pose (GlassScene *self)
{
  float speed_before = self->pose.x.velocity;

  if (!glass_pose_step (&self->pose))
    return FALSE;

  /* The liquid is left behind when the glass speeds up. */
  float slosh = DRAG_SLOSH * (speed_before - self->pose.x.velocity);

  glass_tank_slosh (&self->tank, CLAMP (slosh, -MAX_DRAG_SLOSH, MAX_DRAG_SLOSH));
  return TRUE;
}

/* Full speed while the glass is lively, then easing to nothing. */
static float
get_shimmer_speed (const GlassScene *self, float idle_seconds)
{
  float left = (GLINTING_UNTIL - idle_seconds) / (GLINTING_UNTIL - LIVELY_UNTIL);

  return self->reduced_motion ? 0 : CLAMP (left, 0, 1);
}

static GlassActivity
step (GlassScene *self)
{
  float idle_seconds = self->idle_steps++ * GLASS_STEP;
  gboolean morphed = glass_spring_step (&self->morph, morph_feel);
  gboolean dragged = step_pose (self);
  gboolean moved = FALSE;

  morphed |= glass_spring_step (&self->opening, opening_feel);
  moved |= glass_spring_step (&self->level, self->reduced_motion ? reduced_level_feel : level_feel);
  moved |= glass_spring_step (&self->tilt, tilt_feel);
  moved |= glass_spring_step (&self->fade, color_feel);
  moved |= glass_spring_step (&self->coral, color_feel);
  moved |= glass_spring_step (&self->grey, color_feel);
  moved |= glass_spring_step (&self->light_x, light_feel);
  moved |= glass_spring_step (&self->light_y, light_feel);
  for (int i = 0; i < GLASS_N_KEYS; i++)
    moved |= glass_lens_state_step (&self->lenses[i], self->reduced_motion);

  follow_springs (self, morphed);
  moved |= self->tank.moving;
  if (self->reduced_motion)
    glass_tank_settle (&self->tank);
  else
    glass_tank_step (&self->tank, CLAMP (6 * (idle_seconds - LIVELY_UNTIL), 0, 8));

  float shimmer_speed = get_shimmer_speed (self, idle_seconds);

  self->shimmer_seconds += shimmer_speed * GLASS_STEP;

  if (morphed || dragged)
    return GLASS_ACTIVITY_TRAVELLING;
  if (moved)
    return GLASS_ACTIVITY_LIVELY;
  return self->glints && shimmer_speed > 0 ? GLASS_ACTIVITY_GLINTING : GLASS_ACTIVITY_RESTING;
}

GlassActivity
glass_scene_advance (GlassScene *self, gint64 microseconds)
{
  GlassActivity most = self->activity;

  if (self->activity == GLASS_ACTIVITY_RESTING)
    return most;

  self->remainder += CLAMP (microseconds, 0, MAX_ADVANCE) * GLASS_STEPS_PER_SECOND;
  for (; self->remainder >= G_USEC_PER_SEC; self->remainder -= G_USEC_PER_SEC) {
    self->activity = step (self);
    most = MAX (most, self->activity);
  }
  return most;
}

void
glass_scene_settle (GlassScene *self)
{
  GlassSpring *springs[] = { &self->morph,   &self->fade,    &self->level,
                             &self->coral,   &self->grey,    &self->tilt,
                             &self->light_x, &self->light_y, &self->opening };

  for (guint i = 0; i < G_N_ELEMENTS (springs); i++)
    glass_spring_jump (springs[i], springs[i]->target);
  self->pose = (GlassPose){ 0 };
  follow_springs (self, TRUE);
  glass_tank_settle (&self->tank);
}

void
glass_scene_place_lenses (GlassScene *self)
{
  for (int i = 0; i < GLASS_N_KEYS; i++)
    self->lenses[i].bounds = glass_layout_get_key_bounds (&self->layout, i);
}

static graphene_point_t
get_local_light (const GlassScene *self)
{
  graphene_point_t rest = get_resting_light (self);
  float x = rest.x + self->light_x.value - self->pose.x.value;
  float y = rest.y + self->light_y.value - self->pose.y.value;
  float cosine = cosf (self->pose.lean.value);
  float sine = sinf (self->pose.lean.value);

  return GRAPHENE_POINT_INIT (cosine * x + sine * y, cosine * y - sine * x);
}

void
glass_scene_get_frame (const GlassScene *self, GlassFrame *frame)
{
  *frame = (GlassFrame){
    .size = self->size,
    .palette = get_tone_palette (self),
    .material = self->material,
    .slab = get_slab (self),
    .light = get_local_light (self),
    .liquid.seconds = self->shimmer_seconds,
  };
  if (glass_scene_shows_pane (self))
    frame->pane = self->pane.bounds;
  glass_palette_dye (&frame->palette, self->coral.value, self->grey.value);
  glass_tank_get_shape (&self->tank, frame->slab.half.height - GLASS_TANK_WALL, &frame->liquid);
  for (int i = 0; i < frame->liquid.n_bubbles; i++)
    frame->liquid.bubbles[i].centre.x += frame->slab.tank_inset / 2;

  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (self->lenses[i].bounds.size.height >= 1)
      frame->lenses[frame->n_lenses++] =
        glass_lens_state_get_lens (&self->lenses[i], &frame->slab.half, self->reduced_motion);
}
