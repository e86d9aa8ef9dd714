#include "config.h"

#include "glass-offers.h"

#include <glib/gi18n.h>

#include "glass-widgets.h"

#define MAX_OFFERS 6
#define GAP 5

struct _GlassOffers {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  GtkWidget *buttons[MAX_OFFERS]; /* each NULL until it is first needed */
  guint count;
};

G_DEFINE_FINAL_TYPE (GlassOffers, glass_offers, GTK_TYPE_WIDGET)

static GtkRequisition
get_size (GlassOffers *self, guint index)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (self->buttons[index], NULL, &size);
  return size;
}

static void
glass_offers_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  GlassOffers *self = GLASS_OFFERS (widget);

  for (guint i = 0; i < self->count; i++) {
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      *natural += get_size (self, i).width + (i > 0 ? GAP : 0);
    else
      *minimum = *natural = get_size (self, i).height;
  }
}

static void
glass_offers_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassOffers *self = GLASS_OFFERS (widget);
  guint fitting = 0;
  int left = width + GAP;

  while (fitting < self->count && left - GAP - get_size (self, fitting).width >= 0)
    left -= GAP + get_size (self, fitting++).width;

  for (guint i = 0; i < self->count; i++) {
    gtk_widget_set_child_visible (self->buttons[i], i < fitting);
    glass_place_child (self->buttons[i],
                       (GtkAllocation){ left, 0, get_size (self, i).width, height });
    left += get_size (self, i).width + GAP;
  }
}

static void
glass_offers_dispose (GObject *object)
{
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_offers_parent_class)->dispose (object);
}

static void
glass_offers_class_init (GlassOffersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_offers_dispose;
  widget_class->measure = glass_offers_measure;
  widget_class->size_allocate = glass_offers_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "offers");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
glass_offers_init (GlassOffers *self)
{
  glass_set_spoken_name (self, _ ("Suggestions"));
}

GlassOffers *
glass_offers_new (GlassCalculator *calculator)
{
  GlassOffers *self = g_object_new (GLASS_TYPE_OFFERS, NULL);

  self->calculator = calculator;
  return self;
}

static void
clicked_cb (GlassOffers *self, GtkWidget *button)
{
  /* The button is about to be hidden. Focus the display, so that Enter means Equals again. */
  glass_focus_ancestor (self);
  for (guint i = 0; i < self->count; i++)
    if (self->buttons[i] == button)
      glass_calculator_take_offer (self->calculator, i);
}

static void
show_offer (GlassOffers *self, guint index, const char *label, GlassOfferKind kind)
{
  g_autofree char *spoken =
    kind == GLASS_OFFER_CONVERSION ? g_strdup_printf (_ ("Convert to %s"), label)
    : kind == GLASS_OFFER_SOLUTION ? g_strdup_printf (_ ("Use the solution %s"), label)
                                   : g_strdup (label);

  if (self->buttons[index] == NULL) {
    self->buttons[index] = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    gtk_widget_set_parent (self->buttons[index], GTK_WIDGET (self));
    g_signal_connect_swapped (self->buttons[index], "clicked", G_CALLBACK (clicked_cb), self);
  }
  gtk_button_set_label (GTK_BUTTON (self->buttons[index]), label);
  gtk_widget_set_direction (gtk_widget_get_first_child (self->buttons[index]), GTK_TEXT_DIR_LTR);
  glass_set_spoken_name (self->buttons[index], spoken);
  /* Highlight the offer that Tab accepts. */
  glass_set_css_class (self->buttons[index], "first", kind == GLASS_OFFER_COMPLETION && index == 0);
}

void
glass_offers_show (GlassOffers *self, const GlassReadout *readout)
{
  self->count = readout->offers != NULL ? MIN (g_strv_length (readout->offers), MAX_OFFERS) : 0;
  for (guint i = 0; i < MAX_OFFERS; i++) {
    if (i < self->count)
      show_offer (self, i, readout->offers[i], readout->offer_kind);
    if (self->buttons[i] != NULL)
      gtk_widget_set_visible (self->buttons[i], i < self->count);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), self->count > 0);
}
