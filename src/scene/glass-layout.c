#include "glass-layout.h"

#include <math.h>

#include "glass-window-size.h"

/* In key sides. */
#define GAP 0.175f
#define PADDING 0.27f
#define DISPLAY 2.3f
#define LOW_DISPLAY 1.5f

/* In pixels. */
#define MAX_KEY 130.0f
#define FINGER 44.0f
#define MARGIN 24
#define MAX_PAGE_WIDTH 720

/* The liquid keeps to the foot of a page, clear of the lines. It always covers the number there. */
#define PAGE_POOL 62.0f
#define PAGE_TIDE 44.0f
#define LOW_PAGE_TIDE 16.0f

#define BLOCK_ROWS 5
#define MAIN_COLUMNS 4
#define MODE_COLUMNS 6
#define ZERO_KEY 16 /* two cells wide */

typedef struct {
  int columns, rows;
  int main_column, main_row; /* where the main block begins */
  float register_height;     /* in key sides */
} Grid;

static const Grid grids[] = {
  [GLASS_LAYOUT_BASIC] = { MAIN_COLUMNS, BLOCK_ROWS, 0, 0 },
  [GLASS_LAYOUT_WIDE] = { MODE_COLUMNS + MAIN_COLUMNS, BLOCK_ROWS, MODE_COLUMNS, 0, 1.45f },
  [GLASS_LAYOUT_TALL] = { MODE_COLUMNS, 2 * BLOCK_ROWS, 1, BLOCK_ROWS, 2.2f },
};

static float
sides_across (const Grid *grid)
{
  return grid->columns * (1 + GAP) - GAP + 2 * PADDING;
}

static float
largest_key (const Grid *grid, float width, float height, float display)
{
  float sides_down = grid->rows * (1 + GAP) - GAP + PADDING + display;

  return floorf (MIN (width / sides_across (grid), height / sides_down));
}

static float
get_register_sides (GlassLayoutKind kind, GlassMode mode)
{
  return mode == GLASS_MODE_PROGRAMMER ? grids[kind].register_height : 0;
}

/* Margins and the display give way before keys get smaller than a finger. */
static float
choose_key (GlassLayoutKind kind, int width, int height, GlassMode mode)
{
  const Grid *grid = &grids[kind];
  float free_height = height > 600 ? 0.84f * height : height - GLASS_CONTROLS_HEIGHT - MARGIN;
  float roomy =
    largest_key (grid, width - 2 * MARGIN, free_height, DISPLAY + get_register_sides (kind, mode));
  float tight = largest_key (grid, width - 2 * GLASS_TIGHT_MARGIN,
                             height - GLASS_CONTROLS_HEIGHT - GLASS_TIGHT_MARGIN,
                             LOW_DISPLAY + get_register_sides (kind, mode));

  return roomy >= FINGER ? MIN (roomy, MAX_KEY) : CLAMP (tight, 1, FINGER);
}

/* Layouts are compared as they are beside the history, so that opening it never changes which. */
static float
get_key_beside_pane (GlassLayoutKind kind, int width, int height, GlassMode mode)
{
  float key = choose_key (kind, width, height, mode);

  return key * glass_pane_get_slab_scale (GRAPHENE_SIZE_INIT (width, height),
                                          key * sides_across (&grids[kind]));
}

static GlassLayoutKind
choose_kind (int width, int height, GlassMode mode)
{
  if (glass_window_is_short (width, height))
    return GLASS_LAYOUT_WIDE;
  if (mode == GLASS_MODE_BASIC)
    return GLASS_LAYOUT_BASIC;

  float tall = get_key_beside_pane (GLASS_LAYOUT_TALL, width, height, mode);
  float wide = get_key_beside_pane (GLASS_LAYOUT_WIDE, width, height, mode);

  return tall >= 1.2f * wide ? GLASS_LAYOUT_TALL : GLASS_LAYOUT_WIDE;
}

static int
get_main_cell (int index)
{
  return index > ZERO_KEY ? index + 1 : index;
}

static GlassKeyPlace
place_key (const GlassLayout *self, float pitch, int column, int row, int span)
{
  return (GlassKeyPlace){
    .bounds = { { self->padding + column * pitch, self->display_height + row * pitch },
                { self->key + (span - 1) * pitch, self->key } },
    .presence = 1,
  };
}

static void
init_page (GlassLayout *self, int width, int height)
{
  int margin = CLAMP (MIN (width - 328, height - 440) / 6, GLASS_TIGHT_MARGIN, MARGIN);
  graphene_size_t size = { MIN (width - 2 * margin, MAX_PAGE_WIDTH),
                           height - GLASS_CONTROLS_HEIGHT - margin };
  gboolean is_low = size.height < 420;
  float padding = roundf (PADDING * FINGER);

  *self = (GlassLayout){
    .kind = GLASS_LAYOUT_PAGE,
    .key = FINGER,
    .padding = padding,
    .display_height = size.height - padding - (is_low ? LOW_PAGE_TIDE : PAGE_TIDE),
    .pool = is_low ? 0 : PAGE_POOL,
    .page = 1,
    .slab = { { floorf ((width - size.width) / 2), GLASS_CONTROLS_HEIGHT }, size },
  };
}

void
glass_layout_init (GlassLayout *self, int width, int height, GlassMode mode)
{
  if (mode == GLASS_MODE_SHEET) {
    init_page (self, width, height);
    return;
  }

  GlassLayoutKind kind = choose_kind (width, height, mode);
  const Grid *grid = &grids[kind];
  float key = choose_key (kind, width, height, mode);
  float gap = roundf (GAP * key);
  float padding = roundf (PADDING * key);
  float pitch = key + gap;
  float keys_height = grid->rows * pitch - gap + padding;
  float foot = roundf (get_register_sides (kind, mode) * key);
  float display = MIN (roundf (DISPLAY * MAX (key, FINGER)) + foot,
                       height - GLASS_CONTROLS_HEIGHT - GLASS_TIGHT_MARGIN - keys_height);
  graphene_size_t size = { grid->columns * pitch - gap + 2 * padding, keys_height + display };

  *self = (GlassLayout){
    .kind = kind,
    .key = key,
    .padding = padding,
    .display_height = display,
    .register_height = foot,
    .slab = { { floorf ((width - size.width) / 2),
                MAX (floorf ((height - size.height) / 2), GLASS_CONTROLS_HEIGHT) },
              size },
  };

  for (int i = 0; i < GLASS_MAIN_KEYS; i++) {
    int cell = get_main_cell (i);

    self->keys[i] = place_key (self, pitch, grid->main_column + cell % MAIN_COLUMNS,
                               grid->main_row + cell / MAIN_COLUMNS, i == ZERO_KEY ? 2 : 1);
  }
  for (int i = 0; kind != GLASS_LAYOUT_BASIC && i < MODE_COLUMNS * BLOCK_ROWS; i++)
    self->keys[GLASS_MAIN_KEYS + i] =
      place_key (self, pitch, i % MODE_COLUMNS, i / MODE_COLUMNS, 1);
}

/* Where a key that @self lacks starts from: its block is folded flat against the edge of the keypad
 * that it opens from, so that no key lies over another on the way. Under a page, the keys have
 * sunk to the bottom. */
static graphene_rect_t
fold_away (const GlassLayout *self, const GlassLayout *other, int index)
{
  graphene_rect_t bounds = other->keys[index].bounds;
  graphene_point_t centre;

  graphene_rect_get_center (&bounds, &centre);
  if (self->kind == GLASS_LAYOUT_PAGE) {
    centre.x *= self->slab.size.width / other->slab.size.width;
    centre.y = self->slab.size.height - (other->slab.size.height - centre.y) / 3;
  } else if (other->kind == GLASS_LAYOUT_TALL) {
    centre.x *= self->slab.size.width / other->slab.size.width;
    centre.y = self->display_height;
  } else {
    centre.x = self->padding;
    centre.y = self->display_height + (centre.y - other->display_height) * self->key / other->key;
  }
  bounds.origin.x = centre.x - bounds.size.width / 2;
  bounds.origin.y = centre.y - bounds.size.height / 2;
  return bounds;
}

/* A layout without a graph has its tank folded flat against the slab's edge. */
static graphene_rect_t
get_graph (const GlassLayout *self, const GlassLayout *other)
{
  graphene_size_t inner = { self->slab.size.width - 2 * self->padding,
                            self->slab.size.height - 2 * self->padding };

  if (self->graph_size.width > 0 || other->graph_size.width == 0)
    return self->graph;
  return other->keypad.x > 0 ? GRAPHENE_RECT_INIT (0, self->padding, 0, inner.height)
                             : GRAPHENE_RECT_INIT (self->padding, 0, inner.width, 0);
}

static void
mix_graphs (GlassLayout *self, const GlassLayout *from, const GlassLayout *to, float share)
{
  graphene_rect_t start = get_graph (from, to), end = get_graph (to, from);

  /* The spring overshoots, but a tank cannot close further than shut. */
  share = to->graph_size.width > 0 ? share : MIN (share, 1);
  graphene_rect_interpolate (&start, &end, share, &self->graph);
  graphene_point_interpolate (&from->keypad, &to->keypad, share, &self->keypad);
  self->graph_size = to->graph_size.width > 0 ? to->graph_size : from->graph_size;
}

void
glass_layout_mix (GlassLayout *self, const GlassLayout *from, const GlassLayout *to, float share)
{
  self->kind = to->kind;
  self->key = glass_mix (from->key, to->key, share);
  self->padding = glass_mix (from->padding, to->padding, share);
  self->display_height = glass_mix (from->display_height, to->display_height, share);
  self->register_height = glass_mix (from->register_height, to->register_height, share);
  self->pool = glass_mix (from->pool, to->pool, share);
  self->page = glass_mix (from->page, to->page, share);
  graphene_rect_interpolate (&from->slab, &to->slab, share, &self->slab);
  mix_graphs (self, from, to, share);

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    const GlassKeyPlace *before = &from->keys[i];
    const GlassKeyPlace *after = &to->keys[i];
    graphene_rect_t start = before->presence > 0 ? before->bounds : fold_away (from, to, i);
    graphene_rect_t end = after->presence > 0 ? after->bounds : fold_away (to, from, i);

    graphene_rect_interpolate (&start, &end, share, &self->keys[i].bounds);
    self->keys[i].presence = MAX (glass_mix (before->presence, after->presence, share), 0);
  }
}

void
glass_layout_scale (GlassLayout *self, float scale)
{
  self->key *= scale;
  self->padding *= scale;
  self->display_height *= scale;
  self->register_height *= scale;
  graphene_size_scale (&self->slab.size, scale, &self->slab.size);
  graphene_rect_scale (&self->graph, scale, scale, &self->graph);
  self->keypad = GRAPHENE_POINT_INIT (scale * self->keypad.x, scale * self->keypad.y);
  for (int i = 0; i < GLASS_N_KEYS; i++)
    graphene_rect_scale (&self->keys[i].bounds, scale, scale, &self->keys[i].bounds);
}

graphene_rect_t
glass_layout_get_key_bounds (const GlassLayout *self, int index)
{
  graphene_rect_t bounds = self->keys[index].bounds;
  float shrink = (1 - self->keys[index].presence) / 2;

  graphene_rect_inset (&bounds, shrink * bounds.size.width, shrink * bounds.size.height);
  return bounds;
}

GlassLensStyle
glass_layout_get_key_style (int index)
{
  if (index == 0)
    return GLASS_LENS_CLEARING;
  if (index == GLASS_MAIN_KEYS - 1)
    return GLASS_LENS_EQUALS;
  if (index < GLASS_MAIN_KEYS && get_main_cell (index) % MAIN_COLUMNS == MAIN_COLUMNS - 1)
    return GLASS_LENS_OPERATOR;
  return index >= MAIN_COLUMNS && index < GLASS_MAIN_KEYS ? GLASS_LENS_DIGIT : GLASS_LENS_FUNCTION;
}

int
glass_layout_get_extended_width (float key, int height, GlassMode mode)
{
  int wide = ceilf (key * sides_across (&grids[GLASS_LAYOUT_WIDE])) + 2 * MARGIN;

  if (choose_kind (wide, height, mode) == GLASS_LAYOUT_WIDE)
    return wide;

  float tall_key = MIN (key, choose_key (GLASS_LAYOUT_TALL, wide, height, mode));

  return ceilf (tall_key * sides_across (&grids[GLASS_LAYOUT_TALL])) + 2 * MARGIN;
}
