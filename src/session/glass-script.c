#include "glass-script.h"

#include "glass-readings.h"
#include "glass-writer.h"

/* How far parsing may run ahead of reporting. */
#define MAX_PENDING 512
#define MAX_PENDING_BYTES (1 << 20)

#define STALL_TIME (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GList link;
  GlassScript *script;
  guint64 number;
  gboolean needs_parsing;
  char *variable; /* the name that is to get the value */
  char *function; /* the definition of a function */
  char *heading;  /* the one that a column had */

  guint request; /* 0 unless the worker is evaluating the line */
  gboolean is_sent;
  gboolean keeps_value; /* its answer can be carried on from */
  GlassTree *tree;      /* mostly NULL; see submit_early() and keep_tree() */

  GlassAnswer *answer;
  GError *error;
  GStrv readings; /* of an ambiguous line */
  char *remark;   /* on the variable */

  gsize length;
  char text[];
} Line;

/* A line is added, then started, then reported. It can start only once the variables that earlier
 * lines define have their values, because how it parses depends on which names exist. */
struct _GlassScript {
  GlassSession *session;
  const GlassScriptHooks *hooks;
  gpointer user_data;
  guint64 n_lines;
  GlassPaste *paste; /* the line that was parsed last */

  GQueue pending; /* of Line, oldest first: those that have not been reported */
  gsize pending_bytes;
  Line *next;     /* the first of them that has not started, or NULL */
  Line *defining; /* the started line whose variable has no value yet, or NULL */

  /* A value that can be carried on from costs more, and most scripts never use ans. So until one
   * does, the line with the last result is kept, to be evaluated again if it is needed. */
  gboolean uses_answer;
  Line *answer_line;
};

static void
line_free (Line *line)
{
  g_clear_pointer (&line->variable, g_free);
  g_clear_pointer (&line->function, g_free);
  g_clear_pointer (&line->heading, g_free);
  g_clear_pointer (&line->tree, glass_tree_free);
  g_clear_pointer (&line->answer, glass_answer_unref);
  g_clear_pointer (&line->error, g_error_free);
  g_clear_pointer (&line->readings, g_strfreev);
  g_clear_pointer (&line->remark, g_free);
  g_free (line);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Line, line_free)

static Line *
get_line (const GList *link)
{
  return link != NULL ? link->data : NULL;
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
  return g_memdup2 (&(GlassScript){ session, hooks, user_data, .paste = glass_paste_new () },
                    sizeof (GlassScript));
}

void
glass_script_free (GlassScript *self)
{
  while (self->pending.length > 0) {
    g_autoptr (Line) line = pop_oldest (self);

    glass_session_cancel (self->session, line->request);
  }
  g_clear_pointer (&self->answer_line, line_free);
  glass_paste_free (self->paste);
  g_free (self);
}

/* Reporting */

static void
list_readings (const GlassScript *self, Line *line)
{
  if (line->error == NULL || line->error->code != GLASS_ERROR_AMBIGUOUS)
    return;

  g_autofree char *text = g_strndup (line->text, line->length);
  line->readings =
    glass_readings_list (line->error, text, FALSE, glass_session_get_locale (self->session),
                         glass_session_get_names (self->session));
}

static void
report_oldest (GlassScript *self)
{
  g_autoptr (Line) line = pop_oldest (self);

  if (line->is_sent)
    list_readings (self, line);

  GlassOutcome outcome = { .input = line->text,
                           .length = line->length,
                           .answer = line->answer,
                           .error = line->error,
                           .readings = line->readings,
                           .heading = line->heading,
                           .remark = line->remark };
  self->hooks->report (line->number, &outcome, line->function, self->user_data);

  /* A line that has no value leaves ans as it was. */
  if (line->answer != NULL && line->answer->plot == NULL) {
    glass_session_set_answer (self->session, line->keeps_value ? line->answer : NULL);
    g_clear_pointer (&self->answer_line, line_free);
    self->answer_line = line->keeps_value ? NULL : g_steal_pointer (&line);
  }
}

/* Reports the oldest lines, up to the first that still has something to do. */
static void
report_finished (GlassScript *self)
{
  for (const Line *line; (line = get_line (self->pending.head)) != NULL; report_oldest (self))
    if (line->request != 0 || line == self->defining || line == self->next)
      return;
}

static void
wait_for_oldest (GlassScript *self)
{
  guint request = get_line (self->pending.head)->request;

  if (!glass_session_wait (self->session, request, STALL_TIME)) {
    self->hooks->stalled (self->user_data);
    glass_session_wait (self->session, request, -1);
  }
}

/* Evaluating */

static void
line_answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  Line *line = user_data;

  line->request = 0;
  if (answer != NULL)
    line->answer = glass_answer_ref (answer);
  else
    line->error = g_error_copy (error);
  report_finished (line->script);
}

/* The result holds until the next call. It assumes that ans has a value, so that only a line which
 * uses ans has to wait for it. */
static GlassPaste *
parse (GlassScript *self, const Line *line, GError **error)
{
  return glass_paste_fill (self->paste, line->text, line->length,
                           glass_session_get_locale (self->session), GLASS_READ_HAS_ANSWER,
                           glass_session_get_names (self->session), error)
           ? self->paste
           : NULL;
}

static void
submit (GlassScript *self, Line *line, const GlassPaste *paste)
{
  line->is_sent = TRUE;
  line->keeps_value = self->uses_answer || paste->variable != NULL || paste->values != NULL;
  line->request = glass_session_evaluate_line (
    self->session, paste, line->keeps_value ? GLASS_EFFORT_SCRIPT_KEPT : GLASS_EFFORT_SCRIPT,
    line_answered_cb, line);
}

/* Without this, "a = 1", "2a", "b = 2", "2b" would wait for the worker at each definition. A
 * definition that uses no other value, and no exchange rate, is sent ahead of its turn, on the
 * guess that the lines before it will not change how it parses. start_line() checks the guess. */
static void
submit_early (GlassScript *self, Line *line)
{
  if (memchr (line->text, '=', line->length) == NULL)
    return;

  GlassPaste *paste = parse (self, line, NULL);
  if (paste != NULL && paste->variable != NULL && paste->values == NULL && !paste->uses_answer &&
      !paste->tokens->has_coded_currency) {
    submit (self, line, paste);
    line->tree = g_steal_pointer (&paste->tree);
  }
}

/* Drops what submit_early() began, unless it was for @tree, which may be NULL. */
static void
check_early_guess (GlassScript *self, Line *line, const GlassTree *tree)
{
  if (line->tree == NULL || (tree != NULL && glass_tree_equal (line->tree, tree)))
    return;

  glass_session_cancel (self->session, line->request);
  line->request = 0;
  line->is_sent = FALSE;
  g_clear_pointer (&line->tree, glass_tree_free);
  g_clear_pointer (&line->answer, glass_answer_unref);
  g_clear_error (&line->error);
}

/* Gives @line, which may be NULL, its tree if it may have to be evaluated again. Few lines ever
 * need one, and parsing those again costs less than keeping the tree of every line. */
static void
keep_tree (GlassScript *self, Line *line)
{
  if (line == NULL || !line->is_sent || line->keeps_value || line->tree != NULL)
    return;

  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (self->session, line->text, line->length, GLASS_READ_DEFAULT, NULL);
  if (paste != NULL)
    line->tree = g_steal_pointer (&paste->tree);
}

static void
answer_evaluated_cb (GlassAnswer *answer, const GError *error, gpointer session)
{
  glass_session_set_answer (session, answer);
}

/* Makes the session's ans the last result before @line, and returns whether there is one. */
static gboolean
update_answer (GlassScript *self, const Line *line)
{
  for (report_finished (self); get_line (self->pending.head) != line;)
    wait_for_oldest (self);

  g_autoptr (Line) last = g_steal_pointer (&self->answer_line);
  keep_tree (self, last);
  if (last != NULL) {
    guint request =
      glass_session_evaluate_paste (self->session, &(GlassPaste){ .tree = last->tree },
                                    GLASS_EFFORT_COMMIT, answer_evaluated_cb, self->session);

    glass_session_wait (self->session, request, -1);
  }
  self->uses_answer = TRUE;
  return glass_session_get_answer (self->session) != NULL;
}

static void
define_function (GlassScript *self, Line *line, const GlassName *function)
{
  g_autofree char *text = glass_name_to_string (function, NULL);

  /* The function may change how earlier lines parse. Those before the previous function have their
   * trees already. */
  keep_tree (self, self->answer_line);
  for (GList *link = line->link.prev; link != NULL && get_line (link)->function == NULL;
       link = link->prev)
    keep_tree (self, link->data);

  line->function = glass_name_to_string (function, glass_session_get_locale (self->session));
  glass_session_define_function (self->session, text, function->body);
}

static void
start_line (GlassScript *self, Line *line)
{
  GError *error = NULL;
  GlassPaste *paste = parse (self, line, &error);

  check_early_guess (self, line, paste != NULL ? paste->tree : NULL);
  if (paste == NULL) {
    line->error = error;
    list_readings (self, line);
    return;
  }

  line->heading = g_steal_pointer (&paste->heading);
  if (paste->function != NULL) {
    define_function (self, line, paste->function);
    return;
  }

  if (paste->uses_answer && !update_answer (self, line)) {
    /* Parsing without that assumption fails with the right message and position. */
    glass_session_parse_paste (self->session, line->text, line->length, GLASS_READ_DEFAULT,
                               &line->error);
    return;
  }

  if (!line->is_sent)
    submit (self, line, paste);
  line->variable = g_steal_pointer (&paste->variable);
  self->defining = line->variable != NULL ? line : NULL;
}

/* Returns whether the next line is free to start. A variable whose line has no value stays as it
 * was. */
static gboolean
finish_defining (GlassScript *self)
{
  Line *line = self->defining;

  if (line != NULL && line->request == 0) {
    if (line->answer != NULL)
      line->remark = glass_session_define_variable (self->session, line->variable, line->answer);
    self->defining = NULL;
  }
  return self->defining == NULL;
}

/* Starts and reports all the lines that it can. Afterwards the oldest line, if there is one, is
 * waiting for the worker. */
static void
advance (GlassScript *self)
{
  while (finish_defining (self) && self->next != NULL) {
    if (self->next->needs_parsing)
      start_line (self, self->next);
    self->next = get_line (self->next->link.next);
  }
  report_finished (self);
}

static void
wait_until_at_most (GlassScript *self, guint n_lines)
{
  while (self->pending.length > n_lines || self->pending_bytes > MAX_PENDING_BYTES) {
    wait_for_oldest (self);
    advance (self);
  }
}

static Line *
line_new (GlassScript *self, const char *text, gsize length)
{
  Line *line = g_malloc (sizeof *line + length);

  *line = (Line){ .link = { line }, self, .number = ++self->n_lines, .length = length };
  memcpy (line->text, text, length);
  return line;
}

static void
push_line (GlassScript *self, Line *line)
{
  g_queue_push_tail_link (&self->pending, &line->link);
  self->pending_bytes += line->length;
  if (self->next == NULL)
    self->next = line;
  advance (self);
  wait_until_at_most (self, MAX_PENDING);
}

void
glass_script_add_line (GlassScript *self, const char *text, gsize length)
{
  gboolean is_too_long = length > GLASS_MAX_TEXT_LENGTH;
  Line *line = line_new (self, text, is_too_long ? GLASS_SCRIPT_EXCERPT_LENGTH : length);

  line->needs_parsing = !is_too_long;
  if (is_too_long)
    glass_text_check (text, length, GLASS_MAX_TEXT_LENGTH, &line->error);
  else if (self->defining != NULL)
    submit_early (self, line);
  push_line (self, line);
}

void
glass_script_skip_line (GlassScript *self)
{
  push_line (self, line_new (self, "", 0));
}

void
glass_script_finish (GlassScript *self)
{
  wait_until_at_most (self, 0);
}
