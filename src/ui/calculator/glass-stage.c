#include "glass-stage.h"

#include "glass-bit-panel.h"
#include "glass-compat.h"
#include "glass-graph-view.h"
#include "glass-pacer.h"
#include "glass-splashes.h"
#include "glass-top-bar.h"
#include "glass-widgets.h"

/* The minimum time between frames while only the shimmer is animating. */
#define GLINT_INTERVAL (30 * G_TIME_SPAN_MILLISECOND)

/* A graph has no key above it to kick it, so it sloshes instead. */
#define GRAPH_SLOSH_PER_KICK 0.4f

struct _GlassStage {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  GlassAppearance *appearance;
  GtkWidget *overlay;
  GlassCanvas *canvas;
  GlassSlab *slab;
  GlassTopBar *bar;
  GtkWidget *bar_handle;
  GtkWidget *pane_child;
  GlassGraph *graph;
  GlassGraphView *graph_view; /* NULL until a graph is first shown */

  GlassScene scene;
  GlassPacer *pacer;
  gboolean has_spare_room;
  graphene_point_t pointer;
};

G_DEFINE_FINAL_TYPE (GlassStage, glass_stage, GTK_TYPE_WIDGET)

static void
show_scene (GlassStage *self)
{
  GlassFrame frame;

  glass_scene_get_frame (&self->scene, &frame);
  glass_canvas_set_frame (self->canvas, &frame, self->scene.activity == GLASS_ACTIVITY_RESTING);
}

/* Updates the pane's child to match the scene. A resize affects this too, but do not call it during
 * allocation: GTK would ask for a new allocation. */
static void
follow_pane (GlassStage *self)
{
  if (self->pane_child == NULL)
    return;

  gtk_widget_set_child_visible (self->pane_child, glass_scene_shows_pane (&self->scene));
  gtk_widget_set_can_target (self->pane_child, self->scene.opening.target > 0);
  gtk_widget_set_can_focus (self->overlay, !glass_stage_is_covered (self));
}

static void
follow_room (GlassStage *self)
{
  gboolean has_spare_room =
    glass_pane_has_spare_room (self->scene.size) && self->scene.mode != GLASS_MODE_SHEET;

  glass_top_bar_set_large (self->bar, glass_layout_is_large (self->scene.size));
  if (has_spare_room == self->has_spare_room)
    return;

  self->has_spare_room = has_spare_room;
  g_signal_emit_by_name (self, "room-changed", has_spare_room);
}

/* Screen readers would still find a graph that only the slab had hidden. */
static void
follow_graph (GlassStage *self)
{
  if (self->graph_view != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->graph_view), self->scene.layout.graph_size.width > 0);
}

/* Queues an allocation of the slab and all its ancestors. GTK rechecks what is under a stationary
 * pointer only when it allocates the window. */
static void
queue_travel (GlassStage *self)
{
  for (GtkWidget *widget = GTK_WIDGET (self->slab); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (GTK_WIDGET (self->slab));
}

static gint64
step_cb (GtkWidget *widget, gint64 elapsed)
{
  GlassStage *self = GLASS_STAGE (widget);

  if (self->scene.activity != GLASS_ACTIVITY_GLINTING && elapsed > 0)
    glass_canvas_time_frame (self->canvas, elapsed);
  follow_room (self);

  /* While the slab moves, the frame is drawn only after the buttons have been allocated again. */
  if (glass_scene_advance (&self->scene, elapsed) == GLASS_ACTIVITY_TRAVELLING)
    queue_travel (self);
  else
    show_scene (self);
  glass_slab_follow_lenses (self->slab);
  follow_pane (self);
  follow_graph (self);

  if (self->scene.activity == GLASS_ACTIVITY_RESTING)
    return GLASS_PACER_STOP;
  return self->scene.activity == GLASS_ACTIVITY_GLINTING ? GLINT_INTERVAL : 0;
}

/* Starts the animation. Call this after every change to the scene. */
static void
wake (GlassStage *self)
{
  glass_scene_touch (&self->scene);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    glass_pacer_wake (self->pacer);
}

static void
laid_out_cb (GlassStage *self)
{
  glass_slab_read_lenses (self->slab, self->scene.lenses);
  show_scene (self);
  glass_compat_follow_pointer (GTK_WIDGET (self));
}

static void
keys_changed_cb (GlassStage *self)
{
  glass_slab_read_lenses (self->slab, self->scene.lenses);
  wake (self);
}

void
glass_stage_show_value (GlassStage *self, double magnitude, GlassMood mood)
{
  glass_scene_set_value (&self->scene, magnitude, mood);
  keys_changed_cb (self);
}

static void
readout_changed_cb (GlassStage *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  GlassMood mood = readout->error != NULL ? GLASS_MOOD_ERROR
                   : readout->negative    ? GLASS_MOOD_NEGATIVE
                                          : GLASS_MOOD_POSITIVE;

  if (self->scene.mode != GLASS_MODE_SHEET)
    glass_stage_show_value (self, readout->magnitude, mood);
}

static void
notice_cb (GlassStage *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text);
}

static void
graph_changed_cb (GlassStage *self)
{
  gboolean is_open = glass_graph_is_open (self->graph);

  if (is_open == self->scene.has_graph)
    return;

  if (self->graph_view == NULL) {
    self->graph_view = glass_graph_view_new (self->graph, &self->scene);
    glass_slab_set_graph (self->slab, GTK_WIDGET (self->graph_view));
    g_signal_connect_object (self->graph_view, "notice", G_CALLBACK (notice_cb), self,
                             G_CONNECT_SWAPPED);
  }
  if (!is_open &&
      gtk_widget_get_state_flags (GTK_WIDGET (self->graph_view)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (glass_slab_get_display (self->slab));

  glass_scene_set_has_graph (&self->scene, is_open);
  follow_graph (self);
  queue_travel (self);
  wake (self);
}

static void
key_pressed_cb (GlassStage *self, const GlassKey *key)
{
  GlassSplash splash = glass_splash_for_key (key);
  int index = glass_slab_find_key (self->slab, key);

  if (index >= 0)
    glass_lens_state_tap (&self->scene.lenses[index]);
  glass_scene_splash (&self->scene, &splash, index);
  if (self->graph_view != NULL)
    glass_graph_view_slosh (self->graph_view, splash.slosh + GRAPH_SLOSH_PER_KICK * splash.kick);
  wake (self);
}

static void
appearance_changed_cb (GlassStage *self)
{
  GlassPalette palette = glass_appearance_get_palette (self->appearance);

  glass_scene_set_palette (&self->scene, &palette);
  self->scene.material = glass_appearance_get_material (self->appearance);
  glass_canvas_set_picture (self->canvas, glass_appearance_get_picture (self->appearance));
  if (self->graph_view != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->graph_view));
  wake (self);
}

static void
reduced_motion_changed_cb (GlassStage *self)
{
  self->scene.reduced_motion =
    glass_compat_get_reduced_motion (gtk_widget_get_settings (GTK_WIDGET (self)));
  wake (self);
}

static void
text_scale_changed_cb (GlassStage *self)
{
  glass_scene_set_text_scale (&self->scene, glass_get_text_scale (self));
  queue_travel (self);
  wake (self);
}

static void
pointer_moved_cb (GlassStage *self, double x, double y)
{
  graphene_point_t pointer = { x, y };

  /* GTK repeats the last motion event whenever a widget moves, which would keep the scene awake. */
  if (graphene_point_equal (&pointer, &self->pointer))
    return;

  self->pointer = pointer;
  glass_scene_set_pointer (&self->scene, &pointer);
  wake (self);
}

static void
pointer_left_cb (GlassStage *self)
{
  self->pointer = GRAPHENE_POINT_INIT (-1, -1);
  glass_scene_set_pointer (&self->scene, NULL);
  wake (self);
}

static void
drag_begin_cb (GlassStage *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->slab), x, y, GTK_PICK_DEFAULT);
  gboolean is_glass = picked == GTK_WIDGET (self->slab) ||
                      picked == glass_slab_get_display (self->slab) || GLASS_IS_BIT_PANEL (picked);

  if (!is_glass || self->scene.reduced_motion) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  glass_pose_grab (&self->scene.pose);
  wake (self);
}

static void
drag_update_cb (GlassStage *self, double x, double y)
{
  glass_pose_pull (&self->scene.pose, x, y);
  wake (self);
}

static void
drag_end_cb (GlassStage *self)
{
  glass_pose_release (&self->scene.pose);
  wake (self);
}

static void
glass_pressed_cb (GlassStage *self)
{
  g_signal_emit_by_name (self, "touched");
}

/* The bar moves with the slab. It is not the slab's child, since it stays in use while the pane
 * covers the slab. */
static void
place_bar (GlassStage *self)
{
  g_autoptr (GskTransform) pose = glass_slab_dup_pose (self->slab);

  glass_place_scaled (self->bar_handle, pose, &self->scene.layout.bar, 1);
}

static void
place_pane_child (GlassStage *self)
{
  const graphene_rect_t *pane = &self->scene.pane.bounds;

  glass_place_child (self->pane_child, (GtkAllocation){ pane->origin.x, pane->origin.y,
                                                        pane->size.width, pane->size.height });
}

static void
glass_stage_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GLASS_STAGE (widget)->overlay, orientation, for_size, minimum, natural, NULL,
                      NULL);
}

static void
glass_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassStage *self = GLASS_STAGE (widget);
  gboolean first = self->scene.size.width == 0;

  if (glass_scene_resize (&self->scene, width, height))
    wake (self);
  if (first)
    glass_scene_settle (&self->scene);
  gtk_widget_allocate (self->overlay, width, height, -1, NULL);
  place_bar (self);
  if (self->pane_child != NULL)
    place_pane_child (self);
}

static void
glass_stage_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (glass_stage_parent_class)->map (widget);

  wake (GLASS_STAGE (widget));
}

static void
glass_stage_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (glass_stage_parent_class)->unmap (widget);

  glass_pacer_stop (GLASS_STAGE (widget)->pacer);
}

static void
glass_stage_dispose (GObject *object)
{
  GlassStage *self = GLASS_STAGE (object);

  g_clear_pointer (&self->pane_child, gtk_widget_unparent);
  g_clear_pointer (&self->bar_handle, gtk_widget_unparent);
  g_clear_pointer (&self->overlay, gtk_widget_unparent);
  self->graph_view = NULL;
  if (self->graph != NULL)
    g_object_run_dispose (G_OBJECT (self->graph));
  g_clear_object (&self->graph);
  g_clear_pointer (&self->pacer, glass_pacer_free);
  g_clear_object (&self->calculator);
  g_clear_object (&self->appearance);

  G_OBJECT_CLASS (glass_stage_parent_class)->dispose (object);
}

static void
glass_stage_class_init (GlassStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_stage_dispose;
  widget_class->measure = glass_stage_measure;
  widget_class->size_allocate = glass_stage_size_allocate;
  widget_class->map = glass_stage_map;
  widget_class->unmap = glass_stage_unmap;

  g_signal_new ("touched", GLASS_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("room-changed", GLASS_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new ("notice", GLASS_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
glass_stage_init (GlassStage *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *press = gtk_gesture_click_new ();
  GtkWidget *handle = gtk_window_handle_new ();

  self->pacer = glass_pacer_new (GTK_WIDGET (self), step_cb);
  glass_scene_init (&self->scene);
  self->scene.is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  /* Dragging the background moves the window. */
  self->canvas = g_object_new (GLASS_TYPE_CANVAS, NULL);
  gtk_window_handle_set_child (GTK_WINDOW_HANDLE (handle), GTK_WIDGET (self->canvas));
  self->overlay = gtk_overlay_new ();
  gtk_overlay_set_child (GTK_OVERLAY (self->overlay), handle);
  gtk_widget_set_parent (self->overlay, GTK_WIDGET (self));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (self->overlay, GTK_EVENT_CONTROLLER (drag));

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (press), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (press, "pressed", G_CALLBACK (glass_pressed_cb), self);
  gtk_widget_add_controller (self->overlay, GTK_EVENT_CONTROLLER (press));
}

static void
follow (GlassStage *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

GlassStage *
glass_stage_new (GlassCalculator *calculator, GlassAppearance *appearance)
{
  GlassStage *self = g_object_new (GLASS_TYPE_STAGE, NULL);

  self->calculator = g_object_ref (calculator);
  self->appearance = g_object_ref (appearance);
  self->graph = glass_graph_new (calculator);
  self->slab = glass_slab_new (calculator, &self->scene);
  gtk_overlay_add_overlay (GTK_OVERLAY (self->overlay), GTK_WIDGET (self->slab));

  self->bar = glass_top_bar_new (calculator);
  self->bar_handle = g_object_new (GTK_TYPE_WINDOW_HANDLE, "child", self->bar, NULL);
  gtk_widget_set_parent (self->bar_handle, GTK_WIDGET (self));

  follow (self, self->slab, "laid-out", G_CALLBACK (laid_out_cb));
  follow (self, self->slab, "keys-changed", G_CALLBACK (keys_changed_cb));
  follow (self, calculator, "changed", G_CALLBACK (readout_changed_cb));
  follow (self, calculator, "pressed", G_CALLBACK (key_pressed_cb));
  follow (self, self->graph, "changed", G_CALLBACK (graph_changed_cb));
  follow (self, appearance, "changed", G_CALLBACK (appearance_changed_cb));
  glass_compat_watch_reduced_motion (gtk_widget_get_settings (GTK_WIDGET (self)),
                                     G_CALLBACK (reduced_motion_changed_cb), self);

  readout_changed_cb (self);
  appearance_changed_cb (self);
  reduced_motion_changed_cb (self);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-xft-dpi",
                           G_CALLBACK (text_scale_changed_cb), self, G_CONNECT_SWAPPED);
  text_scale_changed_cb (self);
  graph_changed_cb (self);
  return self;
}

const GlassScene *
glass_stage_get_scene (GlassStage *self)
{
  return &self->scene;
}

GlassCanvas *
glass_stage_get_canvas (GlassStage *self)
{
  return self->canvas;
}

GlassSlab *
glass_stage_get_slab (GlassStage *self)
{
  return self->slab;
}

GlassGraph *
glass_stage_get_graph (GlassStage *self)
{
  return self->graph;
}

void
glass_stage_set_mode (GlassStage *self, GlassMode mode)
{
  glass_scene_set_mode (&self->scene, mode);
  glass_slab_follow_mode (self->slab);
  glass_top_bar_set_mode (self->bar, mode);
  readout_changed_cb (self);
  glass_slab_read_lenses (self->slab, self->scene.lenses);
  queue_travel (self);
  wake (self);
}

void
glass_stage_set_pane_child (GlassStage *self, GtkWidget *child)
{
  self->pane_child = child;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
glass_stage_set_pane_open (GlassStage *self, gboolean open)
{
  glass_scene_set_pane_open (&self->scene, open);
  follow_pane (self);
  queue_travel (self);
  wake (self);
}

gboolean
glass_stage_is_covered (GlassStage *self)
{
  return self->scene.opening.target > 0 && self->scene.pane.kind != GLASS_PANE_DOCKED;
}

void
glass_stage_set_active (GlassStage *self, gboolean active)
{
  self->scene.glints = active;
}

void
glass_stage_splash (GlassStage *self, const GlassSplash *splash)
{
  glass_scene_splash (&self->scene, splash, -1);
  wake (self);
}

void
glass_stage_tilt (GlassStage *self, double radians)
{
  glass_scene_set_tilt (&self->scene, radians);
  wake (self);
}
