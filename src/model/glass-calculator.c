#include "glass-calculator.h"

#include "glass-copy-text.h"
#include "glass-details.h"
#include "glass-driver.h"
#include "glass-evaluation.h"
#include "glass-naming.h"
#include "glass-state-store.h"

struct _GlassCalculator {
  GObject parent_instance;

  GlassLocale locale;
  GlassModes modes; /* the machine's, once it has taken all input */
  gboolean second;
  GlassDriver *driver;
  GlassMachine *machine; /* the driver's */
  GlassReadout readout;
  GlassDefinitions *told_names;

  GList *settling;   /* of GTask */
  GList *inquiring;  /* of GTask, for details */
  GList *evaluating; /* of GTask */
  GQueue outcomes;   /* of =, in words, to be told once the readout shows them */

  GlassHistory *history; /* either may be NULL */
  GlassStateStore *state_store;

  /* A worker of its own, so that a script's long sum does not hold up the keys. */
  GlassClient *side_client;
};

G_DEFINE_FINAL_TYPE (GlassCalculator, glass_calculator, G_TYPE_OBJECT)

enum { CHANGED, PRESSED, NOTICE, COMMITTED, NAMES_CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

static void
update_readout (GlassCalculator *self)
{
  GlassReadout readout;

  glass_readout_init (&readout);
  readout.busy = glass_driver_is_busy (self->driver);
  readout.second = self->second;
  glass_machine_show (self->machine, &readout, &self->readout);

  gboolean changed = !glass_readout_equal (&readout, &self->readout);
  glass_readout_clear (changed ? &self->readout : &readout);
  if (changed) {
    self->readout = readout;
    g_signal_emit (self, signals[CHANGED], 0);
  }
}

static GlassClient *
get_side_client (GlassCalculator *self)
{
  if (self->side_client == NULL)
    self->side_client = glass_client_new ();
  return self->side_client;
}

static void
start_inquiries (GlassCalculator *self)
{
  while (glass_driver_is_idle (self->driver) && self->inquiring != NULL) {
    glass_details_start (get_side_client (self), self->machine, self->inquiring->data);
    self->inquiring = g_list_delete_link (self->inquiring, self->inquiring);
  }

  /* It waits for a name that is about to be defined, but not for long work. */
  while (self->evaluating != NULL &&
         (glass_driver_is_idle (self->driver) || glass_driver_is_busy (self->driver))) {
    glass_evaluation_start (get_side_client (self), self->machine, self->evaluating->data);
    self->evaluating = g_list_delete_link (self->evaluating, self->evaluating);
  }
}

static void
tell_outcomes (GlassCalculator *self)
{
  while (self->outcomes.length > 0) {
    g_autofree char *spoken = g_queue_pop_head (&self->outcomes);

    g_signal_emit (self, signals[COMMITTED], 0, spoken);
  }
}

static void
complete_settling (GlassCalculator *self)
{
  if (!glass_driver_is_settled (self->driver))
    return;

  g_autolist (GTask) tasks = g_steal_pointer (&self->settling);
  for (GList *link = tasks; link != NULL; link = link->next)
    g_task_return_boolean (link->data, TRUE);
}

static void
ran_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  if (self->state_store != NULL)
    glass_state_store_touch (self->state_store);
  start_inquiries (self);
  update_readout (self);
  if (self->told_names != glass_machine_get_definitions (self->machine)) {
    glass_definitions_set (&self->told_names, glass_machine_get_definitions (self->machine));
    g_signal_emit (self, signals[NAMES_CHANGED], 0);
  }
  tell_outcomes (self);
  complete_settling (self);
}

static void
enter (GlassCalculator *self, GlassInput input)
{
  glass_driver_push (self->driver, input);
  glass_driver_run (self->driver);
}

static void
notice_cb (const char *text, gpointer user_data)
{
  g_signal_emit (user_data, signals[NOTICE], 0, text);
}

static void
machine_committed_cb (const char *spoken, const GlassSnapshot *row, gpointer user_data)
{
  GlassCalculator *self = user_data;

  g_queue_push_tail (&self->outcomes, g_strdup (spoken));
  if (row != NULL && self->history != NULL)
    glass_history_add (self->history, row->text, (GlassAnswer **) row->held->pdata, row->held->len,
                       glass_machine_get_modes (self->machine),
                       glass_machine_get_names (self->machine), row->result);
}

static void
glass_calculator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  glass_modes_get_property (&GLASS_CALCULATOR (object)->modes, id, value);
}

static void
glass_calculator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  if (glass_modes_set_property (&self->modes, id, value)) {
    enter (self, (GlassInput){ GLASS_INPUT_MODES, .modes = self->modes });
    g_object_notify_by_pspec (object, pspec);
  }
}

static void
glass_calculator_finalize (GObject *object)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  g_clear_pointer (&self->state_store, glass_state_store_free);
  g_clear_object (&self->history);
  g_queue_clear_full (&self->outcomes, g_free);
  g_clear_pointer (&self->side_client, glass_client_free);
  g_clear_pointer (&self->driver, glass_driver_free);
  glass_readout_clear (&self->readout);
  glass_definitions_set (&self->told_names, NULL);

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

  glass_modes_install_properties (object_class);

  signals[CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[PRESSED] = add_signal ("pressed", G_TYPE_POINTER);
  signals[NOTICE] = add_signal ("notice", G_TYPE_STRING);
  signals[COMMITTED] = add_signal ("committed", G_TYPE_STRING);
  signals[NAMES_CHANGED] = add_signal ("names-changed", G_TYPE_NONE);
}

static void
glass_calculator_init (GlassCalculator *self)
{
  self->modes = GLASS_MODES_DEFAULT;
  glass_readout_init (&self->readout);
}

GlassCalculator *
glass_calculator_new (const GlassLocale *locale)
{
  GlassCalculator *self = g_object_new (GLASS_TYPE_CALCULATOR, NULL);

  self->locale = *locale;
  self->driver = glass_driver_new (
    locale, &(GlassMachineHooks){ notice_cb, machine_committed_cb, self }, ran_cb);
  self->machine = glass_driver_get_machine (self->driver);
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
  enter (self, (GlassInput){ GLASS_INPUT_FORMAT, .format = *format });
}

void
glass_calculator_press (GlassCalculator *self, const GlassKey *key)
{
  g_return_if_fail (key != NULL);

  g_signal_emit (self, signals[PRESSED], 0, key);
  if (self->second && key->second != NULL)
    key = glass_key_find (key->second);

  if (glass_modes_press (&self->modes, key, self))
    return;

  if (key->entry == GLASS_ENTRY_SECOND)
    self->second = !self->second;
  else if ((key->entry == GLASS_ENTRY_CLEAR || key->entry == GLASS_ENTRY_DELETE_FORWARD) &&
           glass_driver_is_busy (self->driver))
    glass_driver_cancel (self->driver);
  else
    glass_driver_push (self->driver, (GlassInput){ GLASS_INPUT_KEY, .key = key });
  glass_driver_run (self->driver);
}

void
glass_calculator_hold (GlassCalculator *self, const GlassKey *key)
{
  enter (self, (GlassInput){ GLASS_INPUT_HELD_KEY, .key = key });
}

static void
type_character (GlassCalculator *self, gunichar c, gboolean extends)
{
  const GlassKey *key = glass_key_for_char (c);
  GlassInput input = { GLASS_INPUT_CHARACTER, .character = c, .extends = extends };

  if (key != NULL)
    g_signal_emit (self, signals[PRESSED], 0, key);
  if (key != NULL && key->entry == GLASS_ENTRY_EQUALS)
    input = glass_char_fold (c) == '=' ? (GlassInput){ GLASS_INPUT_CHARACTER, .character = '=' }
                                       : (GlassInput){ GLASS_INPUT_KEY, .key = key };
  glass_driver_push (self->driver, input);
}

void
glass_calculator_type (GlassCalculator *self, const char *text)
{
  GError *refusal = NULL;

  if (!glass_text_check (text, strlen (text), GLASS_MAX_TEXT_LENGTH, &refusal)) {
    glass_driver_push (self->driver, (GlassInput){ GLASS_INPUT_REFUSAL, .refusal = refusal });
  } else {
    /* A line end is =, but in "2+3=\r\n" it is not a second one that repeats the first. */
    gunichar before = 0;

    for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
      gunichar plain = glass_char_fold (g_utf8_get_char (p));

      if (plain != '\n' || (before != '\n' && before != '='))
        type_character (self, g_utf8_get_char (p), p > text && before != '\n' && before != '=');
      if (plain == '\n')
        glass_driver_push (
          self->driver, (GlassInput){ GLASS_INPUT_CHARACTER, .character = '\n', .extends = TRUE });
      before = plain != ' ' ? plain : before;
    }
  }
  glass_driver_run (self->driver);
}

static gboolean
paste (GlassCalculator *self, const char *text, GlassInputKind kind, GError **error)
{
  GlassInput input = { kind, .text = g_strdup (text) };
  gboolean taken = TRUE;

  /* If it has to wait, any refusal comes later. */
  if (text != NULL && !glass_driver_is_idle (self->driver)) {
    glass_driver_fill (self->driver, input);
  } else {
    glass_driver_release (self->driver);
    taken = text == NULL || glass_machine_take (self->machine, &input, error);
    glass_input_clear (&input);
  }
  glass_driver_run (self->driver);
  return taken;
}

gboolean
glass_calculator_paste (GlassCalculator *self, const char *text, GError **error)
{
  return paste (self, text, GLASS_INPUT_PASTE, error);
}

gboolean
glass_calculator_paste_for_script (GlassCalculator *self, const char *text, GError **error)
{
  return paste (self, text, GLASS_INPUT_SCRIPTED_PASTE, error);
}

gboolean
glass_calculator_replace (GlassCalculator *self, const char *text, GError **error)
{
  return paste (self, text, GLASS_INPUT_REPLACE, error);
}

void
glass_calculator_expect_paste (GlassCalculator *self)
{
  glass_driver_reserve (self->driver);
}

void
glass_calculator_move (GlassCalculator *self, GlassMove move, gboolean extend)
{
  enter (self, (GlassInput){ GLASS_INPUT_MOVE, .move = move, .extends = extend });
}

void
glass_calculator_place_cursor (GlassCalculator *self, int index, gboolean extend)
{
  /* The reason for an error has no places in common with the sum. */
  if (self->readout.error != NULL || *self->readout.sum == '\0')
    glass_calculator_move (self, GLASS_MOVE_END, extend);
  else
    enter (self, (GlassInput){ GLASS_INPUT_PLACE, .index = MAX (index, 0), .extends = extend });
}

void
glass_calculator_select_all (GlassCalculator *self)
{
  glass_driver_push (self->driver, (GlassInput){ GLASS_INPUT_MOVE, .move = GLASS_MOVE_HOME });
  glass_calculator_move (self, GLASS_MOVE_END, TRUE);
}

char *
glass_calculator_dup_selection (GlassCalculator *self)
{
  return glass_machine_dup_selection (self->machine);
}

void
glass_calculator_take_offer (GlassCalculator *self, guint index)
{
  GStrv offers = self->readout.offers;
  GlassOfferKind kind = self->readout.offer_kind;

  if (offers == NULL || index >= g_strv_length (offers))
    return;

  if (kind == GLASS_OFFER_READING)
    glass_calculator_take_reading (self, index);
  else
    glass_calculator_insert (
      self, kind == GLASS_OFFER_COMPLETION ? GLASS_ENTRY_COMPLETION : GLASS_ENTRY_CONVERSION,
      offers[index]);
}

void
glass_calculator_take_reading (GlassCalculator *self, guint index)
{
  enter (self, (GlassInput){ GLASS_INPUT_READING, .index = index });
}

void
glass_calculator_insert (GlassCalculator *self, GlassEntry entry, const char *text)
{
  enter (self, (GlassInput){ GLASS_INPUT_WORD, .word = { entry, g_strdup (text) } });
}

const GlassNames *
glass_calculator_get_names (GlassCalculator *self)
{
  return glass_machine_get_names (self->machine);
}

gboolean
glass_calculator_name_value (GlassCalculator *self, const char *spelling, GError **error)
{
  if (!glass_naming_check (spelling, error))
    return FALSE;

  enter (self, (GlassInput){ GLASS_INPUT_NAME, .text = g_strdup (spelling) });
  return TRUE;
}

void
glass_calculator_forget_name (GlassCalculator *self, const char *spelling)
{
  enter (self, (GlassInput){ GLASS_INPUT_FORGET, .text = g_strdup (spelling) });
}

void
glass_calculator_flip_bit (GlassCalculator *self, guint bit)
{
  g_return_if_fail (bit < 64);

  enter (self, (GlassInput){ GLASS_INPUT_FLIP, .index = bit });
}

void
glass_calculator_undo (GlassCalculator *self)
{
  enter (self, (GlassInput){ GLASS_INPUT_UNDO });
}

void
glass_calculator_redo (GlassCalculator *self)
{
  enter (self, (GlassInput){ GLASS_INPUT_REDO });
}

void
glass_calculator_set_history (GlassCalculator *self, GlassHistory *history)
{
  g_set_object (&self->history, history);
  if (self->state_store != NULL)
    glass_state_store_follow_history (self->state_store, history);
}

void
glass_calculator_reuse_result (GlassCalculator *self, GlassRow *row)
{
  g_autoptr (GError) error = NULL;
  GlassAnswer *value = glass_row_dup_answer (row, &error);

  if (value != NULL)
    enter (self, (GlassInput){ GLASS_INPUT_VALUE, .value = value });
  else
    notice_cb (error->message, self);
}

void
glass_calculator_reuse_sum (GlassCalculator *self, GlassRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) held = NULL;
  g_autofree char *text = glass_row_dup_editable_sum (row, &held, &error);

  if (text == NULL) {
    notice_cb (error->message, self);
    return;
  }

  const char *switched = glass_modes_switch_angle (&self->modes, glass_row_get_angle (row), self);
  if (switched != NULL)
    notice_cb (switched, self);
  enter (self,
         (GlassInput){ GLASS_INPUT_SUM, .state = glass_snapshot_new (text, &self->locale, held) });
}

char *
glass_calculator_dup_copy_text (GlassCalculator *self)
{
  if (!glass_driver_is_settled (self->driver))
    return NULL;

  const GlassAnswer *value = glass_machine_get_value (self->machine);
  if (value != NULL)
    return glass_copy_text_new (value->full, value, glass_calculator_get_names (self),
                                &self->locale);
  return self->readout.in_progress || self->readout.error != NULL ? NULL : g_strdup ("0");
}

char *
glass_calculator_dup_row_copy_text (GlassCalculator *self, GlassRow *row, GError **error)
{
  g_autoptr (GlassAnswer) value = glass_row_dup_answer (row, error);

  if (value == NULL)
    return NULL;
  return glass_copy_text_new (value->full, value, glass_calculator_get_names (self), &self->locale);
}

void
glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  self->settling = g_list_append (self->settling, g_task_new (self, NULL, callback, user_data));
  glass_driver_run (self->driver);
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
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (text), g_free);
  self->evaluating = g_list_append (self->evaluating, task);
  glass_driver_run (self->driver);
}

char *
glass_calculator_evaluate_finish (GlassCalculator *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
glass_calculator_details_async (GlassCalculator *self, guint digits, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, GUINT_TO_POINTER (CLAMP (digits, 1, GLASS_FORMAT_MAX_DIGITS)), NULL);
  self->inquiring = g_list_append (self->inquiring, task);
  glass_driver_run (self->driver);
}

GlassDetails *
glass_calculator_details_finish (GlassCalculator *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static GlassSnapshot *
dup_state_cb (gpointer user_data)
{
  return glass_machine_dup_state (GLASS_CALCULATOR (user_data)->machine);
}

static void
store_failed_cb (const GError *fault, gpointer user_data)
{
  GlassCalculator *self = user_data;

  /* A full disk affects the history's file too, and one notice is enough for both. */
  if (self->history != NULL && fault->code == GLASS_STORAGE_ERROR_ACCESS)
    glass_history_report (self->history, fault);
  else
    notice_cb (fault->message, self);
}

void
glass_calculator_restore (GlassCalculator *self, GlassStorage *storage)
{
  static const GlassStateStoreHooks hooks = { dup_state_cb, store_failed_cb };

  g_return_if_fail (self->state_store == NULL);

  self->state_store = glass_state_store_new (storage, &hooks, self);
  glass_state_store_follow_history (self->state_store, self->history);
  enter (self,
         (GlassInput){ GLASS_INPUT_RESTORE, .state = glass_state_store_load (self->state_store) });
}

void
glass_calculator_flush (GlassCalculator *self)
{
  glass_driver_drain (self->driver);
  if (self->state_store != NULL)
    glass_state_store_flush (self->state_store);
}

void
glass_calculator_drop_restored (GlassCalculator *self)
{
  enter (self, (GlassInput){ GLASS_INPUT_DROP_RESTORED });
}
