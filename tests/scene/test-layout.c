#include <math.h>

#include "glass-pane.h"

#define SEVEN_KEY 4
#define TIMES_KEY 7

/* Without a compositor, the window's frame takes this much of its size. */
#define FRAME 10

static GlassLayout
lay_out (int width, int height, GlassMode mode, gboolean has_graph)
{
  GlassLayout layout;

  glass_layout_init (&layout, &(GlassLayoutRequest){ { width, height }, mode, has_graph });
  return layout;
}

static float
get_area (graphene_size_t size)
{
  return size.width * size.height;
}

/* The narrowest width and the lowest height among the keys, not counting the slim row. */
static graphene_size_t
get_least_key (const GlassLayout *layout)
{
  graphene_size_t least = { G_MAXFLOAT, G_MAXFLOAT };

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    if (layout->keys[i].presence > 0 && (i < GLASS_MAIN_KEYS || i >= GLASS_FIRST_FUNCTION_KEY)) {
      least.width = MIN (least.width, layout->keys[i].bounds.size.width);
      least.height = MIN (least.height, layout->keys[i].bounds.size.height);
    }
  }
  return least;
}

static void
test_known_windows (void)
{
  static const struct {
    int width, height;
    GlassMode mode;
    gboolean has_graph;
    GlassLayoutKind kind;
    graphene_size_t least_key;
  } cases[] = {
    { 420, 720, GLASS_MODE_BASIC, FALSE, GLASS_LAYOUT_BASIC, { 80, 64 } },
    { 280, 400, GLASS_MODE_BASIC, FALSE, GLASS_LAYOUT_BASIC, { 56, 40 } },
    { 280, 400, GLASS_MODE_SCIENTIFIC, FALSE, GLASS_LAYOUT_COMPACT, { 36, 36 } },
    { 280, 400, GLASS_MODE_PROGRAMMER, FALSE, GLASS_LAYOUT_COMPACT, { 36, 34 } },
    { 400, 380, GLASS_MODE_BASIC, FALSE, GLASS_LAYOUT_BASIC, { 80, 38 } },
    { 720, 360, GLASS_MODE_BASIC, FALSE, GLASS_LAYOUT_WIDE, { 44, 40 } },
    { 360, 648, GLASS_MODE_SCIENTIFIC, FALSE, GLASS_LAYOUT_TALL, { 44, 36 } },
    { 360, 648, GLASS_MODE_PROGRAMMER, FALSE, GLASS_LAYOUT_TALL, { 44, 36 } },
    { 350, 638, GLASS_MODE_SCIENTIFIC, FALSE, GLASS_LAYOUT_TALL, { 44, 36 } },
    { 350, 638, GLASS_MODE_PROGRAMMER, FALSE, GLASS_LAYOUT_TALL, { 44, 36 } },
    { 360, 648, GLASS_MODE_BASIC, TRUE, GLASS_LAYOUT_BASIC, { 44, 40 } },
    { 360, 648, GLASS_MODE_SCIENTIFIC, TRUE, GLASS_LAYOUT_COMPACT, { 40, 40 } },
    { 720, 360, GLASS_MODE_SCIENTIFIC, TRUE, GLASS_LAYOUT_COMPACT, { 40, 40 } },
    { 1440, 900, GLASS_MODE_SCIENTIFIC, FALSE, GLASS_LAYOUT_WIDE, { 80, 80 } },
    { 1080, 1920, GLASS_MODE_SCIENTIFIC, FALSE, GLASS_LAYOUT_TALL, { 150, 80 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    GlassLayout layout =
      lay_out (cases[i].width, cases[i].height, cases[i].mode, cases[i].has_graph);

    g_test_message ("%d × %d", cases[i].width, cases[i].height);
    g_assert_cmpint (layout.kind, ==, cases[i].kind);
    g_assert_cmpfloat (get_least_key (&layout).width, >=, cases[i].least_key.width);
    g_assert_cmpfloat (get_least_key (&layout).height, >=, cases[i].least_key.height);
  }
}

static void
test_glass_fills_the_window (void)
{
  static const graphene_size_t windows[] = { { 420, 720 }, { 360, 648 }, { 280, 400 } };

  for (guint i = 0; i < G_N_ELEMENTS (windows); i++) {
    for (GlassMode mode = GLASS_MODE_BASIC; mode <= GLASS_MODE_SHEET; mode++) {
      GlassLayout layout = lay_out (windows[i].width, windows[i].height, mode, FALSE);
      GlassLayout graph = lay_out (windows[i].width, windows[i].height, GLASS_MODE_BASIC, TRUE);

      g_assert_cmpfloat (get_area (layout.slab.size), >=, 0.9 * get_area (windows[i]));
      g_assert_true (graphene_rect_equal (&layout.slab, &graph.slab));
      g_assert_true (graphene_rect_equal (&layout.bar, &graph.bar));
    }
  }
}

static void
test_digits_span_a_phone (void)
{
  for (GlassMode mode = GLASS_MODE_BASIC; mode <= GLASS_MODE_PROGRAMMER; mode++) {
    GlassLayout layout = lay_out (360, 648, mode, FALSE);
    const graphene_rect_t *last = &layout.keys[TIMES_KEY].bounds;

    g_assert_cmpfloat (layout.keys[SEVEN_KEY].bounds.origin.x, ==, layout.padding);
    g_assert_cmpfloat (last->origin.x + last->size.width, >=,
                       layout.slab.size.width - layout.padding - 1);
  }
}

static void
test_spare_room_is_used (void)
{
  const graphene_size_t window = { 1920, 1080 };
  GlassLayoutRequest request = { window, .taken_left = glass_pane_get_taken_width (window) };
  GlassLayout layout;

  g_assert_true (glass_pane_has_spare_room (window));
  for (request.mode = GLASS_MODE_BASIC; request.mode <= GLASS_MODE_PROGRAMMER; request.mode++) {
    glass_layout_init (&layout, &request);

    GlassPane pane = glass_pane_place (window, &layout, 1, FALSE);

    g_assert_cmpfloat (get_area (layout.slab.size) + get_area (pane.bounds.size), >=,
                       0.9 * get_area (window));
    g_assert_cmpfloat (layout.display.size.height, >=,
                       request.mode == GLASS_MODE_PROGRAMMER ? 240 : 280);
  }
  g_assert_cmpfloat (get_area (lay_out (1920, 1080, GLASS_MODE_BASIC, TRUE).graph_size), >=,
                     0.55 * get_area (window));
}

static void
test_large_window_keeps_its_digits (void)
{
  static const graphene_size_t windows[] = { { 1366, 736 }, { 1920, 1048 }, { 3840, 2128 } };

  for (guint i = 0; i < G_N_ELEMENTS (windows); i++) {
    GlassLayout basic = lay_out (windows[i].width, windows[i].height, GLASS_MODE_BASIC, FALSE);
    GlassLayout wide = lay_out (windows[i].width, windows[i].height, GLASS_MODE_SCIENTIFIC, FALSE);

    g_assert_cmpint (basic.kind, ==, GLASS_LAYOUT_WIDE);
    g_assert_cmpmem (basic.keys, sizeof basic.keys, wide.keys, sizeof wide.keys);
  }
}

static void
test_slim_row_is_easy_to_hit (void)
{
  for (int height = 380; height < 800; height += 10) {
    GlassLayout layout = lay_out (280, height, GLASS_MODE_BASIC, FALSE);

    g_assert_cmpfloat (layout.keys[GLASS_MAIN_KEYS].bounds.size.height, >=, 30);
  }
}

static void
test_bit_panel_grows_with_the_text (void)
{
  GlassLayout usual = lay_out (360, 648, GLASS_MODE_PROGRAMMER, FALSE), large;

  glass_layout_init (
    &large, &(GlassLayoutRequest){ { 360, 648 }, GLASS_MODE_PROGRAMMER, .text_scale = 1.5f });
  g_assert_cmpfloat_with_epsilon (large.bit_panel.size.height, 1.5f * usual.bit_panel.size.height,
                                  1);
  g_assert_cmpfloat (MIN (get_least_key (&large).width, get_least_key (&large).height), >=, 44);
}

static gboolean
has_key (GlassLayoutKind kind, int index)
{
  if (index < GLASS_FIRST_FUNCTION_KEY)
    return index < GLASS_MAIN_KEYS || kind == GLASS_LAYOUT_BASIC;
  if (kind == GLASS_LAYOUT_COMPACT)
    return index < GLASS_FIRST_FUNCTION_KEY + GLASS_PAGED_KEYS || index == GLASS_PAGER_KEY;
  return kind != GLASS_LAYOUT_BASIC && index != GLASS_PAGER_KEY;
}

/* Everything lies on the slab, on whole pixels, and clear of everything else. */
static void
check_parts (const GlassLayout *layout)
{
  const graphene_rect_t slab = { .size = layout->slab.size };
  graphene_rect_t parts[GLASS_N_KEYS + 4] = { layout->bar, layout->display, layout->bit_panel,
                                              layout->graph };
  int count = 4;

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    const graphene_rect_t *bounds = &layout->keys[i].bounds;

    g_assert_cmpfloat (layout->keys[i].presence, ==, has_key (layout->kind, i));
    g_assert_cmpfloat (bounds->size.width, >=, bounds->size.height);
    if (layout->keys[i].presence > 0)
      parts[count++] = *bounds;
  }
  for (int i = 0; i < count; i++) {
    g_assert_true (graphene_rect_contains_rect (&slab, &parts[i]));
    g_assert_cmpfloat (parts[i].origin.x, ==, roundf (parts[i].origin.x));
    g_assert_cmpfloat (parts[i].origin.y, ==, roundf (parts[i].origin.y));
    for (int j = 0; j < i; j++)
      g_assert_false (graphene_rect_intersection (&parts[i], &parts[j], NULL));
  }
}

static void
test_fits_any_window (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 3000; i++) {
    int width = g_rand_int_range (random, GLASS_MIN_WIDTH - FRAME, i % 2 ? 900 : 5120);
    int height = g_rand_int_range (random, GLASS_MIN_HEIGHT - FRAME, i % 2 ? 900 : 2880);
    GlassMode mode = g_rand_int_range (random, 0, GLASS_MODE_PROGRAMMER + 1);
    gboolean has_graph = i % 3 == 0, is_roomy = height >= (has_graph ? 600 : 400);
    GlassLayout layout = lay_out (width, height, mode, has_graph);

    g_assert_true (graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (6, 6, width - 12, height - 12),
                                                &layout.slab));
    g_assert_cmpfloat (layout.display.size.height, >=, is_roomy ? 64 : 36);
    g_assert_cmpfloat (layout.key, >=, is_roomy ? 33 : 14);
    if (has_graph)
      g_assert_cmpfloat (MIN (layout.graph.size.width, layout.graph.size.height), >=,
                         is_roomy ? 160 : 55);
    if (mode == GLASS_MODE_BASIC && layout.kind != GLASS_LAYOUT_BASIC)
      g_assert_cmpfloat (MIN (get_least_key (&layout).width, layout.key), >=, 40);
    check_parts (&layout);
  }
}

static void
test_toast_covers_no_key (void)
{
  for (int height = 400; height < 1200; height += 31) {
    for (GlassMode mode = GLASS_MODE_BASIC; mode <= GLASS_MODE_PROGRAMMER; mode++) {
      GlassLayout layout = lay_out (280, height, mode, FALSE);
      graphene_rect_t toast = glass_layout_place_toast (&layout, GRAPHENE_SIZE_INIT (280, 100));

      g_assert_true (graphene_rect_contains_rect (
        &GRAPHENE_RECT_INIT (0, 0, 280, layout.slab.origin.y + layout.display_height), &toast));
    }
  }
}

static void
test_widened_window_keeps_its_digits (void)
{
  for (int height = 400; height < 760; height += 20) {
    int width = glass_layout_get_extended_width (GRAPHENE_SIZE_INIT (420, height));
    GlassLayout basic = lay_out (420, height, GLASS_MODE_BASIC, FALSE);
    GlassLayout wide = lay_out (width, height, GLASS_MODE_SCIENTIFIC, FALSE);

    g_assert_cmpint (wide.kind, ==, GLASS_LAYOUT_WIDE);
    g_assert_true (graphene_point_equal (&wide.slab.origin, &basic.slab.origin));
    for (int i = 0; i < GLASS_MAIN_KEYS; i++)
      g_assert_true (
        graphene_point_near (&wide.keys[i].bounds.origin, &basic.keys[i].bounds.origin, 1.5f));
  }
}

static void
test_mix_has_both_ends (void)
{
  GlassLayout basic = lay_out (1000, 720, GLASS_MODE_BASIC, FALSE);
  GlassLayout wide = lay_out (1000, 720, GLASS_MODE_SCIENTIFIC, FALSE), mixed;
  const int first = GLASS_FIRST_FUNCTION_KEY;

  glass_layout_mix (&mixed, &basic, &wide, 1);
  for (int i = 0; i < GLASS_N_KEYS; i++) {
    g_assert_cmpfloat (mixed.keys[i].presence, ==, wide.keys[i].presence);
    if (wide.keys[i].presence > 0)
      g_assert_true (graphene_rect_equal (&mixed.keys[i].bounds, &wide.keys[i].bounds));
  }

  glass_layout_mix (&mixed, &basic, &wide, 0);
  g_assert_true (graphene_rect_equal (&mixed.slab, &basic.slab));
  g_assert_cmpfloat (glass_layout_get_key_bounds (&mixed, first).size.width, ==, 0);

  glass_layout_mix (&mixed, &basic, &wide, 0.5f);
  g_assert_cmpfloat (glass_layout_get_key_bounds (&mixed, first).size.width, >, 0);
}

/* Growing keys must never lie over others, or a click in mid-morph could mean either. */
static void
test_keys_keep_apart_in_a_morph (void)
{
  /* The width in basic mode, the width in scientific mode, and the height. */
  static const int windows[][3] = {
    { 1000, 1000, 720 }, { 420, 894, 720 }, { 360, 360, 648 }, { 700, 700, 700 }, { 280, 280, 400 },
  };

  for (guint w = 0; w < G_N_ELEMENTS (windows); w++) {
    GlassLayout basic = lay_out (windows[w][0], windows[w][2], GLASS_MODE_BASIC, FALSE);
    GlassLayout extended = lay_out (windows[w][1], windows[w][2], GLASS_MODE_SCIENTIFIC, FALSE);
    GlassLayout mixed;

    for (int percent = 5; percent < 100; percent += 5) {
      glass_layout_mix (&mixed, &basic, &extended, percent / 100.0f);
      for (int i = 0; i < GLASS_N_KEYS; i++) {
        for (int j = 0; j < i; j++) {
          graphene_rect_t one = glass_layout_get_key_bounds (&mixed, i);
          graphene_rect_t other = glass_layout_get_key_bounds (&mixed, j);

          g_assert_false (graphene_rect_intersection (&one, &other, NULL));
        }
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/known-windows", test_known_windows);
  g_test_add_func ("/layout/glass-fills-the-window", test_glass_fills_the_window);
  g_test_add_func ("/layout/digits-span-a-phone", test_digits_span_a_phone);
  g_test_add_func ("/layout/spare-room-is-used", test_spare_room_is_used);
  g_test_add_func ("/layout/large-window-keeps-its-digits", test_large_window_keeps_its_digits);
  g_test_add_func ("/layout/slim-row-is-easy-to-hit", test_slim_row_is_easy_to_hit);
  g_test_add_func ("/layout/bit-panel-grows-with-the-text", test_bit_panel_grows_with_the_text);
  g_test_add_func ("/layout/fits-any-window", test_fits_any_window);
  g_test_add_func ("/layout/toast-covers-no-key", test_toast_covers_no_key);
  g_test_add_func ("/layout/widened-window-keeps-its-digits", test_widened_window_keeps_its_digits);
  g_test_add_func ("/layout/mix-has-both-ends", test_mix_has_both_ends);
  g_test_add_func ("/layout/keys-keep-apart-in-a-morph", test_keys_keep_apart_in_a_morph);
  return g_test_run ();
}
