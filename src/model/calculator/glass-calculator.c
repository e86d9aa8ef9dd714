#include "glass-calculator.h"

#include "glass-controller.h"
#include "glass-mode-properties.h"
#include "glass-queries.h"
#include "glass-state-store.h"
#include "glass-view.h"

/* How long a run of input, such as a script's, may keep the main loop from drawing. */
#define TURN_LENGTH (8 * G_TIME_SPAN_MILLISECOND)

/* The priority of GTK's frames, so that input and frames take turns. Where frames are slow, input
 * at any lower priority would wait until the glass has come to rest. */
#define RUN_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

/* Once quitting has given up on this many jobs, it is no longer patient with the rest. */
#define MAX_SLOW_JOBS 3

struct _GlassCalculator {
  GObject parent_instance;

  GlassModes modes; /* the session gets these when their turn in the queue comes */
  gboolean second;

  GlassInputQueue *inputs;
  GlassSession *session;
  GlassExpression *expression;
  GlassPreview *preview;
  GlassTape *tape;
  GlassJob *job;
  GlassController *controller;
  GlassView *view;
  GlassQueries *queries;
  GlassStateStore *state_store; /* may be NULL */

  gboolean is_running; /* run() is on the stack */
  guint run_source;

  GlassDefinitions *announced_names;
  GQueue outcomes; /* of =, in words, to be announced once the readout shows them */
  GList *settling; /* of GTask */
};

G_DEFINE_FINAL_TYPE (GlassCalculator, glass_calculator, G_TYPE_OBJECT)

enum { CHANGED, PRESSED, NOTICE, COMMITTED, NAMES_CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

static void run (GlassCalculator *self, gboolean may_put_off);

/* True if all input has been carried out. */
static gboolean
is_idle (GlassCalculator *self)
{
  return glass_input_queue_is_empty (self->inputs) && !glass_job_is_running (self->job);
}

/* True if, moreover, the preview is complete and the readout shows it. */
static gboolean
is_settled (GlassCalculator *self)
{
  return is_idle (self) && self->run_source == 0 && !glass_input_queue_is_reserved (self->inputs) &&
         !glass_preview_is_evaluating (self->preview);
}

static void
notice_cb (gpointer self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

static void
announce_changes (GlassCalculator *self)
{
  if (self->state_store != NULL)
    glass_state_store_touch (self->state_store);
  if (is_idle (self))
    glass_queries_start_details (self->queries);

  /* Evaluate waits for a name that is about to be defined, but not for a slow job. */
  if (is_idle (self) || glass_job_is_busy (self->job))
    glass_queries_start_evaluations (self->queries);

  if (glass_view_update (self->view, glass_job_is_busy (self->job), self->second,
                         glass_controller_has_memory (self->controller)))
    g_signal_emit (self, signals[CHANGED], 0);

  if (self->announced_names != glass_session_get_definitions (self->session)) {
    glass_definitions_set (&self->announced_names, glass_session_get_definitions (self->session));
    g_signal_emit (self, signals[NAMES_CHANGED], 0);
  }

  while (self->outcomes.length > 0) {
    g_autofree char *spoken = g_queue_pop_head (&self->outcomes);

    g_signal_emit (self, signals[COMMITTED], 0, spoken);
  }

  g_autolist (GTask) tasks = is_settled (self) ? g_steal_pointer (&self->settling) : NULL;
  for (GList *link = tasks; link != NULL; link = link->next) {
    gboolean copies = g_task_get_source_tag (link->data) == glass_calculator_copy_async;

    g_task_return_pointer (link->data, copies ? glass_view_dup_value (self->view) : NULL, g_free);
  }
}

static gboolean
resume_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  self->run_source = 0;
  run (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
take_next_input (GlassCalculator *self)
{
  g_auto (GlassInput) input = glass_input_queue_pop (self->inputs);
  g_autoptr (GError) error = NULL;

  /* A scripted paste that is refused shows its error on the display instead. */
  if (!glass_controller_take (self->controller, &input, &error) && input.kind == GLASS_INPUT_PASTE)
    notice_cb (self, error->message);
}

/* Takes input until a job is slow or the turn is over. The time is checked only after a job, since
 * editing is so quick that even the longest text goes in at once. */
static void
take_inputs (GlassCalculator *self)
{
  gint64 end = g_get_monotonic_time () + TURN_LENGTH;

  while (!is_idle (self) && !glass_input_queue_is_reserved (self->inputs)) {
    if (!glass_job_is_running (self->job)) {
      take_next_input (self);
      continue;
    }

    glass_job_wait_briefly (self->job);
    if (glass_job_is_running (self->job))
      return;
    if (!is_idle (self) && g_get_monotonic_time () > end) {
      self->run_source = g_idle_add_full (RUN_PRIORITY, resume_cb, self, NULL);
      return;
    }
  }
}

/* Takes the waiting input, previews the expression, and announces what has changed. */
static void
run (GlassCalculator *self, gboolean may_put_off)
{
  if (self->is_running)
    return;

  /* A signal handler may drop the last reference. */
  G_GNUC_UNUSED g_autoptr (GlassCalculator) kept_alive = g_object_ref (self);
  g_clear_handle_id (&self->run_source, g_source_remove);

  self->is_running = TRUE;
  take_inputs (self);

  /* Parsing a long expression takes longer than a held key does to repeat, so let keys come first.
   */
  gboolean puts_off =
    may_put_off && is_idle (self) && glass_expression_is_slow_to_parse (self->expression);
  if (puts_off)
    self->run_source = g_idle_add_full (RUN_PRIORITY, resume_cb, self, NULL);
  else if (is_idle (self))
    glass_preview_update (self->preview);
  self->is_running = FALSE;

  if (!puts_off)
    announce_changes (self);
}

static void
run_cb (gpointer self)
{
  run (self, TRUE);
}

void
glass_calculator_enter (GlassCalculator *self, GlassInput input)
{
  glass_input_queue_push (self->inputs, input);
  run (self, TRUE);
}

static void
cancel_job (GlassCalculator *self)
{
  glass_controller_cancel_job (self->controller, !glass_input_queue_is_empty (self->inputs));
}

static void
job_busy_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  /* Nobody wants to wait for an expression that they have already cleared. */
  if (glass_input_queue_has_key (self->inputs, GLASS_ENTRY_CLEAR))
    cancel_job (self);
  run (self, FALSE);
}

static void
committed_cb (gpointer user_data, const char *spoken)
{
  g_queue_push_tail (&GLASS_CALCULATOR (user_data)->outcomes, g_strdup (spoken));
}

static void
switch_angle (gpointer self, const char *angle)
{
  const char *notice = glass_modes_switch_angle (&GLASS_CALCULATOR (self)->modes, angle, self);

  if (notice != NULL)
    notice_cb (self, notice);
}

/* This can come in the middle of an =, so the readout follows later. */
static void
history_changed_cb (gpointer user_data)
{
  GlassCalculator *self = user_data;

  if (!self->is_running && self->run_source == 0)
    self->run_source = g_idle_add_full (RUN_PRIORITY, resume_cb, self, NULL);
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
    glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_MODES, .modes = self->modes });
    g_object_notify_by_pspec (object, pspec);
  }
}

static void
glass_calculator_finalize (GObject *object)
{
  GlassCalculator *self = GLASS_CALCULATOR (object);

  g_clear_pointer (&self->state_store, glass_state_store_free);
  g_queue_clear_full (&self->outcomes, g_free);
  g_clear_handle_id (&self->run_source, g_source_remove);
  glass_definitions_set (&self->announced_names, NULL);
  glass_queries_free (self->queries);
  glass_view_free (self->view);
  glass_controller_free (self->controller);
  glass_job_free (self->job);
  glass_tape_free (self->tape);
  glass_preview_free (self->preview);
  glass_expression_free (self->expression);
  glass_session_free (self->session);
  glass_input_queue_free (self->inputs);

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
}

GlassCalculator *
glass_calculator_new (const GlassLocale *locale)
{
  static const GlassControllerHooks hooks = { notice_cb, committed_cb, run_cb, switch_angle };
  GlassCalculator *self = g_object_new (GLASS_TYPE_CALCULATOR, NULL);

  self->inputs = glass_input_queue_new (run_cb, self);
  self->session = glass_session_new (locale);
  self->expression = glass_expression_new (self->session);
  self->preview = glass_preview_new (self->expression, self->session, run_cb, self);
  self->tape = glass_tape_new (self->expression, self->session, history_changed_cb, self);
  self->job = glass_job_new (self->session, job_busy_cb, self);
  self->controller = glass_controller_new (self->session, self->expression, self->preview,
                                           self->tape, self->job, &hooks, self);
  self->view = glass_view_new (self->session, self->expression, self->preview, self->tape);
  self->queries = glass_queries_new (self->session, self->expression);
  glass_session_start_worker (self->session);
  return self;
}

const GlassSession *
glass_calculator_get_session (GlassCalculator *self)
{
  return self->session;
}

const GlassEditor *
glass_calculator_get_editor (GlassCalculator *self)
{
  return glass_expression_get_editor (self->expression);
}

const GlassLocale *
glass_calculator_get_locale (GlassCalculator *self)
{
  return glass_session_get_locale (self->session);
}

const GlassReadout *
glass_calculator_get_readout (GlassCalculator *self)
{
  return glass_view_get_readout (self->view);
}

void
glass_calculator_press (GlassCalculator *self, const GlassKey *key)
{
  g_return_if_fail (key != NULL);

  g_signal_emit (self, signals[PRESSED], 0, key);
  if (self->second && key->second != NULL)
    key = glass_key_find (key->second);

  /* A base key goes on to the controller, which shows the value in that base. */
  if (glass_modes_press (&self->modes, key, self) && key->entry != GLASS_ENTRY_BASE)
    return;

  if (key->entry == GLASS_ENTRY_SECOND)
    self->second = !self->second;
  else if ((key->entry == GLASS_ENTRY_CLEAR || key->entry == GLASS_ENTRY_DELETE_FORWARD) &&
           glass_job_is_busy (self->job))
    cancel_job (self);
  else
    glass_input_queue_push (self->inputs, (GlassInput){ GLASS_INPUT_KEY, .key = key });
  run (self, TRUE);
}

static void
key_typed_cb (gpointer self, const GlassKey *key)
{
  g_signal_emit (self, signals[PRESSED], 0, key);
}

void
glass_calculator_type (GlassCalculator *self, const char *text)
{
  glass_input_queue_push_text (self->inputs, text, key_typed_cb);
  run (self, TRUE);
}

static gboolean
paste (GlassCalculator *self, const char *text, GlassInputKind kind, GError **error)
{
  GlassInput input = { kind, .text = g_strdup (text) };
  gboolean taken = TRUE;

  /* If the paste has to wait its turn, any refusal comes later. */
  if (text != NULL && !is_idle (self)) {
    glass_input_queue_fill (self->inputs, input);
  } else {
    glass_input_queue_release (self->inputs);
    taken = text == NULL || glass_controller_take (self->controller, &input, error);
    glass_input_clear (&input);
  }
  run (self, TRUE);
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
  glass_input_queue_reserve (self->inputs);
}

void
glass_calculator_place_cursor (GlassCalculator *self, int index, gboolean extend)
{
  const GlassReadout *readout = glass_view_get_readout (self->view);

  /* If the line is hidden, @index is not a place in the expression. */
  if (*glass_readout_get_line (readout) == '\0')
    glass_calculator_move (self, GLASS_MOVE_END, extend);
  else
    glass_calculator_enter (
      self, (GlassInput){ GLASS_INPUT_PLACE,
                          .index = glass_view_find_in_line (self->view, MAX (index, 0)),
                          .extends = extend });
}

void
glass_calculator_select_all (GlassCalculator *self)
{
  glass_input_queue_push (self->inputs, (GlassInput){ GLASS_INPUT_MOVE, .move = GLASS_MOVE_HOME });
  glass_calculator_move (self, GLASS_MOVE_END, TRUE);
}

void
glass_calculator_swap_forms (GlassCalculator *self)
{
  glass_view_swap_forms (self->view);
  run (self, TRUE);
}

char *
glass_calculator_dup_selection (GlassCalculator *self)
{
  return glass_view_dup_selection (self->view);
}

const GlassNames *
glass_calculator_get_names (GlassCalculator *self)
{
  return glass_session_get_names (self->session);
}

void
glass_calculator_set_history (GlassCalculator *self, GlassHistory *history)
{
  glass_tape_set_history (self->tape, history);
  if (self->state_store != NULL)
    glass_state_store_follow_history (self->state_store, history);
}

void
glass_calculator_reuse_result (GlassCalculator *self, GlassRow *row)
{
  g_autoptr (GError) error = NULL;
  GlassAnswer *value = glass_row_dup_answer (row, &error);

  if (value != NULL)
    glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_VALUE, .value = value });
  else
    notice_cb (self, error->message);
}

void
glass_calculator_reuse_expression (GlassCalculator *self, GlassRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) held = NULL;
  g_autofree char *text = glass_row_dup_editable_text (row, &held, &error);

  if (text == NULL) {
    notice_cb (self, error->message);
    return;
  }

  switch_angle (self, glass_row_get_angle (row));
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_EXPRESSION,
                                              .state = glass_snapshot_new (
                                                text, glass_calculator_get_locale (self), held) });
}

char *
glass_calculator_dup_row_copy_text (GlassCalculator *self, GlassRow *row, GError **error)
{
  g_autoptr (GlassAnswer) value = glass_row_dup_answer (row, error);

  if (value == NULL)
    return NULL;
  return glass_answer_dup_copy_text (value, glass_calculator_get_names (self),
                                     glass_calculator_get_locale (self));
}

void
glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  self->settling = g_list_append (self->settling, g_task_new (self, NULL, callback, user_data));
  run (self, TRUE);
}

void
glass_calculator_settle_finish (GlassCalculator *self, GAsyncResult *result)
{
  g_task_propagate_pointer (G_TASK (result), NULL);
}

void
glass_calculator_copy_async (GlassCalculator *self, GAsyncReadyCallback callback,
                             gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_source_tag (task, glass_calculator_copy_async);
  self->settling = g_list_append (self->settling, task);
  run (self, TRUE);
}

char *
glass_calculator_copy_finish (GlassCalculator *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
glass_calculator_evaluate_async (GlassCalculator *self, const char *text,
                                 GAsyncReadyCallback callback, gpointer user_data)
{
  glass_queries_add_evaluation (self->queries, text, g_task_new (self, NULL, callback, user_data));
  run (self, TRUE);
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
  glass_queries_add_details (self->queries, CLAMP (digits, 1, GLASS_FORMAT_MAX_DIGITS),
                             g_task_new (self, cancellable, callback, user_data));
  run (self, TRUE);
}

GlassDetails *
glass_calculator_details_finish (GlassCalculator *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GlassSnapshot *
glass_calculator_dup_state (GlassCalculator *self)
{
  return glass_controller_dup_state (self->controller);
}

static GlassSnapshot *
dup_state_cb (gpointer self)
{
  return glass_calculator_dup_state (self);
}

void
glass_calculator_restore (GlassCalculator *self, GlassStorage *storage)
{
  static const GlassStateStoreHooks hooks = { dup_state_cb, notice_cb };

  g_return_if_fail (self->state_store == NULL);

  self->state_store = glass_state_store_new (storage, &hooks, self);
  glass_state_store_follow_history (self->state_store, glass_tape_get_history (self->tape));
  glass_calculator_enter (
    self, (GlassInput){ GLASS_INPUT_RESTORE, .state = glass_state_store_load (self->state_store) });
}

void
glass_calculator_flush (GlassCalculator *self)
{
  guint n_slow = 0;

  glass_input_queue_release (self->inputs);
  self->is_running = TRUE;
  while (!is_idle (self)) {
    if (!glass_job_is_running (self->job))
      take_next_input (self);
    else if (!glass_controller_end_job (self->controller,
                                        n_slow < MAX_SLOW_JOBS && !glass_job_is_busy (self->job)))
      n_slow++;
  }
  self->is_running = FALSE;

  if (self->state_store != NULL)
    glass_state_store_flush (self->state_store);
}
