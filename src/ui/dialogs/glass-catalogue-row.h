#pragma once

#include <gtk/gtk.h>

#include "glass-catalogue.h"
#include "glass-locale.h"
#include "glass-names.h"

/* Creates rows for the catalogue's GtkListBox. A row activates "catalogue.insert", with the
 * GlassEntry and the text to pass to glass_calculator_insert(). */

GtkWidget *glass_catalogue_row_new (const GlassTopic *topic);

/* A row for a user-defined name. Its button activates "catalogue.forget" with the spelling. */
GtkWidget *glass_catalogue_row_new_for_name (const GlassName *name, const GlassLocale *locale);
