#include "config.h"

#include "glass-slab.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-bit-panel.h"
#include "glass-display.h"
#include "glass-key-faces.h"
#include "glass-widgets.h"

/* A key whose presence in the layout has shrunk below this is hidden. */
#define LEAST_PRESENCE 0.03f

/* The display's margins follow the side of a key. With this one, its text lines up with the keys.
 */
#define SIDE_PER_PADDING 4.2f

struct _GlassSlab {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  const GlassScene *scene;
  GlassDisplay *display;
  GlassBitPanel *bases_and_bits;         /* NULL until programmer mode is first shown */
  GtkWidget *page;                       /* NULL until sheet mode is first shown */
  GtkWidget *graph;                      /* NULL until a graph is first shown */
  GlassKeyButton *buttons[GLASS_N_KEYS]; /* each is NULL until it is first shown */
  GlassKeyFaces faces;
  graphene_matrix_t to_slab; /* from widget coordinates to the slab's */
};

G_DEFINE_FINAL_TYPE (GlassSlab, glass_slab, GTK_TYPE_WIDGET)

static gboolean
is_programmer (GlassSlab *self)
{
  return self->scene->mode == GLASS_MODE_PROGRAMMER;
}

static void
show_keys (GlassSlab *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  g_autofree char *angle = NULL;
  guint word_size = 0;
  gboolean is_signed = TRUE;
  char decimal_mark[8] = "";

  g_object_get (self->calculator, "angle", &angle, "word-size", &word_size, "signed", &is_signed,
                NULL);
  g_unichar_to_utf8 (glass_calculator_get_locale (self->calculator)->decimal_mark, decimal_mark);

  gboolean radians = g_str_equal (angle, "rad");
  /* Translators: short for degrees and radians; they must fit on a key. */
  const char *units[] = { _ ("deg"), _ ("rad") };
  g_autofree char *size = word_size > 0 ? g_strdup_printf ("%u", word_size) : g_strdup ("∞");
  /* Translators: on a key, after a word size such as 32. */
  const char *bit = _ ("bit");
  g_autofree char *size_markup =
    g_markup_printf_escaped ("%s<span size='70%%'> %s</span>", size, bit);
  g_autoptr (GString) dots = g_string_new (NULL);

  for (int page = 0; page < GLASS_KEY_PAGES; page++)
    g_string_append (dots, page == self->faces.page ? "•" : "<span alpha='35%'>•</span>");

  const char *const labels[][2] = {
    { "point", decimal_mark }, { "angle", units[!radians] },
    { "word", size_markup },   { "signed", is_signed ? "int" : "uint" },
    { "more", dots->str },
  };

  for (int i = 0; i < GLASS_N_KEYS; i++) {
    if (self->buttons[i] == NULL)
      continue;

    const GlassKey *key = glass_key_faces_get (&self->faces, i, readout);

    glass_key_button_show (self->buttons[i], key, readout);
    for (guint label = 0; label < G_N_ELEMENTS (labels); label++)
      if (g_str_equal (key->name, labels[label][0]))
        glass_key_button_set_markup (self->buttons[i], labels[label][1]);
  }
}

static void
show_readout (GlassSlab *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  guint word_size = 0;

  g_object_get (self->calculator, "word-size", &word_size, NULL);
  show_keys (self);
  glass_display_show (self->display, readout);
  if (is_programmer (self) && self->bases_and_bits != NULL)
    glass_bit_panel_show (self->bases_and_bits, readout, word_size);
}

static void
button_state_changed_cb (GlassSlab *self)
{
  g_signal_emit_by_name (self, "keys-changed");
}

static void
turn_page_cb (GlassSlab *self)
{
  self->faces.page = (self->faces.page + 1) % GLASS_KEY_PAGES;
  show_keys (self);
}

static void
add_button (GlassSlab *self, int index)
{
  GlassKeyButton *button =
    glass_key_button_new (glass_key_faces_get (&self->faces, index, &(GlassReadout){ 0 }));

  self->buttons[index] = button;
  gtk_widget_set_parent (GTK_WIDGET (button), GTK_WIDGET (self));
  g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (button_state_changed_cb),
                           self, G_CONNECT_SWAPPED);
  if (index == GLASS_PAGER_KEY) {
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
    g_signal_connect_object (button, "clicked", G_CALLBACK (turn_page_cb), self, G_CONNECT_SWAPPED);
  }
}

/* Buttons are created when first shown, so that starting in basic mode is faster. */
static void
follow_layout (GlassSlab *self)
{
  const GlassLayout *layout = &self->scene->layout;
  gboolean is_paged = layout->keys[GLASS_PAGER_KEY].presence > 0 &&
                      (layout->kind == GLASS_LAYOUT_COMPACT || layout->kind == GLASS_LAYOUT_BASIC);
  gboolean has_changed = is_paged != self->faces.is_paged;

  self->faces.is_paged = is_paged;
  for (int i = 0; i < GLASS_N_KEYS; i++) {
    if (self->buttons[i] == NULL && self->scene->layout_to.keys[i].presence > 0) {
      add_button (self, i);
      has_changed = TRUE;
    }
  }
  if (has_changed)
    show_keys (self);
}

GskTransform *
glass_slab_dup_pose (GlassSlab *self)
{
  const GlassScene *scene = self->scene;
  const graphene_rect_t *slab = &scene->layout.slab;
  graphene_point_t half = { slab->size.width / 2, slab->size.height / 2 };
  GskTransform *pose = gsk_transform_translate (
    NULL, &GRAPHENE_POINT_INIT (slab->origin.x + half.x + scene->pose.x.value,
                                slab->origin.y + half.y + scene->pose.y.value));

  pose = gsk_transform_rotate (pose, scene->pose.lean.value * 180 / G_PI);
  return gsk_transform_translate (pose, &GRAPHENE_POINT_INIT (-half.x, -half.y));
}

/* Lays out @child at the size @end, and draws it as large as fits at the foot of @now. */
static void
place_fitted (gpointer child, GskTransform *pose, const graphene_rect_t *now, graphene_size_t end)
{
  float scale = MAX (MIN (now->size.width / end.width, now->size.height / end.height), 0.01f);
  graphene_size_t size = { scale * end.width, scale * end.height };

  glass_place_scaled (child, pose,
                      &(graphene_rect_t){ { now->origin.x + now->size.width - size.width,
                                            now->origin.y + now->size.height - size.height },
                                          size },
                      scale);
}

/* The panel fades in once it has most of its room. */
static void
place_bit_panel (GlassSlab *self, GskTransform *pose)
{
  const graphene_rect_t *now = &self->scene->layout.bit_panel;
  graphene_size_t end = self->scene->layout_to.bit_panel.size;

  gtk_widget_set_opacity (GTK_WIDGET (self->bases_and_bits),
                          CLAMP (4 * now->size.height / end.height - 3, 0, 1));
  place_fitted (self->bases_and_bits, pose, now, end);
}

static void
place_display (GlassSlab *self, GskTransform *pose)
{
  const GlassLayout *layout = &self->scene->layout, *end = &self->scene->layout_to;

  gtk_widget_set_opacity (GTK_WIDGET (self->display), CLAMP (1 - 3 * layout->page, 0, 1));
  glass_display_set_key_side (self->display, SIDE_PER_PADDING * end->padding);
  glass_place_scaled (self->display, pose, &layout->display, 1);
}

/* The tank grows from the middle of the room that opens for it. */
static void
place_graph (GlassSlab *self, GskTransform *pose)
{
  const graphene_size_t *size = &self->scene->layout.graph_size;
  graphene_rect_t bounds = self->scene->layout.graph;
  float scale =
    size->width > 0 ? MIN (bounds.size.width / size->width, bounds.size.height / size->height) : 0;

  gtk_widget_set_child_visible (self->graph, scale > LEAST_PRESENCE);
  if (scale <= LEAST_PRESENCE)
    return;

  graphene_rect_inset (&bounds, (bounds.size.width - scale * size->width) / 2,
                       (bounds.size.height - scale * size->height) / 2);
  glass_place_scaled (self->graph, pose, &bounds, scale);
}

/* The page fades in once the keys have mostly sunk. */
static void
place_page (GlassSlab *self, GskTransform *pose)
{
  const GlassLayout *layout = &self->scene->layout;

  gtk_widget_set_opacity (self->page, CLAMP (3 * layout->page - 2, 0, 1));
  place_fitted (self->page, pose, &layout->display, self->scene->layout_to.display.size);
}

static void
place_button (GlassSlab *self, GskTransform *pose, int index)
{
  const GlassScene *scene = self->scene;
  const GlassKeyPlace *end = &scene->layout_to.keys[index];
  gboolean is_present = scene->layout.keys[index].presence > LEAST_PRESENCE;
  graphene_rect_t bounds = glass_layout_get_key_bounds (&scene->layout, index);

  glass_set_child_shown (self->buttons[index], is_present);
  if (!is_present)
    return;

  graphene_size_t size = (end->presence > 0 ? end : &scene->layout_from.keys[index])->bounds.size;

  glass_key_button_set_size (self->buttons[index], size);
  glass_place_scaled (self->buttons[index], pose, &bounds, bounds.size.height / size.height);
}

/* While the layout animates, most children are allocated at their final size and scaled, so that
 * their text is not laid out again on every frame. */
static void
glass_slab_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassSlab *self = GLASS_SLAB (widget);
  const GlassLayout *layout = &self->scene->layout;
  g_autoptr (GskTransform) pose = glass_slab_dup_pose (self);
  g_autoptr (GskTransform) inverse = gsk_transform_invert (gsk_transform_ref (pose));

  gsk_transform_to_matrix (inverse, &self->to_slab);
  follow_layout (self);

  if (layout->kind == GLASS_LAYOUT_PAGE)
    place_page (self, pose);
  else
    place_display (self, pose);
  if (is_programmer (self))
    place_bit_panel (self, pose);
  if (self->graph != NULL && gtk_widget_get_visible (self->graph))
    place_graph (self, pose);

  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (self->buttons[i] != NULL)
      place_button (self, pose, i);
  g_signal_emit_by_name (self, "laid-out");
}

/* The history pane is drawn on the canvas, beneath these widgets. Clip them so that it appears to
 * cover them. */
static void
glass_slab_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GlassScene *scene = GLASS_SLAB (widget)->scene;
  const graphene_rect_t *pane = &scene->pane.bounds;
  graphene_rect_t uncovered = { .size = scene->size };

  if (scene->pane.kind == GLASS_PANE_BOTTOM)
    uncovered.size.height = pane->origin.y;
  else if (scene->is_mirrored)
    uncovered.size.width = pane->origin.x;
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

  memset (self->buttons, 0, sizeof self->buttons);
  self->bases_and_bits = NULL;
  self->page = NULL;
  self->graph = NULL;
  glass_unparent_children (self);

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

  /* The keys are not mirrored, so neither is the order in which Tab reaches them. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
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
  show_readout (self);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (show_readout), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "notify", G_CALLBACK (show_readout), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GlassKeyButton *
glass_slab_get_button (GlassSlab *self, int index)
{
  return self->buttons[index];
}

int
glass_slab_find_key (GlassSlab *self, const GlassKey *key)
{
  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (self->scene->layout_to.keys[i].presence > 0 && glass_key_faces_has (&self->faces, i, key))
      return i;
  return -1;
}

void
glass_slab_set_page (GlassSlab *self, GtkWidget *page)
{
  self->page = page;
  gtk_widget_set_parent (page, GTK_WIDGET (self));
}

void
glass_slab_set_graph (GlassSlab *self, GtkWidget *graph)
{
  self->graph = graph;
  gtk_widget_insert_after (graph, GTK_WIDGET (self), GTK_WIDGET (self->display));
}

void
glass_slab_follow_mode (GlassSlab *self)
{
  gboolean is_sheet = self->scene->mode == GLASS_MODE_SHEET;

  self->faces.is_programmer = is_programmer (self);
  self->faces.page = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->display), !is_sheet);
  if (self->page != NULL)
    gtk_widget_set_visible (self->page, is_sheet);
  if (is_programmer (self) && self->bases_and_bits == NULL) {
    self->bases_and_bits = glass_bit_panel_new (self->calculator);
    gtk_widget_insert_after (GTK_WIDGET (self->bases_and_bits), GTK_WIDGET (self),
                             GTK_WIDGET (self->display));
  }
  if (self->bases_and_bits != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->bases_and_bits), is_programmer (self));
  show_readout (self);
}

/* Returns bounds relative to the slab. In window coordinates they would grow as the slab tilts. */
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
  for (int i = 0; i < GLASS_N_KEYS; i++) {
    GtkWidget *button = GTK_WIDGET (self->buttons[i]);

    if (button == NULL)
      continue;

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

  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (self->buttons[i] != NULL)
      glass_key_button_set_squash (
        self->buttons[i], glass_lens_state_get_squash (&scene->lenses[i], scene->reduced_motion));
}

GtkWidget *
glass_slab_get_display (GlassSlab *self)
{
  return self->scene->mode == GLASS_MODE_SHEET ? self->page : GTK_WIDGET (self->display);
}
