#include "glass-calculator.h"

#include "glass-evaluation.h"
#include "glass-machine.h"

#define BUSY_AFTER_MS 200

/* How long a run of input, such as a script's, may keep the main loop from drawing. */
#define TURN_LENGTH (8 * G_TIME_SPAN_MILLISECOND)

struct _GlassCalculator {
  GObject parent_instance;

  GlassLocale locale;
  GlassAngle angle; /* the machine's, once it has taken all input */
  gboolean second;
  GlassInputs *inputs;
  GlassMachine *machine;
  GlassReadout readout;

  gboolean running; /* run() is on the stack */
  guint run_source;
  gboolean busy;
  guint busy_source;
  GList *settling; /* of GTask */

  /* A worker of its own, so that a script's long sum does not hold up the keys. */
  GlassClient *side_client;
};

G_DEFINE_FINAL_TYPE (GlassCalculator, glass_calculator, G_TYPE_OBJECT)

enum { PROP_ANGLE = 1, N_PROPS };
enum { CHANGED, PRESSED, NOTICE, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void run (GlassCalculator *self);

static void
update_readout (GlassCalculator *self)
{
  GlassReadout readout;

  glass_readout_init (&readout);
  readout.busy = self->busy;
  readout.second = self->second;
  glass_machine_show (self->machine, &readout, &self->readout);

  gboolean changed = !glass_readout_equal (&readout, &self->readout);
  glass_readout_clear (changed ? &self->readout : &readout);
  if (changed) {
    self->readout = readout;
    g_signal_emit (self, signals[CHANGED], 0);
  }
}

static gboolean
is_idle (GlassCalculator *self)
{
  return glass_inputs_is_empty (self->inputs) && !glass_machine_is_working (self->machine);
}

static void
complete_settling (GlassCalculator *self)
{
  if (!is_idle (self) || glass_machine_is_previewing (self->machine))
    return;

  g_autolist (GTask) tasks = g_steal_pointer (&self->settling);
  for (GList *link = tasks; link != NULL; link = link->next)
    g_task_return_boolean (link->data, TRUE);
}

static void
stop_being_busy (GlassCalculator *self)
{
  g_clear_handle_id (&self->busy_source, g_source_remove);
  self->busy = FALSE;
}

static void
cancel_work (GlassCalculator *self)
{
  glass_machine_cancel (self->machine, !glass_inputs_is_empty (self->inputs));
  stop_being_busy (self);
}

static gboolean
become_busy_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  self->busy_source = 0;
  self->busy = TRUE;

  /* Nobody wants to wait for a sum that they have already cleared. */
  if (glass_inputs_has_key (self->inputs, GLASS_ENTRY_CLEAR))
    cancel_work (self);
  run (self);
  return G_SOURCE_REMOVE;
}

static gboolean
run_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  self->run_source = 0;
  run (self);
  return G_SOURCE_REMOVE;
}

static void
take_next_input (GlassCalculator *self)
{
  g_auto (GlassInput) input = glass_inputs_pop (self->inputs);
  g_autoptr (GError) error = NULL;

  if (!glass_machine_take (self->machine, &input, &error))
    g_signal_emit (self, signals[NOTICE], 0, error->message);
}

/* Waits a moment for work that has just begun, so that an everyday answer shows with its key. */
static void
await_work (GlassCalculator *self)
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
take_inputs (GlassCalculator *self)
{
  gint64 end = g_get_monotonic_time () + TURN_LENGTH;

  while (!is_idle (self)) {
    if (!glass_machine_is_working (self->machine)) {
      take_next_input (self);
      continue;
    }

    await_work (self);
    if (glass_machine_is_working (self->machine))
      return;
    if (!is_idle (self) && g_get_monotonic_time () > end) {
      self->run_source = g_idle_add (run_cb, self);
      return;
    }
  }

  if (!glass_machine_is_previewing (self->machine)) {
    glass_machine_preview (self->machine);
    glass_machine_wait (self->machine, GLASS_CLIENT_KEY_WAIT);
  }
}

static void
run (GlassCalculator *self)
{
  if (self->running)
    return;

  /* A handler of a signal may drop the last reference. */
  g_object_ref (self);
  g_clear_handle_id (&self->run_source, g_source_remove);

  self->running = TRUE;
  take_inputs (self);
  self->running = FALSE;

  update_readout (self);
  complete_settling (self);
  g_object_unref (self);
}

static void
machine_answered_cb (gpointer user_data)
{
  stop_being_busy (user_data);
  run (user_data);
}

static void
machine_notice_cb (const char *text, gpointer user_data)
{
  g_signal_emit (user_data, signals[NOTICE], 0, text);
}

static void
set_angle (GlassCalculator *self, GlassAngle angle)
{
  if (angle == self->angle)
    return;

  self->angle = angle;
  glass_inputs_push (self->inputs, (GlassInput){ GLASS_INPUT_ANGLE, .angle = angle });
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANGLE]);
}

static void
glass_calculator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  if (id == PROP_ANGLE)
    g_value_set_static_string (value, self->angle == GLASS_ANGLE_RADIANS ? "rad" : "deg");
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
glass_calculator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  if (id == PROP_ANGLE) {
    gboolean radians = g_strcmp0 (g_value_get_string (value), "rad") == 0;

    set_angle (self, radians ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES);
    run (self);
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
glass_calculator_finalize (GObject *object)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  stop_being_busy (self);
  g_clear_handle_id (&self->run_source, g_source_remove);
  g_clear_pointer (&self->side_client, glass_client_free);
  g_clear_pointer (&self->machine, glass_machine_free);
  g_clear_pointer (&self->inputs, glass_inputs_free);
  glass_readout_clear (&self->readout);

  G_OBJECT_CLASS (glass_calculator_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, GLASS_TYPE_CALCULATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void
glass_calculator_class_init (GlassCalculatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = glass_calculator_get_property;
  object_class->set_property = glass_calculator_set_property;
  object_class->finalize = glass_calculator_finalize;

  properties[PROP_ANGLE] =
    g_param_spec_string ("angle", NULL, NULL, "deg",
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[PRESSED] = add_signal ("pressed", G_TYPE_POINTER);
  signals[NOTICE] = add_signal ("notice", G_TYPE_STRING);
}

static void
glass_calculator_init (GlassCalculator *self)
{
  self->inputs = glass_inputs_new ();
  glass_readout_init (&self->readout);
}

GlassCalculator *
glass_calculator_new (const GlassLocale *locale)
{
  static const GlassMachineHooks hooks = { machine_answered_cb, machine_notice_cb };
  GlassCalculator *self = g_object_new (GLASS_TYPE_CALCULATOR, NULL);

  self->locale = *locale;
  self->machine = glass_machine_new (locale, &hooks, self);
  return self;
}

const GlassLocale *
glass_calculator_get_locale (GlassCalculator *self)
{
  return &self->locale;
}

const GlassReadout *
glass_calculator_get_readout (GlassCalculator *self)
{
  return &self->readout;
}

void
glass_calculator_set_format (GlassCalculator *self, const GlassFormat *format)
{
  glass_inputs_push (self->inputs, (GlassInput){ GLASS_INPUT_FORMAT, .format = *format });
  run (self);
}

void
glass_calculator_press (GlassCalculator *self, const GlassKey *key)
{
  g_return_if_fail (key != NULL);

  g_signal_emit (self, signals[PRESSED], 0, key);
  if (self->second && key->second != NULL)
    key = glass_key_find (key->second);

  if (key->entry == GLASS_ENTRY_SECOND)
    self->second = !self->second;
  else if (key->entry == GLASS_ENTRY_ANGLE)
    set_angle (self,
               self->angle == GLASS_ANGLE_DEGREES ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES);
  else if (key->entry == GLASS_ENTRY_CLEAR && self->busy)
    cancel_work (self);
  else
    glass_inputs_push (self->inputs, (GlassInput){ GLASS_INPUT_KEY, .key = key });
  run (self);
}

static void
type_character (GlassCalculator *self, gunichar c)
{
  const GlassKey *key = glass_key_for_char (c);
  GlassInput input = { GLASS_INPUT_CHARACTER, .character = c };

  if (key != NULL)
    g_signal_emit (self, signals[PRESSED], 0, key);
  if (key != NULL && key->entry == GLASS_ENTRY_EQUALS)
    input = (GlassInput){ GLASS_INPUT_KEY, .key = key };
  glass_inputs_push (self->inputs, input);
}

void
glass_calculator_type (GlassCalculator *self, const char *text)
{
  GError *refusal = NULL;

  if (!glass_text_check (text, strlen (text), GLASS_MAX_TEXT_LENGTH, &refusal)) {
    glass_inputs_push (self->inputs, (GlassInput){ GLASS_INPUT_REFUSAL, .refusal = refusal });
  } else {
    /* A line end is =, but in "2+3=\r\n" it is not a second one that repeats the first. */
    gunichar before = 0;

    for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
      gunichar plain = glass_char_fold (g_utf8_get_char (p));

      if (plain != '\n' || (before != '\n' && before != '='))
        type_character (self, g_utf8_get_char (p));
      before = plain != ' ' ? plain : before;
    }
  }
  run (self);
}

static gboolean
paste (GlassCalculator *self, const char *text, GlassInputKind kind, GError **error)
{
  gboolean may_have_answer = !is_idle (self) || glass_machine_get_result (self->machine) != NULL;
  GlassReadFlags flags = (may_have_answer ? GLASS_READ_HAS_ANSWER : 0) |
                         (kind == GLASS_INPUT_PASTE ? GLASS_READ_MAY_CARRY_ON : 0);
  GlassInput input = { kind, .paste = glass_paste_read (text, strlen (text), &self->locale, flags,
                                                        error) };
  gboolean taken = TRUE;

  if (input.paste == NULL)
    return FALSE;

  /* If it has to wait, any refusal comes later, as a notice. */
  if (is_idle (self)) {
    taken = glass_machine_take (self->machine, &input, error);
    glass_input_clear (&input);
  } else {
    glass_inputs_push (self->inputs, input);
  }
  run (self);
  return taken;
}

gboolean
glass_calculator_paste (GlassCalculator *self, const char *text, GError **error)
{
  return paste (self, text, GLASS_INPUT_PASTE, error);
}

gboolean
glass_calculator_replace (GlassCalculator *self, const char *text, GError **error)
{
  return paste (self, text, GLASS_INPUT_REPLACE, error);
}

char *
glass_calculator_dup_copy_text (GlassCalculator *self)
{
  if (!is_idle (self))
    return NULL;

  const GlassAnswer *value = glass_machine_get_value (self->machine);
  if (value != NULL)
    return glass_format_copy (value->full, &self->locale);
  return self->readout.in_progress || self->readout.error != NULL ? NULL : g_strdup ("0");
}

void
glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  self->settling = g_list_append (self->settling, g_task_new (self, NULL, callback, user_data));
  run (self);
}

void
glass_calculator_settle_finish (GlassCalculator *self, GAsyncResult *result)
{
  g_task_propagate_boolean (G_TASK (result), NULL);
}

void
glass_calculator_evaluate_async (GlassCalculator *self, const char *text,
                                 GAsyncReadyCallback callback, gpointer user_data)
{
  if (self->side_client == NULL)
    self->side_client = glass_client_new ();
  glass_evaluation_start (self->side_client, text, self->angle,
                          glass_machine_get_result (self->machine),
                          g_task_new (self, NULL, callback, user_data));
}

char *
glass_calculator_evaluate_finish (GlassCalculator *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
