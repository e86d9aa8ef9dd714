#pragma once

#include <gtk/gtk.h>

/* Has GTK put windows together with Cairo if GL runs on the processor, where that takes half the
 * time, and else with GL: newer GTK would pick Vulkan, and pass each frame of the glass between two
 * drivers. It must come before the first window is realized. GSK_RENDERER still overrides it. */
void glass_choose_compositing (GdkDisplay *display);

/* While the glass moves, what a key changes waits for the next frame. Where no compositor paces
 * the frames and Cairo draws straight onto the screen, this shows it at once; elsewhere it does
 * nothing. It must not be called during a frame. */
void glass_paint_between_frames (GtkWidget *widget);
