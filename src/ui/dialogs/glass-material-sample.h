#pragma once

#include <gtk/gtk.h>

#include "glass-appearance.h"

/* A small slab with a row of keys, which follows @appearance. */
GtkWidget *glass_material_sample_new (GlassAppearance *appearance);
