#pragma once

#include <gtk/gtk.h>

/* Has GTK put windows together with Cairo if GL runs on the processor, where that takes half the
 * time. It must come before the first window is realized. GSK_RENDERER still overrides it. */
void glass_choose_compositing (GdkDisplay *display);
