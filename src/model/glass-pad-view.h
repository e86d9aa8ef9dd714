#pragma once

#include "glass-pad.h"

/* Shows the sum with its value, offers, bases and bits, as glass_machine_show() says. */
void glass_pad_show (GlassPad *self, const GlassModes *modes, GlassFormat format,
                     GlassReadout *readout, const GlassReadout *shown);
