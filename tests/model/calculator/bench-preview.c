/* Times the way from a key to its preview, through the worker and back, and some long inputs. */

#include "model-support.h"

#define N_KEYS 5000
#define FRAME_AT_120_HZ (G_USEC_PER_SEC / 120.0)

static void
time_keys (GlassCalculator *calculator, guint n_terms)
{
  g_autofree char *terms = repeat_text ("12.5+", n_terms);
  const GlassKey *keys[] = { glass_key_find ("7"), glass_key_find ("delete") };
  const GlassReadout *readout = play (calculator, "{clear}");
  guint n_prompt = 0;

  play (calculator, terms);
  gint64 start = g_get_monotonic_time ();
  for (guint i = 0; i < N_KEYS; i++) {
    g_autofree char *before = g_strdup (readout->number);

    glass_calculator_press (calculator, keys[i % 2]);
    n_prompt += !g_str_equal (before, readout->number);
    settle (calculator);
  }

  double each = (double) (g_get_monotonic_time () - start) / N_KEYS;
  g_print ("Key to preview, %u tokens: %.0f us, %.2f %% of a 120 Hz frame; %u of %u at once\n",
           2 * n_terms, each, 100 * each / FRAME_AT_120_HZ, n_prompt, N_KEYS);
}

static void
time_typing (GlassCalculator *calculator, const char *name, const char *piece, guint times)
{
  g_autofree char *text = repeat_text (piece, times);

  play (calculator, "{clear}20=");
  gint64 start = g_get_monotonic_time ();
  play (calculator, text);
  g_print ("%s: %.0f ms\n", name, (double) (g_get_monotonic_time () - start) / 1000);
}

/* The longest that the main loop is held up while @script is worked out in a sum of 1 MiB. */
static void
time_stall (GlassCalculator *calculator, const char *script)
{
  gint64 start = g_get_monotonic_time ();

  play_without_settling (calculator, script);
  gint64 longest = g_get_monotonic_time () - start;
  gboolean settled = FALSE;

  start_settling (calculator, &settled);
  while (!settled) {
    gint64 before = g_get_monotonic_time ();

    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (100);
    longest = MAX (longest, g_get_monotonic_time () - before);
  }
  g_print ("In 1 MiB, %s: held up %.1f ms, settled after %.0f ms\n", script, longest / 1000.0,
           (g_get_monotonic_time () - start) / 1000.0);
}

int
main (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  time_keys (calculator, 2);
  time_keys (calculator, 50);
  time_typing (calculator, "Typing 100,000 characters", "+1.5", 25000);
  time_typing (calculator, "Carrying on 10,000 times, fractions", "/7=+1=-1=*7=", 2500);
  time_typing (calculator, "Carrying on 10,000 times, irrationals", "+sin(1)=", 10000);

  static const char *const scripts[] = {
    "7",
    "{delete}",
    "{left}",
    "{home}",
    "7",
    "7",
    "{right}",
    "{delete-forward}",
    "{undo}",
    "{end}",
    "s",
    "{delete}",
    ",",
    "{delete}",
    "{delete}{delete}{delete}{delete}{delete}{delete}{delete}{delete}",
    "="
  };
  g_autofree char *longest = repeat_text ("+1.5", 1 << 18);

  play (calculator, "{clear}");
  play (calculator, longest);
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    time_stall (calculator, scripts[i]);
  return 0;
}
