#include "glass-budget.h"

#define REFRESH 16667
#define LAPTOP_SLAB (700.0f * 750.0f)

/* One frame in every @period takes @odd microseconds, and the others are on time. */
static void
feed (GlassBudget *budget, int frames, int period, gint64 odd)
{
  for (int i = 0; i < frames; i++)
    glass_budget_add_frame (budget, i % period == 0 ? odd : REFRESH, REFRESH);
}

static float
get_scale (const GlassBudget *budget)
{
  return glass_budget_get_scale (budget, 2, LAPTOP_SLAB);
}

static void
test_caps (void)
{
  GlassBudget budget;

  glass_budget_init (&budget, FALSE);
  g_assert_cmpfloat (glass_budget_get_scale (&budget, 1, LAPTOP_SLAB), ==, 1);
  g_assert_cmpfloat (glass_budget_get_scale (&budget, 3, 370 * 600), ==, 2);
  /* 1.25² × 1575 × 1075 is over 2.6 million. */
  g_assert_cmpfloat (glass_budget_get_scale (&budget, 2, 1575 * 1075), ==, 1.125);
}

static void
test_keeps_its_step (void)
{
  GlassBudget budget;

  glass_budget_init (&budget, FALSE);
  feed (&budget, 90, 1, 60000); /* warming up */
  feed (&budget, 600, 13, 40000);
  feed (&budget, 600, 3, 400000);
  feed (&budget, 600, 3, 1000);
  g_assert_cmpfloat (get_scale (&budget), ==, 2);
}

static void
test_steps_down (void)
{
  GlassBudget budget;

  glass_budget_init (&budget, FALSE);
  feed (&budget, 90, 1, REFRESH);
  feed (&budget, 120, 8, 34000);
  g_assert_cmpfloat (get_scale (&budget), ==, 1.5);
  feed (&budget, 1200, 2, 34000);
  g_assert_cmpfloat (get_scale (&budget), ==, 1.25);
}

static void
test_always_slow (void)
{
  GlassBudget budget;

  glass_budget_init (&budget, TRUE);
  feed (&budget, 200, 1, 150000);
  g_assert_cmpfloat (glass_budget_get_scale (&budget, 2, 1575 * 1075), ==, 0.5);
  /* A small slab is cheap, and would only blur. */
  g_assert_cmpfloat (glass_budget_get_scale (&budget, 1, 370 * 600), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/budget/caps", test_caps);
  g_test_add_func ("/budget/keeps-its-step", test_keeps_its_step);
  g_test_add_func ("/budget/steps-down", test_steps_down);
  g_test_add_func ("/budget/always-slow", test_always_slow);
  return g_test_run ();
}
