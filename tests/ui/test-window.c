/* The real window, looked at from inside its process. */

#include <math.h>

#include "glass-graph-view.h"
#include "window-support.h"

#define MULTIPLY_KEY 7
#define SEVEN_KEY 4
#define NINE_KEY 6

static GtkWidget *
get_button (Fixture *fixture, int index)
{
  return GTK_WIDGET (glass_slab_get_button (glass_stage_get_slab (fixture->stage), index));
}

static graphene_rect_t
get_button_bounds (Fixture *fixture, int index)
{
  graphene_rect_t bounds;

  g_assert_true (
    gtk_widget_compute_bounds (get_button (fixture, index), GTK_WIDGET (fixture->stage), &bounds));
  return bounds;
}

/* Where the last frame drew a lens, in the stage. */
static graphene_point_t
get_lens_centre (Fixture *fixture, int index)
{
  const GlassFrame *frame = glass_canvas_get_frame (glass_stage_get_canvas (fixture->stage));
  graphene_point_t local = frame->lenses[index].centre;
  float cosine = cosf (frame->slab.lean), sine = sinf (frame->slab.lean);

  return GRAPHENE_POINT_INIT (frame->slab.centre.x + cosine * local.x - sine * local.y,
                              frame->slab.centre.y + sine * local.x + cosine * local.y);
}

/* The canvas's own device pixels, as premultiplied ARGB. */
static guint32 *
read_canvas (Fixture *fixture, int *stride)
{
  GtkWidget *canvas = GTK_WIDGET (glass_stage_get_canvas (fixture->stage));
  int scale = gtk_widget_get_scale_factor (canvas);
  int height = scale * gtk_widget_get_height (canvas);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (canvas);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  *stride = scale * gtk_widget_get_width (canvas);
  gdk_paintable_snapshot (paintable, snapshot, *stride, height);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) texture =
    gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (fixture->window)), node,
                                 &GRAPHENE_RECT_INIT (0, 0, *stride, height));
  guint32 *pixels = g_new (guint32, (gsize) *stride * height);

  gdk_texture_download (texture, (guchar *) pixels, 4 * (gsize) *stride);
  gsk_render_node_unref (node);
  return pixels;
}

static gboolean
is_orange (guint32 pixel)
{
  return (int) (pixel >> 16 & 0xff) - (int) (pixel & 0xff) > 25;
}

/* The orange that is really drawn must fill the × button, and no more. */
static void
check_pixels (Fixture *fixture)
{
  float scale = gtk_widget_get_scale_factor (GTK_WIDGET (fixture->stage));
  graphene_rect_t button = get_button_bounds (fixture, MULTIPLY_KEY);
  int stride = 0, left = G_MAXINT, right = 0, top = G_MAXINT, bottom = 0;
  g_autofree guint32 *pixels = read_canvas (fixture, &stride);
  graphene_rect_t around;

  graphene_rect_inset_r (&button, -4, -4, &around);
  graphene_rect_scale (&around, scale, scale, &around);
  for (int y = around.origin.y; y < around.origin.y + around.size.height; y++) {
    for (int x = around.origin.x; x < around.origin.x + around.size.width; x++) {
      if (is_orange (pixels[(gsize) y * stride + x])) {
        left = MIN (left, x), right = MAX (right, x + 1);
        top = MIN (top, y), bottom = MAX (bottom, y + 1);
      }
    }
  }
  g_assert_cmpfloat (fabsf (left / scale - button.origin.x), <=, 1);
  g_assert_cmpfloat (fabsf (top / scale - button.origin.y), <=, 1);
  g_assert_cmpfloat (fabsf (right / scale - button.origin.x - button.size.width), <=, 1);
  g_assert_cmpfloat (fabsf (bottom / scale - button.origin.y - button.size.height), <=, 1);
}

static void
check_lenses (Fixture *fixture, int count)
{
  const GlassFrame *frame = glass_canvas_get_frame (glass_stage_get_canvas (fixture->stage));

  g_assert_cmpint (frame->n_lenses, ==, count);
  for (int i = 0, lens = 0; i < GLASS_N_KEYS; i++) {
    const GlassKeyPlace *place = &fixture->scene->layout_to.keys[i];

    if (place->presence == 0)
      continue;

    graphene_rect_t button = get_button_bounds (fixture, i);
    graphene_point_t centre = get_lens_centre (fixture, lens);
    graphene_size_t half = frame->lenses[lens++].half;

    g_assert_cmpfloat_with_epsilon (centre.x - half.width, button.origin.x, 0.01);
    g_assert_cmpfloat_with_epsilon (centre.y - half.height, button.origin.y, 0.01);
    g_assert_cmpfloat_with_epsilon (2 * half.width, button.size.width, 0.01);
    g_assert_cmpfloat_with_epsilon (2 * half.height, button.size.height, 0.01);
    g_assert_cmpfloat (button.size.height, ==, place->bounds.size.height);
  }
  check_pixels (fixture);
}

static void
test_lenses_agree_with_buttons (Fixture *fixture, gconstpointer unused)
{
  g_assert_cmpint (gtk_widget_get_scale_factor (GTK_WIDGET (fixture->stage)), ==,
                   g_ascii_strtoll (g_getenv ("GDK_SCALE") ?: "1", NULL, 10));
  check_lenses (fixture, GLASS_MAIN_KEYS + GLASS_SLIM_KEYS);
  resize (fixture, 533, 611);
  check_lenses (fixture, GLASS_MAIN_KEYS + GLASS_SLIM_KEYS);
  resize (fixture, 720, 370);
  check_lenses (fixture, GLASS_MAIN_KEYS + GLASS_FUNCTION_KEYS);
}

static void
test_quick_mode_switches (Fixture *fixture, gconstpointer unused)
{
  resize (fixture, 960, 560);
  activate (fixture, "type", "12+7*3");
  settle (fixture);
  for (int i = 0; i < 51; i++) {
    activate (fixture, "mode", i % 2 == 0 ? "scientific" : "basic");
    for (int frames = 0; frames < i % 3; frames++)
      run_frame (fixture);
  }
  run_until_in_place (fixture);
  g_assert_cmpint (fixture->scene->layout.kind, ==, GLASS_LAYOUT_WIDE);
  check_lenses (fixture, GLASS_MAIN_KEYS + GLASS_FUNCTION_KEYS);
  g_assert_cmpstr (get_number (fixture), ==, "33");
}

/* Real pointer events. They wait in the queue, so the glass stays as it was last drawn. */
static void
point (Fixture *fixture, graphene_point_t at, const char *then)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (fixture->stage));
  double x = 0, y = 0;
  int status = 0;

  /* With no window manager, the window is in the screen's corner. */
  gtk_native_get_surface_transform (GTK_NATIVE (fixture->window), &x, &y);
  g_autofree char *command = g_strdup_printf ("xdotool mousemove %.0f %.0f %s", scale * (x + at.x),
                                              scale * (y + at.y), then);

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
click_moving_key (Fixture *fixture, int index, graphene_point_t start, const char *number)
{
  graphene_point_t centre = get_lens_centre (fixture, index);

  /* A hit area that had stayed behind would miss. */
  g_assert_cmpint (fixture->scene->activity, ==, GLASS_ACTIVITY_TRAVELLING);
  g_assert_cmpfloat (fabsf (centre.x - start.x), >, fixture->scene->layout.key / 2);
  point (fixture, centre, "click 1");
  RUN_UNTIL (!g_str_equal (get_number (fixture), "0"));
  settle (fixture);
  g_assert_cmpstr (get_number (fixture), ==, number);
  point (fixture, GRAPHENE_POINT_INIT (1000, 800), "");
}

static void
test_click_in_mid_morph (Fixture *fixture, gconstpointer unused)
{
  resize (fixture, 960, 560);
  graphene_point_t start = get_lens_centre (fixture, NINE_KEY);

  activate (fixture, "mode", "scientific");
  while (fixture->scene->morph.value < 0.25f)
    run_frame (fixture);
  g_assert_cmpfloat (fixture->scene->morph.value, <, 0.7);
  click_moving_key (fixture, NINE_KEY, start, "9");
}

static void
test_click_while_springing_home (Fixture *fixture, gconstpointer unused)
{
  graphene_point_t start = get_lens_centre (fixture, SEVEN_KEY);

  point (fixture, GRAPHENE_POINT_INIT (180, 130), "mousedown 1");
  RUN_UNTIL (fixture->scene->pose.held);
  point (fixture, GRAPHENE_POINT_INIT (600, 160), "");
  RUN_UNTIL (fixture->scene->pose.x.value > 135);
  point (fixture, GRAPHENE_POINT_INIT (600, 160), "mouseup 1");
  do
    run_frame (fixture);
  while (fixture->scene->pose.x.value > 130);
  g_assert_false (fixture->scene->pose.held);
  g_assert_cmpfloat (fabsf (fixture->scene->pose.lean.value), >, 0.02);
  click_moving_key (fixture, SEVEN_KEY, start, "7");
}

static void
test_new_context (Fixture *fixture, gconstpointer unused)
{
  GtkGLArea *canvas = GTK_GL_AREA (glass_stage_get_canvas (fixture->stage));
  g_autoptr (GdkGLContext) old = g_object_ref (gtk_gl_area_get_context (canvas));

  activate (fixture, "type", "6+7");
  settle (fixture);
  gtk_widget_set_visible (GTK_WIDGET (fixture->window), FALSE);
  gtk_widget_unrealize (GTK_WIDGET (fixture->window));
  gtk_widget_set_visible (GTK_WIDGET (fixture->window), TRUE);
  run_until_in_place (fixture);

  g_assert_true (gtk_gl_area_get_context (canvas) != old);
  check_pixels (fixture);
  g_assert_cmpstr (get_number (fixture), ==, "13");
}

static void
test_reduced_motion_is_live (Fixture *fixture, gconstpointer unused)
{
  resize (fixture, 960, 560);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  activate (fixture, "mode", "scientific");
  run_frame (fixture);
  check_lenses (fixture, GLASS_MAIN_KEYS + GLASS_FUNCTION_KEYS);

  activate (fixture, "type", "5=");
  settle (fixture);
  run_frame (fixture);
  g_assert_cmpint (fixture->scene->tank.n_bubbles, ==, 0);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  activate (fixture, "type", "5=");
  settle (fixture);
  g_assert_cmpint (fixture->scene->tank.n_bubbles, >, 0);
}

static void
test_keeps_to_the_refresh_rate (Fixture *fixture, gconstpointer unused)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  gint64 frames = gdk_frame_clock_get_frame_counter (clock);
  gint64 start = g_get_monotonic_time ();

  activate (fixture, "history", NULL);
  RUN_UNTIL (!glass_spring_is_moving (&fixture->scene->opening));
  activate (fixture, "type", "5");
  settle (fixture);
  RUN_UNTIL (!glass_spring_is_moving (&fixture->scene->level));
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock) - frames, <,
                   5 + (g_get_monotonic_time () - start) * 80 / G_USEC_PER_SEC);
}

/* GTK repaints for reasons of its own, such as a change of style, each time into another texture.
 */
static void
test_repaint_of_the_same_frame (Fixture *fixture, gconstpointer unused)
{
  GskRenderer *renderer = gtk_native_get_renderer (GTK_NATIVE (fixture->window));

  g_assert_cmpint (GSK_IS_CAIRO_RENDERER (renderer), ==, g_getenv ("force_gl_renderer") == NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  resize (fixture, 400, 700);
  for (int i = 0; i < 3; i++) {
    gtk_widget_queue_draw (GTK_WIDGET (glass_stage_get_canvas (fixture->stage)));
    run_frame (fixture);
    check_pixels (fixture);
  }
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
test_sleeps_at_rest (Fixture *fixture, gconstpointer unused)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));

  /* The pointer over a key must not keep it awake. */
  point (fixture, get_lens_centre (fixture, NINE_KEY), "click 1");
  RUN_UNTIL (g_str_equal (get_number (fixture), "9"));
  settle (fixture);
  RUN_UNTIL (fixture->scene->activity == GLASS_ACTIVITY_RESTING);
  run_frame (fixture);

  gint64 frames = gdk_frame_clock_get_frame_counter (clock);
  gint64 until = g_get_monotonic_time () + G_TIME_SPAN_SECOND / 2;

  RUN_UNTIL (g_get_monotonic_time () > until);
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), <=, frames + 1);
  point (fixture, GRAPHENE_POINT_INIT (1000, 800), "");
}

/* Returns how many of @widget and its descendants show a negative number, or draw axes. */
static int
check_numbers_run_left_to_right (GtkWidget *widget)
{
  int count = GLASS_IS_GRAPH_VIEW (widget) ||
              (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), "−2"));

  if (count > 0)
    g_assert_cmpint (gtk_widget_get_direction (widget), ==, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += check_numbers_run_left_to_right (child);
  return count;
}

static void
test_minus_leads_in_a_mirrored_window (Fixture *fixture, gconstpointer unused)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  activate (fixture, "type", "x^2=4=");
  settle (fixture);
  RUN_UNTIL (fixture->scene->has_graph);

  /* The graph, and the button of the first solution. */
  g_assert_cmpint (check_numbers_run_left_to_right (GTK_WIDGET (fixture->window)), ==, 2);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  activate (fixture, "press", "clear");
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test) (Fixture *fixture, gconstpointer unused);
  } tests[] = {
    { "/window/drawing/lenses-agree-with-buttons", test_lenses_agree_with_buttons },
    { "/window/quick-mode-switches", test_quick_mode_switches },
    { "/window/click-in-mid-morph", test_click_in_mid_morph },
    { "/window/click-while-springing-home", test_click_while_springing_home },
    { "/window/new-context", test_new_context },
    { "/window/reduced-motion-is-live", test_reduced_motion_is_live },
    { "/window/keeps-to-the-refresh-rate", test_keeps_to_the_refresh_rate },
    { "/window/drawing/repaint-of-the-same-frame", test_repaint_of_the_same_frame },
    { "/window/minus-leads-in-a-mirrored-window", test_minus_leads_in_a_mirrored_window },
    { "/window/sleeps-at-rest", test_sleeps_at_rest },
  };

  g_test_init (&argc, &argv, NULL);
  g_autoptr (GlassApplication) application = start_application ();

  /* Over a grey studio, only the keys are orange. */
  g_action_group_activate_action (G_ACTION_GROUP (application), "scenery",
                                  g_variant_new_string ("studio"));

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, application, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
