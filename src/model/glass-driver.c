#include "glass-driver.h"

#define BUSY_AFTER_MS 200
#define RESERVE_FOR_MS 2000

/* How long a run of input, such as a script's, may keep the main loop from drawing. */
#define TURN_LENGTH (8 * G_TIME_SPAN_MILLISECOND)

/* That of GTK's frames, so that the two take turns. Where frames are slow, anything lower would
 * wait until the glass has come to rest. */
#define RUN_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

/* How long quitting waits for one sum, and for one whose value goes into a name or the memory.
 * After several slow ones it waits only for the second kind. */
#define DRAIN_WAIT (1 * G_TIME_SPAN_SECOND)
#define DRAIN_WAIT_TO_STORE (3 * G_TIME_SPAN_SECOND)
#define DRAIN_MAX_SLOW 3

struct _GlassDriver {
  GlassInputs *inputs;
  GlassMachine *machine;
  GlassMachineHooks hooks;
  void (*ran) (gpointer owner);

  gboolean running; /* run() is on the stack */
  guint run_source;
  gboolean busy;
  guint busy_source;
  guint reserve_source;
  guint reserved_place;
};

static void run (GlassDriver *self, gboolean may_put_off);

gboolean
glass_driver_is_idle (const GlassDriver *self)
{
  return glass_inputs_is_empty (self->inputs) && !glass_machine_is_working (self->machine);
}

gboolean
glass_driver_is_settled (const GlassDriver *self)
{
  return glass_driver_is_idle (self) && self->run_source == 0 && self->reserve_source == 0 &&
         !glass_machine_is_previewing (self->machine);
}

gboolean
glass_driver_is_busy (const GlassDriver *self)
{
  return self->busy;
}

static void
stop_being_busy (GlassDriver *self)
{
  g_clear_handle_id (&self->busy_source, g_source_remove);
  self->busy = FALSE;
}

void
glass_driver_cancel (GlassDriver *self)
{
  glass_machine_cancel (self->machine, !glass_inputs_is_empty (self->inputs));
  stop_being_busy (self);
}

static gboolean
become_busy_cb (gpointer user_data)
{
  GlassDriver *self = user_data;

  self->busy_source = 0;
  self->busy = TRUE;

  /* Nobody wants to wait for a sum that they have already cleared. */
  if (glass_inputs_has_key (self->inputs, GLASS_ENTRY_CLEAR))
    glass_driver_cancel (self);
  run (self, FALSE);
  return G_SOURCE_REMOVE;
}

static gboolean
run_cb (gpointer user_data)
{
  GlassDriver *self = user_data;

  self->run_source = 0;
  run (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
take_next_input (GlassDriver *self)
{
  g_auto (GlassInput) input = glass_inputs_pop (self->inputs);
  g_autoptr (GError) error = NULL;

  /* Any other refusal is on the display. */
  if (!glass_machine_take (self->machine, &input, &error) && input.kind == GLASS_INPUT_PASTE)
    self->hooks.notice (error->message, self->hooks.user_data);
}

/* Waits a moment for work that has just begun, so that an everyday answer shows with its key. */
static void
await_work (GlassDriver *self)
{
  if (self->busy || self->busy_source != 0)
    return;

  glass_machine_wait (self->machine, GLASS_CLIENT_KEY_WAIT);
  if (glass_machine_is_working (self->machine))
    self->busy_source = g_timeout_add (BUSY_AFTER_MS, become_busy_cb, self);
}

/* Feeds the machine until it has to wait or the turn is over. Only work counts against the turn:
 * editing is so quick that even the longest text goes in at once. */
static void
take_inputs (GlassDriver *self)
{
  gint64 end = g_get_monotonic_time () + TURN_LENGTH;

  while (!glass_driver_is_idle (self) && self->reserve_source == 0) {
    if (!glass_machine_is_working (self->machine)) {
      take_next_input (self);
      continue;
    }

    await_work (self);
    if (glass_machine_is_working (self->machine))
      return;
    if (!glass_driver_is_idle (self) && g_get_monotonic_time () > end) {
      self->run_source = g_idle_add_full (RUN_PRIORITY, run_cb, self, NULL);
      return;
    }
  }
}

static void
run (GlassDriver *self, gboolean may_put_off)
{
  if (self->running)
    return;

  /* A handler of a signal may drop the last reference. */
  G_GNUC_UNUSED g_autoptr (GObject) kept_alive = g_object_ref (self->hooks.user_data);
  g_clear_handle_id (&self->run_source, g_source_remove);

  self->running = TRUE;
  take_inputs (self);

  /* Reading a long sum takes longer than a held key does to repeat, so waiting keys come first. */
  gboolean is_idle = glass_driver_is_idle (self);
  gboolean puts_off = may_put_off && is_idle && glass_machine_is_slow_to_show (self->machine);
  if (puts_off) {
    self->run_source = g_idle_add_full (RUN_PRIORITY, run_cb, self, NULL);
  } else {
    while (is_idle && glass_machine_preview (self->machine))
      glass_machine_wait (self->machine, GLASS_CLIENT_KEY_WAIT);
  }
  self->running = FALSE;

  if (!puts_off)
    self->ran (self->hooks.user_data);
}

void
glass_driver_run (GlassDriver *self)
{
  run (self, TRUE);
}

void
glass_driver_drain (GlassDriver *self)
{
  guint n_slow = 0;

  glass_driver_release (self);
  self->running = TRUE;
  while (!glass_driver_is_idle (self)) {
    if (!glass_machine_is_working (self->machine)) {
      take_next_input (self);
      continue;
    }

    gint64 timeout = self->busy || n_slow >= DRAIN_MAX_SLOW ? 0 : DRAIN_WAIT;
    if (glass_machine_is_storing (self->machine))
      timeout = DRAIN_WAIT_TO_STORE;

    if (!glass_machine_wait (self->machine, timeout)) {
      glass_machine_give_up (self->machine);
      stop_being_busy (self);
      n_slow++;
    }
  }
  self->running = FALSE;
}

static void
answered_cb (gpointer user_data)
{
  stop_being_busy (user_data);
  glass_driver_run (user_data);
}

GlassDriver *
glass_driver_new (const GlassLocale *locale, const GlassMachineHooks *hooks,
                  void (*ran) (gpointer owner))
{
  GlassDriver *self = g_new0 (GlassDriver, 1);

  self->hooks = *hooks;
  self->ran = ran;
  self->inputs = glass_inputs_new ();
  self->machine = glass_machine_new (locale, hooks, answered_cb, self);
  return self;
}

void
glass_driver_free (GlassDriver *self)
{
  stop_being_busy (self);
  g_clear_handle_id (&self->run_source, g_source_remove);
  glass_driver_release (self);
  glass_machine_free (self->machine);
  glass_inputs_free (self->inputs);
  g_free (self);
}

GlassMachine *
glass_driver_get_machine (const GlassDriver *self)
{
  return self->machine;
}

void
glass_driver_push (GlassDriver *self, GlassInput input)
{
  glass_inputs_push (self->inputs, input);
}

static void
reservation_lapsed_cb (gpointer user_data)
{
  GlassDriver *self = user_data;

  self->reserve_source = 0;
  glass_driver_run (self);
}

void
glass_driver_reserve (GlassDriver *self)
{
  if (self->reserve_source != 0)
    return;

  self->reserved_place = glass_inputs_get_length (self->inputs);
  self->reserve_source = g_timeout_add_once (RESERVE_FOR_MS, reservation_lapsed_cb, self);
}

void
glass_driver_fill (GlassDriver *self, GlassInput input)
{
  glass_inputs_insert (self->inputs,
                       self->reserve_source != 0 ? self->reserved_place
                                                 : glass_inputs_get_length (self->inputs),
                       input);
  glass_driver_release (self);
}

void
glass_driver_release (GlassDriver *self)
{
  g_clear_handle_id (&self->reserve_source, g_source_remove);
}
