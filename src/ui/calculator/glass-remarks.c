#include "config.h"

#include "glass-remarks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-math-label.h"
#include "glass-offers.h"
#include "glass-widgets.h"

#define ROW_HEIGHT 1.85f            /* in multiples of the note's font size */
#define LEAST_OTHER_FORM_SHARE 0.6f /* of its width; with less room it is hidden */

/* In pixels. */
#define GAP 8
#define PADDING 8 /* of the other form, whose text lines up with the number */

struct _GlassRemarks {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  GtkLabel *note;
  GlassOffers *offers;
  GtkWidget *swap; /* the other form's button; NULL until it is first needed */
  GlassMathLabel *other_form;

  float note_size;
  float form_size;
  gboolean is_hint;           /* the label has the hint, and no note */
  gboolean offers_come_first; /* they get their room before the other form does */
};

G_DEFINE_FINAL_TYPE (GlassRemarks, glass_remarks, GTK_TYPE_WIDGET)

static gboolean
has_other_form (GlassRemarks *self)
{
  return self->swap != NULL && gtk_widget_get_visible (self->swap);
}

static int
measure (gpointer widget, GtkOrientation orientation, int for_size)
{
  int natural = 0;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

/* Returns the width that it has taken from the right end of @box. */
static int
place_other_form (GlassRemarks *self, GtkAllocation box, int room)
{
  glass_math_label_set_size (self->other_form, self->form_size);

  float natural = glass_math_label_measure (self->other_form);
  int width = MIN (natural, room);
  gboolean fits = width >= LEAST_OTHER_FORM_SHARE * natural;

  gtk_widget_set_child_visible (self->swap, fits);
  if (fits)
    glass_place_child (self->swap, (GtkAllocation){ box.width - width - PADDING, box.y,
                                                    width + 2 * PADDING, box.height });
  return fits ? width + PADDING + GAP : 0;
}

/* A note has priority, because it may say how the expression was read. A hint leaves room for the
 * offers, since the keypad has no ";". */
static int
get_note_room (GlassRemarks *self, int width)
{
  int offers = self->is_hint ? measure (self->offers, GTK_ORIENTATION_HORIZONTAL, -1) : 0;

  return offers > 0 ? MAX (width - offers - GAP, width * 2 / 3) : width;
}

static void
glass_remarks_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassRemarks *self = GLASS_REMARKS (widget);
  int note_room = get_note_room (self, width);
  int note = MIN (measure (self->note, GTK_ORIENTATION_HORIZONTAL, -1), note_room);
  int offers = measure (self->offers, GTK_ORIENTATION_HORIZONTAL, -1);
  int left = note > 0 ? note + GAP : 0;
  GtkAllocation row = { 0, 0, width, MIN (glass_remarks_get_row_height (self), height) };

  if (has_other_form (self))
    row.width -= place_other_form (
      self, row, width - left - (self->offers_come_first && offers > 0 ? offers + 2 * GAP : 0));

  offers = CLAMP (row.width - left, 0, offers);
  glass_place_child (self->offers, (GtkAllocation){ row.width - offers, 0, offers, row.height });

  if (note > 0) {
    int lines = measure (self->note, GTK_ORIENTATION_VERTICAL, note_room);

    gtk_widget_size_allocate (GTK_WIDGET (self->note),
                              &(GtkAllocation){ 0, 0, note_room, MAX (lines, row.height) }, -1);
  }
}

/* Only its buttons take pointer input. Dragging beside them moves the slab. */
static gboolean
glass_remarks_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
glass_remarks_dispose (GObject *object)
{
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_remarks_parent_class)->dispose (object);
}

static void
glass_remarks_class_init (GlassRemarksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_remarks_dispose;
  widget_class->size_allocate = glass_remarks_size_allocate;
  widget_class->contains = glass_remarks_contains;
}

static void
glass_remarks_init (GlassRemarks *self)
{
  self->note =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "lines", 3, "can-target", FALSE, "visible", FALSE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->note), GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (GTK_WIDGET (self->note), GTK_WIDGET (self));
}

GlassRemarks *
glass_remarks_new (GlassCalculator *calculator)
{
  GlassRemarks *self = g_object_new (GLASS_TYPE_REMARKS, NULL);

  self->calculator = calculator;
  self->offers = glass_offers_new (calculator);
  gtk_widget_set_parent (GTK_WIDGET (self->offers), GTK_WIDGET (self));
  return self;
}

static void
make_swap_button (GlassRemarks *self)
{
  self->other_form =
    g_object_new (GLASS_TYPE_MATH_LABEL, "margin-start", PADDING, "margin-end", PADDING, NULL);
  self->swap = g_object_new (GTK_TYPE_BUTTON, "child", self->other_form, "focus-on-click", FALSE,
                             "tooltip-text", _ ("Swap with the Result"), NULL);
  gtk_widget_add_css_class (self->swap, "other-form");
  gtk_widget_set_parent (self->swap, GTK_WIDGET (self));
  g_signal_connect_swapped (self->swap, "clicked", G_CALLBACK (glass_calculator_swap_forms),
                            self->calculator);
}

static void
show_other_form (GlassRemarks *self, const GlassMath *form)
{
  if (form != NULL && self->swap == NULL)
    make_swap_button (self);
  if (self->swap != NULL)
    gtk_widget_set_visible (self->swap, form != NULL);
  if (form == NULL)
    return;

  /* Translators: a button. %s is another way to write the result, such as "= 7/12". */
  g_autofree char *name = g_strdup_printf (_ ("Show as %s"), form->text->str);
  glass_math_label_set_math (self->other_form, form);
  glass_set_spoken_name (self->swap, name);
}

static char *
mark_up_hint (GlassArgumentHint hint)
{
  g_autofree char *before = g_strndup (hint.text, hint.start);
  g_autofree char *present = g_strndup (hint.text + hint.start, hint.end - hint.start);

  return g_markup_printf_escaped ("%s<b><u>%s</u></b>%s", before, present, hint.text + hint.end);
}

void
glass_remarks_show (GlassRemarks *self, const GlassReadout *readout, const char *note)
{
  gboolean is_hint = *note == '\0' && readout->hint.text != NULL;
  g_autofree char *markup =
    is_hint ? mark_up_hint (readout->hint) : g_markup_escape_text (note, -1);
  gboolean is_alone = !is_hint && readout->offers == NULL && readout->other == NULL;

  /* Setting the markup makes a new text layout, so skip it if nothing changed. */
  if (!g_str_equal (markup, gtk_label_get_label (self->note)))
    gtk_label_set_markup (self->note, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *markup != '\0');

  /* Beside buttons, the note keeps to the left, so that it stays put as they come and go. */
  gtk_label_set_xalign (self->note, is_alone);
  gtk_label_set_justify (self->note, is_alone ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT);

  self->is_hint = is_hint;
  self->offers_come_first = readout->offer_kind != GLASS_OFFER_CONVERSION;
  glass_offers_show (self->offers, readout);
  show_other_form (self, readout->other);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
glass_remarks_set_sizes (GlassRemarks *self, float note_size, float form_size)
{
  if (note_size != self->note_size)
    glass_label_set_size (self->note, note_size);
  self->note_size = note_size;
  self->form_size = MIN (form_size, 0.75f * glass_remarks_get_row_height (self));
}

int
glass_remarks_get_row_height (GlassRemarks *self)
{
  return roundf (ROW_HEIGHT * self->note_size);
}

int
glass_remarks_measure (GlassRemarks *self, int width)
{
  gboolean has_note = gtk_widget_get_visible (GTK_WIDGET (self->note));

  if (!has_note && !has_other_form (self) && !gtk_widget_get_visible (GTK_WIDGET (self->offers)))
    return 0;
  return MAX (glass_remarks_get_row_height (self),
              has_note ? measure (self->note, GTK_ORIENTATION_VERTICAL, get_note_room (self, width))
                       : 0);
}
