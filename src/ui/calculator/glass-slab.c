#include "config.h"

#include "glass-slab.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-bit-panel.h"
#include "glass-display.h"
#include "glass-widgets.h"

/* A key whose presence in the layout has shrunk below this is hidden. */
#define LEAST_PRESENCE 0.03f

/* clang-format off */
static const char *const main_block[GLASS_MAIN_KEYS] = {
  "clear", "sign",  "percent", "divide",
  "7",     "8",     "9",       "multiply",
  "4",     "5",     "6",       "subtract",
  "1",     "2",     "3",       "add",
  "0",              "point",   "equals",
};

static const char *const scientific_block[GLASS_N_KEYS - GLASS_MAIN_KEYS] = {
  "open",       "close",  "mc",   "m-plus", "m-minus", "mr",
  "second",     "square", "cube", "power",  "exp",     "exp10",
  "reciprocal", "sqrt",   "cbrt", "root",   "ln",      "log10",
  "factorial",  "sin",    "cos",  "tan",    "e",       "ee",
  "angle",      "sinh",   "cosh", "tanh",   "pi",      "unknown",
};

static const char *const programmer_block[GLASS_N_KEYS - GLASS_MAIN_KEYS] = {
  "open",       "close",      "mc",         "m-plus",   "m-minus",    "mr",
  "word",       "signed",     "not",        "and",      "or",         "xor",
  "base-hex",   "base-dec",   "base-oct",   "base-bin", "shift-left", "shift-right",
  "prefix-hex", "prefix-oct", "prefix-bin", "hex-a",    "hex-b",      "hex-c",
  "mod",        "power",      "exp2",       "hex-d",    "hex-e",      "hex-f",
};
/* clang-format on */

/* Under 2nd these buttons hold other keys. Unlike a key's own second function, that does not change
 * what a script's "mc" does. */
static const char *const swapped_keys[][2] = {
  { "mc", "equation" },   { "m-plus", "solve" },    { "m-minus", "integral" },
  { "mr", "derivative" }, { "factorial", "sigma" }, { "ee", "rand" },
};

struct _GlassSlab {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  const GlassScene *scene;
  GlassDisplay *display;
  GlassBitPanel *bases_and_bits; /* NULL until programmer mode is first shown */
  GtkWidget *page;               /* NULL until sheet mode is first shown */
  GtkWidget *graph;              /* NULL until a graph is first shown */
  GlassKeyButton *buttons[GLASS_N_KEYS];
  graphene_matrix_t to_slab; /* from widget coordinates to the slab's */
};

G_DEFINE_FINAL_TYPE (GlassSlab, glass_slab, GTK_TYPE_WIDGET)

static gboolean
is_programmer (GlassSlab *self)
{
  return self->scene->mode == GLASS_MODE_PROGRAMMER;
}

static const GlassKey *
get_plain_face (GlassSlab *self, int index)
{
  const char *const *block = is_programmer (self) ? programmer_block : scientific_block;

  return glass_key_find (index < GLASS_MAIN_KEYS ? main_block[index]
                                                 : block[index - GLASS_MAIN_KEYS]);
}

/* The key that a button currently acts as. It changes with 2nd, and Clear can become Delete. */
static const GlassKey *
get_face (GlassSlab *self, int index, const GlassReadout *readout)
{
  const GlassKey *key = get_plain_face (self, index);

  if (key->kind == GLASS_KEY_CLEAR && readout->in_progress && !readout->busy)
    return glass_key_find ("delete");
  for (gsize i = 0; readout->second && !is_programmer (self) && i < G_N_ELEMENTS (swapped_keys);
       i++)
    if (g_str_equal (key->name, swapped_keys[i][0]))
      return glass_key_find (swapped_keys[i][1]);
  return readout->second && key->second != NULL ? glass_key_find (key->second) : key;
}

static void
show_readout (GlassSlab *self)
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
  const char *const labels[][2] = {
    { "point", decimal_mark },
    { "angle", units[!radians] },
    { "word", size_markup },
    { "signed", is_signed ? "int" : "uint" },
  };

  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++) {
    const GlassKey *key = get_face (self, i, readout);

    glass_key_button_show (self->buttons[i], key, readout);
    for (guint label = 0; label < G_N_ELEMENTS (labels); label++)
      if (g_str_equal (key->name, labels[label][0]))
        glass_key_button_set_markup (self->buttons[i], labels[label][1]);
  }
  glass_display_show (self->display, readout);
  if (is_programmer (self) && self->bases_and_bits != NULL)
    glass_bit_panel_show (self->bases_and_bits, readout, word_size);
}

static void
button_state_changed_cb (GlassSlab *self)
{
  g_signal_emit_by_name (self, "keys-changed");
}

/* The extra buttons are created when first shown, so that starting in basic mode is faster. */
static void
ensure_buttons (GlassSlab *self, int count)
{
  if (self->buttons[count - 1] != NULL)
    return;

  for (int i = 0; i < count; i++) {
    if (self->buttons[i] != NULL)
      continue;

    self->buttons[i] = glass_key_button_new (get_plain_face (self, i));
    gtk_widget_set_parent (GTK_WIDGET (self->buttons[i]), GTK_WIDGET (self));
    g_signal_connect_object (self->buttons[i], "state-flags-changed",
                             G_CALLBACK (button_state_changed_cb), self, G_CONNECT_SWAPPED);
  }
  show_readout (self);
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

/* While the layout animates, the register is laid out at its final size and fades in at the end. */
static void
place_register (GlassSlab *self, GskTransform *pose)
{
  const GlassLayout *layout = &self->scene->layout, *end = &self->scene->layout_to;
  float scale = layout->key / end->key;
  float height = scale * end->register_height;

  gtk_widget_set_opacity (GTK_WIDGET (self->bases_and_bits),
                          CLAMP (4 * layout->register_height / height - 3, 0, 1));
  glass_bit_panel_set_key_side (self->bases_and_bits, end->key);
  glass_place_scaled (
    self->bases_and_bits, pose,
    &GRAPHENE_RECT_INIT (0, layout->display_height - height, layout->slab.size.width, height),
    scale);
}

static void
place_display (GlassSlab *self, GskTransform *pose)
{
  const GlassLayout *layout = &self->scene->layout;
  float side = self->scene->layout_to.key;
  float top = MAX (layout->keypad.y, GLASS_CONTROLS_HEIGHT);

  gtk_widget_set_opacity (GTK_WIDGET (self->display), CLAMP (1 - 3 * layout->page, 0, 1));
  glass_display_set_key_side (self->display, side);
  glass_place_scaled (self->display, pose,
                      &GRAPHENE_RECT_INIT (layout->keypad.x, top,
                                           layout->slab.size.width - layout->keypad.x,
                                           layout->display_height - layout->register_height - top),
                      layout->key / side);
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
  const graphene_size_t *size = &layout->slab.size, *end = &self->scene->layout_to.slab.size;
  float scale = MIN (size->width / end->width, size->height / end->height);

  gtk_widget_set_opacity (self->page, CLAMP (3 * layout->page - 2, 0, 1));
  glass_place_scaled (self->page, pose,
                      &GRAPHENE_RECT_INIT ((size->width - scale * end->width) / 2,
                                           GLASS_CONTROLS_HEIGHT, scale * end->width,
                                           scale * end->height - GLASS_CONTROLS_HEIGHT),
                      scale);
}

/* While the layout animates, children are allocated at their final size and scaled, so that their
 * text is not laid out again on every frame. */
static void
glass_slab_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassSlab *self = GLASS_SLAB (widget);
  const GlassLayout *layout = &self->scene->layout;
  float side = self->scene->layout_to.key;
  g_autoptr (GskTransform) pose = glass_slab_dup_pose (self);
  g_autoptr (GskTransform) inverse = gsk_transform_invert (gsk_transform_ref (pose));

  gsk_transform_to_matrix (inverse, &self->to_slab);
  if (layout->kind == GLASS_LAYOUT_WIDE || layout->kind == GLASS_LAYOUT_TALL)
    ensure_buttons (self, GLASS_N_KEYS);

  if (layout->kind == GLASS_LAYOUT_PAGE)
    place_page (self, pose);
  else
    place_display (self, pose);
  if (is_programmer (self))
    place_register (self, pose);
  if (self->graph != NULL && gtk_widget_get_visible (self->graph))
    place_graph (self, pose);

  for (int i = 0; i < GLASS_N_KEYS && self->buttons[i] != NULL; i++) {
    gboolean present = layout->keys[i].presence > LEAST_PRESENCE;
    graphene_rect_t bounds = glass_layout_get_key_bounds (layout, i);

    gtk_widget_set_child_visible (GTK_WIDGET (self->buttons[i]), present);
    if (!present)
      continue;

    glass_key_button_set_side (self->buttons[i], side);
    glass_place_scaled (self->buttons[i], pose, &bounds, bounds.size.height / side);
  }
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
    if (key == get_plain_face (self, i) ||
        key == get_face (self, i, &(GlassReadout){ .second = TRUE, .in_progress = TRUE }))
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
  return self->scene->mode == GLASS_MODE_SHEET ? self->page : GTK_WIDGET (self->display);
}
