#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* A row of small buttons for suggested completions and conversions. It shows as many as fit. */
#define GLASS_TYPE_OFFERS (glass_offers_get_type ())
G_DECLARE_FINAL_TYPE (GlassOffers, glass_offers, GLASS, OFFERS, GtkWidget)

/* @calculator must outlive the widget. */
GlassOffers *glass_offers_new (GlassCalculator *calculator);

void glass_offers_show (GlassOffers *self, const GlassReadout *readout);
