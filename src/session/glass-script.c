#include "glass-script.h"

#include "glass-readings.h"
#include "glass-writer.h"

/* How far parsing may run ahead of reporting. */
#define MAX_PENDING 512
#define MAX_PENDING_BYTES (1 << 20)

#define STALL_TIME (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GList link;
  guint64 number;
  guint request;   /* 0 if the line was not sent to the worker */
  GlassTree *tree; /* kept only if the value must be evaluated again to serve as ans */
  char *variable;  /* the name that is to get the value */
  char *function;  /* the definition of a function */
  char *heading;   /* the one that a column had */
  GError *error;   /* from parsing */
  GStrv readings;  /* of an ambiguous line */
  gsize length;
  char text[];
} Line;

struct _GlassScript {
  GlassSession *session;
  const GlassScriptHooks *hooks;
  gpointer user_data;
  guint64 n_lines;

  GQueue pending; /* of Line, oldest first: those that have not been reported */
  gsize pending_bytes;
  gboolean awaits_variable; /* a pending line defines one */

  /* A value that can be carried on from costs more, and most scripts never use ans. So until one
   * does, only the tree of the last result is kept, to be evaluated again when it is needed. */
  gboolean uses_answer;
  GlassTree *answer_tree;
};

static void
line_free (Line *line)
{
  g_clear_pointer (&line->tree, glass_tree_free);
  g_clear_pointer (&line->variable, g_free);
  g_clear_pointer (&line->function, g_free);
  g_clear_pointer (&line->heading, g_free);
  g_clear_pointer (&line->error, g_error_free);
  g_clear_pointer (&line->readings, g_strfreev);
  g_free (line);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Line, line_free)

static Line *
get_oldest (const GlassScript *self)
{
  return self->pending.head != NULL ? self->pending.head->data : NULL;
}

static Line *
pop_oldest (GlassScript *self)
{
  Line *line = g_queue_pop_head_link (&self->pending)->data;

  self->pending_bytes -= line->length;
  return line;
}

GlassScript *
glass_script_new (GlassSession *session, const GlassScriptHooks *hooks, gpointer user_data)
{
  GlassScript *self = g_new0 (GlassScript, 1);

  self->session = session;
  self->hooks = hooks;
  self->user_data = user_data;
  return self;
}

void
glass_script_free (GlassScript *self)
{
  while (self->pending.length > 0) {
    g_autoptr (Line) line = pop_oldest (self);

    glass_session_cancel (self->session, line->request);
  }
  g_clear_pointer (&self->answer_tree, glass_tree_free);
  g_free (self);
}

/* Reporting */

static void
list_readings (const GlassScript *self, Line *line, const GError *error)
{
  if (!g_error_matches (error, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS))
    return;

  g_autofree char *text = g_strndup (line->text, line->length);
  line->readings =
    glass_readings_list (error, text, FALSE, glass_session_get_locale (self->session),
                         glass_session_get_names (self->session));
}

static void
report (GlassScript *self, const Line *line, const GlassAnswer *answer, const GError *error,
        const char *remark)
{
  GlassOutcome outcome = { .input = line->text,
                           .length = line->length,
                           .answer = answer,
                           .error = error,
                           .readings = line->readings,
                           .heading = line->heading,
                           .remark = remark };

  self->hooks->report (line->number, &outcome, line->function, self->user_data);
}

/* Reports the oldest lines, up to the first that waits for the worker. */
static void
report_unsent (GlassScript *self)
{
  while (self->pending.length > 0 && get_oldest (self)->request == 0) {
    g_autoptr (Line) line = pop_oldest (self);

    report (self, line, NULL, line->error, NULL);
  }
}

/* A line that has no value leaves ans and its variable as they were. */
static void
line_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassScript *self = user_data;
  g_autoptr (Line) line = pop_oldest (self);
  g_autofree char *remark = NULL;

  if (answer != NULL) {
    g_clear_pointer (&self->answer_tree, glass_tree_free);
    self->answer_tree = g_steal_pointer (&line->tree);
    glass_session_set_answer (self->session, self->answer_tree == NULL ? answer : NULL);
    if (line->variable != NULL)
      remark = glass_session_define_variable (self->session, line->variable, answer);
  } else {
    list_readings (self, line, error);
  }

  if (line->variable != NULL)
    self->awaits_variable = FALSE;
  report (self, line, answer, error, remark);
  report_unsent (self);
}

static void
wait_for_oldest (GlassScript *self)
{
  guint request = get_oldest (self)->request;

  if (!glass_session_wait (self->session, request, STALL_TIME)) {
    self->hooks->stalled (self->user_data);
    glass_session_wait (self->session, request, -1);
  }
}

void
glass_script_finish (GlassScript *self)
{
  while (self->pending.length > 0)
    wait_for_oldest (self);
}

/* Evaluating */

static void
answer_evaluated_cb (GlassAnswer *answer, const GError *error, gpointer session)
{
  glass_session_set_answer (session, answer);
}

/* Makes the session's ans the result of the last line that had one. */
static void
update_answer (GlassScript *self)
{
  glass_script_finish (self);
  self->uses_answer = TRUE;
  if (self->answer_tree == NULL)
    return;

  g_autoptr (GlassTree) tree = g_steal_pointer (&self->answer_tree);
  guint request =
    glass_session_evaluate_paste (self->session, &(GlassPaste){ .tree = tree }, GLASS_EFFORT_COMMIT,
                                  answer_evaluated_cb, self->session);
  glass_session_wait (self->session, request, -1);
}

static void
define_function (GlassScript *self, Line *line, const GlassName *function)
{
  g_autofree char *text = glass_name_to_string (function, NULL);

  line->function = glass_name_to_string (function, glass_session_get_locale (self->session));
  glass_session_define_function (self->session, text, function->body);
}

static void
submit (GlassScript *self, Line *line, GlassPaste *paste)
{
  gboolean keeps_value = self->uses_answer || paste->variable != NULL || paste->values != NULL;

  line->request = glass_session_evaluate_paste (
    self->session, paste, keeps_value ? GLASS_EFFORT_SCRIPT_KEPT : GLASS_EFFORT_SCRIPT,
    line_answered_cb, self);
  if (!keeps_value)
    line->tree = g_steal_pointer (&paste->tree);
  line->variable = g_steal_pointer (&paste->variable);
  self->awaits_variable = line->variable != NULL;
}

static void
start_line (GlassScript *self, Line *line, const char *text, gsize length)
{
  /* How the line parses depends on whether that variable gets a value. */
  if (self->awaits_variable)
    glass_script_finish (self);

  /* Assume that ans has a value, so that only a line which uses ans has to wait for it. */
  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (self->session, text, length, GLASS_READ_HAS_ANSWER, &line->error);

  if (paste == NULL) {
    list_readings (self, line, line->error);
    return;
  }

  line->heading = g_steal_pointer (&paste->heading);
  if (paste->function != NULL) {
    define_function (self, line, paste->function);
    return;
  }

  if (paste->uses_answer)
    update_answer (self);
  if (paste->uses_answer && glass_session_get_answer (self->session) == NULL)
    /* The assumption was wrong. Parsing without it fails with the right message and position. */
    glass_session_parse_paste (self->session, text, length, GLASS_READ_DEFAULT, &line->error);
  else
    submit (self, line, paste);
}

static Line *
line_new (GlassScript *self, const char *text, gsize length)
{
  Line *line = g_malloc (sizeof *line + length);

  *line = (Line){ .link = { line }, .number = ++self->n_lines, .length = length };
  memcpy (line->text, text, length);
  return line;
}

static void
push_line (GlassScript *self, Line *line)
{
  g_queue_push_tail_link (&self->pending, &line->link);
  self->pending_bytes += line->length;
  report_unsent (self);
  while (self->pending.length > MAX_PENDING || self->pending_bytes > MAX_PENDING_BYTES)
    wait_for_oldest (self);
}

void
glass_script_add_line (GlassScript *self, const char *text, gsize length)
{
  Line *line =
    line_new (self, text, length > GLASS_MAX_TEXT_LENGTH ? GLASS_SCRIPT_EXCERPT_LENGTH : length);

  start_line (self, line, text, length);
  push_line (self, line);
}

void
glass_script_skip_line (GlassScript *self)
{
  push_line (self, line_new (self, "", 0));
}
