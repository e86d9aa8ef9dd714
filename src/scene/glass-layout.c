#include "glass-layout.h"

#include <math.h>

/* In pixels. */
#define BAR_HEIGHT 34
#define LEAST_DISPLAY 64.0f
#define EASY_DISPLAY 96.0f
#define PHONE_ROOM                                                                                 \
  610 /* any height beyond this goes to the display, until that is easy to read                    \
       */
#define RESULT_HEIGHT 110 /* the foot of the display, with the expression and its value */

#define LARGE_WIDTH 1300
#define LARGE_HEIGHT 600

/* The liquid keeps to the foot of a page, clear of the lines. It always covers the number there. */
#define PAGE_POOL 62.0f
#define PAGE_TIDE 44.0f
#define LOW_PAGE_TIDE 16.0f
#define LOW_PAGE 460

/* Margins follow this length. It is the height of all but very slim windows, so that widening a
 * window moves nothing. */
static float
get_measure (graphene_size_t window)
{
  return MIN (window.height, 1.8f * window.width);
}

float
glass_layout_get_margin (graphene_size_t window)
{
  return roundf (CLAMP (get_measure (window) / 60, 6, 20));
}

gboolean
glass_layout_is_large (graphene_size_t window)
{
  return window.width >= LARGE_WIDTH && window.height >= LARGE_HEIGHT;
}

/* The slab fills the window until its keys would be too long, or its lines too far from their
 * results. */
static float
get_widest_slab (const GlassLayoutRequest *request)
{
  float few_keys = CLAMP (1.15f * request->window.height, 860, 1400);

  if (request->mode == GLASS_MODE_SHEET)
    return 0.8f * few_keys;
  if (request->has_graph)
    return G_MAXFLOAT;
  return request->mode == GLASS_MODE_BASIC ? few_keys : 1.8f * few_keys;
}

/* Places the slab and its bar. Returns the rest of the slab, less the padding. */
static graphene_rect_t
place_slab (GlassLayout *self, const GlassLayoutRequest *request)
{
  float margin = glass_layout_get_margin (request->window);
  float room = request->window.width - request->taken_left - request->taken_right - 2 * margin;
  graphene_size_t size = { floorf (MIN (room, get_widest_slab (request))),
                           request->window.height - 2 * margin };
  float padding = roundf (CLAMP (get_measure (request->window) / 46, 11, 24));
  float inset = roundf (0.7f * padding), top = inset - 2 + BAR_HEIGHT;

  *self = (GlassLayout){
    .padding = padding,
    .slab = { { request->taken_left + margin + floorf ((room - size.width) / 2), margin }, size },
    .bar = { { inset, top - BAR_HEIGHT }, { size.width - 2 * inset, BAR_HEIGHT } },
  };
  return GRAPHENE_RECT_INIT (padding, top, size.width - 2 * padding, size.height - top - padding);
}

static void
place_page (GlassLayout *self, float top)
{
  const graphene_size_t *size = &self->slab.size;
  gboolean is_low = size->height < LOW_PAGE;

  self->kind = GLASS_LAYOUT_PAGE;
  self->page = 1;
  self->key = 44;
  self->pool = is_low ? 0 : PAGE_POOL;
  self->display_height = size->height - self->padding - (is_low ? LOW_PAGE_TIDE : PAGE_TIDE);
  self->display = GRAPHENE_RECT_INIT (0, top, size->width, size->height - top);
}

/* Gives the graph a part of @room: the left of a wide one, or else the top. */
static void
place_graph (GlassLayout *self, graphene_rect_t *room, GlassMode mode)
{
  const graphene_size_t size = room->size;
  float gap = roundf (self->padding / 3);

  self->graph =
    GRAPHENE_RECT_INIT (room->origin.x, room->origin.y + gap, size.width, size.height - gap);
  if (size.width >= 520 && size.width > 1.15f * size.height) {
    float keypad = roundf (CLAMP (0.38f * size.width, mode == GLASS_MODE_BASIC ? 240 : 290, 520));

    self->tank_inset = size.width - keypad;
    self->graph.size.width = self->tank_inset - self->padding;
    room->origin.x += self->tank_inset;
    room->size.width = keypad;
  } else {
    float height = roundf (CLAMP (size.height - 360, 0.28f * size.height, 0.38f * size.height));

    self->graph.size.height = height - gap;
    room->origin.y += height;
    room->size.height -= height;
  }
  self->graph_size = self->graph.size;
}

/* In a low room the panel has only the bits, and in a wide one the bases stand beside them. */
static float
get_bit_panel_height (graphene_size_t room, float text_scale)
{
  if (room.height < 300)
    return roundf (0.17f * room.height);
  return roundf (
    MIN (MAX (text_scale, 1) * CLAMP (0.16f * room.height, 76, 130), 0.26f * room.height));
}

static GlassKeypadRoom
get_keypad_room (graphene_rect_t bounds, float bit_panel_height)
{
  float height = bounds.size.height;
  float display = roundf (MIN (LEAST_DISPLAY + MAX (height - PHONE_ROOM, 0), 0.24f * height));

  return (GlassKeypadRoom){ bounds, MIN (display, EASY_DISPLAY) + bit_panel_height };
}

static void
place_all (GlassLayout *self, const GlassLayoutRequest *request)
{
  graphene_rect_t room = place_slab (self, request);

  if (request->mode == GLASS_MODE_SHEET) {
    place_page (self, room.origin.y);
    return;
  }
  if (request->has_graph)
    place_graph (self, &room, request->mode);

  float bits = request->mode == GLASS_MODE_PROGRAMMER
                 ? get_bit_panel_height (room.size, request->text_scale)
                 : 0;
  GlassKeypadRoom keypad_room = get_keypad_room (room, bits);
  GlassKeypad keypad;

  glass_keypad_init (&keypad, &keypad_room, request->mode);
  self->kind = keypad.kind;
  self->key = keypad.key;
  self->display_height = keypad.top;
  memcpy (self->keys, keypad.keys, sizeof self->keys);
  self->bit_panel =
    GRAPHENE_RECT_INIT (room.origin.x, self->display_height - bits, room.size.width, bits);
  self->display =
    GRAPHENE_RECT_INIT (self->tank_inset, room.origin.y, self->slab.size.width - self->tank_inset,
                        self->bit_panel.origin.y - room.origin.y);
}

void
glass_layout_init (GlassLayout *self, const GlassLayoutRequest *request)
{
  GlassLayoutRequest granted = *request;

  if (request->mode == GLASS_MODE_BASIC && glass_layout_is_large (request->window))
    granted.mode = GLASS_MODE_SCIENTIFIC;
  place_all (self, &granted);
}

int
glass_layout_get_extended_width (graphene_size_t window)
{
  GlassLayout basic;
  GlassKeypadRoom room = get_keypad_room (place_slab (&basic, &(GlassLayoutRequest){ window }), 0);

  return glass_keypad_get_extended_width (&room) +
         2 * (basic.padding + glass_layout_get_margin (window));
}

graphene_rect_t
glass_layout_place_toast (const GlassLayout *self, graphene_size_t size)
{
  float top = self->bar.origin.y + self->bar.size.height;
  float foot = self->display.origin.y + self->display.size.height;

  /* A page has its own buttons at the top, and its total at the foot. */
  if (self->kind == GLASS_LAYOUT_PAGE)
    top = MAX (self->display_height - self->pool - size.height, top);
  else if (top + size.height > foot - RESULT_HEIGHT)
    top = -self->slab.origin.y;
  return GRAPHENE_RECT_INIT (
    roundf (self->slab.origin.x + (self->slab.size.width - size.width) / 2),
    self->slab.origin.y + top, size.width, size.height);
}
