#include "glass-tilt-sensor.h"

#include "glass-scene.h"

#define SENSOR_NAME "net.hadess.SensorProxy"
#define SENSOR_PATH "/net/hadess/SensorProxy"

typedef struct {
  const char *property;
  const char *value;
  double factor;
} Reading;

/* The service reports orientations as words, not angles. The edge that is up sets the direction of
 * the tilt, which weakens as the device is laid flat. */
static const Reading directions[] = {
  { "AccelerometerOrientation", "left-up", 1 },
  { "AccelerometerOrientation", "right-up", -1 },
  { NULL, NULL, 0 },
};
static const Reading strengths[] = {
  { "AccelerometerTilt", "tilted-up", 0.5 },
  { "AccelerometerTilt", "tilted-down", 0.5 },
  { "AccelerometerTilt", "face-up", 0 },
  { "AccelerometerTilt", "face-down", 0 },
  { NULL, NULL, 1 },
};

struct _GlassTiltSensor {
  GObject parent_instance;

  GCancellable *connecting; /* NULL until the sensor is first wanted */
  GDBusProxy *proxy;
  gboolean wanted;
  gboolean claimed;
  double radians;
};

G_DEFINE_FINAL_TYPE (GlassTiltSensor, glass_tilt_sensor, G_TYPE_OBJECT)

/* Returns the factor of the first row that matches the sensor. The last row is the default. */
static double
look_up (GlassTiltSensor *self, const Reading *row)
{
  for (; row->property != NULL; row++) {
    g_autoptr (GVariant) value = g_dbus_proxy_get_cached_property (self->proxy, row->property);

    if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_STRING) &&
        g_str_equal (g_variant_get_string (value, NULL), row->value))
      break;
  }
  return row->factor;
}

static void
update (GlassTiltSensor *self)
{
  g_autofree char *owner = g_dbus_proxy_get_name_owner (self->proxy);
  gboolean claim = self->wanted && owner != NULL;
  double radians =
    claim ? GLASS_MAX_TILT * look_up (self, directions) * look_up (self, strengths) : 0;

  /* If the claim fails there are simply no readings, so the reply is ignored. */
  if (claim != self->claimed && owner != NULL)
    g_dbus_proxy_call (self->proxy, claim ? "ClaimAccelerometer" : "ReleaseAccelerometer", NULL,
                       G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL, NULL);
  self->claimed = claim;

  if (radians != self->radians) {
    self->radians = radians;
    g_signal_emit_by_name (self, "tilted", radians);
  }
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GDBusProxy *proxy = g_dbus_proxy_new_for_bus_finish (result, NULL);

  if (proxy == NULL)
    return;

  GlassTiltSensor *self = user_data;

  self->proxy = proxy;
  g_signal_connect_object (proxy, "g-properties-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (proxy, "notify::g-name-owner", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
glass_tilt_sensor_finalize (GObject *object)
{
  GlassTiltSensor *self = GLASS_TILT_SENSOR (object);

  g_cancellable_cancel (self->connecting);
  g_clear_object (&self->connecting);
  g_clear_object (&self->proxy);

  G_OBJECT_CLASS (glass_tilt_sensor_parent_class)->finalize (object);
}

static void
glass_tilt_sensor_class_init (GlassTiltSensorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_tilt_sensor_finalize;

  g_signal_new ("tilted", GLASS_TYPE_TILT_SENSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
glass_tilt_sensor_init (GlassTiltSensor *self)
{
}

void
glass_tilt_sensor_set_wanted (GlassTiltSensor *self, gboolean wanted)
{
  self->wanted = wanted;
  if (self->proxy != NULL) {
    update (self);
  } else if (wanted && self->connecting == NULL) {
    self->connecting = g_cancellable_new ();
    g_dbus_proxy_new_for_bus (G_BUS_TYPE_SYSTEM, G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, NULL,
                              SENSOR_NAME, SENSOR_PATH, SENSOR_NAME, self->connecting, connected_cb,
                              self);
  }
}
