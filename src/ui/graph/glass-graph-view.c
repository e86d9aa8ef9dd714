#include "config.h"

#include "glass-graph-view.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-flat.h"
#include "glass-graph-input.h"
#include "glass-graph-motion.h"
#include "glass-graph-overlay.h"
#include "glass-graph-tank.h"
#include "glass-liquid-painter.h"
#include "glass-plot-svg.h"
#include "glass-plot-words.h"
#include "glass-ticks.h"
#include "glass-widgets.h"

#define POURING_SLOSH 120.0f
#define OUTDATED_OPACITY 0.3

/* A picture that is copied or saved has at least so many pixels to a logical one. */
#define PICTURE_SCALE 2

struct _GlassGraphView {
  GtkWidget parent_instance;

  GlassGraph *graph;
  const GlassScene *scene;
  GtkWidget *fit_button;

  GlassGraphMotion motion;
  guint tick;
  gint64 tick_time; /* 0 before the first step */

  /* The last drawing, which a move of the lens can use again, and what it was made from. */
  GskRenderNode *drawing;
  cairo_surface_t *image;
  GlassGraphStyle style;
  GlassChart chart;
  GBytes *samples;
  GlassDistanceField field;

  GskRenderNode *rim; /* for the size of that drawing, and its style */
};

G_DEFINE_FINAL_TYPE (GlassGraphView, glass_graph_view, GTK_TYPE_WIDGET)

/* Drawing */

static GlassGraphStyle
make_style (GlassGraphView *self, float scale)
{
  return glass_graph_style_make (
    &self->scene->palette_to, scale,
    adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static GlassGraphOverlay
make_overlay (GlassGraphView *self, const GlassChart *chart, const GlassGraphStyle *style)
{
  return (GlassGraphOverlay){ GTK_WIDGET (self), glass_graph_get_plot (self->graph), chart, style,
                              glass_graph_get_locale (self->graph) };
}

/* As a Cairo node, since GTK 4.8 converts a texture through floating point at every repaint. */
static void
append_image (GtkSnapshot *snapshot, cairo_surface_t *image, float scale)
{
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (image) / scale,
                                   cairo_image_surface_get_height (image) / scale));

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* Returns the image of the liquid. */
static cairo_surface_t *
snapshot_graph (GlassGraphView *self, GtkSnapshot *snapshot, const GlassChart *chart,
                const GlassGraphStyle *style, const GlassGraphMotion *motion)
{
  GlassGraphOverlay overlay = make_overlay (self, chart, style);
  const GlassPlot *plot = overlay.plot;
  float font_size = GLASS_GRAPH_FONT_SIZE * style->scale;
  g_autoptr (GArray) x_ticks = glass_ticks_for_x (chart, plot->scale, font_size, overlay.locale);
  g_autoptr (GArray) y_ticks = glass_ticks_for_y (chart, font_size, overlay.locale);
  GlassOutline outlines[GLASS_MAX_CURVES];

  for (guint i = 0; i < plot->n_curves; i++)
    glass_graph_motion_get_outline (motion, plot, i, chart, style->scale, &outlines[i]);

  cairo_surface_t *image = glass_paint_liquid (
    &(GlassPainting){ chart, style, x_ticks, y_ticks, outlines, plot->n_curves }, &self->field);

  for (guint i = 0; i < plot->n_curves; i++)
    glass_outline_clear (&outlines[i]);

  append_image (snapshot, image, style->scale);
  glass_graph_overlay_snapshot_labels (&overlay, snapshot, x_ticks, y_ticks);
  glass_graph_overlay_snapshot_bubbles (&overlay, snapshot,
                                        glass_graph_liquid_get_share (&motion->liquid, 1));
  return image;
}

static void
drop_drawing (GlassGraphView *self)
{
  g_clear_pointer (&self->drawing, gsk_render_node_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->samples, g_bytes_unref);
}

static GskRenderNode *
make_rim (const GlassGraphStyle *style, const GlassChart *chart)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = glass_graph_tank_paint_rim (style, chart->width, chart->height);

  append_image (snapshot, image, style->scale);
  cairo_surface_destroy (image);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
update_drawing (GlassGraphView *self)
{
  GlassGraphStyle style = make_style (self, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  const GlassChart *chart = glass_graph_get_chart (self->graph);
  GBytes *samples = glass_graph_get_samples (self->graph);
  gboolean has_same_tank = glass_same (&style, &self->style, sizeof style) &&
                           chart->width == self->chart.width && chart->height == self->chart.height;

  if (!has_same_tank) {
    g_clear_pointer (&self->rim, gsk_render_node_unref);
    self->rim = make_rim (&style, chart);
  } else if (self->samples == samples && glass_same (chart, &self->chart, sizeof *chart)) {
    return;
  }

  drop_drawing (self);
  self->style = style;
  self->chart = *chart;
  if (samples == NULL)
    return;

  GtkSnapshot *snapshot = gtk_snapshot_new ();

  self->samples = g_bytes_ref (samples);
  self->image = snapshot_graph (self, snapshot, chart, &style, &self->motion);
  self->drawing = gtk_snapshot_free_to_node (snapshot);
}

static void
glass_graph_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassGraphView *self = GLASS_GRAPH_VIEW (widget);
  const GlassPlotMark *traced = glass_graph_get_traced (self->graph);
  const GlassLayout *layout = &self->scene->layout_to;
  graphene_rect_t tank =
    GRAPHENE_RECT_INIT (0, layout->slab.origin.y + layout->graph.origin.y,
                        gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  update_drawing (self);
  if (!self->style.is_high_contrast)
    glass_graph_tank_snapshot_back (snapshot, &self->style, &self->scene->palette_to.scenery, &tank,
                                    self->scene->size.height);
  if (self->drawing != NULL) {
    gtk_snapshot_push_opacity (snapshot,
                               glass_graph_is_outdated (self->graph) ? OUTDATED_OPACITY : 1);
    gtk_snapshot_append_node (snapshot, self->drawing);
    gtk_snapshot_pop (snapshot);
  }
  if (!self->style.is_high_contrast)
    gtk_snapshot_append_node (snapshot, self->rim);
  GTK_WIDGET_CLASS (glass_graph_view_parent_class)->snapshot (widget, snapshot);

  if (traced != NULL) {
    GlassGraphOverlay overlay = make_overlay (self, &self->chart, &self->style);

    glass_graph_overlay_snapshot_lens (&overlay, snapshot, traced, self->image);
  }
}

/* The settled graph on an opaque ground, without the lens; or NULL if there is none to show. */
static GdkTexture *
make_picture (GlassGraphView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GlassGraphStyle style =
    make_style (self, MAX (gtk_widget_get_scale_factor (widget), PICTURE_SCALE));
  GlassChart chart = { glass_graph_get_chart (self->graph)->view,
                       style.scale * gtk_widget_get_width (widget),
                       style.scale * gtk_widget_get_height (widget) };
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, chart.width, chart.height);
  GdkRGBA ground = glass_color_to_rgba (
    glass_color_blend (style.paper, style.above.deep, style.is_dark ? 0.16f : 0.03f), 1);
  GlassGraphMotion still = { 0 };

  if (!gtk_widget_get_mapped (widget) || glass_graph_get_plot (self->graph) == NULL ||
      glass_graph_is_outdated (self->graph))
    return NULL;

  GtkSnapshot *snapshot = gtk_snapshot_new ();

  glass_graph_liquid_settle (&still.liquid);
  gtk_snapshot_append_color (snapshot, &ground, &bounds);
  gtk_snapshot_scale (snapshot, style.scale, style.scale);
  cairo_surface_destroy (snapshot_graph (self, snapshot, &chart, &style, &still));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, &bounds);
}

/* Motion */

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GlassGraphView *self = GLASS_GRAPH_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  glass_graph_liquid_advance (&self->motion.liquid,
                              self->tick_time != 0 ? now - self->tick_time : 0);
  self->tick_time = now;
  drop_drawing (self);
  gtk_widget_queue_draw (widget);
  if (glass_graph_liquid_is_moving (&self->motion.liquid))
    return G_SOURCE_CONTINUE;

  self->tick = 0;
  return G_SOURCE_REMOVE;
}

/* Call this after every push on the liquid. */
static void
wake (GlassGraphView *self)
{
  if (self->scene->reduced_motion || !gtk_widget_get_mapped (GTK_WIDGET (self))) {
    glass_graph_liquid_settle (&self->motion.liquid);
    drop_drawing (self);
  } else if (self->tick == 0) {
    self->tick_time = 0;
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  }
}

void
glass_graph_view_slosh (GlassGraphView *self, float amount)
{
  if (!glass_graph_is_open (self->graph) || self->scene->reduced_motion)
    return;

  glass_graph_liquid_slosh (&self->motion.liquid, amount);
  wake (self);
}

static void
reshaped_cb (GlassGraphView *self)
{
  const GlassPlot *old = glass_graph_get_plot (self->graph);

  glass_graph_motion_restart (&self->motion, old, glass_graph_get_chart (self->graph));
  if (old == NULL)
    glass_graph_liquid_slosh (&self->motion.liquid, POURING_SLOSH);
  wake (self);
}

static void
graph_changed_cb (GlassGraphView *self)
{
  const GlassPlot *plot = glass_graph_get_plot (self->graph);

  /* A screen reader would read the description again at every step of a drag. */
  if (!glass_graph_is_busy (self->graph)) {
    g_autofree char *words = plot != NULL && !glass_graph_is_outdated (self->graph)
                               ? glass_plot_describe (plot, glass_graph_get_locale (self->graph))
                               : g_strdup ("");

    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    words, -1);
  }
  gtk_widget_set_visible (self->fit_button, glass_graph_has_own_view (self->graph));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The picture */

static void
tell (GtkWidget *widget, const char *text)
{
  g_signal_emit_by_name (widget, "notice", text);
}

static void
copy_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  g_autoptr (GdkTexture) picture = make_picture (GLASS_GRAPH_VIEW (widget));

  if (picture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), picture);
  tell (widget, picture != NULL ? _ ("Picture copied") : _ ("There is no graph to copy"));
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;
  gboolean is_saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  tell (widget, is_saved ? _ ("Picture saved") : error->message);
}

/* As SVG if the name of @file says so, and else as PNG. */
static void
save_to (GtkWidget *widget, GFile *file)
{
  GlassGraph *graph = GLASS_GRAPH_VIEW (widget)->graph;
  g_autoptr (GdkTexture) picture = make_picture (GLASS_GRAPH_VIEW (widget));
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = NULL;

  if (picture == NULL) {
    tell (widget, _ ("There is no graph to save"));
    return;
  }

  if (g_str_has_suffix (name, ".svg")) {
    char *svg = glass_plot_write_svg (glass_graph_get_plot (graph), glass_graph_get_locale (graph));

    bytes = g_bytes_new_take (svg, strlen (svg));
  } else {
    bytes = gdk_texture_save_to_png_bytes (picture);
  }
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL, saved_cb,
                                       g_object_ref (widget));
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  /* Translators: the name of a file; keep the ending. */
  glass_compat_choose_new_file (widget, _ ("Save the Graph as PNG or SVG"), _ ("Graph.png"),
                                save_to);
}

static void
fit_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  glass_graph_reset_view (GLASS_GRAPH_VIEW (widget)->graph);
}

/* The widget */

static void
glass_graph_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *buttons = gtk_widget_get_first_child (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  GtkRequisition size;

  glass_graph_set_size (GLASS_GRAPH_VIEW (widget)->graph, scale * MAX (width, 1),
                        scale * MAX (height, 1));
  gtk_widget_get_preferred_size (buttons, NULL, &size);
  glass_place_child (buttons, (GtkAllocation){ width - size.width, 0, size.width, size.height });
}

static void
glass_graph_view_unmap (GtkWidget *widget)
{
  GlassGraphView *self = GLASS_GRAPH_VIEW (widget);

  GTK_WIDGET_CLASS (glass_graph_view_parent_class)->unmap (widget);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = 0;
  wake (self);
  glass_distance_field_clear (&self->field);
}

static void
glass_graph_view_dispose (GObject *object)
{
  GlassGraphView *self = GLASS_GRAPH_VIEW (object);

  if (self->graph != NULL)
    g_signal_handlers_disconnect_by_data (self->graph, self);
  glass_unparent_children (self);
  g_clear_object (&self->graph);
  drop_drawing (self);
  g_clear_pointer (&self->rim, gsk_render_node_unref);
  glass_graph_motion_clear (&self->motion);
  glass_distance_field_clear (&self->field);

  G_OBJECT_CLASS (glass_graph_view_parent_class)->dispose (object);
}

static void
glass_graph_view_class_init (GlassGraphViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_graph_view_dispose;
  widget_class->size_allocate = glass_graph_view_size_allocate;
  widget_class->snapshot = glass_graph_view_snapshot;
  widget_class->unmap = glass_graph_view_unmap;

  g_signal_new ("notice", GLASS_TYPE_GRAPH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "graph.fit", NULL, fit_cb);
  gtk_widget_class_install_action (widget_class, "graph.copy", NULL, copy_cb);
  gtk_widget_class_install_action (widget_class, "graph.save", NULL, save_cb);
  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static GtkWidget *
add_button (GtkWidget *box, const char *icon, const char *action, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                    "tooltip-text", name, "focus-on-click", FALSE, NULL);

  glass_set_spoken_name (button, name);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static void
glass_graph_view_init (GlassGraphView *self)
{
  GtkWidget *widget = GTK_WIDGET (self), *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  glass_graph_liquid_settle (&self->motion.liquid);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR); /* or −2 would be drawn as 2− */
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_focus_on_click (widget, FALSE);
  glass_set_spoken_name (self, _ ("Graph"));

  gtk_widget_set_parent (buttons, widget);
  self->fit_button =
    add_button (buttons, "zoom-fit-best-symbolic", "graph.fit", _ ("Reset the View"));
  add_button (buttons, "edit-copy-symbolic", "graph.copy", _ ("Copy the Picture"));
  add_button (buttons, "document-save-symbolic", "graph.save", _ ("Save the Picture…"));
}

GlassGraphView *
glass_graph_view_new (GlassGraph *graph, const GlassScene *scene)
{
  GlassGraphView *self = g_object_new (GLASS_TYPE_GRAPH_VIEW, NULL);

  self->graph = g_object_ref (graph);
  self->scene = scene;
  g_signal_connect_swapped (graph, "reshaped", G_CALLBACK (reshaped_cb), self);
  g_signal_connect_swapped (graph, "changed", G_CALLBACK (graph_changed_cb), self);
  glass_graph_input_attach (GTK_WIDGET (self), graph);
  graph_changed_cb (self);
  return self;
}
