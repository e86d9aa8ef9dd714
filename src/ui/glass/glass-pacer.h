#pragma once

#include <gtk/gtk.h>

/* Runs a widget's animation, as a tick callback does, but starts each frame as late as is safe.
 *
 * GTK would draw as soon as the compositor has taken the last frame, and then idle. A key that came
 * just after would miss that frame and wait a whole period for the next. */
typedef struct _GlassPacer GlassPacer;

#define GLASS_PACER_STOP (-1)

/* Moves the animation on by @elapsed, which is 0 at first. Returns the least time until the next
 * step, or GLASS_PACER_STOP. Times are in microseconds. */
typedef gint64 (*GlassPacerFunc) (GtkWidget *widget, gint64 elapsed);

GlassPacer *glass_pacer_new (GtkWidget *widget, GlassPacerFunc step);
void glass_pacer_free (GlassPacer *self);

/* Takes a step in the next possible frame, and goes on from there. The widget must be mapped. */
void glass_pacer_wake (GlassPacer *self);
void glass_pacer_stop (GlassPacer *self);
