#include "config.h"

#include "glass-slab.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-display.h"

/* A key that has shrunk below this is gone. */
#define LEAST_PRESENCE 0.03f

/* clang-format off */
static const char *const key_names[GLASS_N_KEYS] = {
  "clear", "sign",  "percent", "divide",
  "7",     "8",     "9",       "multiply",
  "4",     "5",     "6",       "subtract",
  "1",     "2",     "3",       "add",
  "0",              "point",   "equals",

  "open",       "close",  "mc",   "m-plus", "m-minus", "mr",
  "second",     "square", "cube", "power",  "exp",     "exp10",
  "reciprocal", "sqrt",   "cbrt", "root",   "ln",      "log10",
  "factorial",  "sin",    "cos",  "tan",    "e",       "ee",
  "angle",      "sinh",   "cosh", "tanh",   "pi",      "rand",
};
/* clang-format on */

struct _GlassSlab {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  const GlassScene *scene;
  GlassDisplay *display;
  GlassKeyButton *buttons[GLASS_N_KEYS];
  graphene_matrix_t to_slab; /* from this widget to the slab's top left corner */
};

G_DEFINE_FINAL_TYPE (GlassSlab, glass_slab, GTK_TYPE_WIDGET)

/* The key that a button stands for just now. */
static const GlassKey *
get_face (int index, const GlassReadout *readout)
{
  const GlassKey *key = glass_key_find (key_names[index]);

  if (key->kind == GLASS_KEY_CLEAR && readout->in_progress && !readout->busy)
    return glass_key_find ("delete");
  return readout->second && key->second != NULL ? glass_key_find (key->second) : key;
}

static void
show_readout (GlassSlab *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  g_autofree char *angle = NULL;
  char decimal_mark[8] = "";

  g_object_get (self->calculator, "angle", &angle, NULL);
  g_unichar_to_utf8 (glass_calculator_get_locale (self->calculator)->decimal_mark, decimal_mark);

  gboolean radians = g_str_equal (angle, "rad");
  /* Translators: short for degrees and radians; they must fit on a key. */
  const char *units[] = { _ ("deg"), _ ("rad") };

  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++) {
    const GlassKey *key = get_face (i, readout);

    glass_key_button_set_key (self->buttons[i], key);
    glass_key_button_set_lit (self->buttons[i], key->entry == GLASS_ENTRY_SECOND
                                                  ? readout->second
                                                  : key == readout->lit_operator);
    if (key->kind == GLASS_KEY_POINT)
      glass_key_button_set_markup (self->buttons[i], decimal_mark);
    else if (key->entry == GLASS_ENTRY_ANGLE)
      glass_key_button_set_markup (self->buttons[i], units[!radians]);
  }
  glass_display_show (self->display, readout, units[radians]);
}

static void
button_state_changed_cb (GlassSlab *self)
{
  g_signal_emit_by_name (self, "keys-changed");
}

/* The mode's block is built when it is first shown, which keeps it out of a plain start. */
static void
ensure_buttons (GlassSlab *self, int count)
{
  if (self->buttons[count - 1] != NULL)
    return;

  for (int i = 0; i < count; i++) {
    if (self->buttons[i] != NULL)
      continue;

    self->buttons[i] = glass_key_button_new (glass_key_find (key_names[i]));
    gtk_widget_set_parent (GTK_WIDGET (self->buttons[i]), GTK_WIDGET (self));
    g_signal_connect_object (self->buttons[i], "state-flags-changed",
                             G_CALLBACK (button_state_changed_cb), self, G_CONNECT_SWAPPED);
  }
  show_readout (self);
}

/* From the slab's top left corner to this widget. */
static GskTransform *
get_pose (const GlassScene *scene)
{
  const graphene_rect_t *slab = &scene->layout.slab;
  graphene_point_t half = { slab->size.width / 2, slab->size.height / 2 };
  GskTransform *pose = gsk_transform_translate (
    NULL, &GRAPHENE_POINT_INIT (slab->origin.x + half.x + scene->pose.x.value,
                                slab->origin.y + half.y + scene->pose.y.value));

  pose = gsk_transform_rotate (pose, scene->pose.lean.value * 180 / G_PI);
  return gsk_transform_translate (pose, &GRAPHENE_POINT_INIT (-half.x, -half.y));
}

/* A morph scales widgets that are laid out for its end, so that no text is set again on the way. */
static void
place_child (gpointer child, GskTransform *pose, const graphene_rect_t *bounds, float scale)
{
  GskTransform *transform = gsk_transform_translate (gsk_transform_ref (pose), &bounds->origin);
  int least_width = 0, least_height = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (roundf (bounds->size.width / scale), least_width),
                       MAX (roundf (bounds->size.height / scale), least_height), -1,
                       gsk_transform_scale (transform, scale, scale));
}

static void
glass_slab_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassSlab *self = GLASS_SLAB (widget);
  const GlassLayout *layout = &self->scene->layout;
  float side = self->scene->layout_to.key;
  g_autoptr (GskTransform) pose = get_pose (self->scene);
  g_autoptr (GskTransform) inverse = gsk_transform_invert (gsk_transform_ref (pose));

  gsk_transform_to_matrix (inverse, &self->to_slab);
  if (layout->kind != GLASS_LAYOUT_BASIC)
    ensure_buttons (self, GLASS_N_KEYS);

  glass_display_set_key_side (self->display, side);
  place_child (self->display, pose,
               &GRAPHENE_RECT_INIT (0, 0, layout->slab.size.width, layout->display_height),
               layout->key / side);

  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++) {
    gboolean present = layout->keys[i].presence > LEAST_PRESENCE;
    graphene_rect_t bounds = glass_layout_get_key_bounds (layout, i);

    gtk_widget_set_child_visible (GTK_WIDGET (self->buttons[i]), present);
    if (!present)
      continue;

    glass_key_button_set_side (self->buttons[i], side);
    place_child (self->buttons[i], pose, &bounds, bounds.size.height / side);
  }
  g_signal_emit_by_name (self, "laid-out");
}

/* The pane is drawn on the canvas, beneath these widgets, so they have to keep out of it. */
static void
glass_slab_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GlassScene *scene = GLASS_SLAB (widget)->scene;
  const graphene_rect_t *pane = &scene->pane.bounds;
  graphene_rect_t uncovered = { .size = scene->size };

  if (scene->pane.kind == GLASS_PANE_BOTTOM)
    uncovered.size.height = pane->origin.y;
  else
    uncovered.origin.x = pane->origin.x + pane->size.width;

  gtk_snapshot_push_clip (snapshot, &uncovered);
  GTK_WIDGET_CLASS (glass_slab_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_pop (snapshot);
}

static gboolean
glass_slab_contains (GtkWidget *widget, double x, double y)
{
  GlassSlab *self = GLASS_SLAB (widget);
  graphene_point_t point;

  graphene_matrix_transform_point (&self->to_slab, &GRAPHENE_POINT_INIT (x, y), &point);
  return graphene_rect_contains_point (&(graphene_rect_t){ .size = self->scene->layout.slab.size },
                                       &point);
}

static void
glass_slab_dispose (GObject *object)
{
  GlassSlab *self = GLASS_SLAB (object);
  GtkWidget *child;

  memset (self->buttons, 0, sizeof self->buttons);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (glass_slab_parent_class)->dispose (object);
}

static void
glass_slab_class_init (GlassSlabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_slab_dispose;
  widget_class->size_allocate = glass_slab_size_allocate;
  widget_class->snapshot = glass_slab_snapshot;
  widget_class->contains = glass_slab_contains;

  g_signal_new ("laid-out", GLASS_TYPE_SLAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("keys-changed", GLASS_TYPE_SLAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "slab");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
glass_slab_init (GlassSlab *self)
{
  graphene_matrix_init_identity (&self->to_slab);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Calculator"), -1);
}

GlassSlab *
glass_slab_new (GlassCalculator *calculator, const GlassScene *scene)
{
  GlassSlab *self = g_object_new (GLASS_TYPE_SLAB, NULL);

  self->calculator = calculator;
  self->scene = scene;
  self->display = glass_display_new (calculator);
  gtk_widget_set_parent (GTK_WIDGET (self->display), GTK_WIDGET (self));
  ensure_buttons (self, GLASS_MAIN_KEYS);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (show_readout), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "notify::angle", G_CALLBACK (show_readout), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GlassKeyButton *
glass_slab_get_button (GlassSlab *self, int index)
{
  return self->buttons[index];
}

int
glass_slab_find_key (const GlassKey *key)
{
  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (key == glass_key_find (key_names[i]) ||
        key == get_face (i, &(GlassReadout){ .second = TRUE, .in_progress = TRUE }))
      return i;
  return -1;
}

/* Relative to the slab: a box in the window would grow as the slab leans. */
static graphene_rect_t
read_bounds (GlassSlab *self, GtkWidget *button)
{
  graphene_rect_t bounds = { 0 };
  graphene_matrix_t to_widget, to_slab;

  if (!gtk_widget_get_child_visible (button) ||
      !gtk_widget_compute_transform (button, GTK_WIDGET (self), &to_widget))
    return bounds;

  graphene_matrix_multiply (&to_widget, &self->to_slab, &to_slab);
  graphene_matrix_transform_bounds (
    &to_slab,
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (button), gtk_widget_get_height (button)),
    &bounds);
  return bounds;
}

void
glass_slab_read_lenses (GlassSlab *self, GlassLensState lenses[GLASS_N_KEYS])
{
  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++) {
    GtkWidget *button = GTK_WIDGET (self->buttons[i]);
    GtkStateFlags state = gtk_widget_get_state_flags (button);

    lenses[i].bounds = read_bounds (self, button);
    lenses[i].held = (state & GTK_STATE_FLAG_ACTIVE) != 0;
    lenses[i].hovered = (state & GTK_STATE_FLAG_PRELIGHT) != 0;
    lenses[i].lit = gtk_widget_has_css_class (button, "lit");
  }
}

void
glass_slab_follow_lenses (GlassSlab *self)
{
  const GlassScene *scene = self->scene;

  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++)
    glass_key_button_set_squash (
      self->buttons[i], glass_lens_state_get_squash (&scene->lenses[i], scene->reduced_motion));
}

GtkWidget *
glass_slab_get_display (GlassSlab *self)
{
  return GTK_WIDGET (self->display);
}
