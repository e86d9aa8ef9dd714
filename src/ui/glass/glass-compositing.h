#pragma once

#include <gtk/gtk.h>

/* Chooses GTK's renderer. With software GL it is Cairo, which takes half the time. Otherwise it is
 * GL, because newer GTK would pick Vulkan and pass each frame of the glass between two drivers.
 * Call this before the first window is realized. GSK_RENDERER still overrides it. */
void glass_choose_compositing (GdkDisplay *display);

/* Repaints now, so that the result of a key press need not wait for the animation's next frame.
 * Does nothing unless Cairo draws straight to the screen, with no compositor pacing the frames.
 * Must not be called during a frame. */
void glass_paint_between_frames (GtkWidget *widget);
