#pragma once

#include "glass-sheet-view.h"
#include "glass-stage.h"

/* What the slab holds in sheet mode: the sheet's name and menus, its lines, and the footer. It has
 * the liquid follow the cursor's line. The window must have the actions of GlassSheetActions. */
#define GLASS_TYPE_SHEET_PAGE (glass_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetPage, glass_sheet_page, GLASS, SHEET_PAGE, GtkBox)

/* Open a sheet in @store afterwards. @stage must outlive the page. */
GlassSheetPage *glass_sheet_page_new (GlassSheetStore *store, GlassStage *stage);

GlassSheetStore *glass_sheet_page_get_store (GlassSheetPage *self);
GlassSheetView *glass_sheet_page_get_view (GlassSheetPage *self);
