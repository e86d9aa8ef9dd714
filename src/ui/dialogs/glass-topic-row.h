#pragma once

#include <gtk/gtk.h>

#include "glass-catalogue.h"
#include "glass-locale.h"
#include "glass-names.h"

/* Rows for a GtkListBox. Activating one is "catalogue.insert", with the GlassEntry and the text for
 * glass_calculator_insert(). */

GtkWidget *glass_topic_row_new (const GlassTopic *topic);

/* For one of the calculator's names. Its button is "catalogue.forget", with the spelling. */
GtkWidget *glass_topic_row_new_for_name (const GlassName *name, const GlassLocale *locale);
