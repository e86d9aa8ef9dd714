#include "config.h"

#include "glass-bit-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-widgets.h"

#define N_BITS 64
#define NIBBLE 4

/* In pixels. */
#define SIDE_MARGIN 3
#define FOOT_MARGIN 6
#define WIDE_FROM 560       /* the width from which the bases stand beside the bits */
#define STACKED_FROM 66     /* the height that a narrower panel needs to show the bases at all */
#define NUMBERED_FROM 24.0f /* the height that a row of bits needs to show their numbers */
#define LARGEST_TEXT 20.0f
#define SMALLEST_DIGITS 9.0f

#define NAME_WIDTH 2.3f /* in multiples of the text's size */
#define NAME_GAP 4      /* in pixels */

/* The other bases have a row each. The binary digits are the bits. */
#define TEXT_ROWS GLASS_BASE_BIN

/* The size of a bit's digit, at most, relative to its button. */
#define BIT_PER_WIDTH 1.45f
#define BIT_PER_HEIGHT 0.8f

#define NUMBERS_SHARE 0.36f /* of a row of bits, for their numbers */
#define NIBBLE_GAP 0.5f     /* in widths of a bit button */
#define BASES_SHARE 0.4f    /* of the width, when the bases are beside the bits */

static const struct {
  const char *label;
  const char *key;
} bases[GLASS_N_BASES] = {
  [GLASS_BASE_HEX] = { "HEX", "base-hex" },
  [GLASS_BASE_DEC] = { "DEC", "base-dec" },
  [GLASS_BASE_OCT] = { "OCT", "base-oct" },
  [GLASS_BASE_BIN] = { "BIN", "base-bin" },
};

struct _GlassBitPanel {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  GtkWidget *base_buttons[GLASS_N_BASES];
  GtkLabel *base_names[GLASS_N_BASES];
  GtkLabel *base_digits[TEXT_ROWS];
  GtkButton *bit_buttons[N_BITS];
  GtkLabel *bit_numbers[N_BITS / NIBBLE]; /* of the lowest bit in each group of four */

  guint64 bits;
  int n_shown;
};

G_DEFINE_FINAL_TYPE (GlassBitPanel, glass_bit_panel, GTK_TYPE_WIDGET)

static GtkAllocation
round_box (float left, float top, float width, float height)
{
  return (GtkAllocation){ roundf (left), roundf (top), roundf (left + width) - roundf (left),
                          floorf (height) };
}

static void
place_base (GlassBitPanel *self, GlassBase base, graphene_rect_t area, float text_size)
{
  glass_label_set_size (self->base_names[base], 0.8f * text_size);
  gtk_widget_set_size_request (GTK_WIDGET (self->base_names[base]), NAME_WIDTH * text_size, -1);
  if (base < TEXT_ROWS)
    glass_label_fit (self->base_digits[base], area.size.width - NAME_WIDTH * text_size - NAME_GAP,
                     MIN (SMALLEST_DIGITS, text_size), text_size);
  glass_place_child (self->base_buttons[base],
                     round_box (area.origin.x, area.origin.y, area.size.width, area.size.height));
}

static float
get_text_size (graphene_size_t bases_size)
{
  return MIN (0.85f * bases_size.height / TEXT_ROWS, MIN (bases_size.width / 19, LARGEST_TEXT));
}

static void
place_bases (GlassBitPanel *self, graphene_rect_t area)
{
  graphene_rect_t row = { area.origin, { area.size.width, area.size.height / TEXT_ROWS } };

  for (GlassBase base = 0; base < TEXT_ROWS; base++, row.origin.y += row.size.height)
    place_base (self, base, row, get_text_size (area.size));
}

static float
get_bit_width (GlassBitPanel *self, float room, int rows)
{
  int columns = self->n_shown / rows;
  int gaps = columns / NIBBLE - 1;

  return MIN (room / (columns + NIBBLE_GAP * gaps), 2 * LARGEST_TEXT);
}

/* A long word takes four rows of @row_height if they make its digits larger than two rows do. */
static int
count_bit_rows (GlassBitPanel *self, float width, float row_height)
{
  if (self->n_shown < N_BITS)
    return self->n_shown > 16 ? 2 : 1;
  return BIT_PER_HEIGHT * row_height > BIT_PER_WIDTH * get_bit_width (self, width, 2) ? 4 : 2;
}

/* Lays out the bits in reading order, the most significant first. Returns the first row's height.
 */
static float
place_bits (GlassBitPanel *self, graphene_rect_t area, int rows)
{
  int columns = self->n_shown / rows;
  float width = get_bit_width (self, area.size.width, rows);
  float pitch = MIN (area.size.height / rows, 2.5f * LARGEST_TEXT);
  gboolean is_numbered = pitch >= NUMBERED_FROM;
  float height = is_numbered ? (1 - NUMBERS_SHARE) * pitch : pitch - 1;

  for (int bit = 0; bit < self->n_shown; bit++) {
    int place = self->n_shown - 1 - bit;
    int row = place / columns, column = place % columns, nibble = column / NIBBLE;
    float left = area.origin.x + (column + NIBBLE_GAP * nibble) * width;
    float top = area.origin.y + row * pitch;
    GtkLabel *number = self->bit_numbers[bit / NIBBLE];

    glass_label_set_size (GTK_LABEL (gtk_button_get_child (self->bit_buttons[bit])),
                          MIN (LARGEST_TEXT, MIN (BIT_PER_WIDTH * width, BIT_PER_HEIGHT * height)));
    glass_place_child (self->bit_buttons[bit], round_box (left, top, width, height));
    if (bit % NIBBLE != 0)
      continue;

    gtk_widget_set_child_visible (GTK_WIDGET (number), is_numbered);
    glass_label_set_size (number, 0.8f * NUMBERS_SHARE * MAX (pitch, NUMBERED_FROM));
    glass_place_child (number,
                       round_box (left - width, top + height - 1, 3 * width, pitch - height));
  }
  return height;
}

static void
glass_bit_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassBitPanel *self = GLASS_BIT_PANEL (widget);
  graphene_rect_t rows =
    GRAPHENE_RECT_INIT (SIDE_MARGIN, 0, width - 2 * SIDE_MARGIN, height - FOOT_MARGIN);
  graphene_rect_t bits = rows;
  gboolean has_bases = width >= WIDE_FROM || height >= STACKED_FROM;
  int n_rows = count_bit_rows (self, bits.size.width, rows.size.height / (TEXT_ROWS + 4));

  if (width >= WIDE_FROM) {
    rows.size.width *= BASES_SHARE;
    bits.origin.x += rows.size.width + NAME_GAP;
    bits.size.width -= rows.size.width + NAME_GAP;
  } else if (has_bases) {
    rows.size.height *= (float) TEXT_ROWS / (TEXT_ROWS + MAX (n_rows, 2));
    bits.origin.y = rows.size.height;
    bits.size.height -= bits.origin.y;
  }

  /* The name of the binary base stands before the first row of bits. */
  float text_size = get_text_size (rows.size);
  graphene_rect_t name = { bits.origin,
                           { has_bases ? ceilf (NAME_WIDTH * text_size) + NAME_GAP : 0 } };

  bits.origin.x += name.size.width;
  bits.size.width -= name.size.width;
  name.size.height = place_bits (self, bits, n_rows);

  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    glass_set_child_shown (self->base_buttons[base], has_bases);
  if (has_bases) {
    place_bases (self, rows);
    place_base (self, GLASS_BASE_BIN, name, text_size);
  }
}

/* Makes the 68 buttons a single Tab stop. The arrow keys move between them. */
static gboolean
glass_bit_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  return !(tab && gtk_widget_get_focus_child (widget) != NULL) &&
         GTK_WIDGET_CLASS (glass_bit_panel_parent_class)->focus (widget, direction);
}

static void
glass_bit_panel_dispose (GObject *object)
{
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_bit_panel_parent_class)->dispose (object);
}

static void
glass_bit_panel_class_init (GlassBitPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_bit_panel_dispose;
  widget_class->size_allocate = glass_bit_panel_size_allocate;
  widget_class->focus = glass_bit_panel_focus;

  gtk_widget_class_set_css_name (widget_class, "register");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_button (GlassBitPanel *self, GtkWidget *child, const char *css_name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", css_name, "child", child,
                                    "focus-on-click", FALSE, NULL);

  gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

static void
add_base (GlassBitPanel *self, GlassBase base)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, NAME_GAP);

  self->base_names[base] =
    g_object_new (GTK_TYPE_LABEL, "label", bases[base].label, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->base_names[base]));
  if (base < TEXT_ROWS) {
    self->base_digits[base] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START,
                                            "hexpand", TRUE, "xalign", 0.0f, NULL);
    gtk_widget_set_direction (GTK_WIDGET (self->base_digits[base]), GTK_TEXT_DIR_LTR);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->base_digits[base]));
  }
  self->base_buttons[base] = add_button (self, box, "base");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->base_buttons[base]), "s",
                                    bases[base].key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->base_buttons[base]), "app.press");
}

static void
bit_clicked_cb (GlassBitPanel *self, GtkButton *button)
{
  for (guint bit = 0; bit < N_BITS; bit++)
    if (self->bit_buttons[bit] == button)
      glass_calculator_flip_bit (self->calculator, bit);
}

static void
show_bit (GlassBitPanel *self, int bit, gboolean set)
{
  GtkButton *button = self->bit_buttons[bit];

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), set ? "1" : "0");
  glass_set_css_class (button, "set", set);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED, set, -1);
}

static void
glass_bit_panel_init (GlassBitPanel *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  glass_set_spoken_name (self, _ ("Bases and bits"));
  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    add_base (self, base);

  for (int bit = N_BITS - 1; bit >= 0; bit--) {
    GtkWidget *button = add_button (self, gtk_label_new (NULL), "bit");
    g_autofree char *name = g_strdup_printf (_ ("Bit %d"), bit);

    self->bit_buttons[bit] = GTK_BUTTON (button);
    show_bit (self, bit, FALSE);
    gtk_widget_set_tooltip_text (button, name);
    glass_set_spoken_name (button, name);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (bit_clicked_cb), self);
  }

  /* Each bit's button speaks its own number. */
  for (int bit = 0; bit < N_BITS; bit += NIBBLE) {
    g_autofree char *number = g_strdup_printf ("%d", bit);

    self->bit_numbers[bit / NIBBLE] =
      g_object_new (GTK_TYPE_LABEL, "label", number, "can-target", FALSE, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_set_parent (GTK_WIDGET (self->bit_numbers[bit / NIBBLE]), GTK_WIDGET (self));
  }
}

GlassBitPanel *
glass_bit_panel_new (GlassCalculator *calculator)
{
  GlassBitPanel *self = g_object_new (GLASS_TYPE_BIT_PANEL, NULL);

  self->calculator = calculator;
  return self;
}

void
glass_bit_panel_show (GlassBitPanel *self, const GlassReadout *readout, guint word_size)
{
  for (GlassBase base = 0; base < GLASS_N_BASES; base++) {
    const char *digits = readout->bases[base] != NULL ? readout->bases[base] : "–";
    g_autofree char *name = g_strjoin (" ", bases[base].label, digits, NULL);

    if (base < TEXT_ROWS)
      gtk_label_set_text (self->base_digits[base], digits);
    glass_set_css_class (self->base_buttons[base], "chosen",
                         glass_key_get_base (glass_key_find (bases[base].key)) == readout->base);
    glass_set_spoken_name (self->base_buttons[base], name);
  }

  self->n_shown = word_size > 0 ? MIN (word_size, N_BITS) : N_BITS;
  for (int bit = 0; bit < N_BITS; bit++) {
    gtk_widget_set_visible (GTK_WIDGET (self->bit_buttons[bit]), bit < self->n_shown);
    gtk_widget_set_visible (GTK_WIDGET (self->bit_numbers[bit / NIBBLE]), bit < self->n_shown);
    if ((self->bits ^ readout->bits) >> bit & 1)
      show_bit (self, bit, (readout->bits >> bit & 1) != 0);
  }
  self->bits = readout->bits;
}
