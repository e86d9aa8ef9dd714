#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* A row of small buttons for the readout's offers: as many of them as there is room for. */
#define GLASS_TYPE_OFFERS (glass_offers_get_type ())
G_DECLARE_FINAL_TYPE (GlassOffers, glass_offers, GLASS, OFFERS, GtkWidget)

/* @calculator must outlive it. */
GlassOffers *glass_offers_new (GlassCalculator *calculator);

void glass_offers_show (GlassOffers *self, const GlassReadout *readout);
