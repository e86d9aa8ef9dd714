/* The picture is built up in four targets, each starting as a copy of the one before:
 *
 *   scenery  the backdrop, if it is not a picture
 *   still    the backdrop with the empty slab, its shadow and its side
 *   inside   with the liquid and its bubbles; this is what the lenses look at
 *   face     with the lenses and the light on the rim
 *
 * The pane goes over the output itself. It looks at the backdrop, so that keys leave no stains in
 * it.
 */

#include "glass-renderer.h"

#include <math.h>

#include "glass-damage.h"
#include "glass-programs.h"
#include "glass-surface.h"
#include "glass-target.h"
#include "glass-uniforms.h"

/* In logical pixels. */
#define FROST_TEXEL 12

/* By their numbers of vertices. */
typedef enum { SHAPE_QUAD = 4, SHAPE_OCTAGON = 8, SHAPE_RING = 18 } Shape;

/* An area with this much cut off each corner, along both sides. */
typedef struct {
  GlassArea area;
  float cut;
} Outline;

struct _GlassRenderer {
  GlassPrograms programs;
  GLuint vertex_array; /* empty: vertices are worked out from their numbers */
  GLuint uniform_buffer;
  GLuint surface_texture;
  GLuint picture_texture;
  GlassTarget scenery, still, inside, face, frost;
  GlassTextureSizes sizes;
  GlassUniforms uniforms;

  GlassFrame frame; /* what the targets hold */
  float liquid_top;
  GlassPixelBox changed; /* by the last frame */
  gboolean stale;        /* they do not, after all */
  GError *error;
};

GlassRenderer *
glass_renderer_new (void)
{
  GlassRenderer *self = g_new0 (GlassRenderer, 1);

  glGenVertexArrays (1, &self->vertex_array);
  glGenBuffers (1, &self->uniform_buffer);
  self->surface_texture = glass_texture_new (GL_NEAREST, GL_NEAREST);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA32F, SURFACE_TEXELS, 1, 0, GL_RGBA, GL_FLOAT, NULL);
  self->stale = TRUE;
  return self;
}

void
glass_renderer_free (GlassRenderer *self)
{
  glass_programs_clear (&self->programs);
  glass_target_clear (&self->scenery);
  glass_target_clear (&self->still);
  glass_target_clear (&self->inside);
  glass_target_clear (&self->face);
  glass_target_clear (&self->frost);
  glDeleteTextures (1, &self->picture_texture);
  glDeleteTextures (1, &self->surface_texture);
  glDeleteBuffers (1, &self->uniform_buffer);
  glDeleteVertexArrays (1, &self->vertex_array);
  g_free (self);
}

void
glass_renderer_set_picture (GlassRenderer *self, const GlassPicture *picture)
{
  glDeleteTextures (1, &self->picture_texture);
  self->picture_texture = 0;
  self->sizes.picture = GRAPHENE_SIZE_INIT_ZERO;
  self->stale = TRUE;
  if (picture == NULL)
    return;

  self->picture_texture = glass_texture_new (GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
  self->sizes.picture = GRAPHENE_SIZE_INIT (picture->width, picture->height);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
                GL_UNSIGNED_BYTE, g_bytes_get_data (picture->pixels, NULL));
  glGenerateMipmap (GL_TEXTURE_2D);
}

/* Returns 0 once any shader has failed. */
static GLuint
use_layer (GlassRenderer *self, GlassLayer layer)
{
  if (self->error != NULL)
    return 0;
  return glass_programs_use (&self->programs, layer, &self->frame.material, &self->error);
}

static void
draw_shapes (GlassRenderer *self, GlassLayer layer, Shape shape, int count)
{
  if (count > 0 && use_layer (self, layer))
    glDrawArraysInstanced (GL_TRIANGLE_STRIP, 0, shape, count);
}

/* All of @outer or, with an @inner, the ring between the two. */
static void
draw_outline (GlassRenderer *self, GlassLayer layer, Outline outer, const Outline *inner)
{
  GLuint program = use_layer (self, layer);

  if (program == 0)
    return;

  glUniform4fv (glGetUniformLocation (program, "outer"), 1, &outer.area.left);
  glUniform2f (glGetUniformLocation (program, "cuts"), outer.cut, inner != NULL ? inner->cut : 0);
  glUniform1i (glGetUniformLocation (program, "ring"), inner != NULL);
  if (inner != NULL)
    glUniform4fv (glGetUniformLocation (program, "inner"), 1, &inner->area.left);
  glDrawArrays (GL_TRIANGLE_STRIP, 0, inner != NULL ? SHAPE_RING : SHAPE_OCTAGON);
}

static void
draw_area (GlassRenderer *self, GlassLayer layer, GlassArea area)
{
  draw_outline (self, layer, (Outline){ area }, NULL);
}

/* A part of the slab that is nowhere nearer to its edge than @depth. */
static Outline
get_core (const GlassRenderer *self, float depth)
{
  GlassArea area = glass_area_of_slab (&self->frame.slab, depth + 1);

  return (Outline){ area,
                    CLAMP (self->uniforms.slab_corner - depth, 0, MIN (area.right, area.bottom)) };
}

static void
draw_rim (GlassRenderer *self, GlassLayer layer, const Outline *core)
{
  draw_outline (self, layer, (Outline){ glass_area_of_slab (&self->frame.slab, -1) }, core);
}

/* It is drawn at the full resolution whatever the frame's, as it is seldom drawn again. */
static void
draw_scenery (GlassRenderer *self)
{
  glass_target_resize (&self->scenery, self->sizes.target.width, self->sizes.target.height);
  glBindFramebuffer (GL_FRAMEBUFFER, self->scenery.framebuffer);
  glViewport (0, 0, self->scenery.width, self->scenery.height);
  glDisable (GL_BLEND);
  draw_shapes (self,
               GLASS_LAYER_SCENERY + MIN (self->frame.palette.scenery.kind, GLASS_BACKDROP_STUDIO),
               SHAPE_QUAD, 1);
}

static void
draw_still (GlassRenderer *self)
{
  /* However the slab is dragged or turned, this much around it covers the window. */
  float far = self->frame.size.width + self->frame.size.height;
  Outline hidden = get_core (self, 1);
  Outline middle = get_core (self, self->uniforms.bevel);

  glBindFramebuffer (GL_FRAMEBUFFER, self->still.framebuffer);
  glBindTexture (GL_TEXTURE_2D, self->picture_texture ?: self->scenery.texture);
  glDisable (GL_BLEND);
  draw_outline (self, GLASS_LAYER_SURROUND, (Outline){ { -far, -far, far, far } }, &hidden);
  draw_outline (self, GLASS_LAYER_SLAB_MIDDLE, middle, NULL);
  glEnable (GL_BLEND);
  draw_rim (self, GLASS_LAYER_SLAB_RIM, &middle);
}

static void
draw_inside (GlassRenderer *self, const GlassSurface *surface, GlassPixelBox box)
{
  GlassArea tank = glass_area_of_slab (&self->frame.slab, GLASS_TANK_WALL - 1);
  GlassArea air = tank;
  GlassArea liquid = tank;
  GlassArea high = tank;
  GlassArea deep = tank;

  air.bottom = surface->lowest + 1;
  high.top = CLAMP (self->liquid_top, tank.top, tank.bottom);
  high.bottom = liquid.top = MAX (high.top, self->uniforms.display_bottom + DISPLAY_GUARD_FADE);
  liquid.bottom = deep.top = CLAMP (surface->lowest + SURFACE_DEPTH, liquid.top, tank.bottom);

  glBindTexture (GL_TEXTURE_2D, self->surface_texture);
  glTexSubImage2D (GL_TEXTURE_2D, 0, 0, 0, SURFACE_TEXELS, 1, GL_RGBA, GL_FLOAT, surface->texels);
  glass_target_begin_from (&self->inside, &self->still, box);
  if (self->uniforms.ribbon_opacity > 0)
    draw_area (self, GLASS_LAYER_RIBBON, air);
  if (high.top < high.bottom)
    draw_area (self, GLASS_LAYER_HIGH_LIQUID, high);
  draw_area (self, GLASS_LAYER_LIQUID, liquid);
  draw_area (self, GLASS_LAYER_DEEP_LIQUID, deep);
  draw_shapes (self, GLASS_LAYER_BUBBLES, SHAPE_QUAD, self->frame.liquid.n_bubbles);
}

static void
draw_face (GlassRenderer *self, GlassPixelBox box)
{
  gboolean solid = self->frame.material.kind == GLASS_MATERIAL_SOLID;
  Outline unlit = get_core (self, solid ? MAX (self->uniforms.bevel, 2) : SLAB_GLINT_WIDTH);

  glass_target_begin_from (&self->face, &self->inside, box);
  glBindTexture (GL_TEXTURE_2D, self->inside.texture);
  draw_rim (self, GLASS_LAYER_GLINT, &unlit);
  draw_shapes (self, GLASS_LAYER_LENS_SHADOWS, SHAPE_OCTAGON, self->frame.n_lenses);
  draw_shapes (self, GLASS_LAYER_LENSES, SHAPE_OCTAGON, self->frame.n_lenses);
}

/* The device pixels that a local area touches. */
static GlassPixelBox
get_pixel_box (const GlassRenderer *self, GlassArea area)
{
  const GlassUniforms *uniforms = &self->uniforms;
  const graphene_size_t *used = &self->sizes.used;

  if (glass_area_is_empty (area))
    return (GlassPixelBox){ 0 };

  GlassVec2 turn = uniforms->slab_turn;
  GlassVec2 middle = { (area.left + area.right) / 2, (area.top + area.bottom) / 2 };
  GlassVec2 half = { area.right - middle.x, area.bottom - middle.y };
  float x = uniforms->slab_centre.x + turn.x * middle.x - turn.y * middle.y;
  float y = uniforms->view.y - (uniforms->slab_centre.y + turn.y * middle.x + turn.x * middle.y);
  float reach_x = turn.x * half.x + fabsf (turn.y) * half.y + 1;
  float reach_y = turn.x * half.y + fabsf (turn.y) * half.x + 1;
  float scale_y = used->height / uniforms->view.y;
  int left = CLAMP (floorf ((x - reach_x) * uniforms->scale), 0, used->width);
  int right = CLAMP (ceilf ((x + reach_x) * uniforms->scale), 0, used->width);
  int bottom = CLAMP (floorf ((y - reach_y) * scale_y), 0, used->height);
  int top = CLAMP (ceilf ((y + reach_y) * scale_y), 0, used->height);

  return (GlassPixelBox){ left, bottom, right - left, top - bottom };
}

/* A lower resolution uses a corner of the same targets, so that stepping allocates nothing. */
static void
fit_targets (GlassRenderer *self, const GlassOutput *output)
{
  GlassTarget *targets[] = { &self->still, &self->inside, &self->face };
  graphene_size_t used = { MAX (roundf (output->width * output->resolution), 1),
                           MAX (roundf (output->height * output->resolution), 1) };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    self->stale |= glass_target_resize (targets[i], output->width, output->height);
  self->stale |= !graphene_size_equal (&used, &self->sizes.used);
  self->sizes.target = GRAPHENE_SIZE_INIT (output->width, output->height);
  self->sizes.used = used;
}

static float
get_liquid_top (const GlassFrame *frame, const GlassSurface *surface)
{
  float top = surface->highest;

  for (int i = 0; i < frame->liquid.n_bubbles; i++)
    top = MIN (top, frame->liquid.bubbles[i].centre.y - frame->liquid.bubbles[i].radius);
  return top - 2 * SURFACE_HALO;
}

static void
set_up_state (GlassRenderer *self)
{
  glass_uniforms_init (&self->uniforms, &self->frame, &self->sizes);
  glBindBufferBase (GL_UNIFORM_BUFFER, 0, self->uniform_buffer);
  glBufferData (GL_UNIFORM_BUFFER, sizeof self->uniforms, &self->uniforms, GL_STREAM_DRAW);
  glBindVertexArray (self->vertex_array);
  glActiveTexture (GL_TEXTURE0);
  glDisable (GL_DEPTH_TEST);
  glDisable (GL_SCISSOR_TEST);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void
present (GlassRenderer *self, const GlassOutput *output)
{
  glDisable (GL_SCISSOR_TEST);
  glBindFramebuffer (GL_FRAMEBUFFER, output->framebuffer);
  glBindFramebuffer (GL_READ_FRAMEBUFFER, self->face.framebuffer);
  glBlitFramebuffer (0, 0, self->sizes.used.width, self->sizes.used.height, 0, 0, output->width,
                     output->height, GL_COLOR_BUFFER_BIT,
                     output->resolution < 1 ? GL_LINEAR : GL_NEAREST);
  glBindFramebuffer (GL_READ_FRAMEBUFFER, output->framebuffer);
}

static void
draw_pane (GlassRenderer *self, const GlassOutput *output)
{
  const graphene_size_t *size = &self->frame.pane.size;

  glass_target_resize (&self->frost, ceilf (size->width / FROST_TEXEL),
                       ceilf (size->height / FROST_TEXEL));
  glBindFramebuffer (GL_FRAMEBUFFER, self->frost.framebuffer);
  glViewport (0, 0, self->frost.width, self->frost.height);
  glBindTexture (GL_TEXTURE_2D, self->picture_texture ?: self->scenery.texture);
  draw_shapes (self, GLASS_LAYER_PANE_FROST, SHAPE_QUAD, 1);

  glBindFramebuffer (GL_FRAMEBUFFER, output->framebuffer);
  glViewport (0, 0, output->width, output->height);
  glBindTexture (GL_TEXTURE_2D, self->frost.texture);
  draw_shapes (self, GLASS_LAYER_PANE, SHAPE_QUAD, 1);
}

gboolean
glass_renderer_draw (GlassRenderer *self, const GlassFrame *frame, const GlassOutput *output,
                     GError **error)
{
  GlassSurface surface;

  glass_surface_init (&surface, frame);
  fit_targets (self, output);

  float liquid_top = get_liquid_top (frame, &surface);
  GlassPixelBox whole = { 0, 0, self->sizes.used.width, self->sizes.used.height };
  GlassDamage damage = { .scenery = TRUE, .still = TRUE };
  gboolean pane_moved = !glass_same (&self->frame.pane, &frame->pane, sizeof frame->pane);

  if (!self->stale)
    damage = glass_damage_between (&self->frame, frame, MIN (liquid_top, self->liquid_top));
  self->frame = *frame;
  self->liquid_top = liquid_top;
  set_up_state (self);

  if (damage.scenery && self->picture_texture == 0)
    draw_scenery (self);
  glViewport (0, 0, whole.width, whole.height);
  if (damage.still)
    draw_still (self);
  glEnable (GL_BLEND);
  if (damage.still || !glass_area_is_empty (damage.inside))
    draw_inside (self, &surface, damage.still ? whole : get_pixel_box (self, damage.inside));
  self->changed = damage.still ? whole : get_pixel_box (self, damage.face);
  if (self->changed.height > 0)
    draw_face (self, self->changed);
  present (self, output);
  if (frame->pane.size.width > 0)
    draw_pane (self, output);
  if (pane_moved)
    self->changed = whole;

  self->stale = self->error != NULL;
  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));
  return !self->stale;
}

gboolean
glass_renderer_changed_rows (GlassRenderer *self, int top, int bottom)
{
  float stretch = self->sizes.target.height / self->sizes.used.height;
  float changed_bottom = self->sizes.target.height - (self->changed.y - 1) * stretch;
  float changed_top = changed_bottom - (self->changed.height + 2) * stretch;

  return self->changed.height > 0 && top < changed_bottom && bottom > changed_top;
}

gboolean
glass_renderer_is_software (void)
{
  return g_regex_match_simple ("llvmpipe|softpipe|swrast|SwiftShader",
                               (const char *) glGetString (GL_RENDERER), 0, 0);
}
