#pragma once

#include "glass-unit.h"

/* Units alone cannot say how a rotation counts. 60 rpm is 1 Hz, where a turn counts as 1, but
 * 60 rpm × 1 N·m is 2π W, where a radian does. This file decides from the units around it. */

typedef enum {
  GLASS_ROTATION_NONE,     /* no rotation appears or disappears */
  GLASS_ROTATION_MISMATCH, /* an angle does, and nothing allows that: rad/s to Hz */
  GLASS_ROTATION_COUNTED,  /* a turn counts as 1: rpm to Hz, or cc × rpm to L/min */
  GLASS_ROTATION_ANGLE,    /* a turn is 2π rad, and both sides say so: rpm to deg/s */
  GLASS_ROTATION_RADIAN,   /* a radian counts as 1: N·m × rpm to W, or m × rad/s to m/s */
  GLASS_ROTATION_UNCLEAR,  /* either of them might: in m × rpm, the m may be a radius or not */
} GlassRotation;

/* How a rotation counts when @unit × @other^@sign is given in @target. Sets @n_rpm to the power of
 * rpm that disappears. */
GlassRotation glass_rotation_classify (const GlassUnit *unit, const GlassUnit *other, int sign,
                                       const GlassUnit *target, int *n_rpm);

/* Whether @unit has a force times a length in it, as N·m and lbf·ft/s do. */
gboolean glass_unit_has_torque (const GlassUnit *unit);
