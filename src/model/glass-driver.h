#pragma once

#include "glass-machine.h"

/* Feeds a machine its input in order, without ever holding up the main loop for long. */
typedef struct _GlassDriver GlassDriver;

/* The data of @hooks is the GObject that owns the driver. @ran is called with it whenever the
 * machine may have something new to show. */
GlassDriver *glass_driver_new (const GlassLocale *locale, const GlassMachineHooks *hooks,
                               void (*ran) (gpointer owner));
void glass_driver_free (GlassDriver *self);

GlassMachine *glass_driver_get_machine (const GlassDriver *self);

/* Takes over what @input owns. Nothing happens until the next run. */
void glass_driver_push (GlassDriver *self, GlassInput input);
void glass_driver_run (GlassDriver *self);

/* Keeps a place for input that is on its way. Nothing is taken until that fills it, or has been too
 * long in coming; it then goes last. */
void glass_driver_reserve (GlassDriver *self);
void glass_driver_fill (GlassDriver *self, GlassInput input);
void glass_driver_release (GlassDriver *self);

/* Whether all input has been worked out; and whether the preview has been too. */
gboolean glass_driver_is_idle (const GlassDriver *self);
gboolean glass_driver_is_settled (const GlassDriver *self);

/* Whether work has run long enough to deserve a spinner, and to be cancelled. */
gboolean glass_driver_is_busy (const GlassDriver *self);
void glass_driver_cancel (GlassDriver *self);

/* For quitting. Blocks until all input has been taken, giving up on work that is too slow, so that
 * the definitions that wait behind it are not lost. */
void glass_driver_drain (GlassDriver *self);
