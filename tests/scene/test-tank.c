#include <math.h>

#include "glass-spring.h"
#include "glass-tank.h"

static GlassTank
make_tank (void)
{
  return (GlassTank){ .width = 354, .depth = 200 };
}

static void
run (GlassTank *tank, float seconds)
{
  for (int i = 0; i < seconds * GLASS_STEPS_PER_SECOND; i++)
    glass_tank_step (tank, 0);
}

static float
mean_offset (const GlassTank *tank)
{
  float sum = 0;

  for (int i = 0; i < GLASS_COLUMNS; i++)
    sum += tank->offset[i];
  return sum / GLASS_COLUMNS;
}

static void
test_volume_is_conserved (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GlassTank tank = make_tank ();
  float highest_wave = 0;

  for (int i = 0; i < 2000; i++) {
    float x = g_rand_double_range (random, -190, 190);

    glass_tank_kick (&tank, x, g_rand_double_range (random, -100, 260), 22);
    glass_tank_slosh (&tank, g_rand_double_range (random, -140, 140));
    glass_tank_add_bubbles (&tank, 1, x, 20);
    glass_tank_set_slope (&tank, g_rand_double_range (random, -0.5, 0.5));
    run (&tank, g_rand_double_range (random, 0, 0.1));

    g_assert_cmpfloat_with_epsilon (mean_offset (&tank), 0, 0.01);
    highest_wave = MAX (highest_wave, fabsf (tank.offset[0]));
  }
  g_assert_cmpfloat (highest_wave, >, 20);
}

static void
test_kick_dents_and_spreads (void)
{
  GlassTank tank = make_tank ();

  glass_tank_kick (&tank, -88, 150, 22);
  run (&tank, 0.05f);
  g_assert_cmpfloat (tank.offset[16], >, 3);
  g_assert_cmpfloat (tank.offset[48], <, 0);

  /* Waves cross √2600 ≈ 51 columns a second. */
  run (&tank, 0.6f);
  g_assert_cmpfloat (tank.offset[46], >, tank.offset[60] + 1);
}

static void
test_slosh_heaps_one_side (void)
{
  GlassTank tank = make_tank ();

  glass_tank_slosh (&tank, 80);
  run (&tank, 0.2f);
  g_assert_cmpfloat (tank.offset[GLASS_COLUMNS - 1], <, -5);
  g_assert_cmpfloat_with_epsilon (tank.offset[0], -tank.offset[GLASS_COLUMNS - 1], 0.01);
}

static void
test_rests_on_its_slope (void)
{
  GlassTank tank = make_tank ();

  glass_tank_set_slope (&tank, -0.2f);
  run (&tank, 15);
  g_assert_false (tank.moving);
  g_assert_cmpfloat_with_epsilon (tank.offset[GLASS_COLUMNS - 1] - tank.offset[0], -0.2 * 354,
                                  0.01);
}

static void
test_bubbles_rise_and_pop (void)
{
  GlassTank tank = make_tank ();
  GlassLiquidShape early, late;

  glass_tank_add_bubbles (&tank, 40, 170, 120);
  g_assert_cmpint (tank.n_bubbles, ==, GLASS_MAX_BUBBLES);

  run (&tank, 0.5f);
  glass_tank_get_shape (&tank, 0, &early);
  run (&tank, 0.5f);
  glass_tank_get_shape (&tank, 0, &late);
  for (int i = 0; i < GLASS_MAX_BUBBLES; i++) {
    g_assert_cmpfloat (late.bubbles[i].centre.y, <, early.bubbles[i].centre.y);
    g_assert_cmpfloat (late.bubbles[i].centre.x + late.bubbles[i].radius, <, tank.width / 2);
  }

  run (&tank, 2);
  g_assert_cmpint (tank.n_bubbles, ==, 0);
  g_assert_true (tank.moving);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tank/volume-is-conserved", test_volume_is_conserved);
  g_test_add_func ("/tank/kick-dents-and-spreads", test_kick_dents_and_spreads);
  g_test_add_func ("/tank/slosh-heaps-one-side", test_slosh_heaps_one_side);
  g_test_add_func ("/tank/rests-on-its-slope", test_rests_on_its_slope);
  g_test_add_func ("/tank/bubbles-rise-and-pop", test_bubbles_rise_and_pop);
  return g_test_run ();
}
