#pragma once

#include <gtk/gtk.h>

/* Loads the GL driver in a thread, since that takes as long as GTK needs to start. Returns the
 * thread, to be joined before the program ends, or NULL. */
GThread *glass_start_loading_gl (GdkDisplay *display);

/* Chooses GTK's renderer. With software GL it is Cairo, which takes half the time. Otherwise it is
 * GL, because newer GTK would pick Vulkan and pass each frame of the glass between two drivers.
 * Call this before the first window is realized. GSK_RENDERER still overrides it. */
void glass_choose_compositing (GdkDisplay *display);
