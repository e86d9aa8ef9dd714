/* The layouts on the way from one to another. */

#include "glass-layout.h"

/* Where a key that @self lacks starts from: its block is folded flat against the edge that it opens
 * from, so that no key lies over another on the way. Under a page, the keys have sunk to the
 * bottom. */
static graphene_rect_t
fold_away (const GlassLayout *self, const GlassLayout *other, int index)
{
  const graphene_rect_t *own_first = &self->keys[0].bounds, *other_first = &other->keys[0].bounds;
  graphene_rect_t bounds = other->keys[index].bounds;
  graphene_point_t centre;

  graphene_rect_get_center (&bounds, &centre);
  if (self->kind == GLASS_LAYOUT_PAGE) {
    centre.x *= self->slab.size.width / other->slab.size.width;
    centre.y = self->slab.size.height - (other->slab.size.height - centre.y) / 3;
  } else if (other->kind == GLASS_LAYOUT_BASIC) {
    centre.x = own_first->origin.x +
               (centre.x - other_first->origin.x) * own_first->size.width / other_first->size.width;
    centre.y = own_first->origin.y;
  } else if (other->kind == GLASS_LAYOUT_TALL) {
    centre.x *= self->slab.size.width / other->slab.size.width;
    centre.y = self->display_height;
  } else {
    centre.x = self->slab.size.width - self->padding;
    centre.y = own_first->origin.y + (centre.y - other_first->origin.y) * self->key / other->key;
  }
  bounds.origin.x = centre.x - bounds.size.width / 2;
  bounds.origin.y = centre.y - bounds.size.height / 2;
  return bounds;
}

/* A layout without a graph has it folded flat, at the side or under the bar. */
static graphene_rect_t
get_graph (const GlassLayout *self, const GlassLayout *other)
{
  graphene_rect_t graph = other->graph;

  if (self->graph_size.width > 0 || other->graph_size.width == 0)
    return self->graph;
  return other->tank_inset > 0 ? GRAPHENE_RECT_INIT (0, graph.origin.y, 0, graph.size.height)
                               : GRAPHENE_RECT_INIT (self->padding, graph.origin.y,
                                                     self->slab.size.width - 2 * self->padding, 0);
}

static void
mix_graphs (GlassLayout *self, const GlassLayout *from, const GlassLayout *to, float share)
{
  graphene_rect_t start = get_graph (from, to), end = get_graph (to, from);

  /* The spring overshoots, but a graph cannot close further than shut. */
  share = to->graph_size.width > 0 ? share : MIN (share, 1);
  graphene_rect_interpolate (&start, &end, share, &self->graph);
  self->tank_inset = glass_mix (from->tank_inset, to->tank_inset, share);
  self->graph_size = to->graph_size.width > 0 ? to->graph_size : from->graph_size;
}

void
glass_layout_mix (GlassLayout *self, const GlassLayout *from, const GlassLayout *to, float share)
{
  self->kind = to->kind;
  self->key = glass_mix (from->key, to->key, share);
  self->padding = glass_mix (from->padding, to->padding, share);
  self->display_height = glass_mix (from->display_height, to->display_height, share);
  self->pool = glass_mix (from->pool, to->pool, share);
  self->page = glass_mix (from->page, to->page, share);
  graphene_rect_interpolate (&from->slab, &to->slab, share, &self->slab);
  graphene_rect_interpolate (&from->bar, &to->bar, share, &self->bar);
  graphene_rect_interpolate (&from->display, &to->display, share, &self->display);
  graphene_rect_interpolate (&from->bit_panel, &to->bit_panel, share, &self->bit_panel);
  mix_graphs (self, from, to, share);

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    const GlassKeyPlace *before = &from->keys[i];
    const GlassKeyPlace *after = &to->keys[i];

    if (before->presence == 0 && after->presence == 0) {
      self->keys[i] = (GlassKeyPlace){ 0 };
      continue;
    }

    graphene_rect_t start = before->presence > 0 ? before->bounds : fold_away (from, to, i);
    graphene_rect_t end = after->presence > 0 ? after->bounds : fold_away (to, from, i);

    graphene_rect_interpolate (&start, &end, share, &self->keys[i].bounds);
    self->keys[i].presence = MAX (glass_mix (before->presence, after->presence, share), 0);
  }
}

graphene_rect_t
glass_layout_get_key_bounds (const GlassLayout *self, int index)
{
  graphene_rect_t bounds = self->keys[index].bounds;
  float shrink = (1 - self->keys[index].presence) / 2;

  graphene_rect_inset (&bounds, shrink * bounds.size.width, shrink * bounds.size.height);
  return bounds;
}
