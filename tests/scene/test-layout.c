#include <math.h>

#include "glass-layout.h"

static const struct {
  int width, height;
  gboolean extended;
  GlassLayoutKind kind;
  float key;
} cases[] = {
  { 420, 720, FALSE, GLASS_LAYOUT_BASIC, 73 },  { 360, 648, FALSE, GLASS_LAYOUT_BASIC, 61 },
  { 360, 648, TRUE, GLASS_LAYOUT_TALL, 44 },    { 720, 360, FALSE, GLASS_LAYOUT_WIDE, 41 },
  { 360, 294, TRUE, GLASS_LAYOUT_WIDE, 28 },    { 1440, 900, TRUE, GLASS_LAYOUT_WIDE, 91 },
  { 1440, 900, FALSE, GLASS_LAYOUT_BASIC, 91 }, { 5120, 2880, TRUE, GLASS_LAYOUT_WIDE, 130 },
  { 1080, 1920, TRUE, GLASS_LAYOUT_TALL, 114 },
};

static void
test_known_windows (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    GlassLayout layout;

    glass_layout_init (&layout, cases[i].width, cases[i].height, cases[i].extended);
    g_assert_cmpint (layout.kind, ==, cases[i].kind);
    g_assert_cmpfloat (layout.key, ==, cases[i].key);
  }
}

static void
check_keys (const GlassLayout *layout)
{
  graphene_rect_t keypad = GRAPHENE_RECT_INIT (0, layout->display_height, layout->slab.size.width,
                                               layout->slab.size.height - layout->display_height);
  int count = layout->kind == GLASS_LAYOUT_BASIC ? GLASS_MAIN_KEYS : GLASS_N_KEYS;

  for (int i = 0; i < GLASS_N_KEYS; i++)
    g_assert_cmpfloat (layout->keys[i].presence, ==, i < count);

  for (int i = 0; i < count; i++) {
    const graphene_rect_t *bounds = &layout->keys[i].bounds;

    g_assert_true (graphene_rect_contains_rect (&keypad, bounds));
    g_assert_cmpfloat (bounds->origin.x, ==, roundf (bounds->origin.x));
    g_assert_cmpfloat (bounds->origin.y, ==, roundf (bounds->origin.y));
    for (int j = 0; j < i; j++)
      g_assert_false (graphene_rect_intersection (bounds, &layout->keys[j].bounds, NULL));
  }
}

static void
test_fits_any_window (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 3000; i++) {
    /* A frame drawn inside the window can take 10 pixels of the least size. */
    int width = g_rand_int_range (random, GLASS_MIN_WIDTH - 10, i % 2 ? 900 : 5120);
    int height = g_rand_int_range (random, GLASS_MIN_HEIGHT - 10, i % 2 ? 900 : 2880);
    GlassLayout layout;

    glass_layout_init (&layout, width, height,
                       g_rand_int_range (random, 0, GLASS_MODE_PROGRAMMER + 1));
    g_assert_true (graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (4, 40, width - 8, height - 44),
                                                &layout.slab));
    g_assert_cmpfloat (layout.display_height - layout.register_height, >=, 1.35 * layout.key);
    g_assert_cmpfloat (layout.key, >=, layout.register_height > 0 ? 16 : 20);
    check_keys (&layout);
  }
}

static void
test_widened_window_keeps_its_keys (void)
{
  for (int height = 510; height < 1400; height += 37) {
    GlassLayout basic, wide;

    glass_layout_init (&basic, 420, height, FALSE);
    glass_layout_init (&wide,
                       glass_layout_get_extended_width (basic.key, height, GLASS_MODE_SCIENTIFIC),
                       height, TRUE);
    g_assert_cmpfloat (wide.key, >=, (wide.kind == GLASS_LAYOUT_WIDE ? 1 : 0.7) * basic.key);
    g_assert_cmpfloat (wide.slab.origin.x, <, 40);
  }
}

static void
test_mix_has_both_ends (void)
{
  GlassLayout basic, wide, mixed;

  glass_layout_init (&basic, 1000, 720, FALSE);
  glass_layout_init (&wide, 1000, 720, TRUE);

  glass_layout_mix (&mixed, &basic, &wide, 1);
  for (int i = 0; i < GLASS_N_KEYS; i++)
    g_assert_true (graphene_rect_equal (&mixed.keys[i].bounds, &wide.keys[i].bounds));

  glass_layout_mix (&mixed, &basic, &wide, 0);
  g_assert_true (graphene_rect_equal (&mixed.slab, &basic.slab));
  g_assert_cmpfloat (glass_layout_get_key_bounds (&mixed, GLASS_MAIN_KEYS).size.width, ==, 0);

  glass_layout_mix (&mixed, &basic, &wide, 0.5f);
  g_assert_cmpfloat (glass_layout_get_key_bounds (&mixed, GLASS_MAIN_KEYS).size.width, >, 0);
}

/* Growing keys must never lie over others, or a click in mid-morph could mean either. */
static void
test_keys_keep_apart_in_a_morph (void)
{
  static const int windows[][2] = { { 1000, 720 }, { 420, 720 }, { 360, 648 }, { 700, 700 } };

  for (guint w = 0; w < G_N_ELEMENTS (windows); w++) {
    GlassLayout basic, extended, mixed;

    glass_layout_init (&basic, windows[w][0], windows[w][1], FALSE);
    glass_layout_init (&extended, windows[w][0], windows[w][1], TRUE);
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
  g_test_add_func ("/layout/fits-any-window", test_fits_any_window);
  g_test_add_func ("/layout/widened-window-keeps-its-keys", test_widened_window_keeps_its_keys);
  g_test_add_func ("/layout/mix-has-both-ends", test_mix_has_both_ends);
  g_test_add_func ("/layout/keys-keep-apart-in-a-morph", test_keys_keep_apart_in_a_morph);
  return g_test_run ();
}
