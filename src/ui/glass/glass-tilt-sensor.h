#pragma once

#include <gio/gio.h>

/* The device's accelerometer, through iio-sensor-proxy. Without one, no signal is emitted.
 *
 * Signals:
 *   tilted (double radians)  how far to lean the liquid, clockwise
 */
#define GLASS_TYPE_TILT_SENSOR (glass_tilt_sensor_get_type ())
G_DECLARE_FINAL_TYPE (GlassTiltSensor, glass_tilt_sensor, GLASS, TILT_SENSOR, GObject)

/* The sensor draws power, so it is claimed only while it is wanted. */
void glass_tilt_sensor_set_wanted (GlassTiltSensor *self, gboolean wanted);
